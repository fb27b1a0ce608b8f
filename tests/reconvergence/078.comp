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
    if ((lane < 17u) && (((0x30205823u >> lane) & 1u) != 0u)) {
        if (((0x8304e125u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 1) % 3u)) break;
        i1++;
        MARK(5u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(6u);
            if (((0x66713cbeu >> lane) & 1u) != 0u) {
                if (lane < 14u) {
                    MARK(7u);
                    break;
                }
                MARK(8u);
            }
            MARK(9u);
            uint i2 = 0u;
            do {
                i2++;
                MARK(10u);
                if (((lane >> 2) & 3u) == i2) {
                    continue;
                }
                MARK(11u);
                break;
            } while (i2 < 1u + (lane >> 0) % 3u);
            MARK(12u);
            if ((((lane >> 2) & 3u) == i1) && (((0x04813800u >> lane) & 1u) != 0u)) {
                MARK(13u);
            } else {
                MARK(14u);
            }
            MARK(15u);
            break;
        }
        case 1u: {
            MARK(16u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 1) % 3u; i3++) {
                MARK(17u);
                if (((lane >> 0) & 3u) == i3) {
                    continue;
                }
                MARK(18u);
                break;
            }
            MARK(19u);
            if (((0x91b256d9u >> lane) & 1u) != 0u) {
                continue;
            }
            MARK(21u);
            if ((((0x0ff7aedau >> lane) & 1u) != 0u) || (lane < 11u)) {
                if ((COUNT & 1u) != 0u) {
                    return;
                }
                MARK(23u);
            }
            MARK(24u);
            break;
        }
        case 2u: {
            MARK(25u);
            if (((0x7048a1afu >> lane) & 1u) != 0u) {
                if (((0x11088a68u >> lane) & 1u) != 0u) {
                    break;
                }
                MARK(27u);
            }
            MARK(28u);
            break;
        }
        case 3u: {
            MARK(29u);
            if (lane < 11u) {
                MARK(30u);
            } else {
                MARK(31u);
            }
            MARK(32u);
            switch ((lane >> 0) & 3u) {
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
            break;
        }
        }
        MARK(38u);
    }
    MARK(39u);
    if (((0xd8b29e89u >> lane) & 1u) != 0u) {
        MARK(40u);
        if (lane < 28u) {
            if (((0x3d6707b7u >> lane) & 1u) != 0u) {
                MARK(41u);
                return;
            }
            MARK(42u);
        }
        MARK(43u);
    } else {
        MARK(44u);
        for (uint i4 = 0u; i4 < 1u + (lane >> 3) % 3u; i4++) {
            MARK(45u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(46u);
                break;
            }
            case 1u: {
                MARK(47u);
                break;
            }
            case 2u: {
                MARK(48u);
                break;
            }
            case 3u: {
                MARK(49u);
                break;
            }
            }
            MARK(50u);
            if ((lane < 23u) || (((lane >> 0) & 3u) == i4)) {
                if (((lane >> 0) & 3u) == i4) {
                    continue;
                }
                MARK(52u);
            }
            MARK(53u);
            if (((COUNT & 1u) != 0u) || (((lane >> 2) & 3u) == i4)) {
                MARK(54u);
                for (uint i5 = 0u; i5 < 1u + (lane >> 0) % 3u; i5++) {
                    MARK(55u);
                }
                MARK(56u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(57u);
                    break;
                }
                case 1u: {
                    MARK(58u);
                    break;
                }
                case 2u: {
                    MARK(59u);
                    break;
                }
                case 3u: {
                    MARK(60u);
                    break;
                }
                }
                MARK(61u);
                for (uint i6 = 0u; i6 < 1u + (lane >> 1) % 3u; i6++) {
                    MARK(62u);
                }
                MARK(63u);
            }
            MARK(64u);
        }
        MARK(65u);
        if (((0xbbe3adf0u >> lane) & 1u) != 0u) {
            MARK(66u);
            return;
        }
        MARK(67u);
    }
    MARK(68u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xfdfe0724, 0x93d8a9a8, 0xb314253b, 0x550350be, 0x80d7fe85, 0xfdfe0724, 0x785fd553,
//@     0xd9f1737b, 0xc2ff2878, 0xb0e81f00, 0xafbd151b, 0xa545bbff, 0x34b2e8f4, 0x84b27581,
//@     0xfdfe0724, 0xa5aab10c, 0xe38707d6, 0xa9476c45, 0xd6c42099, 0xfb17ec6c, 0x809c1bd4,
//@     0x6235a0a4, 0x82721545, 0x3879d919, 0x09372608, 0xc0dceb9b, 0x4dbf0e9d, 0xb0e81f00,
//@     0xe38a9f41, 0x712bd9b3, 0xb1129874, 0x98593206, 0x90fedd24, 0x91118fa9, 0x45810d01,
//@     0x4adbfd90, 0xe0712333, 0x90fedd24, 0x1294fdc1, 0x28373a6f, 0x772129f5, 0x4b1ced8b,
//@     0xaabe8eb0, 0x5f5f1a25, 0x70ede1d0, 0x5dafb5ce, 0x90fedd24, 0xe00fd90b, 0x532c64c2,
//@     0x0de35fdf, 0x04d50330, 0xd5033896, 0xc19b4229, 0xb58759c0, 0x74d8bc0b, 0xe5cdca4b
