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
    if (((0x9cf684b7u >> lane) & 1u) != 0u) {
        MARK(2u);
        if ((((0x90c40903u >> lane) & 1u) != 0u) || (lane < 7u)) {
            return;
        }
        MARK(4u);
        if (((0xa105a000u >> lane) & 1u) != 0u) {
            MARK(5u);
            uint i1 = 0u;
            do {
                i1++;
                MARK(6u);
                if ((lane < 9u) && (lane < 6u)) {
                    if ((lane < 7u) && (((lane >> 0) & 3u) == i1)) {
                        break;
                    }
                    MARK(8u);
                }
                MARK(9u);
                if ((((0x8285f128u >> lane) & 1u) != 0u) && (((0x11402148u >> lane) & 1u) != 0u)) {
                    if ((COUNT & 1u) != 0u) {
                        MARK(10u);
                        break;
                    }
                    MARK(11u);
                }
                MARK(12u);
            } while (i1 < 1u + (lane >> 2) % 3u);
            MARK(13u);
            if (((0x7da4154fu >> lane) & 1u) != 0u) {
                return;
            }
            MARK(15u);
            if (((0xa21017dfu >> lane) & 1u) != 0u) {
                if (((0x7aa11884u >> lane) & 1u) != 0u) {
                    MARK(16u);
                    return;
                }
                MARK(17u);
            }
            MARK(18u);
        }
        MARK(19u);
        if (lane < 27u) {
            MARK(20u);
            return;
        }
        MARK(21u);
    } else {
        MARK(22u);
        if (((0x4e403001u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(24u);
        if (((COUNT & 1u) != 0u) && (lane < 30u)) {
            MARK(25u);
            return;
        }
        MARK(26u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(27u);
            if ((((0x203fb4d8u >> lane) & 1u) != 0u) || (((0xb393be1du >> lane) & 1u) != 0u)) {
                MARK(28u);
            } else {
                MARK(29u);
            }
            MARK(30u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 0) % 3u; i2++) {
                MARK(31u);
                if (((lane >> 2) & 3u) == i2) {
                    continue;
                }
                MARK(32u);
                break;
            }
            MARK(33u);
            break;
        }
        case 1u: {
            MARK(34u);
            if (lane < 24u) {
                MARK(35u);
            } else {
                MARK(36u);
            }
            MARK(37u);
            if (((0x3f853fc0u >> lane) & 1u) != 0u) {
                MARK(38u);
            }
            MARK(39u);
            break;
        }
        case 2u: {
            MARK(40u);
            if ((COUNT & 1u) != 0u) {
                MARK(41u);
            }
            MARK(42u);
            if (((0xc4e1ac85u >> lane) & 1u) != 0u) {
                MARK(43u);
            } else {
                MARK(44u);
            }
            MARK(45u);
            if (((0x2513c1c5u >> lane) & 1u) != 0u) {
                if (((0x4e068086u >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(47u);
            }
            MARK(48u);
            break;
        }
        case 3u: {
            MARK(49u);
            if (((0x201c0040u >> lane) & 1u) != 0u) {
                MARK(50u);
                return;
            }
            MARK(51u);
            break;
        }
        }
        MARK(52u);
    }
    MARK(53u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x536786a5, 0x536786a5, 0x536786a5, 0xa384c23e, 0x536786a5, 0x536786a5, 0xa2910b92,
//@     0x175c1766, 0xa1bac888, 0x7710cead, 0x175c1766, 0xa384c23e, 0xab99892b, 0xab99892b,
//@     0xa2910b92, 0x5f73d4e3, 0x0ef311e2, 0x175c1766, 0x536786a5, 0xa6541d8d, 0x175c1766,
//@     0x175c1766, 0x536786a5, 0x536786a5, 0x35b40900, 0xab99892b, 0x175c1766, 0xf1acdd22,
//@     0x536786a5, 0x06c8299d, 0xab99892b, 0x536786a5, 0x5025a221, 0x5025a221, 0x5025a221,
//@     0xc818777a, 0x5025a221, 0x5025a221, 0x04c900c9, 0xeb5cca4f, 0xef38a34d, 0xc9c03117,
//@     0xeb5cca4f, 0xc818777a, 0xa1dbbfaf, 0xa1dbbfaf, 0x04c900c9, 0xfcc86a62, 0xcca9e775,
//@     0xeb5cca4f, 0x5025a221, 0x0ceca083, 0xeb5cca4f, 0xeb5cca4f, 0x5025a221, 0x5025a221
