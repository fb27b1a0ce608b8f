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
    MARK(36u);
    for (uint i6 = 0u; i6 < 1u + (lane >> 2) % 3u; i6++) {
        MARK(37u);
        if ((COUNT & 1u) != 0u) {
            MARK(38u);
        } else {
            MARK(39u);
        }
        MARK(40u);
        if (((lane >> 1) & 3u) == i6) {
            MARK(41u);
            break;
        }
        MARK(42u);
        uint i7 = 0u;
        do {
            i7++;
            MARK(43u);
        } while (i7 < 1u + (lane >> 2) % 3u);
        MARK(44u);
        if (((lane >> 2) & 3u) == i6) {
            continue;
        }
        MARK(45u);
        break;
    }
    MARK(46u);
    if (((0x72e84b2au >> lane) & 1u) != 0u) {
        if (((0x414fe683u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(48u);
    }
    MARK(49u);
    if ((((0x00030010u >> lane) & 1u) != 0u) && (((0x28973d89u >> lane) & 1u) != 0u)) {
        if (((0x25a24861u >> lane) & 1u) != 0u) {
            MARK(50u);
            return;
        }
        MARK(51u);
    }
    MARK(52u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(2u);
        if (((0x14008290u >> lane) & 1u) != 0u) {
            if (((0x09599200u >> lane) & 1u) != 0u) {
                MARK(3u);
                continue;
            }
            MARK(4u);
        }
        MARK(5u);
    } while (i1 < 1u + (lane >> 2) % 3u);
    MARK(6u);
    if (((0x1400b899u >> lane) & 1u) != 0u) {
        MARK(7u);
        if ((((0x489a1006u >> lane) & 1u) != 0u) && (((0x00b8c000u >> lane) & 1u) != 0u)) {
            MARK(8u);
            uint i2 = 0u;
            while (i2 < 1u + (lane >> 3) % 3u) {
                i2++;
                MARK(9u);
                if ((COUNT & 1u) != 0u) {
                    MARK(10u);
                } else {
                    MARK(11u);
                }
                MARK(12u);
                if ((((lane >> 2) & 3u) == i2) || (lane < 23u)) {
                    if (((lane >> 0) & 3u) == i2) {
                        MARK(13u);
                        break;
                    }
                    MARK(14u);
                }
                MARK(15u);
            }
            MARK(16u);
        } else {
            MARK(17u);
            if (((0x05708c8au >> lane) & 1u) != 0u) {
                MARK(18u);
                return;
            }
            MARK(19u);
        }
        MARK(20u);
        for (uint i3 = 0u; i3 < 1u + (lane >> 0) % 3u; i3++) {
            MARK(21u);
            uint i4 = 0u;
            for (;;) {
                if (!(i4 < 1u + (lane >> 0) % 3u)) break;
                i4++;
                MARK(22u);
                if (lane < 29u) {
                    MARK(23u);
                }
                MARK(24u);
            }
            MARK(25u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(26u);
                break;
            }
            case 1u: {
                MARK(27u);
                break;
            }
            case 2u: {
                MARK(28u);
                break;
            }
            case 3u: {
                MARK(29u);
                break;
            }
            }
            MARK(30u);
            if (((lane >> 0) & 3u) == i3) {
                continue;
            }
            MARK(31u);
            break;
        }
        MARK(32u);
    }
    MARK(33u);
    uint i5 = 0u;
    while (i5 < 1u + (lane >> 0) % 3u) {
        i5++;
        MARK(34u);
        if (((0x059b1418u >> lane) & 1u) != 0u) {
            MARK(35u);
            helper0(lane);
            MARK(53u);
            if (((lane >> 2) & 3u) == i5) {
                if ((lane < 17u) && (((lane >> 0) & 3u) == i5)) {
                    MARK(54u);
                    return;
                }
                MARK(55u);
            }
            MARK(56u);
        } else {
            MARK(57u);
            if (((0xb0d242b7u >> lane) & 1u) != 0u) {
                if (((lane >> 2) & 3u) == i5) {
                    break;
                }
                MARK(59u);
            }
            MARK(60u);
            if ((((0x81102289u >> lane) & 1u) != 0u) || (((0xbeb34b73u >> lane) & 1u) != 0u)) {
                MARK(61u);
                for (uint i8 = 0u; i8 < 1u + (lane >> 2) % 3u; i8++) {
                    MARK(62u);
                }
                MARK(63u);
            }
            MARK(64u);
        }
        MARK(65u);
        if ((((0x8e61e052u >> lane) & 1u) != 0u) || (lane < 6u)) {
            MARK(66u);
            for (uint i9 = 0u; i9 < 1u + (lane >> 2) % 3u; i9++) {
                MARK(67u);
                if (((lane >> 2) & 3u) == i5) {
                    if (((0x5282080cu >> lane) & 1u) != 0u) {
                        continue;
                    }
                    MARK(69u);
                }
                MARK(70u);
                if ((((0x34399dbcu >> lane) & 1u) != 0u) && (lane < 23u)) {
                    MARK(71u);
                } else {
                    MARK(72u);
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
//@ expect result = 0x81bade5c, 0x15eb500b, 0x9f13aee1, 0x48e816ad, 0xd49582a4, 0x3fbc0b5e, 0x00844b71,
//@     0x925bd655, 0x6d90c241, 0x5f545e06, 0xd47a0baa, 0x6b7a7c2f, 0x77320ce9, 0x7168b2c0,
//@     0xa726a7b9, 0x81b5c182, 0xaa0d678a, 0x5a832d3b, 0xb5ff3348, 0x22916d13, 0xce05fb1f,
//@     0x00c4c177, 0x4d63f94b, 0xfa37b392, 0xadc3227b, 0x6ce35fc5, 0x9b8415bd, 0x32ddd80c,
//@     0xefe29ae6, 0x2c4a0907, 0xb5ff3348, 0x6c9dc7d7, 0xadfdf074, 0xd7a9acbf, 0xb1923ea8,
//@     0xc8204459, 0x87978195, 0x22234755, 0x1c7d4932, 0xaa9cb383, 0xf062e817, 0xb2a30edd,
//@     0x11694c45, 0xaf9a3481, 0x43ab36d9, 0xdfc3d1d9, 0x113f28a4, 0x3e0a5804, 0xc34a2fa4,
//@     0xde0d41ab, 0xbf32329e, 0xcb5c480e, 0x3356f553, 0xa59bd8a5, 0x1ff8a5a9, 0x82348b13
