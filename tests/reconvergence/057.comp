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
    for (uint i1 = 0u; i1 < 1u + (lane >> 1) % 3u; i1++) {
        MARK(2u);
        if (((0x4840d002u >> lane) & 1u) != 0u) {
            if (lane < 4u) {
                MARK(3u);
                break;
            }
            MARK(4u);
        }
        MARK(5u);
        if (((0x0fddaf2du >> lane) & 1u) != 0u) {
            if ((((lane >> 0) & 3u) == i1) && (((0x3c18b000u >> lane) & 1u) != 0u)) {
                continue;
            }
            MARK(7u);
        }
        MARK(8u);
        if (((0x473f4f08u >> lane) & 1u) != 0u) {
            if (((lane >> 2) & 3u) == i1) {
                MARK(9u);
                continue;
            }
            MARK(10u);
        }
        MARK(11u);
    }
    MARK(12u);
    uint i2 = 0u;
    for (;;) {
        if (!(i2 < 1u + (lane >> 0) % 3u)) break;
        i2++;
        MARK(13u);
        if (((0x69d8d10fu >> lane) & 1u) != 0u) {
            MARK(14u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(15u);
                break;
            }
            case 1u: {
                MARK(16u);
                break;
            }
            case 2u: {
                MARK(17u);
                break;
            }
            case 3u: {
                MARK(18u);
                break;
            }
            }
            MARK(19u);
            if (((0x4603933eu >> lane) & 1u) != 0u) {
                break;
            }
            MARK(21u);
        }
        MARK(22u);
    }
    MARK(23u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x9e0bb8db, 0x1093fe72, 0x624d840a, 0x9a2a1851, 0x3221aff9, 0x17ff49ba, 0x9cd76356,
//@     0xae03e295, 0x8ade9d96, 0x4498771f, 0xed6cf849, 0xab0d4312, 0xaab04953, 0xbdaea1a1,
//@     0x094e407c, 0x5045010e, 0xf0623aa2, 0xb64b13f6, 0x78c550da, 0xe8b5b429, 0x09adb8d5,
//@     0x4be69ce1, 0xba5e7485, 0x689bf6de, 0x8f0a76b9, 0xfc25ba47, 0x8ee54331, 0x6ade8097,
//@     0x3221aff9, 0x7c8a9a12, 0xb60e8a59, 0xae03e295, 0xad3d0332, 0x3d668eed, 0x198b86fc,
//@     0x6864acd5, 0x15e839d7, 0xf3cf0a29, 0xfc85a425, 0x74f0ed68, 0x67a0d8da, 0x9f1acbde,
//@     0xb4c27bb7, 0x9dcb8476, 0xac08df91, 0x12bdbec0, 0xc1f9a762, 0x2caff411, 0xc0e75773,
//@     0xa4b11b76, 0xa5b1791d, 0x0557cd14, 0xa5227b32, 0xbb341207, 0x8dda950c, 0x5f0b2718
