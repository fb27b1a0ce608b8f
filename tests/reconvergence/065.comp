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
    MARK(16u);
    if (((0x0008280cu >> lane) & 1u) != 0u) {
        MARK(17u);
        return;
    }
    MARK(18u);
}

void helper1(uint lane)
{
    MARK(21u);
    if (((0xa5383233u >> lane) & 1u) != 0u) {
        MARK(22u);
        return;
    }
    MARK(23u);
}

void helper2(uint lane)
{
    MARK(58u);
    if (((0x54314787u >> lane) & 1u) != 0u) {
        MARK(59u);
    } else {
        MARK(60u);
    }
    MARK(61u);
    if ((lane < 2u) || (lane < 8u)) {
        if (((0x4540b801u >> lane) & 1u) != 0u) {
            MARK(62u);
            return;
        }
        MARK(63u);
    }
    MARK(64u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x80053041u >> lane) & 1u) != 0u) {
        MARK(2u);
        uint i1 = 0u;
        while (i1 < 1u + (lane >> 0) % 3u) {
            i1++;
            MARK(3u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 1) % 3u)) break;
                i2++;
                MARK(4u);
                if (((lane >> 0) & 3u) == i2) {
                    if (((0xe7a89e17u >> lane) & 1u) != 0u) {
                        MARK(5u);
                        return;
                    }
                    MARK(6u);
                }
                MARK(7u);
                if (((lane >> 2) & 3u) == i2) {
                    if ((COUNT & 1u) != 0u) {
                        MARK(8u);
                        break;
                    }
                    MARK(9u);
                }
                MARK(10u);
            }
            MARK(11u);
            if (((lane >> 2) & 3u) == i1) {
                continue;
            }
            MARK(12u);
            break;
        }
        MARK(13u);
    }
    MARK(14u);
    if (((0xa8414824u >> lane) & 1u) != 0u) {
        MARK(15u);
        helper0(lane);
        MARK(19u);
        uint i3 = 0u;
        do {
            i3++;
            MARK(20u);
            helper1(lane);
            MARK(24u);
            uint i4 = 0u;
            while (i4 < 1u + (lane >> 0) % 3u) {
                i4++;
                MARK(25u);
                if (((lane >> 1) & 3u) == i3) {
                    MARK(26u);
                }
                MARK(27u);
                if (((lane >> 0) & 3u) == i4) {
                    continue;
                }
                MARK(28u);
                break;
            }
            MARK(29u);
            for (uint i5 = 0u; i5 < 1u + (lane >> 0) % 3u; i5++) {
                MARK(30u);
                if ((lane < 4u) || (((0x0a425615u >> lane) & 1u) != 0u)) {
                    if (((lane >> 0) & 3u) == i3) {
                        break;
                    }
                    MARK(32u);
                }
                MARK(33u);
            }
            MARK(34u);
        } while (i3 < 1u + (lane >> 3) % 3u);
        MARK(35u);
        if (((0x4211c57au >> lane) & 1u) != 0u) {
            MARK(36u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(37u);
                break;
            }
            case 1u: {
                MARK(38u);
                break;
            }
            case 2u: {
                MARK(39u);
                break;
            }
            case 3u: {
                MARK(40u);
                break;
            }
            }
            MARK(41u);
            uint i6 = 0u;
            for (;;) {
                if (!(i6 < 1u + (lane >> 0) % 3u)) break;
                i6++;
                MARK(42u);
                if (((lane >> 2) & 3u) == i6) {
                    if (((0x7d5dfa19u >> lane) & 1u) != 0u) {
                        MARK(43u);
                        break;
                    }
                    MARK(44u);
                }
                MARK(45u);
                if (((0xe4440a00u >> lane) & 1u) != 0u) {
                    if ((lane < 9u) && (((lane >> 0) & 3u) == i6)) {
                        continue;
                    }
                    MARK(47u);
                }
                MARK(48u);
                uint i7 = 0u;
                for (;;) {
                    if (!(i7 < 1u + (lane >> 0) % 3u)) break;
                    i7++;
                    MARK(49u);
                    if (((lane >> 2) & 3u) == i7) {
                        continue;
                    }
                    MARK(50u);
                    break;
                }
                MARK(51u);
            }
            MARK(52u);
        } else {
            MARK(53u);
            for (uint i8 = 0u; i8 < 1u + (lane >> 3) % 3u; i8++) {
                MARK(54u);
                if (((0x41801019u >> lane) & 1u) != 0u) {
                    if (((0x9125305cu >> lane) & 1u) != 0u) {
                        MARK(55u);
                        break;
                    }
                    MARK(56u);
                }
                MARK(57u);
                helper2(lane);
                MARK(65u);
                if (((lane >> 0) & 3u) == i8) {
                    MARK(66u);
                    break;
                }
                MARK(67u);
            }
            MARK(68u);
        }
        MARK(69u);
    } else {
        MARK(70u);
        if (((0x98706b4fu >> lane) & 1u) != 0u) {
            if (((0x86e04012u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(72u);
        }
        MARK(73u);
    }
    MARK(74u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xe5176b7f, 0xccf5b8d1, 0xa77a5d3d, 0x44804e07, 0x5eb53eaa, 0x8b8dd72c, 0xd2aa9988,
//@     0x5eb53eaa, 0x44804e07, 0x44804e07, 0x5eb53eaa, 0x793f7970, 0x49716675, 0x1643ae99,
//@     0x0540630c, 0x5eb53eaa, 0x93965e48, 0x5eb53eaa, 0x49716675, 0x5eb53eaa, 0x44804e07,
//@     0xccf5b8d1, 0x667a3d9e, 0x5eb53eaa, 0x5eb53eaa, 0x5eb53eaa, 0x5eb53eaa, 0x3ee4b837,
//@     0x44804e07, 0x47952790, 0x5eb53eaa, 0xe75b8d9a, 0x2496e0ef, 0xa5726e2d, 0x83c66083,
//@     0x8a1f1da9, 0x9a584d06, 0x1d9620a0, 0x418fbf5d, 0x9a584d06, 0x8a1f1da9, 0x8a1f1da9,
//@     0x9a584d06, 0x5a28b0b1, 0x1edca964, 0xe15be5d5, 0x8ad11f35, 0x9a584d06, 0x71eed76d,
//@     0x9a584d06, 0x1edca964, 0x9a584d06, 0x8a1f1da9, 0xa5726e2d, 0x00fab564, 0x9a584d06
