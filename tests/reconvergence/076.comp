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
    MARK(36u);
    if ((((0x18680216u >> lane) & 1u) != 0u) && (lane < 18u)) {
        MARK(37u);
    }
    MARK(38u);
}

void body(uint lane)
{
    MARK(1u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 0) % 3u; i1++) {
        MARK(2u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(3u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(4u);
                break;
            }
            case 1u: {
                MARK(5u);
                break;
            }
            case 2u: {
                MARK(6u);
                break;
            }
            case 3u: {
                MARK(7u);
                break;
            }
            }
            MARK(8u);
        } while (i2 < 1u + (lane >> 1) % 3u);
        MARK(9u);
    }
    MARK(10u);
    if (((0x9618610eu >> lane) & 1u) != 0u) {
        MARK(11u);
        if (lane < 22u) {
            MARK(12u);
            uint i3 = 0u;
            for (;;) {
                if (!(i3 < 1u + (lane >> 1) % 3u)) break;
                i3++;
                MARK(13u);
                uint i4 = 0u;
                do {
                    i4++;
                    MARK(14u);
                } while (i4 < 1u + (lane >> 2) % 3u);
                MARK(15u);
                switch ((lane >> 1) & 3u) {
                case 0u: {
                    MARK(16u);
                    break;
                }
                case 1u: {
                    MARK(17u);
                    break;
                }
                case 2u: {
                    MARK(18u);
                    break;
                }
                case 3u: {
                    MARK(19u);
                    break;
                }
                }
                MARK(20u);
            }
            MARK(21u);
        }
        MARK(22u);
        if (((0x10108307u >> lane) & 1u) != 0u) {
            if (lane < 7u) {
                return;
            }
            MARK(24u);
        }
        MARK(25u);
    } else {
        MARK(26u);
        uint i5 = 0u;
        for (;;) {
            if (!(i5 < 1u + (lane >> 2) % 3u)) break;
            i5++;
            MARK(27u);
            if ((lane < 23u) && (lane < 22u)) {
                if (((0x24dea0b9u >> lane) & 1u) != 0u) {
                    break;
                }
                MARK(29u);
            }
            MARK(30u);
            if (((0x0600dc8au >> lane) & 1u) != 0u) {
                MARK(31u);
                uint i6 = 0u;
                do {
                    i6++;
                    MARK(32u);
                } while (i6 < 1u + (lane >> 0) % 3u);
                MARK(33u);
                if (((0x44826004u >> lane) & 1u) != 0u) {
                    continue;
                }
                MARK(35u);
                helper0(lane);
                MARK(39u);
            } else {
                MARK(40u);
                if (((0x01400024u >> lane) & 1u) != 0u) {
                    if (((0x84182031u >> lane) & 1u) != 0u) {
                        MARK(41u);
                        break;
                    }
                    MARK(42u);
                }
                MARK(43u);
                if ((lane < 22u) && (((lane >> 0) & 3u) == i5)) {
                    if (lane < 3u) {
                        MARK(44u);
                        break;
                    }
                    MARK(45u);
                }
                MARK(46u);
            }
            MARK(47u);
        }
        MARK(48u);
        if ((((0xe2100681u >> lane) & 1u) != 0u) || ((COUNT & 1u) != 0u)) {
            MARK(49u);
            return;
        }
        MARK(50u);
    }
    MARK(51u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x63e8738f, 0x4dd5993b, 0xf8691543, 0x5e9d62e9, 0x9cf5dec6, 0xdfa6c047, 0xa63ae4af,
//@     0x8fdcca70, 0x28ca2c07, 0xe803d518, 0x95a5ac53, 0x867f20ea, 0x46ab5351, 0xe0a046c1,
//@     0x11c5cee2, 0xca03301b, 0x5b19fab7, 0x9fa8e051, 0x7cd3a05c, 0x51f32c7d, 0xfedc6cc8,
//@     0x7459e22c, 0x171be4b7, 0x167a2a6b, 0x0d38c65f, 0xeb3b2672, 0x64f5d2d1, 0xc4eb63bd,
//@     0x5b47129c, 0xb5c24bc2, 0xc0a49f11, 0x98e68388, 0x6089f51b, 0x62af2c86, 0xc8adce6b,
//@     0x5a0516fc, 0xceeec42e, 0x94130dfc, 0x6fae9bc3, 0xc259e151, 0xa37a3af3, 0x3471a712,
//@     0xc737fc45, 0xb6b26916, 0x9ece45e1, 0x06a6de59, 0xff26b3b3, 0x9cd9a91d, 0xad84a4d5,
//@     0xb7c77f79, 0xea6256f7, 0x8863e89e, 0xcebd1ab3, 0x1f938618, 0x11a115a5, 0x6e93f2e9
