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
    MARK(3u);
    uint i1 = 0u;
    while (i1 < 1u + (lane >> 0) % 3u) {
        i1++;
        MARK(4u);
        uint i2 = 0u;
        for (;;) {
            if (!(i2 < 1u + (lane >> 3) % 3u)) break;
            i2++;
            MARK(5u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(6u);
                break;
            }
            case 1u: {
                MARK(7u);
                break;
            }
            case 2u: {
                MARK(8u);
                break;
            }
            case 3u: {
                MARK(9u);
                break;
            }
            }
            MARK(10u);
            if (((0x7c33de63u >> lane) & 1u) != 0u) {
                MARK(11u);
            } else {
                MARK(12u);
            }
            MARK(13u);
            if (((lane >> 2) & 3u) == i2) {
                continue;
            }
            MARK(14u);
            break;
        }
        MARK(15u);
    }
    MARK(16u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x5c844103u >> lane) & 1u) != 0u) {
        MARK(2u);
        helper0(lane);
        MARK(17u);
    } else {
        MARK(18u);
        if (((0x00dc1108u >> lane) & 1u) != 0u) {
            MARK(19u);
            return;
        }
        MARK(20u);
        if (lane < 2u) {
            if (((0x26dc137au >> lane) & 1u) != 0u) {
                MARK(21u);
                return;
            }
            MARK(22u);
        }
        MARK(23u);
    }
    MARK(24u);
    if (lane < 9u) {
        MARK(25u);
        if ((lane < 6u) && (((0x71004534u >> lane) & 1u) != 0u)) {
            if (((0x501196c6u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(27u);
        }
        MARK(28u);
        uint i3 = 0u;
        while (i3 < 1u + (lane >> 2) % 3u) {
            i3++;
            MARK(29u);
            for (uint i4 = 0u; i4 < 1u + (lane >> 0) % 3u; i4++) {
                MARK(30u);
                switch ((lane >> 1) & 3u) {
                case 0u: {
                    MARK(31u);
                    break;
                }
                case 1u: {
                    MARK(32u);
                    break;
                }
                case 2u: {
                    MARK(33u);
                    break;
                }
                case 3u: {
                    MARK(34u);
                    break;
                }
                }
                MARK(35u);
                if (((lane >> 2) & 3u) == i4) {
                    continue;
                }
                MARK(36u);
                break;
            }
            MARK(37u);
            for (uint i5 = 0u; i5 < 1u + (lane >> 2) % 3u; i5++) {
                MARK(38u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(39u);
                    break;
                }
                case 1u: {
                    MARK(40u);
                    break;
                }
                case 2u: {
                    MARK(41u);
                    break;
                }
                case 3u: {
                    MARK(42u);
                    break;
                }
                }
                MARK(43u);
                if (((0x9d5c77b6u >> lane) & 1u) != 0u) {
                    if ((COUNT & 1u) != 0u) {
                        break;
                    }
                    MARK(45u);
                }
                MARK(46u);
                if (((0x01b2941fu >> lane) & 1u) != 0u) {
                    if (((0x82147041u >> lane) & 1u) != 0u) {
                        MARK(47u);
                        continue;
                    }
                    MARK(48u);
                }
                MARK(49u);
                if (((lane >> 2) & 3u) == i5) {
                    continue;
                }
                MARK(50u);
                break;
            }
            MARK(51u);
            for (uint i6 = 0u; i6 < 1u + (lane >> 1) % 3u; i6++) {
                MARK(52u);
                if (lane < 13u) {
                    MARK(53u);
                }
                MARK(54u);
                if (((lane >> 2) & 3u) == i3) {
                    if (((0x86a4c929u >> lane) & 1u) != 0u) {
                        MARK(55u);
                        break;
                    }
                    MARK(56u);
                }
                MARK(57u);
            }
            MARK(58u);
        }
        MARK(59u);
    }
    MARK(60u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xd8019757, 0x8d5a7a88, 0x3a499149, 0x997e31dc, 0xbccd9b63, 0x95d8768a, 0x4467571e,
//@     0x78789d6b, 0x32d565dd, 0xbecb7fdd, 0xbecb7fdd, 0xbecb7fdd, 0x997e31dc, 0xbecb7fdd,
//@     0x0566053d, 0xbecb7fdd, 0xbecb7fdd, 0xbecb7fdd, 0xdaf0c7d6, 0x997e31dc, 0x997e31dc,
//@     0xbecb7fdd, 0x997e31dc, 0x229e4f84, 0xbecb7fdd, 0xbecb7fdd, 0xb3bb534a, 0x1b849a53,
//@     0xbd8b3d37, 0xbecb7fdd, 0x2a49a291, 0xbecb7fdd, 0x2db9d000, 0x1f3e2e63, 0xd8ae459a,
//@     0x080cea68, 0x8a265e77, 0xa799dc89, 0x16f9b6e8, 0x2a7eca6d, 0x00a2e652, 0xc7bf0fe1,
//@     0xc7bf0fe1, 0xc7bf0fe1, 0x080cea68, 0xc7bf0fe1, 0xa28f0d03, 0xc7bf0fe1, 0xc7bf0fe1,
//@     0xc7bf0fe1, 0xcfbea540, 0x080cea68, 0x080cea68, 0xc7bf0fe1, 0x080cea68, 0x0657ae01
