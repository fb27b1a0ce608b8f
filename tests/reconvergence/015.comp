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
    MARK(22u);
    if (((0xa02008c1u >> lane) & 1u) != 0u) {
        MARK(23u);
    } else {
        MARK(24u);
    }
    MARK(25u);
    if (((0x08185148u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(27u);
    uint i2 = 0u;
    for (;;) {
        if (!(i2 < 1u + (lane >> 2) % 3u)) break;
        i2++;
        MARK(28u);
    }
    MARK(29u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x04003800u >> lane) & 1u) != 0u) {
        MARK(2u);
        if ((((0x2a088d04u >> lane) & 1u) != 0u) || (((0xc30969e2u >> lane) & 1u) != 0u)) {
            if (((0xe0227088u >> lane) & 1u) != 0u) {
                MARK(3u);
                return;
            }
            MARK(4u);
        }
        MARK(5u);
        if (((0x51132e00u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(7u);
    } else {
        MARK(8u);
        if ((COUNT & 1u) != 0u) {
            MARK(9u);
            return;
        }
        MARK(10u);
        for (uint i1 = 0u; i1 < 1u + (lane >> 1) % 3u; i1++) {
            MARK(11u);
            if (((lane >> 2) & 3u) == i1) {
                MARK(12u);
                if (lane < 4u) {
                    break;
                }
                MARK(14u);
                if (((0xa8b1c9ceu >> lane) & 1u) != 0u) {
                    MARK(15u);
                } else {
                    MARK(16u);
                }
                MARK(17u);
                if (((0x84834033u >> lane) & 1u) != 0u) {
                    if (((0xc1d29359u >> lane) & 1u) != 0u) {
                        MARK(18u);
                        break;
                    }
                    MARK(19u);
                }
                MARK(20u);
            } else {
                MARK(21u);
                helper0(lane);
                MARK(30u);
                if ((COUNT & 1u) != 0u) {
                    MARK(31u);
                } else {
                    MARK(32u);
                }
                MARK(33u);
                uint i3 = 0u;
                while (i3 < 1u + (lane >> 3) % 3u) {
                    i3++;
                    MARK(34u);
                    if (((lane >> 2) & 3u) == i3) {
                        continue;
                    }
                    MARK(35u);
                    break;
                }
                MARK(36u);
            }
            MARK(37u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(38u);
                break;
            }
            case 1u: {
                MARK(39u);
                break;
            }
            case 2u: {
                MARK(40u);
                break;
            }
            case 3u: {
                MARK(41u);
                break;
            }
            }
            MARK(42u);
            if (((0x0621d000u >> lane) & 1u) != 0u) {
                MARK(43u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(44u);
                    break;
                }
                case 1u: {
                    MARK(45u);
                    break;
                }
                case 2u: {
                    MARK(46u);
                    break;
                }
                case 3u: {
                    MARK(47u);
                    break;
                }
                }
                MARK(48u);
            } else {
                MARK(49u);
                uint i4 = 0u;
                for (;;) {
                    if (!(i4 < 1u + (lane >> 3) % 3u)) break;
                    i4++;
                    MARK(50u);
                }
                MARK(51u);
                switch ((lane >> 1) & 3u) {
                case 0u: {
                    MARK(52u);
                    break;
                }
                case 1u: {
                    MARK(53u);
                    break;
                }
                case 2u: {
                    MARK(54u);
                    break;
                }
                case 3u: {
                    MARK(55u);
                    break;
                }
                }
                MARK(56u);
            }
            MARK(57u);
        }
        MARK(58u);
        if (((0xf7b172dcu >> lane) & 1u) != 0u) {
            MARK(59u);
            if (((0xb6202030u >> lane) & 1u) != 0u) {
                MARK(60u);
                if (lane < 18u) {
                    MARK(61u);
                }
                MARK(62u);
            } else {
                MARK(63u);
                uint i5 = 0u;
                do {
                    i5++;
                    MARK(64u);
                } while (i5 < 1u + (lane >> 2) % 3u);
                MARK(65u);
                if (((0xb81488c6u >> lane) & 1u) != 0u) {
                    MARK(66u);
                    return;
                }
                MARK(67u);
            }
            MARK(68u);
            uint i6 = 0u;
            do {
                i6++;
                MARK(69u);
                if ((((lane >> 1) & 3u) == i6) && (((0x02900200u >> lane) & 1u) != 0u)) {
                    MARK(70u);
                } else {
                    MARK(71u);
                }
                MARK(72u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(73u);
                    break;
                }
                case 1u: {
                    MARK(74u);
                    break;
                }
                case 2u: {
                    MARK(75u);
                    break;
                }
                case 3u: {
                    MARK(76u);
                    break;
                }
                }
                MARK(77u);
            } while (i6 < 1u + (lane >> 2) % 3u);
            MARK(78u);
            uint i7 = 0u;
            for (;;) {
                if (!(i7 < 1u + (lane >> 3) % 3u)) break;
                i7++;
                MARK(79u);
                if (((0x44165690u >> lane) & 1u) != 0u) {
                    MARK(80u);
                }
                MARK(81u);
                if ((COUNT & 1u) != 0u) {
                    if (((lane >> 0) & 3u) == i7) {
                        continue;
                    }
                    MARK(83u);
                }
                MARK(84u);
            }
            MARK(85u);
        }
        MARK(86u);
    }
    MARK(87u);
    if (lane < 4u) {
        MARK(88u);
        return;
    }
    MARK(89u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x576c4deb, 0x576c4deb, 0x5cdb258c, 0x442b420f, 0x8f17b30f, 0x84801b9f, 0xc498b252,
//@     0x2a602ce2, 0x26b54e29, 0x46411885, 0xd2d41b70, 0xb1d41abc, 0xe5e9124c, 0xaf9e9180,
//@     0x9ba79888, 0x9e11af9f, 0x6f8dee5a, 0x86ab5c5a, 0x0e4bf2e1, 0x0e4bf2e1, 0x587dc756,
//@     0x8d447163, 0x328b5e15, 0x06a60a63, 0xe4c5a581, 0x9c1d5230, 0xe5e9124c, 0x0ca95910,
//@     0x81c87b84, 0xab0d0aca, 0x3b0d6e6d, 0xcb482fee, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c,
//@     0x1a688b7c, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c,
//@     0x1a688b7c, 0x59ca8724, 0xdddc66d8, 0x92798e45, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c,
//@     0x1a688b7c, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c, 0x1a688b7c
