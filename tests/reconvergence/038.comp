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
    MARK(9u);
    if (((0xa4c40221u >> lane) & 1u) != 0u) {
        if (((0xfaa2e221u >> lane) & 1u) != 0u) {
            MARK(10u);
            return;
        }
        MARK(11u);
    }
    MARK(12u);
    if ((((0xa97adf54u >> lane) & 1u) != 0u) && (((0x83380d01u >> lane) & 1u) != 0u)) {
        if (((0x09830844u >> lane) & 1u) != 0u) {
            MARK(13u);
            return;
        }
        MARK(14u);
    }
    MARK(15u);
}

void helper1(uint lane)
{
    MARK(27u);
    if (((0x73ecb81cu >> lane) & 1u) != 0u) {
        if (((0x02294391u >> lane) & 1u) != 0u) {
            MARK(28u);
            return;
        }
        MARK(29u);
    }
    MARK(30u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    while (i1 < 1u + (lane >> 1) % 3u) {
        i1++;
        MARK(2u);
        uint i2 = 0u;
        while (i2 < 1u + (lane >> 1) % 3u) {
            i2++;
            MARK(3u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(4u);
                break;
            }
            case 1u: {
                MARK(5u);
                break;
            }
            case 2u: {
                MARK(6u);
                break;
            }
            case 3u: {
                MARK(7u);
                break;
            }
            }
            MARK(8u);
            helper0(lane);
            MARK(16u);
            if (((lane >> 2) & 3u) == i2) {
                if (((lane >> 0) & 3u) == i1) {
                    MARK(17u);
                    break;
                }
                MARK(18u);
            }
            MARK(19u);
        }
        MARK(20u);
        uint i3 = 0u;
        for (;;) {
            if (!(i3 < 1u + (lane >> 0) % 3u)) break;
            i3++;
            MARK(21u);
            switch ((lane >> 2) & 3u) {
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
            helper1(lane);
            MARK(31u);
        }
        MARK(32u);
        if (((lane >> 0) & 3u) == i1) {
            continue;
        }
        MARK(33u);
        break;
    }
    MARK(34u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x8f263e50, 0x598c4bd4, 0x2e2bf2a7, 0x62190bbf, 0x157090c0, 0x1fa53df9, 0xc8155d2b,
//@     0xf32efa69, 0xd48f7b58, 0x36e829e9, 0x96ec3739, 0x5b146019, 0x307a2009, 0xd6cb9dff,
//@     0xbcb7dc10, 0xb78655f7, 0x368b4daa, 0x9f5dc2d6, 0x27045e97, 0xb852480c, 0xe420b491,
//@     0x6b7b0e98, 0x4adfc303, 0x13a362e0, 0x8763cccc, 0x95ba21d9, 0xc049ac7d, 0x74357b79,
//@     0x00031ab0, 0x89feffa3, 0x307a2009, 0x54989e58, 0x0f54156d, 0x9a2055de, 0x3301bdab,
//@     0x357c04eb, 0x34ea844f, 0x8fbd9d11, 0x760a0038, 0x7c23267b, 0x1b63adbd, 0x0162ab9a,
//@     0x1ad3f9df, 0x808b44c9, 0x100d05c0, 0x39ed6e2b, 0xc15a8ab0, 0x753e3977, 0x7bf77eea,
//@     0x4940517b, 0x9426f2d4, 0x43ba61dc, 0xf34bb6bc, 0x9975eef6, 0xd9718b16, 0xe24ae442
