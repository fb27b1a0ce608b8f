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
    MARK(20u);
    if ((lane < 10u) && (((0x14815c0cu >> lane) & 1u) != 0u)) {
        MARK(21u);
        return;
    }
    MARK(22u);
}

void helper1(uint lane)
{
    MARK(59u);
    if (((0x0c4ef4dau >> lane) & 1u) != 0u) {
        if (((0xb691ebb0u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(61u);
    }
    MARK(62u);
}

void helper2(uint lane)
{
    MARK(74u);
    if (lane < 23u) {
        return;
    }
    MARK(76u);
    uint i6 = 0u;
    while (i6 < 1u + (lane >> 2) % 3u) {
        i6++;
        MARK(77u);
    }
    MARK(78u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x05353965u >> lane) & 1u) != 0u) {
        MARK(2u);
        uint i1 = 0u;
        while (i1 < 1u + (lane >> 2) % 3u) {
            i1++;
            MARK(3u);
            uint i2 = 0u;
            do {
                i2++;
                MARK(4u);
                if ((lane < 16u) && (((lane >> 2) & 3u) == i1)) {
                    break;
                }
                MARK(6u);
                if (((0x31d2d8a1u >> lane) & 1u) != 0u) {
                    MARK(7u);
                } else {
                    MARK(8u);
                }
                MARK(9u);
                if ((lane < 10u) || (((lane >> 1) & 3u) == i2)) {
                    if (((lane >> 2) & 3u) == i1) {
                        MARK(10u);
                        break;
                    }
                    MARK(11u);
                }
                MARK(12u);
                if (((lane >> 0) & 3u) == i2) {
                    continue;
                }
                MARK(13u);
                break;
            } while (i2 < 1u + (lane >> 3) % 3u);
            MARK(14u);
            if (lane < 5u) {
                if ((((lane >> 2) & 3u) == i1) && (((lane >> 2) & 3u) == i1)) {
                    MARK(15u);
                    continue;
                }
                MARK(16u);
            }
            MARK(17u);
        }
        MARK(18u);
        uint i3 = 0u;
        do {
            i3++;
            MARK(19u);
            helper0(lane);
            MARK(23u);
            if (((0x04287220u >> lane) & 1u) != 0u) {
                if (((lane >> 1) & 3u) == i3) {
                    MARK(24u);
                    break;
                }
                MARK(25u);
            }
            MARK(26u);
            if ((((0x0ef8dc2fu >> lane) & 1u) != 0u) || (lane < 8u)) {
                MARK(27u);
                break;
            }
            MARK(28u);
            if (((lane >> 1) & 3u) == i3) {
                continue;
            }
            MARK(29u);
            break;
        } while (i3 < 1u + (lane >> 2) % 3u);
        MARK(30u);
        if (((0x5495ada1u >> lane) & 1u) != 0u) {
            if ((((0x20812401u >> lane) & 1u) != 0u) && (((0x9f10d19eu >> lane) & 1u) != 0u)) {
                MARK(31u);
                return;
            }
            MARK(32u);
        }
        MARK(33u);
    }
    MARK(34u);
    if (((0xbd282450u >> lane) & 1u) != 0u) {
        if (((0x108247eau >> lane) & 1u) != 0u) {
            return;
        }
        MARK(36u);
    }
    MARK(37u);
    switch ((lane >> 1) & 3u) {
    case 0u: {
        MARK(38u);
        if ((COUNT & 1u) != 0u) {
            return;
        }
        MARK(40u);
        for (uint i4 = 0u; i4 < 1u + (lane >> 1) % 3u; i4++) {
            MARK(41u);
            if (((0xbe6a781eu >> lane) & 1u) != 0u) {
                if ((((0xf7c1377bu >> lane) & 1u) != 0u) && (((0x7bd77d1bu >> lane) & 1u) != 0u)) {
                    MARK(42u);
                    break;
                }
                MARK(43u);
            }
            MARK(44u);
            for (uint i5 = 0u; i5 < 1u + (lane >> 0) % 3u; i5++) {
                MARK(45u);
                if (((lane >> 2) & 3u) == i5) {
                    continue;
                }
                MARK(46u);
                break;
            }
            MARK(47u);
        }
        MARK(48u);
        if (((0x494c245cu >> lane) & 1u) != 0u) {
            MARK(49u);
            return;
        }
        MARK(50u);
        break;
    }
    case 1u: {
        MARK(51u);
        if (((0x2a951048u >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                return;
            }
            MARK(53u);
        }
        MARK(54u);
        if ((lane < 7u) || (((0x05812525u >> lane) & 1u) != 0u)) {
            if (((0xda500c32u >> lane) & 1u) != 0u) {
                MARK(55u);
                return;
            }
            MARK(56u);
        }
        MARK(57u);
        break;
    }
    case 2u: {
        MARK(58u);
        helper1(lane);
        MARK(63u);
        if (((0xb406635eu >> lane) & 1u) != 0u) {
            MARK(64u);
            return;
        }
        MARK(65u);
        if ((((0xdabfc247u >> lane) & 1u) != 0u) && (((0x10256a73u >> lane) & 1u) != 0u)) {
            if (((0x81f37c4au >> lane) & 1u) != 0u) {
                MARK(66u);
                return;
            }
            MARK(67u);
        }
        MARK(68u);
        break;
    }
    case 3u: {
        MARK(69u);
        if (lane < 2u) {
            if ((lane < 10u) || (((0x420a080fu >> lane) & 1u) != 0u)) {
                return;
            }
            MARK(71u);
        }
        MARK(72u);
        if ((COUNT & 1u) != 0u) {
            MARK(73u);
            helper2(lane);
            MARK(79u);
        } else {
            MARK(80u);
            if (((0xe7b48db9u >> lane) & 1u) != 0u) {
                if (((0x93a40d04u >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(82u);
            }
            MARK(83u);
        }
        MARK(84u);
        if (((0x04c86596u >> lane) & 1u) != 0u) {
            MARK(85u);
            return;
        }
        MARK(86u);
        break;
    }
    }
    MARK(87u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x0b9c6455, 0xf29232f5, 0x959a0b8f, 0x5f03808a, 0xff45f2c6, 0x4ccd9036, 0x418b7ca7,
//@     0xfba7a97b, 0xb402169d, 0x6c9f576e, 0x041ac8d6, 0xa10af7b0, 0xf1d52225, 0xcf1278ad,
//@     0xfba7a97b, 0xd2c17b3b, 0x943a3e40, 0x9d5a21fe, 0x2582d11d, 0xdaa8eee4, 0xfb07341b,
//@     0x87185a84, 0xfba7a97b, 0x89003ad9, 0xd40799b2, 0xf29232f5, 0x21aafb5b, 0xccb7deaf,
//@     0x041ac8d6, 0x8c76f3ed, 0xd514264e, 0xfab8ee3c, 0xc394dfb6, 0x95eeffb7, 0xf0d224e1,
//@     0xe054ad6b, 0x9f0643b1, 0x56a5f3d5, 0x8416378c, 0x6406c0ef, 0x027b3370, 0x9fdaa030,
//@     0x8cc8c770, 0xc23efd4a, 0x68acf98b, 0xe3c38502, 0x6406c0ef, 0x041d99d2, 0xe91988c1,
//@     0xb01ed516, 0xdf741a4c, 0x3df39e36, 0x87ad5876, 0xa9d76ab8, 0x6406c0ef, 0xef20a20f
