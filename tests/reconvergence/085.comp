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
    MARK(6u);
    if (((0x16720885u >> lane) & 1u) != 0u) {
        MARK(7u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(8u);
        } while (i2 < 1u + (lane >> 1) % 3u);
        MARK(9u);
        for (uint i3 = 0u; i3 < 1u + (lane >> 1) % 3u; i3++) {
            MARK(10u);
        }
        MARK(11u);
    } else {
        MARK(12u);
        uint i4 = 0u;
        do {
            i4++;
            MARK(13u);
            if (((lane >> 2) & 3u) == i4) {
                continue;
            }
            MARK(14u);
            break;
        } while (i4 < 1u + (lane >> 1) % 3u);
        MARK(15u);
        if (((0x8f420999u >> lane) & 1u) != 0u) {
            MARK(16u);
            return;
        }
        MARK(17u);
    }
    MARK(18u);
}

void helper1(uint lane)
{
    MARK(38u);
    switch ((lane >> 1) & 3u) {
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
    uint i6 = 0u;
    while (i6 < 1u + (lane >> 2) % 3u) {
        i6++;
        MARK(44u);
    }
    MARK(45u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 0) % 3u)) break;
        i1++;
        MARK(2u);
        if (((0xe07bef68u >> lane) & 1u) != 0u) {
            MARK(3u);
            continue;
        }
        MARK(4u);
        if ((((0xd0cd4b33u >> lane) & 1u) != 0u) || ((COUNT & 1u) != 0u)) {
            MARK(5u);
            helper0(lane);
            MARK(19u);
        } else {
            MARK(20u);
            if (((0xe2ada4f5u >> lane) & 1u) != 0u) {
                if (lane < 12u) {
                    continue;
                }
                MARK(22u);
            }
            MARK(23u);
            if (((0x4009e00cu >> lane) & 1u) != 0u) {
                if ((COUNT & 1u) != 0u) {
                    break;
                }
                MARK(25u);
            }
            MARK(26u);
        }
        MARK(27u);
        uint i5 = 0u;
        while (i5 < 1u + (lane >> 2) % 3u) {
            i5++;
            MARK(28u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(29u);
                break;
            }
            case 1u: {
                MARK(30u);
                break;
            }
            case 2u: {
                MARK(31u);
                break;
            }
            case 3u: {
                MARK(32u);
                break;
            }
            }
            MARK(33u);
            if ((((lane >> 0) & 3u) == i1) && (lane < 27u)) {
                if ((((0x00412844u >> lane) & 1u) != 0u) && ((COUNT & 1u) != 0u)) {
                    MARK(34u);
                    break;
                }
                MARK(35u);
            }
            MARK(36u);
            if (lane < 4u) {
                MARK(37u);
                helper1(lane);
                MARK(46u);
                if ((lane < 10u) || (((0xabb25268u >> lane) & 1u) != 0u)) {
                    continue;
                }
                MARK(48u);
                switch ((lane >> 0) & 3u) {
                case 0u: {
                    MARK(49u);
                    break;
                }
                case 1u: {
                    MARK(50u);
                    break;
                }
                case 2u: {
                    MARK(51u);
                    break;
                }
                case 3u: {
                    MARK(52u);
                    break;
                }
                }
                MARK(53u);
            } else {
                MARK(54u);
                if (lane < 25u) {
                    if (((0x8f91e1ddu >> lane) & 1u) != 0u) {
                        MARK(55u);
                        return;
                    }
                    MARK(56u);
                }
                MARK(57u);
            }
            MARK(58u);
            if (((lane >> 0) & 3u) == i5) {
                continue;
            }
            MARK(59u);
            break;
        }
        MARK(60u);
    }
    MARK(61u);
    if ((((0x00080000u >> lane) & 1u) != 0u) && (lane < 18u)) {
        MARK(62u);
        return;
    }
    MARK(63u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(64u);
        if (((0xa4080440u >> lane) & 1u) != 0u) {
            MARK(65u);
            return;
        }
        MARK(66u);
        break;
    }
    case 1u: {
        MARK(67u);
        if (((0xabb44e59u >> lane) & 1u) != 0u) {
            if (((0xb227388cu >> lane) & 1u) != 0u) {
                MARK(68u);
                return;
            }
            MARK(69u);
        }
        MARK(70u);
        if (((0x71892100u >> lane) & 1u) != 0u) {
            MARK(71u);
            if (lane < 5u) {
                MARK(72u);
                return;
            }
            MARK(73u);
        }
        MARK(74u);
        break;
    }
    case 2u: {
        MARK(75u);
        if (((0x24631cfau >> lane) & 1u) != 0u) {
            MARK(76u);
            uint i7 = 0u;
            do {
                i7++;
                MARK(77u);
                if (((lane >> 2) & 3u) == i7) {
                    continue;
                }
                MARK(78u);
                break;
            } while (i7 < 1u + (lane >> 3) % 3u);
            MARK(79u);
        } else {
            MARK(80u);
            if ((COUNT & 1u) != 0u) {
                MARK(81u);
            }
            MARK(82u);
            if (((0x885404a8u >> lane) & 1u) != 0u) {
                MARK(83u);
                return;
            }
            MARK(84u);
        }
        MARK(85u);
        break;
    }
    case 3u: {
        MARK(86u);
        if ((lane < 4u) || (((0xed1dfadeu >> lane) & 1u) != 0u)) {
            MARK(87u);
            return;
        }
        MARK(88u);
        break;
    }
    }
    MARK(89u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x47ac165f, 0xe7d149bb, 0xdee6b38f, 0xf780ae4d, 0xebbed7a7, 0xa6473895, 0xa31e8be5,
//@     0x855cc86f, 0xd5baa7df, 0x910de7ec, 0x97447aec, 0xd8a95564, 0x12e78c61, 0x86a13350,
//@     0x2e40f930, 0x66ae802d, 0x04f986bb, 0x1f2b45fb, 0x1dd6d486, 0xe06d21ba, 0xec86dee4,
//@     0x1ff4d9b0, 0xb7700b59, 0x6dec6978, 0x1f79e2f4, 0xf888dde8, 0xc7ddeae8, 0xced87da8,
//@     0xacdd9ebc, 0x2e40f930, 0x66ae802d, 0x86a13350, 0xe521284e, 0x1e28e594, 0xf0000f31,
//@     0xd1227f80, 0xc9dd01aa, 0xdd8f1cf0, 0xe18093bc, 0x078e30e0, 0x15cdc555, 0x788bf166,
//@     0x2fc25617, 0x5c50050b, 0x46904fde, 0x6d093c5b, 0x45010736, 0xb2314951, 0xee38f4f7,
//@     0x171f8eb0, 0x6dae2cb4, 0x0cd30ed3, 0xade3f56e, 0x024fea55, 0x34bdb3af, 0x0544956b
