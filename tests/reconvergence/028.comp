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
    MARK(5u);
    if ((((0x18580414u >> lane) & 1u) != 0u) && (((0xad63e698u >> lane) & 1u) != 0u)) {
        MARK(6u);
    } else {
        MARK(7u);
    }
    MARK(8u);
    uint i3 = 0u;
    while (i3 < 1u + (lane >> 0) % 3u) {
        i3++;
        MARK(9u);
    }
    MARK(10u);
}

void helper1(uint lane)
{
    MARK(26u);
    if (lane < 29u) {
        if ((lane < 17u) && (lane < 9u)) {
            MARK(27u);
            return;
        }
        MARK(28u);
    }
    MARK(29u);
}

void body(uint lane)
{
    MARK(1u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 1) % 3u; i1++) {
        MARK(2u);
        if (((0x40d23095u >> lane) & 1u) != 0u) {
            MARK(3u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 3) % 3u; i2++) {
                MARK(4u);
                helper0(lane);
                MARK(11u);
                if (((lane >> 1) & 3u) == i2) {
                    continue;
                }
                MARK(12u);
                break;
            }
            MARK(13u);
        }
        MARK(14u);
    }
    MARK(15u);
    uint i4 = 0u;
    while (i4 < 1u + (lane >> 1) % 3u) {
        i4++;
        MARK(16u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(17u);
            if (lane < 8u) {
                MARK(18u);
            }
            MARK(19u);
            if (((0xbc6fdba5u >> lane) & 1u) != 0u) {
                MARK(20u);
            }
            MARK(21u);
            break;
        }
        case 1u: {
            MARK(22u);
            if (((lane >> 0) & 3u) == i4) {
                MARK(23u);
                continue;
            }
            MARK(24u);
            break;
        }
        case 2u: {
            MARK(25u);
            helper1(lane);
            MARK(30u);
            if ((((0x24229132u >> lane) & 1u) != 0u) && (((lane >> 0) & 3u) == i4)) {
                MARK(31u);
                break;
            }
            MARK(32u);
            break;
        }
        case 3u: {
            MARK(33u);
            if ((((lane >> 1) & 3u) == i4) || ((COUNT & 1u) != 0u)) {
                MARK(34u);
                continue;
            }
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
            break;
        }
        }
        MARK(41u);
        if (((lane >> 1) & 3u) == i4) {
            MARK(42u);
            if (((0x3e40faddu >> lane) & 1u) != 0u) {
                MARK(43u);
                if (((lane >> 2) & 3u) == i4) {
                    if (((COUNT & 1u) != 0u) || (lane < 24u)) {
                        MARK(44u);
                        break;
                    }
                    MARK(45u);
                }
                MARK(46u);
                if (((0x672cf0bau >> lane) & 1u) != 0u) {
                    MARK(47u);
                    continue;
                }
                MARK(48u);
            } else {
                MARK(49u);
                if (((0x90450202u >> lane) & 1u) != 0u) {
                    MARK(50u);
                    break;
                }
                MARK(51u);
                if (((0x30613750u >> lane) & 1u) != 0u) {
                    if (((0x58cb561eu >> lane) & 1u) != 0u) {
                        MARK(52u);
                        continue;
                    }
                    MARK(53u);
                }
                MARK(54u);
            }
            MARK(55u);
            if ((((lane >> 0) & 3u) == i4) || (((0x80c0cc09u >> lane) & 1u) != 0u)) {
                if (lane < 19u) {
                    MARK(56u);
                    continue;
                }
                MARK(57u);
            }
            MARK(58u);
        } else {
            MARK(59u);
            uint i5 = 0u;
            while (i5 < 1u + (lane >> 1) % 3u) {
                i5++;
                MARK(60u);
                if (((0xd564eefeu >> lane) & 1u) != 0u) {
                    MARK(61u);
                    continue;
                }
                MARK(62u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(63u);
                    break;
                }
                case 1u: {
                    MARK(64u);
                    break;
                }
                case 2u: {
                    MARK(65u);
                    break;
                }
                case 3u: {
                    MARK(66u);
                    break;
                }
                }
                MARK(67u);
            }
            MARK(68u);
            if (((0x08580001u >> lane) & 1u) != 0u) {
                if (lane < 9u) {
                    MARK(69u);
                    break;
                }
                MARK(70u);
            }
            MARK(71u);
        }
        MARK(72u);
        if (((lane >> 0) & 3u) == i4) {
            if (lane < 3u) {
                MARK(73u);
                break;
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
//@ expect result = 0x6f26ad0b, 0xde3fee92, 0xc024e517, 0xc93c379b, 0x9d1a6864, 0x7b008184, 0xa551df84,
//@     0x526e7986, 0x006f818c, 0x569612c3, 0x1a880abf, 0xa2e238e6, 0x61e1ac95, 0x47699e8f,
//@     0xe8250558, 0xbbdc6850, 0x0a96f773, 0x5bfb61e3, 0x2632aae3, 0x60939142, 0x2f308a16,
//@     0x68487387, 0xfe1b8961, 0x1b164498, 0xdc2a2457, 0xcd0a2bc1, 0x999fe2fd, 0x7449e70c,
//@     0xfa2bad1a, 0x77fd9c63, 0x600083fa, 0xdda3ae22, 0xb33356dc, 0x9299ba15, 0xf3d2eeaa,
//@     0x2395ad98, 0xba1ba8ee, 0x222c71aa, 0xa761ee27, 0x476a0ea6, 0xd1718928, 0x42db9c19,
//@     0x27f9853d, 0xe9715ab6, 0x6b43fd8a, 0x9b3202e9, 0x1ffccb1a, 0x3ccf0928, 0x1f95735b,
//@     0x229fb4de, 0x4316ef30, 0x6efb41a2, 0xfc038754, 0x52126215, 0x0a99cf91, 0x3f0feb68
