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
    if (((0x08248309u >> lane) & 1u) != 0u) {
        if (((0x3f4dffbeu >> lane) & 1u) != 0u) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    uint i1 = 0u;
    do {
        i1++;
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
            if (((0x57b4f873u >> lane) & 1u) != 0u) {
                if (((0x57d0d7f2u >> lane) & 1u) != 0u) {
                    MARK(12u);
                    continue;
                }
                MARK(13u);
            }
            MARK(14u);
            switch ((lane >> 2) & 3u) {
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
        } while (i2 < 1u + (lane >> 1) % 3u);
        MARK(20u);
    } while (i1 < 1u + (lane >> 3) % 3u);
    MARK(21u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x45baa424, 0xacfef2a9, 0x3b93a1ff, 0x655edbfa, 0xa2718e45, 0x1780d16a, 0x52407da0,
//@     0xd9dda2d1, 0x655edbfa, 0x655edbfa, 0xd2f29446, 0x7900103f, 0xc0d4999a, 0x7c4a3fbf,
//@     0x7b916374, 0x655edbfa, 0x63538c85, 0xc22190d8, 0x655edbfa, 0x74a88582, 0x8958280b,
//@     0xc6f4e5cf, 0xa8b9044b, 0x22420538, 0xea18efbe, 0xacfef2a9, 0xdd903d2c, 0x655edbfa,
//@     0xa2718e45, 0x39e87c31, 0x52407da0, 0x24e104f2, 0x9d4fc997, 0xb1b76a69, 0x77a32fde,
//@     0x6622f302, 0x36d26a66, 0xa64742a0, 0xb1d159fa, 0x3517ba93, 0x6622f302, 0x6622f302,
//@     0xf05af06c, 0x3d6ce3d4, 0x71b848d1, 0x1a711b1a, 0xb1cd9523, 0x6622f302, 0xdb0c6a84,
//@     0x2fc3de8e, 0x6622f302, 0xaee29502, 0x61502215, 0xfda9d63c, 0xd86421f4, 0x5ce19c73
