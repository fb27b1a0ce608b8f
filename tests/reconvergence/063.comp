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
    if (((0xbeb67ab8u >> lane) & 1u) != 0u) {
        if (((0x11a80f04u >> lane) & 1u) != 0u) {
            MARK(4u);
            return;
        }
        MARK(5u);
    }
    MARK(6u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(2u);
        helper0(lane);
        MARK(7u);
        break;
    }
    case 1u: {
        MARK(8u);
        uint i1 = 0u;
        for (;;) {
            if (!(i1 < 1u + (lane >> 2) % 3u)) break;
            i1++;
            MARK(9u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 3) % 3u)) break;
                i2++;
                MARK(10u);
            }
            MARK(11u);
        }
        MARK(12u);
        break;
    }
    case 2u: {
        MARK(13u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(14u);
            break;
        }
        case 1u: {
            MARK(15u);
            break;
        }
        case 2u: {
            MARK(16u);
            break;
        }
        case 3u: {
            MARK(17u);
            break;
        }
        }
        MARK(18u);
        if (((0x104911e0u >> lane) & 1u) != 0u) {
            MARK(19u);
            return;
        }
        MARK(20u);
        break;
    }
    case 3u: {
        MARK(21u);
        if (((0x7249e424u >> lane) & 1u) != 0u) {
            MARK(22u);
            uint i3 = 0u;
            do {
                i3++;
                MARK(23u);
            } while (i3 < 1u + (lane >> 2) % 3u);
            MARK(24u);
            uint i4 = 0u;
            for (;;) {
                if (!(i4 < 1u + (lane >> 2) % 3u)) break;
                i4++;
                MARK(25u);
            }
            MARK(26u);
            if (((0xcfccefe2u >> lane) & 1u) != 0u) {
                if (((0x08cffd1fu >> lane) & 1u) != 0u) {
                    MARK(27u);
                    return;
                }
                MARK(28u);
            }
            MARK(29u);
        }
        MARK(30u);
        if (((0x335e6a30u >> lane) & 1u) != 0u) {
            if (((0xdacb7cebu >> lane) & 1u) != 0u) {
                MARK(31u);
                return;
            }
            MARK(32u);
        }
        MARK(33u);
        if (((0x89004780u >> lane) & 1u) != 0u) {
            MARK(34u);
            switch ((lane >> 0) & 3u) {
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
            if ((lane < 21u) && (lane < 5u)) {
                MARK(40u);
                return;
            }
            MARK(41u);
            if (((0x424603e3u >> lane) & 1u) != 0u) {
                MARK(42u);
            } else {
                MARK(43u);
            }
            MARK(44u);
        } else {
            MARK(45u);
            if (((0x240028c1u >> lane) & 1u) != 0u) {
                MARK(46u);
            }
            MARK(47u);
            if (((0x8c88400au >> lane) & 1u) != 0u) {
                if (((0x0685fcd1u >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(49u);
            }
            MARK(50u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(51u);
                break;
            }
            case 1u: {
                MARK(52u);
                break;
            }
            case 2u: {
                MARK(53u);
                break;
            }
            case 3u: {
                MARK(54u);
                break;
            }
            }
            MARK(55u);
        }
        MARK(56u);
        break;
    }
    }
    MARK(57u);
    if (((0xe71a1ba0u >> lane) & 1u) != 0u) {
        if (lane < 10u) {
            MARK(58u);
            return;
        }
        MARK(59u);
    }
    MARK(60u);
    if (((0xc0010089u >> lane) & 1u) != 0u) {
        MARK(61u);
        if (((0xa227911du >> lane) & 1u) != 0u) {
            MARK(62u);
            uint i5 = 0u;
            do {
                i5++;
                MARK(63u);
                if (((0xad1a8b65u >> lane) & 1u) != 0u) {
                    if (((lane >> 0) & 3u) == i5) {
                        continue;
                    }
                    MARK(65u);
                }
                MARK(66u);
                for (uint i6 = 0u; i6 < 1u + (lane >> 3) % 3u; i6++) {
                    MARK(67u);
                }
                MARK(68u);
                if (((lane >> 1) & 3u) == i5) {
                    continue;
                }
                MARK(69u);
                break;
            } while (i5 < 1u + (lane >> 3) % 3u);
            MARK(70u);
            if (((0x1285a020u >> lane) & 1u) != 0u) {
                MARK(71u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(72u);
                    break;
                }
                case 1u: {
                    MARK(73u);
                    break;
                }
                case 2u: {
                    MARK(74u);
                    break;
                }
                case 3u: {
                    MARK(75u);
                    break;
                }
                }
                MARK(76u);
                if ((COUNT & 1u) != 0u) {
                    MARK(77u);
                } else {
                    MARK(78u);
                }
                MARK(79u);
            } else {
                MARK(80u);
                if ((lane < 30u) || (((0x16ff30c2u >> lane) & 1u) != 0u)) {
                    MARK(81u);
                }
                MARK(82u);
            }
            MARK(83u);
        }
        MARK(84u);
    }
    MARK(85u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xca74193e, 0x81b2100e, 0x0485dd0f, 0x18ff3bb1, 0xa0990004, 0x8a6bb9cc, 0x2e7f1b09,
//@     0x952c244b, 0xe534a88f, 0x4b89faa2, 0x466e51d4, 0xf0e90e18, 0x987d6acd, 0xa50952b3,
//@     0xcbeb04cc, 0x58e2ab60, 0xffa2f4d3, 0xd0a78853, 0x0485dd0f, 0x456c904c, 0x987d6acd,
//@     0xc40083c0, 0x2e7f1b09, 0x7a9d60e4, 0x84419e67, 0x535f93c5, 0xdb22de74, 0x60af5348,
//@     0xa0aa9873, 0x7726c7e5, 0x8b04b718, 0x638a01ba, 0x74e650be, 0x347383c2, 0xa9333f23,
//@     0x419c8d67, 0x26359db2, 0x56ee3c3d, 0x5c94acd3, 0xfa70b655, 0x45da6acb, 0x93d78302,
//@     0x1cf45007, 0xed4f462e, 0x10735666, 0xcefbc1a4, 0xfc4b4b08, 0xfb5329f8, 0xadbd026f,
//@     0x4672a18b, 0xa9333f23, 0x8443cc42, 0x10735666, 0xc4bc6725, 0x5c94acd3, 0x8b3b1149
