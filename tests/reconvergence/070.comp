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
    MARK(17u);
    uint i2 = 0u;
    do {
        i2++;
        MARK(18u);
    } while (i2 < 1u + (lane >> 2) % 3u);
    MARK(19u);
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(20u);
        break;
    }
    case 1u: {
        MARK(21u);
        break;
    }
    case 2u: {
        MARK(22u);
        break;
    }
    case 3u: {
        MARK(23u);
        break;
    }
    }
    MARK(24u);
    switch ((lane >> 1) & 3u) {
    case 0u: {
        MARK(25u);
        break;
    }
    case 1u: {
        MARK(26u);
        break;
    }
    case 2u: {
        MARK(27u);
        break;
    }
    case 3u: {
        MARK(28u);
        break;
    }
    }
    MARK(29u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(2u);
        if (((0x0d2960e8u >> lane) & 1u) != 0u) {
            MARK(3u);
            uint i1 = 0u;
            while (i1 < 1u + (lane >> 2) % 3u) {
                i1++;
                MARK(4u);
            }
            MARK(5u);
            if (((COUNT & 1u) != 0u) && (lane < 15u)) {
                MARK(6u);
                return;
            }
            MARK(7u);
        }
        MARK(8u);
        break;
    }
    case 1u: {
        MARK(9u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(10u);
            break;
        }
        case 1u: {
            MARK(11u);
            break;
        }
        case 2u: {
            MARK(12u);
            break;
        }
        case 3u: {
            MARK(13u);
            break;
        }
        }
        MARK(14u);
        break;
    }
    case 2u: {
        MARK(15u);
        if (((0x32440020u >> lane) & 1u) != 0u) {
            MARK(16u);
            helper0(lane);
            MARK(30u);
            if ((COUNT & 1u) != 0u) {
                MARK(31u);
                return;
            }
            MARK(32u);
        }
        MARK(33u);
        break;
    }
    case 3u: {
        MARK(34u);
        if (((0x39925b84u >> lane) & 1u) != 0u) {
            MARK(35u);
            if ((((0xd62ffe55u >> lane) & 1u) != 0u) && (lane < 9u)) {
                if (((0x7c6228d3u >> lane) & 1u) != 0u) {
                    MARK(36u);
                    return;
                }
                MARK(37u);
            }
            MARK(38u);
            if (((0x50400018u >> lane) & 1u) != 0u) {
                MARK(39u);
            } else {
                MARK(40u);
            }
            MARK(41u);
        } else {
            MARK(42u);
            if ((COUNT & 1u) != 0u) {
                MARK(43u);
            } else {
                MARK(44u);
            }
            MARK(45u);
            if ((((0x00000d08u >> lane) & 1u) != 0u) || (((0x8d042400u >> lane) & 1u) != 0u)) {
                return;
            }
            MARK(47u);
        }
        MARK(48u);
        uint i3 = 0u;
        while (i3 < 1u + (lane >> 1) % 3u) {
            i3++;
            MARK(49u);
            for (uint i4 = 0u; i4 < 1u + (lane >> 1) % 3u; i4++) {
                MARK(50u);
                if (((lane >> 1) & 3u) == i4) {
                    continue;
                }
                MARK(51u);
                break;
            }
            MARK(52u);
        }
        MARK(53u);
        break;
    }
    }
    MARK(54u);
    for (uint i5 = 0u; i5 < 1u + (lane >> 3) % 3u; i5++) {
        MARK(55u);
        if (((lane >> 0) & 3u) == i5) {
            MARK(56u);
            return;
        }
        MARK(57u);
        if (((lane >> 0) & 3u) == i5) {
            MARK(58u);
            if ((((0x1a494711u >> lane) & 1u) != 0u) || ((COUNT & 1u) != 0u)) {
                if (((0x953a3195u >> lane) & 1u) != 0u) {
                    MARK(59u);
                    break;
                }
                MARK(60u);
            }
            MARK(61u);
        } else {
            MARK(62u);
            uint i6 = 0u;
            do {
                i6++;
                MARK(63u);
                if (((0x09230508u >> lane) & 1u) != 0u) {
                    break;
                }
                MARK(65u);
                if (((lane >> 2) & 3u) == i6) {
                    continue;
                }
                MARK(66u);
                break;
            } while (i6 < 1u + (lane >> 0) % 3u);
            MARK(67u);
            if (((lane >> 1) & 3u) == i5) {
                continue;
            }
            MARK(69u);
            if ((((0x6aba643cu >> lane) & 1u) != 0u) || (lane < 4u)) {
                if (((lane >> 2) & 3u) == i5) {
                    MARK(70u);
                    break;
                }
                MARK(71u);
            }
            MARK(72u);
        }
        MARK(73u);
        if (((0xf1f187d0u >> lane) & 1u) != 0u) {
            if (((0xd0cd83f7u >> lane) & 1u) != 0u) {
                MARK(74u);
                break;
            }
            MARK(75u);
        }
        MARK(76u);
    }
    MARK(77u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x68953cdf, 0x41e382f9, 0x8b43c540, 0x8c7912f0, 0x054cc1ef, 0x521f3928, 0x21c8cf70,
//@     0xb74333b5, 0x734d6ee4, 0x1e68a718, 0xafff7b5e, 0x8303db62, 0xb698963e, 0xcc318f6b,
//@     0xfa99a5c3, 0x02e8bbe8, 0x955e8773, 0xb5d93a65, 0x69e52b0c, 0x51abee1e, 0x054cc1ef,
//@     0xb85aafd6, 0x04589155, 0xb06eebc2, 0x734d6ee4, 0x08bbe1b0, 0xd57ad4dd, 0x74e30ef3,
//@     0x2b202334, 0xdd0dbbd6, 0x9cf892fc, 0xcc318f6b, 0x592dfd1d, 0x37e7970d, 0xd2644a7d,
//@     0xf8a709c2, 0xc777a9a2, 0x8af7824c, 0xfccd7200, 0xaba75521, 0x06ce5013, 0xc4ac38ca,
//@     0xe14076e4, 0xb03fc0ba, 0x2e338f64, 0x920e9352, 0x503dcf6d, 0xbebc4cfa, 0xa1249154,
//@     0x45a01742, 0x6cc10089, 0x31cfca2d, 0xc777a9a2, 0x565fba96, 0xc1982c59, 0x9679f38b
