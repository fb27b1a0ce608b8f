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
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(2u);
        uint i1 = 0u;
        while (i1 < 1u + (lane >> 0) % 3u) {
            i1++;
            MARK(3u);
            if (((0xfb43c6b3u >> lane) & 1u) != 0u) {
                if ((COUNT & 1u) != 0u) {
                    MARK(4u);
                    break;
                }
                MARK(5u);
            }
            MARK(6u);
            if (((lane >> 2) & 3u) == i1) {
                continue;
            }
            MARK(7u);
            break;
        }
        MARK(8u);
        if ((((0x94322800u >> lane) & 1u) != 0u) || (((0x8203048au >> lane) & 1u) != 0u)) {
            MARK(9u);
            if ((((0x1c0810b5u >> lane) & 1u) != 0u) && (((0x84443000u >> lane) & 1u) != 0u)) {
                MARK(10u);
                return;
            }
            MARK(11u);
        } else {
            MARK(12u);
            if ((lane < 26u) || (((0x7b12d392u >> lane) & 1u) != 0u)) {
                if ((COUNT & 1u) != 0u) {
                    return;
                }
                MARK(14u);
            }
            MARK(15u);
        }
        MARK(16u);
        switch ((lane >> 0) & 3u) {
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
        break;
    }
    case 1u: {
        MARK(22u);
        if (((0xb397f6f2u >> lane) & 1u) != 0u) {
            if (((0x929cba5bu >> lane) & 1u) != 0u) {
                MARK(23u);
                return;
            }
            MARK(24u);
        }
        MARK(25u);
        if (((0xd2088882u >> lane) & 1u) != 0u) {
            MARK(26u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 2) % 3u)) break;
                i2++;
                MARK(27u);
            }
            MARK(28u);
            if (((0xd4dabaf4u >> lane) & 1u) != 0u) {
                MARK(29u);
                return;
            }
            MARK(30u);
        }
        MARK(31u);
        if (((0x1e50e9eau >> lane) & 1u) != 0u) {
            MARK(32u);
            if ((((0xf0a08053u >> lane) & 1u) != 0u) || (((0x08080c90u >> lane) & 1u) != 0u)) {
                if ((COUNT & 1u) != 0u) {
                    MARK(33u);
                    return;
                }
                MARK(34u);
            }
            MARK(35u);
            if (((0x4401c023u >> lane) & 1u) != 0u) {
                if (((0xd9211420u >> lane) & 1u) != 0u) {
                    MARK(36u);
                    return;
                }
                MARK(37u);
            }
            MARK(38u);
            if (((0x31000290u >> lane) & 1u) != 0u) {
                MARK(39u);
            } else {
                MARK(40u);
            }
            MARK(41u);
        }
        MARK(42u);
        break;
    }
    case 2u: {
        MARK(43u);
        if (((0x10887e75u >> lane) & 1u) != 0u) {
            MARK(44u);
            switch ((lane >> 1) & 3u) {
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
            uint i3 = 0u;
            do {
                i3++;
                MARK(50u);
            } while (i3 < 1u + (lane >> 3) % 3u);
            MARK(51u);
        } else {
            MARK(52u);
            if (((0x4ebb51f0u >> lane) & 1u) != 0u) {
                MARK(53u);
            } else {
                MARK(54u);
            }
            MARK(55u);
            for (uint i4 = 0u; i4 < 1u + (lane >> 2) % 3u; i4++) {
                MARK(56u);
            }
            MARK(57u);
            if (((0x31c1485au >> lane) & 1u) != 0u) {
                MARK(58u);
            } else {
                MARK(59u);
            }
            MARK(60u);
        }
        MARK(61u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(62u);
            break;
        }
        case 1u: {
            MARK(63u);
            break;
        }
        case 2u: {
            MARK(64u);
            break;
        }
        case 3u: {
            MARK(65u);
            break;
        }
        }
        MARK(66u);
        break;
    }
    case 3u: {
        MARK(67u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(68u);
            break;
        }
        case 1u: {
            MARK(69u);
            break;
        }
        case 2u: {
            MARK(70u);
            break;
        }
        case 3u: {
            MARK(71u);
            break;
        }
        }
        MARK(72u);
        if (((0x45293399u >> lane) & 1u) != 0u) {
            if (lane < 28u) {
                return;
            }
            MARK(74u);
        }
        MARK(75u);
        break;
    }
    }
    MARK(76u);
    if (((0x6a16a7dbu >> lane) & 1u) != 0u) {
        if ((((0x0f21b45fu >> lane) & 1u) != 0u) || (lane < 8u)) {
            MARK(77u);
            return;
        }
        MARK(78u);
    }
    MARK(79u);
    if (((0x8a71d37au >> lane) & 1u) != 0u) {
        if ((((0x67e861ffu >> lane) & 1u) != 0u) && (((0x87910330u >> lane) & 1u) != 0u)) {
            MARK(80u);
            return;
        }
        MARK(81u);
    }
    MARK(82u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xdd6892ce, 0x33a1e87a, 0x853c32b2, 0xe13f4d9a, 0xdd6892ce, 0x4f966b3e, 0x367c3a75,
//@     0x9ee5da75, 0x9c600589, 0x33a1e87a, 0xbb29e391, 0xdffb561b, 0x9c600589, 0x33a1e87a,
//@     0xbbe77087, 0xefbe9d73, 0x56adb986, 0x7c7d88f0, 0x757a50e9, 0xe13f4d9a, 0xce25612a,
//@     0x58550d10, 0xb460d65c, 0xf1c644b4, 0xdd6892ce, 0x33a1e87a, 0xd7d203aa, 0xea4f0e84,
//@     0x9863044e, 0x7c7d88f0, 0x7a7323b1, 0x779a945c, 0xf0c92c9d, 0x6c3a61a2, 0x5edcf7fe,
//@     0x7a9ec783, 0xf0c92c9d, 0x754ade58, 0xb487b8da, 0x3c126643, 0xfc5f720a, 0x6c3a61a2,
//@     0xd1c50893, 0x2b124ead, 0xba859244, 0x6c3a61a2, 0xe3939bc4, 0x788be964, 0x20c3e9c7,
//@     0xfea7f7a4, 0x40d156ac, 0x7a9ec783, 0x0b9828bb, 0x54df8ef0, 0xcd3891a4, 0xa6a26d7d
