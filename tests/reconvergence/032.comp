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
    MARK(12u);
    if (((0x32053c7au >> lane) & 1u) != 0u) {
        if (((0x00a00200u >> lane) & 1u) != 0u) {
            MARK(13u);
            return;
        }
        MARK(14u);
    }
    MARK(15u);
}

void helper1(uint lane)
{
    MARK(29u);
    if ((((0x1140c14bu >> lane) & 1u) != 0u) || (((0x329b3303u >> lane) & 1u) != 0u)) {
        MARK(30u);
    }
    MARK(31u);
}

void body(uint lane)
{
    MARK(1u);
    if (lane < 7u) {
        if (((0x00062008u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 3) % 3u; i1++) {
        MARK(5u);
        uint i2 = 0u;
        for (;;) {
            if (!(i2 < 1u + (lane >> 0) % 3u)) break;
            i2++;
            MARK(6u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(7u);
                break;
            }
            case 1u: {
                MARK(8u);
                break;
            }
            case 2u: {
                MARK(9u);
                break;
            }
            case 3u: {
                MARK(10u);
                break;
            }
            }
            MARK(11u);
            helper0(lane);
            MARK(16u);
        }
        MARK(17u);
        uint i3 = 0u;
        for (;;) {
            if (!(i3 < 1u + (lane >> 1) % 3u)) break;
            i3++;
            MARK(18u);
            if (lane < 19u) {
                MARK(19u);
                break;
            }
            MARK(20u);
            if ((COUNT & 1u) != 0u) {
                continue;
            }
            MARK(22u);
            if (((0x122f84ffu >> lane) & 1u) != 0u) {
                MARK(23u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(24u);
                    break;
                }
                case 1u: {
                    MARK(25u);
                    break;
                }
                case 2u: {
                    MARK(26u);
                    break;
                }
                case 3u: {
                    MARK(27u);
                    break;
                }
                }
                MARK(28u);
                helper1(lane);
                MARK(32u);
            }
            MARK(33u);
        }
        MARK(34u);
        if (((lane >> 0) & 3u) == i1) {
            continue;
        }
        MARK(35u);
        break;
    }
    MARK(36u);
    if ((((0xd395e022u >> lane) & 1u) != 0u) && ((COUNT & 1u) != 0u)) {
        MARK(37u);
        if (((0xc82a2f52u >> lane) & 1u) != 0u) {
            if (((0xec42d16bu >> lane) & 1u) != 0u) {
                MARK(38u);
                return;
            }
            MARK(39u);
        }
        MARK(40u);
        if (lane < 3u) {
            MARK(41u);
            return;
        }
        MARK(42u);
        if (((0x003f0028u >> lane) & 1u) != 0u) {
            MARK(43u);
            if (((0x436e5319u >> lane) & 1u) != 0u) {
                MARK(44u);
                if (((0x15bf663au >> lane) & 1u) != 0u) {
                    MARK(45u);
                    return;
                }
                MARK(46u);
                uint i4 = 0u;
                do {
                    i4++;
                    MARK(47u);
                } while (i4 < 1u + (lane >> 2) % 3u);
                MARK(48u);
            }
            MARK(49u);
        } else {
            MARK(50u);
            uint i5 = 0u;
            for (;;) {
                if (!(i5 < 1u + (lane >> 0) % 3u)) break;
                i5++;
                MARK(51u);
                if ((COUNT & 1u) != 0u) {
                    MARK(52u);
                }
                MARK(53u);
                if ((((lane >> 0) & 3u) == i5) && (lane < 9u)) {
                    if (((lane >> 2) & 3u) == i5) {
                        continue;
                    }
                    MARK(55u);
                }
                MARK(56u);
                if (((lane >> 1) & 3u) == i5) {
                    continue;
                }
                MARK(57u);
                break;
            }
            MARK(58u);
        }
        MARK(59u);
    } else {
        MARK(60u);
        uint i6 = 0u;
        for (;;) {
            if (!(i6 < 1u + (lane >> 3) % 3u)) break;
            i6++;
            MARK(61u);
            if (lane < 2u) {
                if ((COUNT & 1u) != 0u) {
                    MARK(62u);
                    break;
                }
                MARK(63u);
            }
            MARK(64u);
            for (uint i7 = 0u; i7 < 1u + (lane >> 1) % 3u; i7++) {
                MARK(65u);
                if (((0x2c704200u >> lane) & 1u) != 0u) {
                    MARK(66u);
                    continue;
                }
                MARK(67u);
                if (((lane >> 0) & 3u) == i7) {
                    MARK(68u);
                    break;
                }
                MARK(69u);
                if (((lane >> 2) & 3u) == i7) {
                    continue;
                }
                MARK(70u);
                break;
            }
            MARK(71u);
            if (lane < 7u) {
                if (((0x00150094u >> lane) & 1u) != 0u) {
                    continue;
                }
                MARK(73u);
            }
            MARK(74u);
        }
        MARK(75u);
    }
    MARK(76u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xf365f5eb, 0x61e5d3e8, 0xc4d06d3a, 0xfdfe0724, 0x12af3931, 0xf574e7a8, 0x55f3dab4,
//@     0x4dcdaad0, 0xf224b182, 0xfc1cdff7, 0x313fa127, 0x951c8bdb, 0xb17ff076, 0x52e23b8e,
//@     0xdfa2e4af, 0x66250e2e, 0x62fa3468, 0xdd358691, 0xcacc3aa3, 0x911a4661, 0x0d5b2dc6,
//@     0x6b7535d9, 0x31d1ff73, 0x05fd68e5, 0x4b07336f, 0xc6b62b66, 0x1d75e7b2, 0x5f269250,
//@     0xc0974402, 0x1eff8b47, 0xe80b5a05, 0xeb8d74a3, 0xc71a4219, 0x02ac5c31, 0x19f7e075,
//@     0x90fedd24, 0x903caf89, 0x2f5d163b, 0x11a12b42, 0xf9e86fa0, 0x836c0e2a, 0xe1cff4c0,
//@     0x67adb163, 0x53394cd3, 0x1d21f208, 0x52eb6fbd, 0x0a428d7e, 0x273ac91d, 0xdb8b4633,
//@     0xd0d7e939, 0x9b94cf09, 0x43dfd8bf, 0x47338477, 0x66562003, 0x6c02836e, 0xdfbdde1c
