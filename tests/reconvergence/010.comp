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
    if (lane < 6u) {
        MARK(3u);
        if (((0x6f761b03u >> lane) & 1u) != 0u) {
            MARK(4u);
            return;
        }
        MARK(5u);
        if ((((0x008a1285u >> lane) & 1u) != 0u) && (((0xef512c58u >> lane) & 1u) != 0u)) {
            MARK(6u);
            if (((0xb33f70f4u >> lane) & 1u) != 0u) {
                MARK(7u);
                return;
            }
            MARK(8u);
        }
        MARK(9u);
        for (uint i1 = 0u; i1 < 1u + (lane >> 0) % 3u; i1++) {
            MARK(10u);
            if (((lane >> 0) & 3u) == i1) {
                MARK(11u);
                return;
            }
            MARK(12u);
            if ((lane < 15u) && (lane < 3u)) {
                MARK(13u);
            } else {
                MARK(14u);
            }
            MARK(15u);
            if (lane < 24u) {
                break;
            }
            MARK(17u);
        }
        MARK(18u);
    }
    MARK(19u);
}

void body(uint lane)
{
    MARK(1u);
    helper0(lane);
    MARK(20u);
    if (((0x131a2410u >> lane) & 1u) != 0u) {
        MARK(21u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(22u);
            uint i3 = 0u;
            while (i3 < 1u + (lane >> 0) % 3u) {
                i3++;
                MARK(23u);
                switch ((lane >> 0) & 3u) {
                case 0u: {
                    MARK(24u);
                    break;
                }
                case 1u: {
                    MARK(25u);
                    break;
                }
                case 2u: {
                    MARK(26u);
                    break;
                }
                case 3u: {
                    MARK(27u);
                    break;
                }
                }
                MARK(28u);
            }
            MARK(29u);
            if (((lane >> 2) & 3u) == i2) {
                continue;
            }
            MARK(30u);
            break;
        } while (i2 < 1u + (lane >> 3) % 3u);
        MARK(31u);
        if ((COUNT & 1u) != 0u) {
            MARK(32u);
            if ((lane < 6u) || (((0x19b3970au >> lane) & 1u) != 0u)) {
                return;
            }
            MARK(34u);
            if (lane < 9u) {
                if ((((0xb0002ac2u >> lane) & 1u) != 0u) || (((0xb4306159u >> lane) & 1u) != 0u)) {
                    MARK(35u);
                    return;
                }
                MARK(36u);
            }
            MARK(37u);
            if (((0x66ad6623u >> lane) & 1u) != 0u) {
                MARK(38u);
                return;
            }
            MARK(39u);
        }
        MARK(40u);
        if ((COUNT & 1u) != 0u) {
            return;
        }
        MARK(42u);
    }
    MARK(43u);
    if ((lane < 14u) && (lane < 27u)) {
        if (((0x50633739u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(45u);
    }
    MARK(46u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x818cb377, 0xe7487abd, 0x5e5e34a8, 0xafe972d8, 0x23330016, 0xafe972d8, 0x0d114889,
//@     0x0d114889, 0x900e4db8, 0x900e4db8, 0x4634fd77, 0x0d114889, 0x900e4db8, 0xacf2e104,
//@     0x24c36c0e, 0x24c36c0e, 0x24c36c0e, 0xafa47039, 0x24c36c0e, 0x67d4b11b, 0x3031d0c7,
//@     0x24c36c0e, 0x24c36c0e, 0x24c36c0e, 0x75900729, 0xacf2e104, 0x24c36c0e, 0x24c36c0e,
//@     0xc0a9559c, 0x24c36c0e, 0x24c36c0e, 0x24c36c0e, 0x396e605b, 0x3bcd6c51, 0x2c202675,
//@     0x4205d98f, 0x43d45c92, 0x4205d98f, 0x45da8ce7, 0x45da8ce7, 0x4b216835, 0x4b216835,
//@     0xdc33b096, 0x45da8ce7, 0x4b216835, 0xff56bc07, 0x62779a59, 0x62779a59, 0x62779a59,
//@     0xd9002d9e, 0x62779a59, 0x5cd39a48, 0xf12d56f4, 0x62779a59, 0x62779a59, 0x62779a59
