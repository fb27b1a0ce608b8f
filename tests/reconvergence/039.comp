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
    MARK(6u);
    if (((0x091ba72cu >> lane) & 1u) != 0u) {
        if (((0x5c02c52cu >> lane) & 1u) != 0u) {
            MARK(7u);
            return;
        }
        MARK(8u);
    }
    MARK(9u);
    if ((((0x90c88104u >> lane) & 1u) != 0u) && (((0x1be8ccf3u >> lane) & 1u) != 0u)) {
        return;
    }
    MARK(11u);
    if (lane < 21u) {
        if (((0x12724258u >> lane) & 1u) != 0u) {
            MARK(12u);
            return;
        }
        MARK(13u);
    }
    MARK(14u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    while (i1 < 1u + (lane >> 2) % 3u) {
        i1++;
        MARK(2u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(3u);
            uint i2 = 0u;
            while (i2 < 1u + (lane >> 0) % 3u) {
                i2++;
                MARK(4u);
            }
            MARK(5u);
            helper0(lane);
            MARK(15u);
            break;
        }
        case 1u: {
            MARK(16u);
            if ((COUNT & 1u) != 0u) {
                MARK(17u);
                continue;
            }
            MARK(18u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(19u);
                break;
            }
            case 1u: {
                MARK(20u);
                break;
            }
            case 2u: {
                MARK(21u);
                break;
            }
            case 3u: {
                MARK(22u);
                break;
            }
            }
            MARK(23u);
            break;
        }
        case 2u: {
            MARK(24u);
            if (((0x7e4c9e2bu >> lane) & 1u) != 0u) {
                MARK(25u);
                continue;
            }
            MARK(26u);
            if (((lane >> 1) & 3u) == i1) {
                MARK(27u);
            }
            MARK(28u);
            if ((((0x01010614u >> lane) & 1u) != 0u) || (lane < 3u)) {
                MARK(29u);
            } else {
                MARK(30u);
            }
            MARK(31u);
            break;
        }
        case 3u: {
            MARK(32u);
            if (((0x5d3b4090u >> lane) & 1u) != 0u) {
                if (((0x0715c1ffu >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(34u);
            }
            MARK(35u);
            if (((0x414aa080u >> lane) & 1u) != 0u) {
                if (lane < 15u) {
                    MARK(36u);
                    continue;
                }
                MARK(37u);
            }
            MARK(38u);
            break;
        }
        }
        MARK(39u);
    }
    MARK(40u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x8db90ddc, 0xc494d2c0, 0x76013be9, 0x1906cbb0, 0xd909ddb1, 0x91df3805, 0x04ae3943,
//@     0xc83a160d, 0xe0f1fec4, 0x095315d0, 0xc6d720ac, 0x6ab2806a, 0x8db90ddc, 0x4296c1f3,
//@     0x2d78e4bb, 0x58381422, 0x5f27331a, 0xec1cb5fe, 0x2c5e85c6, 0x8da50570, 0x535ee4fb,
//@     0x460cdfce, 0xc6d720ac, 0x6ab2806a, 0xc8105ba8, 0xc494d2c0, 0x609ad355, 0x202c703d,
//@     0x9950145c, 0x91df3805, 0x2c5e85c6, 0xdca3f286, 0xa8fe060b, 0xe2ac633c, 0x7a366aae,
//@     0x7859f03b, 0x04998c72, 0x147fca9c, 0x6f199919, 0xa13cf353, 0xcebeadcb, 0xcd42d52a,
//@     0x49116304, 0xf5d3057e, 0xa8fe060b, 0xadf77a39, 0xf1fde593, 0xc9ba12e0, 0x0f3bd2be,
//@     0xa097b7ec, 0x378b15b4, 0x8f8c1ad3, 0x8393eb83, 0x6720d2a5, 0x49116304, 0xf5d3057e
