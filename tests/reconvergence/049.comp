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
    MARK(50u);
    if ((COUNT & 1u) != 0u) {
        if (((0x5fa2df1fu >> lane) & 1u) != 0u) {
            MARK(51u);
            return;
        }
        MARK(52u);
    }
    MARK(53u);
    if (((0x82262341u >> lane) & 1u) != 0u) {
        if ((lane < 11u) || (((0x44a86a1bu >> lane) & 1u) != 0u)) {
            MARK(54u);
            return;
        }
        MARK(55u);
    }
    MARK(56u);
}

void body(uint lane)
{
    MARK(1u);
    if ((((0x72288eb1u >> lane) & 1u) != 0u) || (lane < 3u)) {
        MARK(2u);
        uint i1 = 0u;
        while (i1 < 1u + (lane >> 1) % 3u) {
            i1++;
            MARK(3u);
            if ((((lane >> 0) & 3u) == i1) || (lane < 16u)) {
                MARK(4u);
                if (((lane >> 2) & 3u) == i1) {
                    if (((lane >> 2) & 3u) == i1) {
                        continue;
                    }
                    MARK(6u);
                }
                MARK(7u);
                if ((((0x1a40c091u >> lane) & 1u) != 0u) && (lane < 22u)) {
                    if (lane < 12u) {
                        continue;
                    }
                    MARK(9u);
                }
                MARK(10u);
            } else {
                MARK(11u);
                if (((0xfa1e1100u >> lane) & 1u) != 0u) {
                    MARK(12u);
                } else {
                    MARK(13u);
                }
                MARK(14u);
                if (((0x4ce2992au >> lane) & 1u) != 0u) {
                    if ((((lane >> 2) & 3u) == i1) || (((0x2c092048u >> lane) & 1u) != 0u)) {
                        return;
                    }
                    MARK(16u);
                }
                MARK(17u);
                uint i2 = 0u;
                do {
                    i2++;
                    MARK(18u);
                } while (i2 < 1u + (lane >> 1) % 3u);
                MARK(19u);
            }
            MARK(20u);
            if (((0x1208408cu >> lane) & 1u) != 0u) {
                MARK(21u);
                switch ((lane >> 0) & 3u) {
                case 0u: {
                    MARK(22u);
                    break;
                }
                case 1u: {
                    MARK(23u);
                    break;
                }
                case 2u: {
                    MARK(24u);
                    break;
                }
                case 3u: {
                    MARK(25u);
                    break;
                }
                }
                MARK(26u);
                uint i3 = 0u;
                while (i3 < 1u + (lane >> 2) % 3u) {
                    i3++;
                    MARK(27u);
                    if (((lane >> 0) & 3u) == i3) {
                        continue;
                    }
                    MARK(28u);
                    break;
                }
                MARK(29u);
                uint i4 = 0u;
                while (i4 < 1u + (lane >> 1) % 3u) {
                    i4++;
                    MARK(30u);
                }
                MARK(31u);
            } else {
                MARK(32u);
                if (lane < 8u) {
                    MARK(33u);
                }
                MARK(34u);
                uint i5 = 0u;
                do {
                    i5++;
                    MARK(35u);
                } while (i5 < 1u + (lane >> 2) % 3u);
                MARK(36u);
                if (((lane >> 0) & 3u) == i1) {
                    continue;
                }
                MARK(38u);
            }
            MARK(39u);
            if (lane < 19u) {
                continue;
            }
            MARK(41u);
        }
        MARK(42u);
        if (((COUNT & 1u) != 0u) || (((0x1004b02eu >> lane) & 1u) != 0u)) {
            if ((lane < 17u) && (((0x43802500u >> lane) & 1u) != 0u)) {
                return;
            }
            MARK(44u);
        }
        MARK(45u);
    }
    MARK(46u);
    if (((0x00440692u >> lane) & 1u) != 0u) {
        if ((COUNT & 1u) != 0u) {
            MARK(47u);
            return;
        }
        MARK(48u);
    }
    MARK(49u);
    helper0(lane);
    MARK(57u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xef796937, 0xd56edb15, 0xec3a576c, 0x4b788124, 0xaabe7b7d, 0x8e533308, 0xfffcc112,
//@     0x0a1f13af, 0x4b788124, 0x67278981, 0x0c7d7a5a, 0xbe0eddac, 0x4b788124, 0xfffcc112,
//@     0x4b788124, 0x75273ee5, 0xcece7772, 0x4b788124, 0x293ee9fa, 0x26583925, 0xcece7772,
//@     0x83fad15e, 0x293ee9fa, 0x4b788124, 0x4b788124, 0xfb2a0bc5, 0x4b788124, 0x4b788124,
//@     0xa451839d, 0xe12e198b, 0xfc7f846e, 0x5b217e01, 0x1e36214f, 0x2af51831, 0x2251db06,
//@     0xefcc1608, 0xf3b53321, 0x4f4e6ca2, 0x994efd2e, 0x6e2a2a5e, 0xefcc1608, 0xafc91b67,
//@     0x5f7818a5, 0x800b5a28, 0xefcc1608, 0x994efd2e, 0xefcc1608, 0xd728ff8b, 0x8ca92cb1,
//@     0xefcc1608, 0x2f9516f3, 0x4e8abe20, 0x8ca92cb1, 0x884c85c5, 0x2f9516f3, 0xefcc1608
