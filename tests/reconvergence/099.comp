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
    MARK(42u);
    if (((COUNT & 1u) != 0u) && (((0xbc3dc873u >> lane) & 1u) != 0u)) {
        MARK(43u);
    }
    MARK(44u);
    if ((COUNT & 1u) != 0u) {
        MARK(45u);
    }
    MARK(46u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0xa6be29cau >> lane) & 1u) != 0u) {
        MARK(2u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(3u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(4u);
                break;
            }
            case 1u: {
                MARK(5u);
                break;
            }
            case 2u: {
                MARK(6u);
                break;
            }
            case 3u: {
                MARK(7u);
                break;
            }
            }
            MARK(8u);
            if ((((lane >> 2) & 3u) == i1) || (((lane >> 0) & 3u) == i1)) {
                return;
            }
            MARK(10u);
            uint i2 = 0u;
            do {
                i2++;
                MARK(11u);
                if (lane < 14u) {
                    MARK(12u);
                } else {
                    MARK(13u);
                }
                MARK(14u);
                switch ((lane >> 0) & 3u) {
                case 0u: {
                    MARK(15u);
                    break;
                }
                case 1u: {
                    MARK(16u);
                    break;
                }
                case 2u: {
                    MARK(17u);
                    break;
                }
                case 3u: {
                    MARK(18u);
                    break;
                }
                }
                MARK(19u);
            } while (i2 < 1u + (lane >> 2) % 3u);
            MARK(20u);
            if (((lane >> 1) & 3u) == i1) {
                continue;
            }
            MARK(21u);
            break;
        } while (i1 < 1u + (lane >> 3) % 3u);
        MARK(22u);
        if (((0xa0900200u >> lane) & 1u) != 0u) {
            MARK(23u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 2) % 3u; i3++) {
                MARK(24u);
                for (uint i4 = 0u; i4 < 1u + (lane >> 3) % 3u; i4++) {
                    MARK(25u);
                }
                MARK(26u);
                uint i5 = 0u;
                do {
                    i5++;
                    MARK(27u);
                    if (((lane >> 0) & 3u) == i5) {
                        continue;
                    }
                    MARK(28u);
                    break;
                } while (i5 < 1u + (lane >> 2) % 3u);
                MARK(29u);
                if (((0x1160b5bcu >> lane) & 1u) != 0u) {
                    if (((0xcd9f201du >> lane) & 1u) != 0u) {
                        MARK(30u);
                        return;
                    }
                    MARK(31u);
                }
                MARK(32u);
            }
            MARK(33u);
        }
        MARK(34u);
        uint i6 = 0u;
        while (i6 < 1u + (lane >> 0) % 3u) {
            i6++;
            MARK(35u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(36u);
                break;
            }
            case 1u: {
                MARK(37u);
                break;
            }
            case 2u: {
                MARK(38u);
                break;
            }
            case 3u: {
                MARK(39u);
                break;
            }
            }
            MARK(40u);
            if (lane < 12u) {
                MARK(41u);
                helper0(lane);
                MARK(47u);
                if (lane < 27u) {
                    MARK(48u);
                } else {
                    MARK(49u);
                }
                MARK(50u);
                if (((0x8000b420u >> lane) & 1u) != 0u) {
                    MARK(51u);
                }
                MARK(52u);
            } else {
                MARK(53u);
                if (lane < 8u) {
                    MARK(54u);
                } else {
                    MARK(55u);
                }
                MARK(56u);
                if ((COUNT & 1u) != 0u) {
                    if ((COUNT & 1u) != 0u) {
                        MARK(57u);
                        return;
                    }
                    MARK(58u);
                }
                MARK(59u);
            }
            MARK(60u);
            if (((0x4760c4ebu >> lane) & 1u) != 0u) {
                MARK(61u);
                break;
            }
            MARK(62u);
        }
        MARK(63u);
    } else {
        MARK(64u);
        uint i7 = 0u;
        do {
            i7++;
            MARK(65u);
            uint i8 = 0u;
            do {
                i8++;
                MARK(66u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(67u);
                    break;
                }
                case 1u: {
                    MARK(68u);
                    break;
                }
                case 2u: {
                    MARK(69u);
                    break;
                }
                case 3u: {
                    MARK(70u);
                    break;
                }
                }
                MARK(71u);
                if (lane < 5u) {
                    if (((0x66919980u >> lane) & 1u) != 0u) {
                        MARK(72u);
                        continue;
                    }
                    MARK(73u);
                }
                MARK(74u);
            } while (i8 < 1u + (lane >> 1) % 3u);
            MARK(75u);
        } while (i7 < 1u + (lane >> 2) % 3u);
        MARK(76u);
        uint i9 = 0u;
        do {
            i9++;
            MARK(77u);
            if (lane < 17u) {
                if (((lane >> 0) & 3u) == i9) {
                    MARK(78u);
                    continue;
                }
                MARK(79u);
            }
            MARK(80u);
        } while (i9 < 1u + (lane >> 3) % 3u);
        MARK(81u);
    }
    MARK(82u);
    if ((COUNT & 1u) != 0u) {
        MARK(83u);
        return;
    }
    MARK(84u);
    if (((0xa6441220u >> lane) & 1u) != 0u) {
        if (((0xdba206a7u >> lane) & 1u) != 0u) {
            MARK(85u);
            return;
        }
        MARK(86u);
    }
    MARK(87u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xddd6278e, 0xc7af631c, 0x85842f79, 0x0891c673, 0x8e765302, 0xab8c3d55, 0x08448244,
//@     0x08448244, 0xeb000d08, 0xd2e930b8, 0x7b02bd85, 0x4c0faebb, 0xedae470e, 0xdaa0f590,
//@     0x4b202432, 0xfe6b34e5, 0x76319dbf, 0xc7af631c, 0xa0b1ffbc, 0x9ff1beda, 0xdaa0f590,
//@     0xdaa0f590, 0xc868e661, 0x08448244, 0xe8cefb10, 0xc7af631c, 0x8f2914b2, 0xcfcbecbb,
//@     0xe75c42c7, 0xdaa0f590, 0xa2c759f7, 0x5a078168, 0x577b9dbe, 0x8583272b, 0xbfb34ff9,
//@     0x6d4ae801, 0x5a4eef7c, 0x894bb981, 0x7215c7ab, 0x7215c7ab, 0x9ab5bfa3, 0xcfc2284f,
//@     0xdc5d2cde, 0xf3df8f9f, 0x5a6c5d56, 0xb164dcf1, 0x9827ce21, 0xd33c757c, 0x53a78ed7,
//@     0x8583272b, 0x89d4efb2, 0x65cbca22, 0xb164dcf1, 0xb164dcf1, 0xe5a956c4, 0x7215c7ab
