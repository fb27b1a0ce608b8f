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
    if (((0x848b0800u >> lane) & 1u) != 0u) {
        MARK(5u);
        if (((0x54d4c496u >> lane) & 1u) != 0u) {
            MARK(6u);
        }
        MARK(7u);
        if (lane < 16u) {
            if (((0xd9c7be0eu >> lane) & 1u) != 0u) {
                MARK(8u);
                return;
            }
            MARK(9u);
        }
        MARK(10u);
    }
    MARK(11u);
    if (((0xa000821cu >> lane) & 1u) != 0u) {
        if (((0x84a64005u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(13u);
    }
    MARK(14u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(2u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(3u);
            helper0(lane);
            MARK(15u);
            if (((lane >> 2) & 3u) == i2) {
                continue;
            }
            MARK(16u);
            break;
        } while (i2 < 1u + (lane >> 3) % 3u);
        MARK(17u);
        if (((lane >> 1) & 3u) == i1) {
            continue;
        }
        MARK(18u);
        break;
    } while (i1 < 1u + (lane >> 2) % 3u);
    MARK(19u);
    uint i3 = 0u;
    do {
        i3++;
        MARK(20u);
        if (((0x40801134u >> lane) & 1u) != 0u) {
            if (((lane >> 1) & 3u) == i3) {
                MARK(21u);
                break;
            }
            MARK(22u);
        }
        MARK(23u);
        if (((0x88801440u >> lane) & 1u) != 0u) {
            MARK(24u);
            if (((0x600a9241u >> lane) & 1u) != 0u) {
                MARK(25u);
                if (((0x7ae74580u >> lane) & 1u) != 0u) {
                    MARK(26u);
                    break;
                }
                MARK(27u);
            } else {
                MARK(28u);
                if (((lane >> 1) & 3u) == i3) {
                    if (((lane >> 0) & 3u) == i3) {
                        continue;
                    }
                    MARK(30u);
                }
                MARK(31u);
            }
            MARK(32u);
            if (((0x9d4003c0u >> lane) & 1u) != 0u) {
                MARK(33u);
                uint i4 = 0u;
                while (i4 < 1u + (lane >> 1) % 3u) {
                    i4++;
                    MARK(34u);
                }
                MARK(35u);
                uint i5 = 0u;
                while (i5 < 1u + (lane >> 1) % 3u) {
                    i5++;
                    MARK(36u);
                    if (((lane >> 1) & 3u) == i5) {
                        continue;
                    }
                    MARK(37u);
                    break;
                }
                MARK(38u);
            } else {
                MARK(39u);
                switch ((lane >> 1) & 3u) {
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
                uint i6 = 0u;
                for (;;) {
                    if (!(i6 < 1u + (lane >> 0) % 3u)) break;
                    i6++;
                    MARK(45u);
                }
                MARK(46u);
            }
            MARK(47u);
            if (((0x4b14a7b5u >> lane) & 1u) != 0u) {
                MARK(48u);
                uint i7 = 0u;
                do {
                    i7++;
                    MARK(49u);
                } while (i7 < 1u + (lane >> 1) % 3u);
                MARK(50u);
                if (((0x104220d1u >> lane) & 1u) != 0u) {
                    continue;
                }
                MARK(52u);
                if ((((0xa4400140u >> lane) & 1u) != 0u) && (lane < 11u)) {
                    if (((lane >> 2) & 3u) == i3) {
                        MARK(53u);
                        break;
                    }
                    MARK(54u);
                }
                MARK(55u);
            } else {
                MARK(56u);
                if ((((lane >> 1) & 3u) == i3) && (((0x04730042u >> lane) & 1u) != 0u)) {
                    MARK(57u);
                }
                MARK(58u);
                switch ((lane >> 0) & 3u) {
                case 0u: {
                    MARK(59u);
                    break;
                }
                case 1u: {
                    MARK(60u);
                    break;
                }
                case 2u: {
                    MARK(61u);
                    break;
                }
                case 3u: {
                    MARK(62u);
                    break;
                }
                }
                MARK(63u);
                if (((lane >> 0) & 3u) == i3) {
                    MARK(64u);
                    break;
                }
                MARK(65u);
            }
            MARK(66u);
        }
        MARK(67u);
    } while (i3 < 1u + (lane >> 3) % 3u);
    MARK(68u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xaf984159, 0xaf984159, 0x14eaabd1, 0x392407c9, 0x6a2cfee7, 0x537bb5d4, 0x326ecb91,
//@     0x54745f37, 0xf52f7775, 0x7ceab0ca, 0xbc7d4e02, 0x44655d4c, 0x2c6ec6a1, 0x2f283a44,
//@     0x2f283a44, 0x7ceab0ca, 0xae2f1056, 0xae2f1056, 0x4719ce8a, 0xfdb6f6cc, 0x0c81eb25,
//@     0x0c81eb25, 0x0c81eb25, 0xe8512b8e, 0xaf984159, 0xaf984159, 0x49f23712, 0x7636f947,
//@     0xaf984159, 0xe4a1bab5, 0xbe9308b8, 0x1e694122, 0x08d5b928, 0x08d5b928, 0x2725726f,
//@     0xfe8c3b8a, 0x45b75eb0, 0x5b8507de, 0x184e2fbf, 0x7d3415ea, 0x0ecfaace, 0x8be0f0dc,
//@     0x6148e35d, 0x7354d733, 0xb55c295f, 0x22e04ea1, 0x22e04ea1, 0x8be0f0dc, 0x324163af,
//@     0x324163af, 0xd642a0d0, 0xcfb6fd4d, 0x64669070, 0x64669070, 0x64669070, 0x68b2f576
