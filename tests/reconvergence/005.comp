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
    if ((lane < 12u) && (lane < 27u)) {
        if (lane < 26u) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 1) % 3u; i1++) {
        MARK(5u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(6u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(7u);
                break;
            }
            case 1u: {
                MARK(8u);
                break;
            }
            case 2u: {
                MARK(9u);
                break;
            }
            case 3u: {
                MARK(10u);
                break;
            }
            }
            MARK(11u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(12u);
                break;
            }
            case 1u: {
                MARK(13u);
                break;
            }
            case 2u: {
                MARK(14u);
                break;
            }
            case 3u: {
                MARK(15u);
                break;
            }
            }
            MARK(16u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(17u);
                break;
            }
            case 1u: {
                MARK(18u);
                break;
            }
            case 2u: {
                MARK(19u);
                break;
            }
            case 3u: {
                MARK(20u);
                break;
            }
            }
            MARK(21u);
        } while (i2 < 1u + (lane >> 3) % 3u);
        MARK(22u);
        if (((lane >> 0) & 3u) == i1) {
            continue;
        }
        MARK(23u);
        break;
    }
    MARK(24u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xb1e6930c, 0xb1e6930c, 0xb1e6930c, 0xb1e6930c, 0xb1e6930c, 0xb1e6930c, 0xb1e6930c,
//@     0xb1e6930c, 0xb1e6930c, 0xb1e6930c, 0xb1e6930c, 0xb1e6930c, 0x0a90b14f, 0x33904ca0,
//@     0xb010809d, 0xecedf816, 0x6caaf288, 0x66b1c94f, 0xe85f4960, 0x0d1e952f, 0x6caaf288,
//@     0x66b1c94f, 0xe85f4960, 0x0d1e952f, 0x84b2af62, 0x63cca15e, 0xc4589041, 0xccf1c6da,
//@     0x9c6ed73a, 0x63cca15e, 0xc4589041, 0xccf1c6da, 0x1c25d688, 0x1c25d688, 0x1c25d688,
//@     0x1c25d688, 0x1c25d688, 0x1c25d688, 0x1c25d688, 0x1c25d688, 0x1c25d688, 0x1c25d688,
//@     0x1c25d688, 0x1c25d688, 0x3081dc3f, 0x997d8848, 0xb64f7775, 0xa0742172, 0x60ae2490,
//@     0x42e2560a, 0x426b2e87, 0x2814c87c, 0x60ae2490, 0x42e2560a, 0x426b2e87, 0x2814c87c
