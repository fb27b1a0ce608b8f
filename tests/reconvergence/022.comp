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
    if (((0x89103e91u >> lane) & 1u) != 0u) {
        MARK(2u);
        uint i1 = 0u;
        for (;;) {
            if (!(i1 < 1u + (lane >> 1) % 3u)) break;
            i1++;
            MARK(3u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 1) % 3u; i2++) {
                MARK(4u);
                if (((lane >> 1) & 3u) == i2) {
                    MARK(5u);
                    continue;
                }
                MARK(6u);
                if (((lane >> 2) & 3u) == i2) {
                    if ((lane < 4u) && (lane < 18u)) {
                        MARK(7u);
                        continue;
                    }
                    MARK(8u);
                }
                MARK(9u);
            }
            MARK(10u);
            if (((0x8adfe6a5u >> lane) & 1u) != 0u) {
                MARK(11u);
                if (((lane >> 1) & 3u) == i1) {
                    MARK(12u);
                } else {
                    MARK(13u);
                }
                MARK(14u);
            } else {
                MARK(15u);
                uint i3 = 0u;
                for (;;) {
                    if (!(i3 < 1u + (lane >> 1) % 3u)) break;
                    i3++;
                    MARK(16u);
                    if (((lane >> 2) & 3u) == i3) {
                        continue;
                    }
                    MARK(17u);
                    break;
                }
                MARK(18u);
            }
            MARK(19u);
        }
        MARK(20u);
    }
    MARK(21u);
    if (lane < 14u) {
        return;
    }
    MARK(23u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xef64829a, 0x041ac8e3, 0x041ac8e3, 0x041ac8e3, 0x95705510, 0x041ac8e3, 0x041ac8e3,
//@     0x9245fdb2, 0x041ac8e3, 0x35d960e6, 0xa62af4c0, 0x09fbff32, 0xaf7da4c7, 0x9245fdb2,
//@     0x6c8c2469, 0x6c8c2469, 0x6c8c2469, 0x6c8c2469, 0x6c8c2469, 0x6c8c2469, 0x4c0c9df3,
//@     0x6c8c2469, 0x6c8c2469, 0x6c8c2469, 0xdaee3cf2, 0x6c8c2469, 0x6c8c2469, 0x44de98aa,
//@     0x6c8c2469, 0x6c8c2469, 0x6c8c2469, 0x6e2fc313, 0x9ee4f60c, 0x8cc8c745, 0x8cc8c745,
//@     0x8cc8c745, 0x54f80abb, 0x8cc8c745, 0x8cc8c745, 0xb829e1f6, 0x8cc8c745, 0x2c4ec73f,
//@     0x6a82d35b, 0x6d7e7d56, 0x0ca3e3d0, 0xb829e1f6, 0xffa18ef6, 0xffa18ef6, 0xffa18ef6,
//@     0xffa18ef6, 0xffa18ef6, 0xffa18ef6, 0xa2493ad1, 0xffa18ef6, 0xffa18ef6, 0xffa18ef6
