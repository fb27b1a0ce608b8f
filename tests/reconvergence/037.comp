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
    if ((((0xb0d37501u >> lane) & 1u) != 0u) || (((0x872f33fbu >> lane) & 1u) != 0u)) {
        MARK(4u);
        if (((0x02c00000u >> lane) & 1u) != 0u) {
            MARK(5u);
        }
        MARK(6u);
        if (((0x3e5ed53cu >> lane) & 1u) != 0u) {
            if (((0x08b120e2u >> lane) & 1u) != 0u) {
                MARK(7u);
                return;
            }
            MARK(8u);
        }
        MARK(9u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(10u);
        } while (i1 < 1u + (lane >> 3) % 3u);
        MARK(11u);
    } else {
        MARK(12u);
        if (((0x2ae41ffau >> lane) & 1u) != 0u) {
            MARK(13u);
            return;
        }
        MARK(14u);
        uint i2 = 0u;
        for (;;) {
            if (!(i2 < 1u + (lane >> 0) % 3u)) break;
            i2++;
            MARK(15u);
        }
        MARK(16u);
    }
    MARK(17u);
    uint i3 = 0u;
    for (;;) {
        if (!(i3 < 1u + (lane >> 1) % 3u)) break;
        i3++;
        MARK(18u);
        if (((lane >> 1) & 3u) == i3) {
            MARK(19u);
            break;
        }
        MARK(20u);
        if (((COUNT & 1u) != 0u) || (lane < 3u)) {
            MARK(21u);
        } else {
            MARK(22u);
        }
        MARK(23u);
        uint i4 = 0u;
        for (;;) {
            if (!(i4 < 1u + (lane >> 3) % 3u)) break;
            i4++;
            MARK(24u);
        }
        MARK(25u);
    }
    MARK(26u);
    uint i5 = 0u;
    do {
        i5++;
        MARK(27u);
        if (((lane >> 0) & 3u) == i5) {
            if (((lane >> 0) & 3u) == i5) {
                MARK(28u);
                return;
            }
            MARK(29u);
        }
        MARK(30u);
        for (uint i6 = 0u; i6 < 1u + (lane >> 0) % 3u; i6++) {
            MARK(31u);
            if (((lane >> 2) & 3u) == i6) {
                continue;
            }
            MARK(32u);
            break;
        }
        MARK(33u);
        uint i7 = 0u;
        while (i7 < 1u + (lane >> 3) % 3u) {
            i7++;
            MARK(34u);
        }
        MARK(35u);
    } while (i5 < 1u + (lane >> 1) % 3u);
    MARK(36u);
}

void helper1(uint lane)
{
    MARK(47u);
    uint i9 = 0u;
    do {
        i9++;
        MARK(48u);
        if (((lane >> 1) & 3u) == i9) {
            MARK(49u);
        } else {
            MARK(50u);
        }
        MARK(51u);
        if (((lane >> 2) & 3u) == i9) {
            MARK(52u);
        }
        MARK(53u);
        if (((lane >> 1) & 3u) == i9) {
            if (((0x5ddd42b6u >> lane) & 1u) != 0u) {
                MARK(54u);
                return;
            }
            MARK(55u);
        }
        MARK(56u);
        if (((lane >> 0) & 3u) == i9) {
            continue;
        }
        MARK(57u);
        break;
    } while (i9 < 1u + (lane >> 1) % 3u);
    MARK(58u);
    if (lane < 2u) {
        MARK(59u);
        return;
    }
    MARK(60u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(2u);
        helper0(lane);
        MARK(37u);
        uint i8 = 0u;
        do {
            i8++;
            MARK(38u);
            if (((0xb0060382u >> lane) & 1u) != 0u) {
                MARK(39u);
            } else {
                MARK(40u);
            }
            MARK(41u);
            if ((((0x04088009u >> lane) & 1u) != 0u) && ((COUNT & 1u) != 0u)) {
                MARK(42u);
                continue;
            }
            MARK(43u);
            if (((lane >> 2) & 3u) == i8) {
                continue;
            }
            MARK(44u);
            break;
        } while (i8 < 1u + (lane >> 1) % 3u);
        MARK(45u);
        break;
    }
    case 1u: {
        MARK(46u);
        helper1(lane);
        MARK(61u);
        if (((0x3d8132d9u >> lane) & 1u) != 0u) {
            if (((0x21742670u >> lane) & 1u) != 0u) {
                MARK(62u);
                return;
            }
            MARK(63u);
        }
        MARK(64u);
        if (((0xbf588ee9u >> lane) & 1u) != 0u) {
            MARK(65u);
            return;
        }
        MARK(66u);
        break;
    }
    case 2u: {
        MARK(67u);
        if (((0xe25fad9cu >> lane) & 1u) != 0u) {
            return;
        }
        MARK(69u);
        if (((0x49e7c760u >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                MARK(70u);
                return;
            }
            MARK(71u);
        }
        MARK(72u);
        break;
    }
    case 3u: {
        MARK(73u);
        uint i10 = 0u;
        do {
            i10++;
            MARK(74u);
            if ((lane < 10u) && (((0x7d7ae817u >> lane) & 1u) != 0u)) {
                if (((0xa88b847eu >> lane) & 1u) != 0u) {
                    continue;
                }
                MARK(76u);
            }
            MARK(77u);
            uint i11 = 0u;
            for (;;) {
                if (!(i11 < 1u + (lane >> 2) % 3u)) break;
                i11++;
                MARK(78u);
                if (((lane >> 0) & 3u) == i11) {
                    continue;
                }
                MARK(79u);
                break;
            }
            MARK(80u);
            if ((lane < 5u) || ((COUNT & 1u) != 0u)) {
                MARK(81u);
            }
            MARK(82u);
            if (((lane >> 2) & 3u) == i10) {
                continue;
            }
            MARK(83u);
            break;
        } while (i10 < 1u + (lane >> 2) % 3u);
        MARK(84u);
        if (((0xd1403140u >> lane) & 1u) != 0u) {
            if ((((0x00020704u >> lane) & 1u) != 0u) || (((0x84f517dau >> lane) & 1u) != 0u)) {
                MARK(85u);
                return;
            }
            MARK(86u);
        }
        MARK(87u);
        break;
    }
    }
    MARK(88u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xc52a122f, 0x812fd975, 0xc0399013, 0x7c217f38, 0x90ec0626, 0xc959e81b, 0x37d200e9,
//@     0x1b06b7c5, 0x82f271e5, 0xdb115fc3, 0xc0399013, 0x7c217f38, 0xcca6de84, 0x3a85c09e,
//@     0x37d200e9, 0x7c217f38, 0x0bc2d778, 0x8d0b2601, 0xc0399013, 0x7c217f38, 0xb5401bc0,
//@     0x9876add8, 0xc0399013, 0x1b06b7c5, 0x67a9a785, 0x6e2f9e52, 0xc4fec4db, 0x7c217f38,
//@     0x2a28d4cc, 0x1f58231b, 0xc0399013, 0x2a98ce98, 0xdcf19f55, 0x623c30f3, 0x35bf191d,
//@     0x8c30f8be, 0x1bd5a7f8, 0x07ec3cdb, 0x2f6f58ec, 0x43fc6ff6, 0xceae44dd, 0x1654f327,
//@     0x35bf191d, 0x8c30f8be, 0xe212b31c, 0xf1597a53, 0x2f6f58ec, 0x8c30f8be, 0xcb7a0381,
//@     0x7a5166ba, 0x35bf191d, 0x8c30f8be, 0x461ea9ed, 0x4e08a116, 0x35bf191d, 0x43fc6ff6
