#version 450
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 56) in;
layout(set = 0, binding = 0) buffer Out { uint result[]; };
uint h = 1u;
#define BALLOT subgroupBallot(true).x
#define COUNT uint(bitCount(BALLOT))
#define MARK(site) (h = (h ^ BALLOT) * 16777619u + site, h ^= h >> 15)

void helper0(uint lane)
{
    MARK(32u);
    for (uint i9 = 0u; i9 < 1u + (lane >> 1) % 3u; i9++) {
        MARK(33u);
        if ((COUNT & 1u) != 0u) {
            break;
        }
        MARK(35u);
    }
    MARK(36u);
}

void body(uint lane)
{
    MARK(1u);
    if ((((0x9072060eu >> lane) & 1u) != 0u) && (lane < 2u)) {
        MARK(2u);
        if (((0xbe21c712u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(4u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(5u);
            uint i2 = 0u;
            while (i2 < 1u + (lane >> 1) % 3u) {
                i2++;
                MARK(6u);
                if (((0x20974402u >> lane) & 1u) != 0u) {
                    MARK(7u);
                } else {
                    MARK(8u);
                }
                MARK(9u);
            }
            MARK(10u);
            if (((lane >> 0) & 3u) == i1) {
                break;
            }
            MARK(12u);
        } while (i1 < 1u + (lane >> 2) % 3u);
        MARK(13u);
    } else {
        MARK(14u);
        uint i3 = 0u;
        while (i3 < 1u + (lane >> 3) % 3u) {
            i3++;
            MARK(15u);
            if (((0x594166b2u >> lane) & 1u) != 0u) {
                break;
            }
            MARK(17u);
        }
        MARK(18u);
        if (((0x1e041408u >> lane) & 1u) != 0u) {
            MARK(19u);
            uint i4 = 0u;
            for (;;) {
                if (!(i4 < 1u + (lane >> 0) % 3u)) break;
                i4++;
                MARK(20u);
                uint i5 = 0u;
                do {
                    i5++;
                    MARK(21u);
                } while (i5 < 1u + (lane >> 1) % 3u);
                MARK(22u);
            }
            MARK(23u);
            if ((COUNT & 1u) != 0u) {
                MARK(24u);
                uint i6 = 0u;
                for (;;) {
                    if (!(i6 < 1u + (lane >> 2) % 3u)) break;
                    i6++;
                    MARK(25u);
                }
                MARK(26u);
                uint i7 = 0u;
                for (;;) {
                    if (!(i7 < 1u + (lane >> 2) % 3u)) break;
                    i7++;
                    MARK(27u);
                }
                MARK(28u);
                for (uint i8 = 0u; i8 < 1u + (lane >> 2) % 3u; i8++) {
                    MARK(29u);
                }
                MARK(30u);
            }
            MARK(31u);
            helper0(lane);
            MARK(37u);
        }
        MARK(38u);
        if (((0x3964f600u >> lane) & 1u) != 0u) {
            if (((0x14b3ce3au >> lane) & 1u) != 0u) {
                return;
            }
            MARK(40u);
        }
        MARK(41u);
    }
    MARK(42u);
    if ((COUNT & 1u) != 0u) {
        MARK(43u);
        return;
    }
    MARK(44u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x8e713ccf, 0xfce4b91e, 0x8e713ccf, 0xac60a895, 0xdc1a831b, 0xdc1a831b, 0x8e713ccf,
//@     0xdc1a831b, 0xede186e0, 0x2c4ec34d, 0xdb797344, 0xede186e0, 0xb14b9c94, 0xccadd73b,
//@     0x2c4ec34d, 0x77d5ef8a, 0xdc1a831b, 0x9875e845, 0x1e7b48eb, 0x9875e845, 0x9875e845,
//@     0x0fcb3ba6, 0xccadd73b, 0x9875e845, 0xccadd73b, 0x2acb8b51, 0x3f0e34a0, 0xbf3d9d50,
//@     0xdb797344, 0xb835a5db, 0xdc1a831b, 0x8e713ccf, 0x6e7537e3, 0x6736ecb8, 0x6e7537e3,
//@     0x864c77bf, 0x3378efe2, 0x3378efe2, 0x6e7537e3, 0x3378efe2, 0xe90e799d, 0xecabfd80,
//@     0xe96d957c, 0xe90e799d, 0xaba87783, 0x6dd43d3a, 0xecabfd80, 0x7c0bc0be, 0x3378efe2,
//@     0x72d20302, 0x1b9b3ff3, 0x72d20302, 0x72d20302, 0x5c968011, 0x6dd43d3a, 0x72d20302
