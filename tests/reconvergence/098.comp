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
    uint i1 = 0u;
    do {
        i1++;
        MARK(2u);
        if ((COUNT & 1u) != 0u) {
            if (((lane >> 0) & 3u) == i1) {
                MARK(3u);
                return;
            }
            MARK(4u);
        }
        MARK(5u);
    } while (i1 < 1u + (lane >> 1) % 3u);
    MARK(6u);
    uint i2 = 0u;
    do {
        i2++;
        MARK(7u);
        for (uint i3 = 0u; i3 < 1u + (lane >> 0) % 3u; i3++) {
            MARK(8u);
            if (((lane >> 0) & 3u) == i2) {
                MARK(9u);
                return;
            }
            MARK(10u);
            if (lane < 3u) {
                MARK(11u);
                continue;
            }
            MARK(12u);
            if (((lane >> 1) & 3u) == i3) {
                continue;
            }
            MARK(13u);
            break;
        }
        MARK(14u);
        for (uint i4 = 0u; i4 < 1u + (lane >> 3) % 3u; i4++) {
            MARK(15u);
            if (((lane >> 1) & 3u) == i2) {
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
                if (((lane >> 1) & 3u) == i2) {
                    if (((0x60be715au >> lane) & 1u) != 0u) {
                        MARK(22u);
                        continue;
                    }
                    MARK(23u);
                }
                MARK(24u);
            } else {
                MARK(25u);
                if ((COUNT & 1u) != 0u) {
                    MARK(26u);
                    return;
                }
                MARK(27u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(28u);
                    break;
                }
                case 1u: {
                    MARK(29u);
                    break;
                }
                case 2u: {
                    MARK(30u);
                    break;
                }
                case 3u: {
                    MARK(31u);
                    break;
                }
                }
                MARK(32u);
                switch ((lane >> 1) & 3u) {
                case 0u: {
                    MARK(33u);
                    break;
                }
                case 1u: {
                    MARK(34u);
                    break;
                }
                case 2u: {
                    MARK(35u);
                    break;
                }
                case 3u: {
                    MARK(36u);
                    break;
                }
                }
                MARK(37u);
            }
            MARK(38u);
            if (((0x9401a168u >> lane) & 1u) != 0u) {
                MARK(39u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(40u);
                    break;
                }
                case 1u: {
                    MARK(41u);
                    break;
                }
                case 2u: {
                    MARK(42u);
                    break;
                }
                case 3u: {
                    MARK(43u);
                    break;
                }
                }
                MARK(44u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(45u);
                    break;
                }
                case 1u: {
                    MARK(46u);
                    break;
                }
                case 2u: {
                    MARK(47u);
                    break;
                }
                case 3u: {
                    MARK(48u);
                    break;
                }
                }
                MARK(49u);
                if ((COUNT & 1u) != 0u) {
                    continue;
                }
                MARK(51u);
            }
            MARK(52u);
        }
        MARK(53u);
        if ((COUNT & 1u) != 0u) {
            MARK(54u);
            if (((0xd4002b60u >> lane) & 1u) != 0u) {
                if (((lane >> 2) & 3u) == i2) {
                    MARK(55u);
                    break;
                }
                MARK(56u);
            }
            MARK(57u);
            uint i5 = 0u;
            while (i5 < 1u + (lane >> 1) % 3u) {
                i5++;
                MARK(58u);
                switch ((lane >> 0) & 3u) {
                case 0u: {
                    MARK(59u);
                    break;
                }
                case 1u: {
                    MARK(60u);
                    break;
                }
                case 2u: {
                    MARK(61u);
                    break;
                }
                case 3u: {
                    MARK(62u);
                    break;
                }
                }
                MARK(63u);
                if (((lane >> 1) & 3u) == i5) {
                    MARK(64u);
                } else {
                    MARK(65u);
                }
                MARK(66u);
            }
            MARK(67u);
        } else {
            MARK(68u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(69u);
                break;
            }
            case 1u: {
                MARK(70u);
                break;
            }
            case 2u: {
                MARK(71u);
                break;
            }
            case 3u: {
                MARK(72u);
                break;
            }
            }
            MARK(73u);
        }
        MARK(74u);
    } while (i2 < 1u + (lane >> 3) % 3u);
    MARK(75u);
    if (((0x80c8a82au >> lane) & 1u) != 0u) {
        MARK(76u);
        return;
    }
    MARK(77u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xc709dd00, 0xe55e7795, 0x5e69afcd, 0x7148890e, 0xeabbb972, 0x8925e07f, 0xc6408a23,
//@     0xa3b118be, 0xe40d8135, 0x9f1daee4, 0x32308b0b, 0x7ece272c, 0x4e895bd5, 0xe55e7795,
//@     0xe259dd84, 0xe4abe8de, 0xf06d2fdf, 0x8925e07f, 0x9c9a62ab, 0x69ec79d3, 0x8377b518,
//@     0x9f1daee4, 0xfcbc6cd4, 0x431705ff, 0xbbf04643, 0xe55e7795, 0xac6e6115, 0x99dd87ed,
//@     0x24e8ad4a, 0x8925e07f, 0x13f3c3a5, 0x779a62df, 0x61904d03, 0xea10aa94, 0x119cd5e8,
//@     0xb7904c31, 0x5a3b5830, 0x6a20a974, 0x15c8faba, 0x57dcb417, 0x61504dfd, 0x2372b08b,
//@     0xccc950c9, 0x3b991c19, 0x74fe4608, 0xea10aa94, 0x47ff6957, 0x8c10b60a, 0x6a744890,
//@     0x6a20a974, 0x0f29f5b2, 0x5f7f2fd1, 0x726f76e9, 0x2372b08b, 0x36cf241e, 0x821782d7
