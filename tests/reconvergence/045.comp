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
    MARK(5u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(6u);
        if (((lane >> 1) & 3u) == i1) {
            if (lane < 18u) {
                MARK(7u);
                break;
            }
            MARK(8u);
        }
        MARK(9u);
    } while (i1 < 1u + (lane >> 2) % 3u);
    MARK(10u);
    if (lane < 11u) {
        if (((0x18020b10u >> lane) & 1u) != 0u) {
            MARK(11u);
            return;
        }
        MARK(12u);
    }
    MARK(13u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x09a07028u >> lane) & 1u) != 0u) {
        if (((0xcc6e7b9eu >> lane) & 1u) != 0u) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    helper0(lane);
    MARK(14u);
    if (((0xd0293c2eu >> lane) & 1u) != 0u) {
        if (((0x7bb301bcu >> lane) & 1u) != 0u) {
            MARK(15u);
            return;
        }
        MARK(16u);
    }
    MARK(17u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xc7ed58dc, 0x2cc7762f, 0x1a5754a8, 0x3935e82d, 0x1bcd9a54, 0x5b300b23, 0x127bcabb,
//@     0x127bcabb, 0x0d347f16, 0x0d347f16, 0xc49ee814, 0x98888900, 0x3935e82d, 0x3935e82d,
//@     0x3935e82d, 0xd34f31ae, 0xeeacff73, 0xe2035cf9, 0x84bbdccb, 0x2a5ccb0b, 0x3d12633b,
//@     0x3935e82d, 0x4947c006, 0x0f64796b, 0xaef657da, 0xd34f31ae, 0x7b6207fd, 0x3935e82d,
//@     0x88f45ab8, 0xa3f7714f, 0xeeacff73, 0x56627341, 0x40f32417, 0x36a9d33a, 0xa878ee77,
//@     0x3a8ae953, 0x38125e95, 0x4f2d3000, 0x8ed4327a, 0x8ed4327a, 0xa07db4f0, 0xa07db4f0,
//@     0x408b4ad8, 0x26c2316f, 0x3a8ae953, 0x3a8ae953, 0x3a8ae953, 0xfd0d03a3, 0x0ec4d91f,
//@     0x1526fcc2, 0x4ee943f2, 0x6e80fdff, 0x5b6915e6, 0x3a8ae953, 0x6e9f2c29, 0x6dbedeaf
