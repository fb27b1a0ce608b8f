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
    MARK(27u);
    if (((0x24c51050u >> lane) & 1u) != 0u) {
        if (((0x40a00000u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(29u);
    }
    MARK(30u);
}

void body(uint lane)
{
    MARK(1u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 0) % 3u; i1++) {
        MARK(2u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(3u);
            if (((0x4508584au >> lane) & 1u) != 0u) {
                MARK(4u);
            } else {
                MARK(5u);
            }
            MARK(6u);
            if (((lane >> 0) & 3u) == i1) {
                MARK(7u);
            }
            MARK(8u);
            break;
        }
        case 1u: {
            MARK(9u);
            if (((0x32447547u >> lane) & 1u) != 0u) {
                if (((0xaf7aa837u >> lane) & 1u) != 0u) {
                    MARK(10u);
                    return;
                }
                MARK(11u);
            }
            MARK(12u);
            break;
        }
        case 2u: {
            MARK(13u);
            if ((COUNT & 1u) != 0u) {
                MARK(14u);
            }
            MARK(15u);
            break;
        }
        case 3u: {
            MARK(16u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 0) % 3u)) break;
                i2++;
                MARK(17u);
            }
            MARK(18u);
            if (((0x02062632u >> lane) & 1u) != 0u) {
                MARK(19u);
            } else {
                MARK(20u);
            }
            MARK(21u);
            if (((0x20290a60u >> lane) & 1u) != 0u) {
                if (((0x99ba56d3u >> lane) & 1u) != 0u) {
                    MARK(22u);
                    continue;
                }
                MARK(23u);
            }
            MARK(24u);
            break;
        }
        }
        MARK(25u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(26u);
            helper0(lane);
            MARK(31u);
            break;
        }
        case 1u: {
            MARK(32u);
            uint i3 = 0u;
            while (i3 < 1u + (lane >> 1) % 3u) {
                i3++;
                MARK(33u);
                if (((lane >> 0) & 3u) == i3) {
                    continue;
                }
                MARK(34u);
                break;
            }
            MARK(35u);
            if (((0xd5825306u >> lane) & 1u) != 0u) {
                if ((COUNT & 1u) != 0u) {
                    MARK(36u);
                    continue;
                }
                MARK(37u);
            }
            MARK(38u);
            break;
        }
        case 2u: {
            MARK(39u);
            uint i4 = 0u;
            while (i4 < 1u + (lane >> 3) % 3u) {
                i4++;
                MARK(40u);
            }
            MARK(41u);
            break;
        }
        case 3u: {
            MARK(42u);
            if (((lane >> 0) & 3u) == i1) {
                if (((COUNT & 1u) != 0u) || (lane < 27u)) {
                    MARK(43u);
                    continue;
                }
                MARK(44u);
            }
            MARK(45u);
            break;
        }
        }
        MARK(46u);
    }
    MARK(47u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xa1d869b7, 0xcb018a26, 0x9b7af483, 0xb674076f, 0x791a07bf, 0xf4c5ba09, 0xefea9344,
//@     0xe171005d, 0x71ffa4bb, 0xe12963f4, 0x1e5d4205, 0x46b039e9, 0x1132706c, 0xcb018a26,
//@     0x8b378def, 0xa941577a, 0xd98e22e0, 0x8c2a3775, 0xcdbb1fff, 0x9cb58dd8, 0x676ead95,
//@     0xcb502007, 0xd8e81056, 0xd7429079, 0xa8ca426b, 0xcb018a26, 0x9b7af483, 0xb674076f,
//@     0x791a07bf, 0xcb018a26, 0xefea9344, 0xe171005d, 0x53031269, 0xf23c41e8, 0x288ba3d9,
//@     0xfd22edea, 0xc49fb7ed, 0xc1ddfcfd, 0x9d1dfbd6, 0xd5040db9, 0xa60b9fe9, 0x8eaf93b4,
//@     0x094190ea, 0x3fc36a5a, 0x9bf13367, 0xf23c41e8, 0xad0ef0c1, 0xcc7ab04f, 0x33b26dc6,
//@     0x617dfe8d, 0x8af3d649, 0xdd177adb, 0x8d8516d5, 0xd6c3ca28, 0xc006c605, 0xd304a123
