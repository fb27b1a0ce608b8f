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
    MARK(44u);
    if (((0x500041e3u >> lane) & 1u) != 0u) {
        MARK(45u);
    }
    MARK(46u);
    if (((0x1a264085u >> lane) & 1u) != 0u) {
        if ((COUNT & 1u) != 0u) {
            return;
        }
        MARK(48u);
    }
    MARK(49u);
    if ((lane < 14u) && (((0x13000810u >> lane) & 1u) != 0u)) {
        MARK(50u);
    } else {
        MARK(51u);
    }
    MARK(52u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(2u);
        if (((0x09318740u >> lane) & 1u) != 0u) {
            MARK(3u);
            if ((COUNT & 1u) != 0u) {
                if ((lane < 25u) || (((0x88020229u >> lane) & 1u) != 0u)) {
                    MARK(4u);
                    return;
                }
                MARK(5u);
            }
            MARK(6u);
        }
        MARK(7u);
        if (((0xf0580040u >> lane) & 1u) != 0u) {
            if (((0x4a80a207u >> lane) & 1u) != 0u) {
                MARK(8u);
                return;
            }
            MARK(9u);
        }
        MARK(10u);
        break;
    }
    case 1u: {
        MARK(11u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(12u);
            break;
        }
        case 1u: {
            MARK(13u);
            break;
        }
        case 2u: {
            MARK(14u);
            break;
        }
        case 3u: {
            MARK(15u);
            break;
        }
        }
        MARK(16u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(17u);
            break;
        }
        case 1u: {
            MARK(18u);
            break;
        }
        case 2u: {
            MARK(19u);
            break;
        }
        case 3u: {
            MARK(20u);
            break;
        }
        }
        MARK(21u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(22u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(23u);
                break;
            }
            case 1u: {
                MARK(24u);
                break;
            }
            case 2u: {
                MARK(25u);
                break;
            }
            case 3u: {
                MARK(26u);
                break;
            }
            }
            MARK(27u);
            if (((lane >> 1) & 3u) == i1) {
                continue;
            }
            MARK(28u);
            break;
        } while (i1 < 1u + (lane >> 3) % 3u);
        MARK(29u);
        break;
    }
    case 2u: {
        MARK(30u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(31u);
            if (((0x84480608u >> lane) & 1u) != 0u) {
                MARK(32u);
            }
            MARK(33u);
            if (((0x378cc246u >> lane) & 1u) != 0u) {
                MARK(34u);
            }
            MARK(35u);
        } while (i2 < 1u + (lane >> 0) % 3u);
        MARK(36u);
        if ((lane < 23u) && (((0xb024e064u >> lane) & 1u) != 0u)) {
            MARK(37u);
            uint i3 = 0u;
            do {
                i3++;
                MARK(38u);
                if (((lane >> 1) & 3u) == i3) {
                    continue;
                }
                MARK(39u);
                break;
            } while (i3 < 1u + (lane >> 0) % 3u);
            MARK(40u);
            uint i4 = 0u;
            while (i4 < 1u + (lane >> 1) % 3u) {
                i4++;
                MARK(41u);
                if (((lane >> 1) & 3u) == i4) {
                    continue;
                }
                MARK(42u);
                break;
            }
            MARK(43u);
            helper0(lane);
            MARK(53u);
        }
        MARK(54u);
        break;
    }
    case 3u: {
        MARK(55u);
        if (((0x4db80e13u >> lane) & 1u) != 0u) {
            MARK(56u);
            for (uint i5 = 0u; i5 < 1u + (lane >> 3) % 3u; i5++) {
                MARK(57u);
            }
            MARK(58u);
            uint i6 = 0u;
            do {
                i6++;
                MARK(59u);
            } while (i6 < 1u + (lane >> 0) % 3u);
            MARK(60u);
        }
        MARK(61u);
        break;
    }
    }
    MARK(62u);
    if (lane < 17u) {
        MARK(63u);
        if (lane < 19u) {
            if (((0x67bea245u >> lane) & 1u) != 0u) {
                MARK(64u);
                return;
            }
            MARK(65u);
        }
        MARK(66u);
    }
    MARK(67u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x34d72d18, 0xa6cdb119, 0x4c117128, 0x8fe9f79e, 0x8cf5fd4f, 0x9fd498d2, 0x4ce45a13,
//@     0x8fe9f79e, 0x7a30d435, 0x914f5047, 0x525a91a6, 0xd38d91b5, 0x8cf5fd4f, 0x7fc3c1d7,
//@     0x3ad4e1cc, 0x22ab988a, 0x7a30d435, 0xd7d86e6a, 0xb700a9c8, 0x3706f96f, 0x3bda5042,
//@     0xda5ea4d3, 0x0b7c62db, 0x56b738ed, 0xe88195cc, 0xd4b483d1, 0x26607778, 0xbab154b8,
//@     0xf8c11f2d, 0xe6f58d76, 0x93adadf2, 0x84689a24, 0x88c9266c, 0xf14aba59, 0x0894793e,
//@     0x88bc850b, 0x3f34ed12, 0x62049722, 0xf7aa5627, 0x88bc850b, 0x807f2987, 0x2b0885e8,
//@     0x6dfcb81a, 0xa77e3c59, 0x3f34ed12, 0x404b9762, 0x451e6f93, 0x85bb78c2, 0x807f2987,
//@     0x42474c7d, 0x32e3b1e3, 0x21eba0da, 0x807f2987, 0xfc600ced, 0xc7bdae1f, 0x8483700d
