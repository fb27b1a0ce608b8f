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
    MARK(2u);
    if ((((0x142b4082u >> lane) & 1u) != 0u) || (lane < 7u)) {
        MARK(3u);
        return;
    }
    MARK(4u);
    if (((0x1e0caef4u >> lane) & 1u) != 0u) {
        MARK(5u);
        return;
    }
    MARK(6u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 2) % 3u)) break;
        i1++;
        MARK(7u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(8u);
            break;
        }
        case 1u: {
            MARK(9u);
            break;
        }
        case 2u: {
            MARK(10u);
            break;
        }
        case 3u: {
            MARK(11u);
            break;
        }
        }
        MARK(12u);
        if (((lane >> 1) & 3u) == i1) {
            MARK(13u);
            if (((0xe05d39e5u >> lane) & 1u) != 0u) {
                break;
            }
            MARK(15u);
        } else {
            MARK(16u);
            switch ((lane >> 1) & 3u) {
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
            if (((COUNT & 1u) != 0u) || (lane < 23u)) {
                if (((lane >> 0) & 3u) == i1) {
                    break;
                }
                MARK(23u);
            }
            MARK(24u);
            uint i2 = 0u;
            do {
                i2++;
                MARK(25u);
                if (((lane >> 1) & 3u) == i2) {
                    continue;
                }
                MARK(26u);
                break;
            } while (i2 < 1u + (lane >> 3) % 3u);
            MARK(27u);
        }
        MARK(28u);
    }
    MARK(29u);
}

void body(uint lane)
{
    MARK(1u);
    helper0(lane);
    MARK(30u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xaa53a792, 0xaa53a792, 0xaa53a792, 0xaa53a792, 0xaa53a792, 0xaa53a792, 0xaa53a792,
//@     0xaa53a792, 0x2c33e5c1, 0x07346af7, 0x07346af7, 0x07346af7, 0xca65da03, 0x07346af7,
//@     0xaa53a792, 0x07346af7, 0xaa53a792, 0xaa53a792, 0x07346af7, 0xaa53a792, 0x1c9502fb,
//@     0xaa53a792, 0x564fa80b, 0x5e8af39d, 0xcd25488a, 0x07346af7, 0xaa53a792, 0x07346af7,
//@     0xaa53a792, 0x1ff089fc, 0x1956326a, 0x9f0189d5, 0xe6ec097f, 0xe6ec097f, 0xe6ec097f,
//@     0xe6ec097f, 0xe6ec097f, 0xe6ec097f, 0xe6ec097f, 0xe6ec097f, 0x71fe0eb6, 0xc9a8944c,
//@     0xc9a8944c, 0xc9a8944c, 0x5a47a7bf, 0xc9a8944c, 0xe6ec097f, 0xc9a8944c, 0xe6ec097f,
//@     0xe6ec097f, 0xc9a8944c, 0xe6ec097f, 0x783134f9, 0xe6ec097f, 0x0cc4a4d2, 0x049da2e2
