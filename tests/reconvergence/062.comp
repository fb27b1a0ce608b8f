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
    uint i1 = 0u;
    while (i1 < 1u + (lane >> 1) % 3u) {
        i1++;
        MARK(4u);
        switch ((lane >> 1) & 3u) {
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
        uint i2 = 0u;
        for (;;) {
            if (!(i2 < 1u + (lane >> 3) % 3u)) break;
            i2++;
            MARK(10u);
            if (((0xd7ea0012u >> lane) & 1u) != 0u) {
                MARK(11u);
            }
            MARK(12u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(13u);
                break;
            }
            case 1u: {
                MARK(14u);
                break;
            }
            case 2u: {
                MARK(15u);
                break;
            }
            case 3u: {
                MARK(16u);
                break;
            }
            }
            MARK(17u);
            if (((0xf5adbe8cu >> lane) & 1u) != 0u) {
                MARK(18u);
            } else {
                MARK(19u);
            }
            MARK(20u);
        }
        MARK(21u);
    }
    MARK(22u);
}

void helper1(uint lane)
{
    MARK(26u);
    if ((((0x884800d4u >> lane) & 1u) != 0u) || (lane < 6u)) {
        MARK(27u);
        if (((0x111324a2u >> lane) & 1u) != 0u) {
            MARK(28u);
            return;
        }
        MARK(29u);
        if (((0xa95ba183u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(31u);
    } else {
        MARK(32u);
        uint i4 = 0u;
        while (i4 < 1u + (lane >> 2) % 3u) {
            i4++;
            MARK(33u);
        }
        MARK(34u);
    }
    MARK(35u);
    if ((((0xa02281d8u >> lane) & 1u) != 0u) && (lane < 8u)) {
        return;
    }
    MARK(37u);
}

void body(uint lane)
{
    MARK(1u);
    if ((lane < 20u) && (((0x871f235du >> lane) & 1u) != 0u)) {
        MARK(2u);
        helper0(lane);
        MARK(23u);
    } else {
        MARK(24u);
        uint i3 = 0u;
        while (i3 < 1u + (lane >> 2) % 3u) {
            i3++;
            MARK(25u);
            helper1(lane);
            MARK(38u);
        }
        MARK(39u);
        if ((((0x843593b2u >> lane) & 1u) != 0u) && (((0xf451b9fbu >> lane) & 1u) != 0u)) {
            MARK(40u);
            if ((((0x200b286cu >> lane) & 1u) != 0u) && (lane < 23u)) {
                MARK(41u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(42u);
                    break;
                }
                case 1u: {
                    MARK(43u);
                    break;
                }
                case 2u: {
                    MARK(44u);
                    break;
                }
                case 3u: {
                    MARK(45u);
                    break;
                }
                }
                MARK(46u);
            }
            MARK(47u);
        }
        MARK(48u);
        if (((0x93928003u >> lane) & 1u) != 0u) {
            if (((0x83c8c141u >> lane) & 1u) != 0u) {
                MARK(49u);
                return;
            }
            MARK(50u);
        }
        MARK(51u);
    }
    MARK(52u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xfe883157, 0xb7981298, 0x3113725b, 0x3113725b, 0x3967f39d, 0xbeab8692, 0xf942fc9e,
//@     0xc11be444, 0xa0206cab, 0xb661debe, 0x36df54e5, 0x36df54e5, 0x106e8f6b, 0xbb45c192,
//@     0x24f7fedc, 0xe5d79feb, 0xc12aa2f0, 0xc2e6fa5c, 0xd4763a0b, 0x5dbcf5eb, 0x4c319497,
//@     0x36df54e5, 0x35b8a531, 0xa75da40a, 0x90563c79, 0x90563c79, 0x106e8f6b, 0x31a80e1b,
//@     0xd0f9d046, 0x757259b1, 0x757259b1, 0x4e3d004c, 0x25b67d72, 0x4be38201, 0xea3b5aa3,
//@     0xea3b5aa3, 0x556d5dd2, 0x43f75032, 0xd9a5fd00, 0xaecb3a3c, 0x878b9476, 0xb9410999,
//@     0x1b374e23, 0x1b374e23, 0x73c642fd, 0x581eb90a, 0xf528cf57, 0x8320ee9e, 0x9505fc4f,
//@     0x73919f10, 0x4fd4cfb8, 0x9553b528, 0x41bb6056, 0x1b374e23, 0xda9aadc2, 0x1c460384
