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
    MARK(34u);
    uint i5 = 0u;
    for (;;) {
        if (!(i5 < 1u + (lane >> 2) % 3u)) break;
        i5++;
        MARK(35u);
    }
    MARK(36u);
    if (((0x79fa36b5u >> lane) & 1u) != 0u) {
        if (((0x10200b54u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(38u);
    }
    MARK(39u);
    if (((0x38179c17u >> lane) & 1u) != 0u) {
        if ((COUNT & 1u) != 0u) {
            MARK(40u);
            return;
        }
        MARK(41u);
    }
    MARK(42u);
}

void body(uint lane)
{
    MARK(1u);
    if (lane < 16u) {
        MARK(2u);
        if (((COUNT & 1u) != 0u) || (((0x84585212u >> lane) & 1u) != 0u)) {
            if (((0xd27cc4e2u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(4u);
        }
        MARK(5u);
        if (((0x8e830840u >> lane) & 1u) != 0u) {
            if (((0xc9b23b9eu >> lane) & 1u) != 0u) {
                return;
            }
            MARK(7u);
        }
        MARK(8u);
        for (uint i1 = 0u; i1 < 1u + (lane >> 3) % 3u; i1++) {
            MARK(9u);
            switch ((lane >> 2) & 3u) {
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
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 1) % 3u)) break;
                i2++;
                MARK(15u);
                if ((((0xdf119d95u >> lane) & 1u) != 0u) || (((0x12408423u >> lane) & 1u) != 0u)) {
                    break;
                }
                MARK(17u);
                switch ((lane >> 0) & 3u) {
                case 0u: {
                    MARK(18u);
                    break;
                }
                case 1u: {
                    MARK(19u);
                    break;
                }
                case 2u: {
                    MARK(20u);
                    break;
                }
                case 3u: {
                    MARK(21u);
                    break;
                }
                }
                MARK(22u);
            }
            MARK(23u);
        }
        MARK(24u);
    } else {
        MARK(25u);
        if (((0x7da2648eu >> lane) & 1u) != 0u) {
            return;
        }
        MARK(27u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(28u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 2) % 3u; i3++) {
                MARK(29u);
            }
            MARK(30u);
            for (uint i4 = 0u; i4 < 1u + (lane >> 1) % 3u; i4++) {
                MARK(31u);
            }
            MARK(32u);
            break;
        }
        case 1u: {
            MARK(33u);
            helper0(lane);
            MARK(43u);
            for (uint i6 = 0u; i6 < 1u + (lane >> 1) % 3u; i6++) {
                MARK(44u);
            }
            MARK(45u);
            if (((0x8b2b3a99u >> lane) & 1u) != 0u) {
                MARK(46u);
            }
            MARK(47u);
            break;
        }
        case 2u: {
            MARK(48u);
            if ((COUNT & 1u) != 0u) {
                if ((((0xc07524c8u >> lane) & 1u) != 0u) && (lane < 29u)) {
                    return;
                }
                MARK(50u);
            }
            MARK(51u);
            if (((0xbceff737u >> lane) & 1u) != 0u) {
                if (lane < 12u) {
                    return;
                }
                MARK(53u);
            }
            MARK(54u);
            uint i7 = 0u;
            do {
                i7++;
                MARK(55u);
            } while (i7 < 1u + (lane >> 2) % 3u);
            MARK(56u);
            break;
        }
        case 3u: {
            MARK(57u);
            uint i8 = 0u;
            do {
                i8++;
                MARK(58u);
            } while (i8 < 1u + (lane >> 2) % 3u);
            MARK(59u);
            if (((0x11029014u >> lane) & 1u) != 0u) {
                MARK(60u);
            } else {
                MARK(61u);
            }
            MARK(62u);
            if (((0xf76b7f64u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(64u);
            break;
        }
        }
        MARK(65u);
        if (((0x048818fau >> lane) & 1u) != 0u) {
            if (((0x46c4b000u >> lane) & 1u) != 0u) {
                MARK(66u);
                return;
            }
            MARK(67u);
        }
        MARK(68u);
    }
    MARK(69u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x4aa910bb, 0xb360a600, 0x4aa910bb, 0x473b2c03, 0xdd2d1cb3, 0x26bb570f, 0xc510ad0e,
//@     0x26bb570f, 0x3b346d89, 0x858e664a, 0x3b346d89, 0x5d4853dd, 0xa62f7106, 0x4706005e,
//@     0xb360a600, 0x8ee1ddb1, 0x55df8034, 0x4b9eaaf9, 0x7b1cdadb, 0x12037988, 0xbf9f70b6,
//@     0x4b9eaaf9, 0xce2bdbe4, 0x4b9eaaf9, 0x4b9eaaf9, 0x02b74281, 0x4b9eaaf9, 0x4b9eaaf9,
//@     0x4b9eaaf9, 0x4b9eaaf9, 0x4b9eaaf9, 0x12037988, 0xdd0f1f46, 0x1b10e8e2, 0xdd0f1f46,
//@     0xc4166696, 0xecb1dadd, 0x2e534581, 0x6f7cc521, 0x2e534581, 0x756da949, 0x5ce2510b,
//@     0x756da949, 0xb9b856a0, 0x7eb84400, 0x6c0e569f, 0x1b10e8e2, 0x52904ceb, 0xbe20842c,
//@     0xd6eeb21b, 0x478425c8, 0xf87d05c5, 0xe53a4038, 0xd6eeb21b, 0x240c956e, 0xd6eeb21b
