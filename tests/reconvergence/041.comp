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
    if (((0x10388220u >> lane) & 1u) != 0u) {
        if (((0x0c02640du >> lane) & 1u) != 0u) {
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    if (lane < 26u) {
        MARK(5u);
        return;
    }
    MARK(6u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 0) % 3u)) break;
        i1++;
        MARK(7u);
        if (lane < 23u) {
            continue;
        }
        MARK(9u);
        if (((0xbc7ade4cu >> lane) & 1u) != 0u) {
            MARK(10u);
            if (((lane >> 0) & 3u) == i1) {
                if ((((0x82106d8du >> lane) & 1u) != 0u) || (lane < 20u)) {
                    MARK(11u);
                    return;
                }
                MARK(12u);
            }
            MARK(13u);
        } else {
            MARK(14u);
            if (lane < 6u) {
                if (((0x020d3160u >> lane) & 1u) != 0u) {
                    MARK(15u);
                    break;
                }
                MARK(16u);
            }
            MARK(17u);
            if (((lane >> 2) & 3u) == i1) {
                MARK(18u);
                uint i2 = 0u;
                do {
                    i2++;
                    MARK(19u);
                } while (i2 < 1u + (lane >> 0) % 3u);
                MARK(20u);
                if ((lane < 14u) || (((lane >> 0) & 3u) == i1)) {
                    continue;
                }
                MARK(22u);
                if (((0x0f6df9fbu >> lane) & 1u) != 0u) {
                    MARK(23u);
                }
                MARK(24u);
            }
            MARK(25u);
        }
        MARK(26u);
        if (((lane >> 1) & 3u) == i1) {
            MARK(27u);
            return;
        }
        MARK(28u);
        if (((lane >> 0) & 3u) == i1) {
            continue;
        }
        MARK(29u);
        break;
    }
    MARK(30u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x7cd55509, 0x7cd55509, 0x7cd55509, 0x7cd55509, 0x7cd55509, 0x94dadc19, 0x7cd55509,
//@     0x7cd55509, 0x7cd55509, 0x94dadc19, 0x7cd55509, 0x7cd55509, 0x7cd55509, 0x7cd55509,
//@     0x7cd55509, 0x94dadc19, 0x7cd55509, 0x7cd55509, 0x7cd55509, 0x94dadc19, 0x94dadc19,
//@     0x94dadc19, 0x7cd55509, 0x7cd55509, 0x7cd55509, 0x7cd55509, 0x21e619d6, 0x21e619d6,
//@     0xbb74dd00, 0x5585c351, 0x3d11f965, 0x6bb790ac, 0x63eef5cc, 0x63eef5cc, 0x63eef5cc,
//@     0x63eef5cc, 0x63eef5cc, 0x1158076e, 0x63eef5cc, 0x63eef5cc, 0x63eef5cc, 0x1158076e,
//@     0x63eef5cc, 0x63eef5cc, 0x63eef5cc, 0x63eef5cc, 0x63eef5cc, 0x1158076e, 0x63eef5cc,
//@     0x63eef5cc, 0x63eef5cc, 0x1158076e, 0x1158076e, 0x1158076e, 0x63eef5cc, 0x63eef5cc
