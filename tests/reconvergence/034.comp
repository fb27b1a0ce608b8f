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
    MARK(4u);
    if ((((0xd2d4c86du >> lane) & 1u) != 0u) || (((0x345162e2u >> lane) & 1u) != 0u)) {
        MARK(5u);
    }
    MARK(6u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(7u);
        if (((lane >> 1) & 3u) == i1) {
            continue;
        }
        MARK(8u);
        break;
    } while (i1 < 1u + (lane >> 3) % 3u);
    MARK(9u);
}

void helper1(uint lane)
{
    MARK(11u);
    if (((0xf75e1d33u >> lane) & 1u) != 0u) {
        MARK(12u);
    }
    MARK(13u);
    if ((COUNT & 1u) != 0u) {
        MARK(14u);
        return;
    }
    MARK(15u);
}

void helper2(uint lane)
{
    MARK(21u);
    if ((((0xccd07a38u >> lane) & 1u) != 0u) && (lane < 21u)) {
        return;
    }
    MARK(23u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 1) & 3u) {
    case 0u: {
        MARK(2u);
        if (((0x54089892u >> lane) & 1u) != 0u) {
            MARK(3u);
            helper0(lane);
            MARK(10u);
            helper1(lane);
            MARK(16u);
        }
        MARK(17u);
        if (lane < 18u) {
            if (((0xc31a0095u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(19u);
        }
        MARK(20u);
        helper2(lane);
        MARK(24u);
        break;
    }
    case 1u: {
        MARK(25u);
        if (((0x22201480u >> lane) & 1u) != 0u) {
            if (((0x40107080u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(27u);
        }
        MARK(28u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(29u);
            if (((0xc2016904u >> lane) & 1u) != 0u) {
                MARK(30u);
            }
            MARK(31u);
        } while (i2 < 1u + (lane >> 1) % 3u);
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
        break;
    }
    case 2u: {
        MARK(38u);
        uint i3 = 0u;
        do {
            i3++;
            MARK(39u);
            if (((0x02205202u >> lane) & 1u) != 0u) {
                if (((0x828108a0u >> lane) & 1u) != 0u) {
                    MARK(40u);
                    return;
                }
                MARK(41u);
            }
            MARK(42u);
            uint i4 = 0u;
            do {
                i4++;
                MARK(43u);
            } while (i4 < 1u + (lane >> 1) % 3u);
            MARK(44u);
        } while (i3 < 1u + (lane >> 1) % 3u);
        MARK(45u);
        break;
    }
    case 3u: {
        MARK(46u);
        uint i5 = 0u;
        while (i5 < 1u + (lane >> 0) % 3u) {
            i5++;
            MARK(47u);
            uint i6 = 0u;
            while (i6 < 1u + (lane >> 0) % 3u) {
                i6++;
                MARK(48u);
            }
            MARK(49u);
            if (((lane >> 0) & 3u) == i5) {
                MARK(50u);
            } else {
                MARK(51u);
            }
            MARK(52u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(53u);
                break;
            }
            case 1u: {
                MARK(54u);
                break;
            }
            case 2u: {
                MARK(55u);
                break;
            }
            case 3u: {
                MARK(56u);
                break;
            }
            }
            MARK(57u);
        }
        MARK(58u);
        break;
    }
    }
    MARK(59u);
    if (((0xc4f075d3u >> lane) & 1u) != 0u) {
        if (((0xde2a43a8u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(61u);
    }
    MARK(62u);
    uint i7 = 0u;
    while (i7 < 1u + (lane >> 2) % 3u) {
        i7++;
        MARK(63u);
        if ((((0x28880226u >> lane) & 1u) != 0u) && (((0x40808120u >> lane) & 1u) != 0u)) {
            MARK(64u);
            continue;
        }
        MARK(65u);
    }
    MARK(66u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xe0464df1, 0x1632ecd3, 0x5472b45b, 0xf626cac4, 0x7ab06f10, 0x2d8e06bf, 0x354bd579,
//@     0x91761033, 0x38f3cc84, 0x4a29f1b1, 0x415445df, 0xd97d9bfb, 0x101aa841, 0x6f17022f,
//@     0x379d76fc, 0xa437ef4d, 0x10fff525, 0xe0464df1, 0x8c08935d, 0x8c08935d, 0x35cae3ec,
//@     0x2be17674, 0xf379442a, 0x8fbb1093, 0x3e63427c, 0x3e63427c, 0x947481d3, 0xf626cac4,
//@     0xf6499ee6, 0xf6499ee6, 0xaf420829, 0x91761033, 0xc6a24caf, 0xb4bbd8bc, 0x5e5e602d,
//@     0x83db3404, 0x644878b1, 0x005c3777, 0x538a1aac, 0x92a3a873, 0xdd88c9a0, 0x34a5ffa3,
//@     0x238b5d0c, 0x3fb92536, 0x73081c37, 0x8cefa23a, 0xf57430da, 0xc620f1ea, 0x867a64d5,
//@     0xc6a24caf, 0x108404c8, 0x108404c8, 0x8616cc9f, 0xa8bdaca3, 0xfa0f28b4, 0xa19f90be
