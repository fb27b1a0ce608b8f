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
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(2u);
        if (((0x0400ccb0u >> lane) & 1u) != 0u) {
            MARK(3u);
            return;
        }
        MARK(4u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(5u);
            break;
        }
        case 1u: {
            MARK(6u);
            break;
        }
        case 2u: {
            MARK(7u);
            break;
        }
        case 3u: {
            MARK(8u);
            break;
        }
        }
        MARK(9u);
        break;
    }
    case 1u: {
        MARK(10u);
        if (((0xd30e05d7u >> lane) & 1u) != 0u) {
            if (((0x90428520u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(12u);
        }
        MARK(13u);
        if ((((0x6682211au >> lane) & 1u) != 0u) || (((0x24004208u >> lane) & 1u) != 0u)) {
            MARK(14u);
            if (((0xdd6b6ce0u >> lane) & 1u) != 0u) {
                if (((0x890008a5u >> lane) & 1u) != 0u) {
                    MARK(15u);
                    return;
                }
                MARK(16u);
            }
            MARK(17u);
            if ((lane < 26u) && (lane < 21u)) {
                if (((COUNT & 1u) != 0u) && (((0x6a1388a1u >> lane) & 1u) != 0u)) {
                    MARK(18u);
                    return;
                }
                MARK(19u);
            }
            MARK(20u);
            if (((0x373e26acu >> lane) & 1u) != 0u) {
                MARK(21u);
                return;
            }
            MARK(22u);
        }
        MARK(23u);
        break;
    }
    case 2u: {
        MARK(24u);
        if (((0x00814302u >> lane) & 1u) != 0u) {
            if (((0x363ff88fu >> lane) & 1u) != 0u) {
                MARK(25u);
                return;
            }
            MARK(26u);
        }
        MARK(27u);
        switch ((lane >> 0) & 3u) {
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
        if (((0x08e000c0u >> lane) & 1u) != 0u) {
            MARK(33u);
            if (((0x10482106u >> lane) & 1u) != 0u) {
                MARK(34u);
            }
            MARK(35u);
            if (((0x0040241du >> lane) & 1u) != 0u) {
                if (((0x42001432u >> lane) & 1u) != 0u) {
                    MARK(36u);
                    return;
                }
                MARK(37u);
            }
            MARK(38u);
            if (((0x533f9320u >> lane) & 1u) != 0u) {
                if ((lane < 27u) || (lane < 10u)) {
                    MARK(39u);
                    return;
                }
                MARK(40u);
            }
            MARK(41u);
        } else {
            MARK(42u);
            uint i1 = 0u;
            while (i1 < 1u + (lane >> 3) % 3u) {
                i1++;
                MARK(43u);
            }
            MARK(44u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 1) % 3u)) break;
                i2++;
                MARK(45u);
            }
            MARK(46u);
        }
        MARK(47u);
        break;
    }
    case 3u: {
        MARK(48u);
        if (lane < 8u) {
            if (((0xf26f5da8u >> lane) & 1u) != 0u) {
                MARK(49u);
                return;
            }
            MARK(50u);
        }
        MARK(51u);
        if (((0x21429048u >> lane) & 1u) != 0u) {
            if (lane < 21u) {
                MARK(52u);
                return;
            }
            MARK(53u);
        }
        MARK(54u);
        if (((0xf368099fu >> lane) & 1u) != 0u) {
            MARK(55u);
            uint i3 = 0u;
            do {
                i3++;
                MARK(56u);
            } while (i3 < 1u + (lane >> 2) % 3u);
            MARK(57u);
            if (((0xe8ddfaa4u >> lane) & 1u) != 0u) {
                if ((lane < 5u) && ((COUNT & 1u) != 0u)) {
                    return;
                }
                MARK(59u);
            }
            MARK(60u);
        }
        MARK(61u);
        break;
    }
    }
    MARK(62u);
    if (lane < 10u) {
        return;
    }
    MARK(64u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x322f972c, 0x322f972c, 0x322f972c, 0x322f972c, 0xcb0a4cf0, 0x1535cdfd, 0xef225c43,
//@     0xef225c43, 0x4b82bdf6, 0xd29cf5f4, 0x47df8dc2, 0xa6d5ba71, 0xe3c0b8f7, 0xea3b6ea8,
//@     0xea3b6ea8, 0xe3c0b8f7, 0x2bfb3172, 0x2bfb3172, 0x2bfb3172, 0x2bfb3172, 0x99fc327d,
//@     0x99fc327d, 0x99fc327d, 0x42586a38, 0xe91beb0d, 0x00fee833, 0x3a756c0d, 0x26a4ddc3,
//@     0xd97757da, 0x9acfa075, 0x6b2fab57, 0x6b2fab57, 0x3d4b3232, 0x3d4b3232, 0x3d4b3232,
//@     0x3d4b3232, 0x1f61c92d, 0x19262709, 0x3a570d22, 0x3a570d22, 0x3dd87bde, 0xf9ffc7bb,
//@     0xb6237e8b, 0xc8d0d1ba, 0x87167e32, 0x07140e30, 0x07140e30, 0x87167e32, 0x54f0e116,
//@     0x54f0e116, 0x54f0e116, 0x54f0e116, 0xba106b49, 0xba106b49, 0xba106b49, 0xaa03339b
