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
    MARK(39u);
    switch ((lane >> 0) & 3u) {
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
    uint i5 = 0u;
    do {
        i5++;
        MARK(50u);
        if ((((0x6c001085u >> lane) & 1u) != 0u) && (((0x21470e20u >> lane) & 1u) != 0u)) {
            MARK(51u);
        } else {
            MARK(52u);
        }
        MARK(53u);
    } while (i5 < 1u + (lane >> 3) % 3u);
    MARK(54u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 3) % 3u)) break;
        i1++;
        MARK(2u);
        uint i2 = 0u;
        while (i2 < 1u + (lane >> 2) % 3u) {
            i2++;
            MARK(3u);
            if (((0x002a8540u >> lane) & 1u) != 0u) {
                MARK(4u);
                if (((0x252a3080u >> lane) & 1u) != 0u) {
                    MARK(5u);
                    continue;
                }
                MARK(6u);
            } else {
                MARK(7u);
                if ((((0xbb2e487du >> lane) & 1u) != 0u) && (lane < 19u)) {
                    MARK(8u);
                }
                MARK(9u);
                if (((0x94082219u >> lane) & 1u) != 0u) {
                    if (((lane >> 0) & 3u) == i2) {
                        MARK(10u);
                        continue;
                    }
                    MARK(11u);
                }
                MARK(12u);
                if (lane < 26u) {
                    MARK(13u);
                    continue;
                }
                MARK(14u);
            }
            MARK(15u);
        }
        MARK(16u);
        if (lane < 4u) {
            MARK(17u);
            if ((lane < 16u) && (lane < 24u)) {
                if (((0x31738243u >> lane) & 1u) != 0u) {
                    MARK(18u);
                    break;
                }
                MARK(19u);
            }
            MARK(20u);
            if (((0x08e72800u >> lane) & 1u) != 0u) {
                MARK(21u);
                if ((((0x5036e87bu >> lane) & 1u) != 0u) && (lane < 4u)) {
                    MARK(22u);
                } else {
                    MARK(23u);
                }
                MARK(24u);
                if ((((lane >> 1) & 3u) == i1) && (((0xb3494a64u >> lane) & 1u) != 0u)) {
                    if (lane < 4u) {
                        MARK(25u);
                        return;
                    }
                    MARK(26u);
                }
                MARK(27u);
            }
            MARK(28u);
            if (((0x1cffb04cu >> lane) & 1u) != 0u) {
                MARK(29u);
                uint i3 = 0u;
                while (i3 < 1u + (lane >> 0) % 3u) {
                    i3++;
                    MARK(30u);
                }
                MARK(31u);
                if ((lane < 17u) && (((0x1e800001u >> lane) & 1u) != 0u)) {
                    MARK(32u);
                    return;
                }
                MARK(33u);
                for (uint i4 = 0u; i4 < 1u + (lane >> 0) % 3u; i4++) {
                    MARK(34u);
                    if (((lane >> 2) & 3u) == i4) {
                        continue;
                    }
                    MARK(35u);
                    break;
                }
                MARK(36u);
            }
            MARK(37u);
        } else {
            MARK(38u);
            helper0(lane);
            MARK(55u);
        }
        MARK(56u);
        if ((lane < 3u) && (((0x208c3066u >> lane) & 1u) != 0u)) {
            if (((0xc74cc9b8u >> lane) & 1u) != 0u) {
                MARK(57u);
                break;
            }
            MARK(58u);
        }
        MARK(59u);
    }
    MARK(60u);
    if (((0x29e1e040u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(62u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x456c1634, 0x73272799, 0xeab5a687, 0xfc3dbbb5, 0x862bf880, 0x7a5d0304, 0xfa9f370a,
//@     0x0a5943e5, 0xf878eb91, 0xd1df4bb1, 0xa931feef, 0x1462fe5d, 0xe0b603e1, 0xa9b7d8c6,
//@     0x824abfd0, 0x23ffadd0, 0xbda88c49, 0x05e9bd7a, 0xeb4a54ed, 0x95f5bfda, 0x9c9cde2c,
//@     0xd8bad4c8, 0xabe61f82, 0x95678621, 0x7ad18049, 0xfe27c670, 0x0fcfedeb, 0x2b8712ec,
//@     0x0441f5f4, 0xef33db0a, 0xb5e5742e, 0xaac82479, 0xd820703e, 0xd7eb13ed, 0x9b5a1a3f,
//@     0xa9e58188, 0xb5c7614a, 0xcf943c4b, 0x3828bbc3, 0xf77bea6a, 0xd2ba651b, 0xb982f6e6,
//@     0x8e153fb8, 0x1e81d396, 0xb26847c5, 0xc6939259, 0xd2838739, 0x7eb263c8, 0x8adb5389,
//@     0x03ef5b85, 0xf9b14e61, 0xa5791b71, 0x27058a2b, 0xe41b635c, 0x3529e014, 0x09861a8e
