#version 450
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 56) in;
layout(set = 0, binding = 0) buffer Out { uint result[]; };
uint h = 1u;
#define BALLOT subgroupBallot(true).x
#define COUNT uint(bitCount(BALLOT))
#define MARK(site) (h = (h ^ BALLOT) * 16777619u + site, h ^= h >> 15)

void body(uint lane)
{
    MARK(1u);
    if (((0x76ec35edu >> lane) & 1u) != 0u) {
        MARK(2u);
        uint i1 = 0u;
        while (i1 < 1u + (lane >> 3) % 3u) {
            i1++;
            MARK(3u);
            uint i2 = 0u;
            while (i2 < 1u + (lane >> 3) % 3u) {
                i2++;
                MARK(4u);
                switch ((lane >> 0) & 3u) {
                case 0u: {
                    MARK(5u);
                    break;
                }
                case 1u: {
                    MARK(6u);
                    break;
                }
                case 2u: {
                    MARK(7u);
                    break;
                }
                case 3u: {
                    MARK(8u);
                    break;
                }
                }
                MARK(9u);
            }
            MARK(10u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 2) % 3u; i3++) {
                MARK(11u);
                if ((((0xcc642ebfu >> lane) & 1u) != 0u) || ((COUNT & 1u) != 0u)) {
                    if (((0x0293604cu >> lane) & 1u) != 0u) {
                        MARK(12u);
                        continue;
                    }
                    MARK(13u);
                }
                MARK(14u);
            }
            MARK(15u);
        }
        MARK(16u);
    } else {
        MARK(17u);
        if (((0xa9f7090cu >> lane) & 1u) != 0u) {
            if ((((0x88be03cfu >> lane) & 1u) != 0u) && (lane < 8u)) {
                MARK(18u);
                return;
            }
            MARK(19u);
        }
        MARK(20u);
        uint i4 = 0u;
        do {
            i4++;
            MARK(21u);
            if (((0x00021224u >> lane) & 1u) != 0u) {
                MARK(22u);
                uint i5 = 0u;
                for (;;) {
                    if (!(i5 < 1u + (lane >> 1) % 3u)) break;
                    i5++;
                    MARK(23u);
                    if (((lane >> 2) & 3u) == i5) {
                        continue;
                    }
                    MARK(24u);
                    break;
                }
                MARK(25u);
            } else {
                MARK(26u);
                if (((0x80411041u >> lane) & 1u) != 0u) {
                    if ((COUNT & 1u) != 0u) {
                        MARK(27u);
                        return;
                    }
                    MARK(28u);
                }
                MARK(29u);
            }
            MARK(30u);
            if (((lane >> 1) & 3u) == i4) {
                MARK(31u);
                uint i6 = 0u;
                while (i6 < 1u + (lane >> 1) % 3u) {
                    i6++;
                    MARK(32u);
                    if (((lane >> 0) & 3u) == i6) {
                        continue;
                    }
                    MARK(33u);
                    break;
                }
                MARK(34u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(35u);
                    break;
                }
                case 1u: {
                    MARK(36u);
                    break;
                }
                case 2u: {
                    MARK(37u);
                    break;
                }
                case 3u: {
                    MARK(38u);
                    break;
                }
                }
                MARK(39u);
            }
            MARK(40u);
        } while (i4 < 1u + (lane >> 0) % 3u);
        MARK(41u);
    }
    MARK(42u);
    if (lane < 24u) {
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
//@ expect result = 0x956dff38, 0xb501fc2c, 0x3486005f, 0x885b1cac, 0x75b2e6d3, 0xd2dd4501, 0x234e3339,
//@     0x6e4d9f91, 0x6b2c2063, 0xb84c077b, 0x53857e35, 0x57967840, 0x6e2ac2d8, 0xd91bebaa,
//@     0x5adc65c0, 0x70cb2eb7, 0x3cc6d41b, 0xe6c5120f, 0x6552d3c7, 0xce31047d, 0xb4c9b48e,
//@     0xfa0f31d0, 0xda5a1c03, 0x5c75d0ce, 0xc77df9b5, 0xcf1bb1f3, 0xc4577f6a, 0xfe0effbf,
//@     0xd7adfa88, 0xe0a35cec, 0x62fe4efe, 0x4cff7f52, 0xf0b00c1d, 0xbb06f0d1, 0xa963fdcd,
//@     0x4b0b3551, 0x61b2bdaf, 0x4687b90f, 0x0d1a848b, 0x25e1831e, 0x41e2fc4e, 0x2dd7f662,
//@     0x5f06157a, 0xe12e4af3, 0x656a1c43, 0x144290b1, 0x164f8a52, 0x98874dfb, 0x51490593,
//@     0x77d8e920, 0x33e5e4ef, 0x28001e08, 0x2e733c43, 0xa765a850, 0x1b17ae96, 0x28d9f0d0
