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
    for (uint i1 = 0u; i1 < 1u + (lane >> 3) % 3u; i1++) {
        MARK(2u);
        if (((lane >> 2) & 3u) == i1) {
            MARK(3u);
            if (((lane >> 1) & 3u) == i1) {
                if (((lane >> 0) & 3u) == i1) {
                    MARK(4u);
                    return;
                }
                MARK(5u);
            }
            MARK(6u);
        } else {
            MARK(7u);
            if (((lane >> 1) & 3u) == i1) {
                if ((lane < 18u) || (((0x10be2481u >> lane) & 1u) != 0u)) {
                    MARK(8u);
                    break;
                }
                MARK(9u);
            }
            MARK(10u);
            if ((((0xb9ec3df5u >> lane) & 1u) != 0u) && (((0x51b7190fu >> lane) & 1u) != 0u)) {
                MARK(11u);
                if (((lane >> 0) & 3u) == i1) {
                    continue;
                }
                MARK(13u);
            }
            MARK(14u);
        }
        MARK(15u);
    }
    MARK(16u);
    if (((0x70f72633u >> lane) & 1u) != 0u) {
        if (((0x000020f4u >> lane) & 1u) != 0u) {
            MARK(17u);
            return;
        }
        MARK(18u);
    }
    MARK(19u);
    for (uint i2 = 0u; i2 < 1u + (lane >> 0) % 3u; i2++) {
        MARK(20u);
        if (lane < 7u) {
            if (((lane >> 2) & 3u) == i2) {
                continue;
            }
            MARK(22u);
        }
        MARK(23u);
    }
    MARK(24u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x0362ee8a, 0xa751d3ba, 0xd190d020, 0xbc7c5148, 0x1ca9d17d, 0x1ca9d17d, 0xba9391af,
//@     0x6312b00f, 0x531bcfdf, 0x3a3166ed, 0xca6ecb85, 0x5f9108ef, 0xaab74b85, 0x6c0de20b,
//@     0x3560b367, 0x14e5fedd, 0x0362ee8a, 0x1e2cd4f4, 0x325eb0b0, 0xb3f00e8b, 0x927fcf51,
//@     0x59c464c3, 0x3f36b33a, 0x8e2851fb, 0xe16ffdea, 0x2c6ea3b6, 0x75ae5cf1, 0x3eaad36d,
//@     0x1c3cdcb6, 0x3e77b2ed, 0xd2a08696, 0x6312b00f, 0x798df912, 0x5b85ce63, 0x1536ce41,
//@     0xa8a6ad6e, 0xa5717db9, 0xa5717db9, 0x2cc78e7d, 0xf4963bd0, 0x83cb3e6c, 0xea84e7d0,
//@     0xb0b9dbf1, 0x4e7a32e2, 0x7230ea94, 0x506043e6, 0xf10617e6, 0xb9c87a05, 0x798df912,
//@     0x8db5f109, 0x59c65052, 0x57867c92, 0x5087d042, 0x91b48def, 0xe787469e, 0x5bffa2b8
