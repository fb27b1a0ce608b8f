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
    if (lane < 11u) {
        MARK(2u);
        if (((0x40070540u >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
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
            if (((0x5004b7ccu >> lane) & 1u) != 0u) {
                MARK(7u);
                break;
            }
            MARK(8u);
        } while (i1 < 1u + (lane >> 1) % 3u);
        MARK(9u);
    }
    MARK(10u);
    if (((0x5441c0c0u >> lane) & 1u) != 0u) {
        MARK(11u);
        if (((0xef503ac6u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(13u);
        if (((0x50ff473fu >> lane) & 1u) != 0u) {
            if (((0xb38742ecu >> lane) & 1u) != 0u) {
                return;
            }
            MARK(15u);
        }
        MARK(16u);
        if ((((0x490d2103u >> lane) & 1u) != 0u) && (((0x6ab643f2u >> lane) & 1u) != 0u)) {
            if (lane < 15u) {
                MARK(17u);
                return;
            }
            MARK(18u);
        }
        MARK(19u);
    } else {
        MARK(20u);
        if ((COUNT & 1u) != 0u) {
            MARK(21u);
            if ((((0x140ad7b8u >> lane) & 1u) != 0u) || (lane < 8u)) {
                MARK(22u);
                if (((0x674d3d80u >> lane) & 1u) != 0u) {
                    if (((0x50190c00u >> lane) & 1u) != 0u) {
                        MARK(23u);
                        return;
                    }
                    MARK(24u);
                }
                MARK(25u);
            }
            MARK(26u);
            if (((0x1f80f230u >> lane) & 1u) != 0u) {
                if (((0x02114003u >> lane) & 1u) != 0u) {
                    MARK(27u);
                    return;
                }
                MARK(28u);
            }
            MARK(29u);
            if (((0xa1604288u >> lane) & 1u) != 0u) {
                if (((COUNT & 1u) != 0u) || (((0x04040349u >> lane) & 1u) != 0u)) {
                    return;
                }
                MARK(31u);
            }
            MARK(32u);
        }
        MARK(33u);
    }
    MARK(34u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x2f2003ab, 0x2f2003ab, 0xe8df8b70, 0x18de8613, 0x834a333e, 0x834a333e, 0x2f8fb26d,
//@     0xc14ef428, 0x2f8fb26d, 0x48491b21, 0x2f8fb26d, 0x80d03d44, 0x2f1795d8, 0x21542f09,
//@     0xca7134dc, 0x23f2dbe5, 0xca7134dc, 0xdee92dc3, 0x80d03d44, 0xd3a23a41, 0x80d03d44,
//@     0x4df88a18, 0x19fc7d10, 0x21542f09, 0x69627ab5, 0x42d57517, 0x19fc7d10, 0x21542f09,
//@     0xca7134dc, 0x4df88a18, 0x19fc7d10, 0x4df88a18, 0xcd03753a, 0xcd03753a, 0x9c817167,
//@     0x9c817167, 0xa4f68337, 0xa4f68337, 0x49dd58ae, 0xe23bed65, 0x49dd58ae, 0x9c817167,
//@     0x49dd58ae, 0xb754ffdb, 0xb754ffdb, 0xb754ffdb, 0x897182ae, 0xbb6da9b3, 0x897182ae,
//@     0xb754ffdb, 0xb754ffdb, 0xb754ffdb, 0xb754ffdb, 0xb754ffdb, 0xafb11ff6, 0xb754ffdb
