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
    MARK(7u);
    for (uint i2 = 0u; i2 < 1u + (lane >> 1) % 3u; i2++) {
        MARK(8u);
        uint i3 = 0u;
        for (;;) {
            if (!(i3 < 1u + (lane >> 1) % 3u)) break;
            i3++;
            MARK(9u);
            if (((lane >> 0) & 3u) == i3) {
                continue;
            }
            MARK(10u);
            break;
        }
        MARK(11u);
    }
    MARK(12u);
    if (((0x0845044cu >> lane) & 1u) != 0u) {
        MARK(13u);
        return;
    }
    MARK(14u);
    if ((lane < 11u) && (((0x12100819u >> lane) & 1u) != 0u)) {
        if ((((0x8e509518u >> lane) & 1u) != 0u) && (((0xc7df596eu >> lane) & 1u) != 0u)) {
            MARK(15u);
            return;
        }
        MARK(16u);
    }
    MARK(17u);
}

void helper1(uint lane)
{
    MARK(27u);
    if (((0x00280db1u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(29u);
    if (((0xb2928000u >> lane) & 1u) != 0u) {
        MARK(30u);
        return;
    }
    MARK(31u);
    if (((0x10100000u >> lane) & 1u) != 0u) {
        if (lane < 2u) {
            return;
        }
        MARK(33u);
    }
    MARK(34u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0xf917b636u >> lane) & 1u) != 0u) {
        MARK(2u);
        if (((0xf5aed3b0u >> lane) & 1u) != 0u) {
            if (((0x400a0208u >> lane) & 1u) != 0u) {
                MARK(3u);
                return;
            }
            MARK(4u);
        }
        MARK(5u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(6u);
            helper0(lane);
            MARK(18u);
            if (lane < 30u) {
                MARK(19u);
                if (lane < 14u) {
                    MARK(20u);
                }
                MARK(21u);
                uint i4 = 0u;
                while (i4 < 1u + (lane >> 2) % 3u) {
                    i4++;
                    MARK(22u);
                }
                MARK(23u);
            }
            MARK(24u);
        } while (i1 < 1u + (lane >> 1) % 3u);
        MARK(25u);
    }
    MARK(26u);
    helper1(lane);
    MARK(35u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x1c7141d3, 0x7529b83d, 0xcafabb9a, 0x1fae344e, 0xd2433b59, 0xc19f6c23, 0x1fae344e,
//@     0x1c7141d3, 0x1c7141d3, 0xf6032a01, 0xded66397, 0x1c7141d3, 0x060cf417, 0x7529b83d,
//@     0x1fae344e, 0x34851da3, 0x94cc5403, 0xf6032a01, 0x5ef7acd1, 0x1c7141d3, 0x1338e8bd,
//@     0x1c7141d3, 0x1fae344e, 0x8fcb19ff, 0x9432a98a, 0x8fcb19ff, 0x1fae344e, 0xa449ea38,
//@     0x2ae70170, 0x984c46e9, 0xf6032a01, 0x15e74ac1, 0x94ed9ea5, 0xc9758723, 0xcf4f169d,
//@     0xae68343c, 0x09d13d12, 0x49d03c8e, 0xae68343c, 0x94ed9ea5, 0x94ed9ea5, 0x95586902,
//@     0x0462d759, 0x94ed9ea5, 0xbe8015bf, 0xc9758723, 0xae68343c, 0xe2941c26, 0xe8b7a6c1,
//@     0x95586902, 0x216f4105, 0x94ed9ea5, 0x82813c10, 0x94ed9ea5, 0xae68343c, 0x37899515
