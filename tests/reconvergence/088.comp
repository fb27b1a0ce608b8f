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
    if ((((0x1fac8f53u >> lane) & 1u) != 0u) && (((0xb9f7fdf5u >> lane) & 1u) != 0u)) {
        if ((COUNT & 1u) != 0u) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 0) % 3u; i1++) {
        MARK(5u);
        if (((0x552d3d21u >> lane) & 1u) != 0u) {
            if (((0xd00e4cefu >> lane) & 1u) != 0u) {
                MARK(6u);
                continue;
            }
            MARK(7u);
        }
        MARK(8u);
        if (((0x4fab65ebu >> lane) & 1u) != 0u) {
            MARK(9u);
            if ((((0xc0040000u >> lane) & 1u) != 0u) && ((COUNT & 1u) != 0u)) {
                if ((lane < 3u) && (lane < 25u)) {
                    MARK(10u);
                    continue;
                }
                MARK(11u);
            }
            MARK(12u);
        } else {
            MARK(13u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(14u);
                break;
            }
            case 1u: {
                MARK(15u);
                break;
            }
            case 2u: {
                MARK(16u);
                break;
            }
            case 3u: {
                MARK(17u);
                break;
            }
            }
            MARK(18u);
            uint i2 = 0u;
            while (i2 < 1u + (lane >> 1) % 3u) {
                i2++;
                MARK(19u);
                switch ((lane >> 1) & 3u) {
                case 0u: {
                    MARK(20u);
                    break;
                }
                case 1u: {
                    MARK(21u);
                    break;
                }
                case 2u: {
                    MARK(22u);
                    break;
                }
                case 3u: {
                    MARK(23u);
                    break;
                }
                }
                MARK(24u);
                if (((lane >> 0) & 3u) == i2) {
                    continue;
                }
                MARK(25u);
                break;
            }
            MARK(26u);
        }
        MARK(27u);
    }
    MARK(28u);
    if ((((0x477a4385u >> lane) & 1u) != 0u) && (((0x250530a3u >> lane) & 1u) != 0u)) {
        if (((0xd76da817u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(30u);
    }
    MARK(31u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xef86293e, 0x2b563ba8, 0xac6be2e4, 0xd46a9fa3, 0xef86293e, 0x1d004cb2, 0xef86293e,
//@     0x9865c3dc, 0xef86293e, 0x7b9021ba, 0xef86293e, 0xef86293e, 0x7fdb1435, 0xb7d835a9,
//@     0x1b00ca15, 0xef86293e, 0xb7d835a9, 0x1b00ca15, 0xef86293e, 0x38272057, 0x59beec90,
//@     0xef86293e, 0x096a1a92, 0xef86293e, 0xef86293e, 0x2b563ba8, 0xb6be8ba1, 0xef86293e,
//@     0xef86293e, 0x55943a48, 0xb4859da0, 0x096a1a92, 0xf212c7e5, 0x9a54d6e4, 0x76e0badb,
//@     0xeaccc130, 0x1ccdfa6f, 0x4620603e, 0xe713df09, 0xee083818, 0xcb3b8b4f, 0x807916cf,
//@     0x474163d5, 0xe4f45c49, 0xafe032cb, 0x2f8f7f17, 0xf8211245, 0x59e454f5, 0x2f8f7f17,
//@     0xf8211245, 0x866e5e7e, 0xd13885e1, 0x2e5f1cfd, 0xa86fa8ec, 0xa81bdd4f, 0x3a048d4e
