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
    if ((((0x31005216u >> lane) & 1u) != 0u) || (((0x80207400u >> lane) & 1u) != 0u)) {
        if ((lane < 30u) || (((0x33b400e2u >> lane) & 1u) != 0u)) {
            MARK(3u);
            return;
        }
        MARK(4u);
    }
    MARK(5u);
}

void helper1(uint lane)
{
    MARK(18u);
    if (((0x014100c0u >> lane) & 1u) != 0u) {
        MARK(19u);
    } else {
        MARK(20u);
    }
    MARK(21u);
    if ((((0x60404816u >> lane) & 1u) != 0u) && (lane < 25u)) {
        if ((COUNT & 1u) != 0u) {
            MARK(22u);
            return;
        }
        MARK(23u);
    }
    MARK(24u);
}

void helper2(uint lane)
{
    MARK(27u);
    if (((0xe6490481u >> lane) & 1u) != 0u) {
        MARK(28u);
    } else {
        MARK(29u);
    }
    MARK(30u);
}

void body(uint lane)
{
    MARK(1u);
    helper0(lane);
    MARK(6u);
    if ((lane < 8u) || ((COUNT & 1u) != 0u)) {
        MARK(7u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(8u);
            if (((0x7ae8bd83u >> lane) & 1u) != 0u) {
                MARK(9u);
                return;
            }
            MARK(10u);
            break;
        }
        case 1u: {
            MARK(11u);
            if ((COUNT & 1u) != 0u) {
                if ((lane < 10u) || (lane < 20u)) {
                    MARK(12u);
                    return;
                }
                MARK(13u);
            }
            MARK(14u);
            break;
        }
        case 2u: {
            MARK(15u);
            uint i1 = 0u;
            for (;;) {
                if (!(i1 < 1u + (lane >> 1) % 3u)) break;
                i1++;
                MARK(16u);
            }
            MARK(17u);
            helper1(lane);
            MARK(25u);
            break;
        }
        case 3u: {
            MARK(26u);
            helper2(lane);
            MARK(31u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(32u);
                break;
            }
            case 1u: {
                MARK(33u);
                break;
            }
            case 2u: {
                MARK(34u);
                break;
            }
            case 3u: {
                MARK(35u);
                break;
            }
            }
            MARK(36u);
            break;
        }
        }
        MARK(37u);
    }
    MARK(38u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x5d7a8eb5, 0xbb8e7326, 0x07990988, 0xd7765c17, 0xb8064642, 0x35b6c5a7, 0x35b6c5a7,
//@     0x35b6c5a7, 0x14cf146f, 0x9aa97466, 0x9aa97466, 0x14cf146f, 0x9aa97466, 0x9aa97466,
//@     0x9aa97466, 0x14cf146f, 0x14cf146f, 0x14cf146f, 0x14cf146f, 0x14cf146f, 0x14cf146f,
//@     0x9aa97466, 0x14cf146f, 0x14cf146f, 0x9aa97466, 0x14cf146f, 0x14cf146f, 0x14cf146f,
//@     0x9aa97466, 0x9aa97466, 0x14cf146f, 0x1474fbe2, 0x5cc14e44, 0xe5d602d7, 0xb8eae103,
//@     0x62edb8fe, 0x3e836896, 0x3adb0c0c, 0x3adb0c0c, 0x3adb0c0c, 0x0afa54d5, 0x01759cce,
//@     0x01759cce, 0x0afa54d5, 0x01759cce, 0x01759cce, 0x01759cce, 0x0afa54d5, 0x0afa54d5,
//@     0x0afa54d5, 0x0afa54d5, 0x0afa54d5, 0x0afa54d5, 0x01759cce, 0x0afa54d5, 0x0afa54d5
