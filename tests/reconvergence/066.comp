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
    MARK(14u);
    if (((0x61e12282u >> lane) & 1u) != 0u) {
        MARK(15u);
    }
    MARK(16u);
    if (((0xefe591afu >> lane) & 1u) != 0u) {
        return;
    }
    MARK(18u);
}

void helper1(uint lane)
{
    MARK(27u);
    if (((0xa0d4d168u >> lane) & 1u) != 0u) {
        MARK(28u);
        return;
    }
    MARK(29u);
    for (uint i3 = 0u; i3 < 1u + (lane >> 1) % 3u; i3++) {
        MARK(30u);
        if (((lane >> 1) & 3u) == i3) {
            continue;
        }
        MARK(31u);
        break;
    }
    MARK(32u);
}

void body(uint lane)
{
    MARK(1u);
    if ((COUNT & 1u) != 0u) {
        MARK(2u);
        return;
    }
    MARK(3u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(4u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(5u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 1) % 3u; i2++) {
                MARK(6u);
            }
            MARK(7u);
            break;
        }
        case 1u: {
            MARK(8u);
            if (((0x546c6a91u >> lane) & 1u) != 0u) {
                MARK(9u);
            }
            MARK(10u);
            if ((COUNT & 1u) != 0u) {
                MARK(11u);
            } else {
                MARK(12u);
            }
            MARK(13u);
            helper0(lane);
            MARK(19u);
            break;
        }
        case 2u: {
            MARK(20u);
            if (lane < 20u) {
                if (((lane >> 1) & 3u) == i1) {
                    continue;
                }
                MARK(22u);
            }
            MARK(23u);
            if (((0x39c04e16u >> lane) & 1u) != 0u) {
                if (lane < 14u) {
                    MARK(24u);
                    continue;
                }
                MARK(25u);
            }
            MARK(26u);
            helper1(lane);
            MARK(33u);
            break;
        }
        case 3u: {
            MARK(34u);
            if (((0x9a1322eau >> lane) & 1u) != 0u) {
                MARK(35u);
                break;
            }
            MARK(36u);
            if (((lane >> 2) & 3u) == i1) {
                if (((0x48498150u >> lane) & 1u) != 0u) {
                    MARK(37u);
                    continue;
                }
                MARK(38u);
            }
            MARK(39u);
            if (((0x40006010u >> lane) & 1u) != 0u) {
                if (lane < 15u) {
                    MARK(40u);
                    break;
                }
                MARK(41u);
            }
            MARK(42u);
            break;
        }
        }
        MARK(43u);
        if ((lane < 18u) && (((lane >> 2) & 3u) == i1)) {
            if (lane < 9u) {
                MARK(44u);
                break;
            }
            MARK(45u);
        }
        MARK(46u);
        for (uint i4 = 0u; i4 < 1u + (lane >> 1) % 3u; i4++) {
            MARK(47u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(48u);
                break;
            }
            case 1u: {
                MARK(49u);
                break;
            }
            case 2u: {
                MARK(50u);
                break;
            }
            case 3u: {
                MARK(51u);
                break;
            }
            }
            MARK(52u);
            if ((COUNT & 1u) != 0u) {
                if (((lane >> 0) & 3u) == i1) {
                    break;
                }
                MARK(54u);
            }
            MARK(55u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(56u);
                break;
            }
            case 1u: {
                MARK(57u);
                break;
            }
            case 2u: {
                MARK(58u);
                break;
            }
            case 3u: {
                MARK(59u);
                break;
            }
            }
            MARK(60u);
        }
        MARK(61u);
    } while (i1 < 1u + (lane >> 2) % 3u);
    MARK(62u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xac1ca248, 0x7e8d5493, 0x91c4dec8, 0x3dc70182, 0x8be9cf09, 0xcbc13f4b, 0x10bc5104,
//@     0x03d42d19, 0xc8c05133, 0xfbb9699d, 0x9a149292, 0x41af8e98, 0x8f34c037, 0xc1719bc2,
//@     0xe50c414c, 0x6a9c9f7d, 0xae441889, 0x0ddf328d, 0xfd41f3bf, 0xd745f795, 0xe56b8d21,
//@     0x7f8b0f4f, 0x7578ccc3, 0xc2ba5cb6, 0x18651dd2, 0xf7d44b0c, 0x5414b7f7, 0x60148397,
//@     0x31af7f77, 0x81f59bfe, 0x4621430d, 0x2558625d, 0xe7a68ec7, 0x41125de5, 0x08db3e11,
//@     0xd1629b8b, 0x4a7eb59c, 0xbe9a0a03, 0x25095fcd, 0xfdf7ec9a, 0x7d51099d, 0x7e7a62d9,
//@     0xe7bf05f0, 0x9950e151, 0xa8a6ccdd, 0xf313f58f, 0xb26ee642, 0xf4559a9b, 0x50b701b9,
//@     0x0695cc1e, 0x3418b1b2, 0xacbec151, 0xff8ef394, 0xfd2a04a6, 0xbfbc9746, 0x6c819602
