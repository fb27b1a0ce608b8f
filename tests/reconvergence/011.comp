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
    if (((0x2484a92au >> lane) & 1u) != 0u) {
        MARK(2u);
        return;
    }
    MARK(3u);
    if (((0xce62572fu >> lane) & 1u) != 0u) {
        MARK(4u);
        uint i1 = 0u;
        while (i1 < 1u + (lane >> 0) % 3u) {
            i1++;
            MARK(5u);
            uint i2 = 0u;
            while (i2 < 1u + (lane >> 0) % 3u) {
                i2++;
                MARK(6u);
                if ((((0x314c4e7fu >> lane) & 1u) != 0u) || (((lane >> 2) & 3u) == i1)) {
                    if ((((0xd6b6e480u >> lane) & 1u) != 0u) || (((0x26925da6u >> lane) & 1u) != 0u)) {
                        MARK(7u);
                        continue;
                    }
                    MARK(8u);
                }
                MARK(9u);
            }
            MARK(10u);
        }
        MARK(11u);
        uint i3 = 0u;
        do {
            i3++;
            MARK(12u);
            uint i4 = 0u;
            for (;;) {
                if (!(i4 < 1u + (lane >> 0) % 3u)) break;
                i4++;
                MARK(13u);
                switch ((lane >> 1) & 3u) {
                case 0u: {
                    MARK(14u);
                    break;
                }
                case 1u: {
                    MARK(15u);
                    break;
                }
                case 2u: {
                    MARK(16u);
                    break;
                }
                case 3u: {
                    MARK(17u);
                    break;
                }
                }
                MARK(18u);
            }
            MARK(19u);
            if (lane < 5u) {
                MARK(20u);
                if (lane < 8u) {
                    continue;
                }
                MARK(22u);
                if (((lane >> 0) & 3u) == i3) {
                    if (lane < 25u) {
                        MARK(23u);
                        return;
                    }
                    MARK(24u);
                }
                MARK(25u);
            }
            MARK(26u);
        } while (i3 < 1u + (lane >> 0) % 3u);
        MARK(27u);
        if (((0x4f94b7e9u >> lane) & 1u) != 0u) {
            MARK(28u);
            if (((0xe9cab8e3u >> lane) & 1u) != 0u) {
                MARK(29u);
                return;
            }
            MARK(30u);
        } else {
            MARK(31u);
            if (((0x80c02a0au >> lane) & 1u) != 0u) {
                MARK(32u);
                return;
            }
            MARK(33u);
            uint i5 = 0u;
            do {
                i5++;
                MARK(34u);
                uint i6 = 0u;
                for (;;) {
                    if (!(i6 < 1u + (lane >> 2) % 3u)) break;
                    i6++;
                    MARK(35u);
                }
                MARK(36u);
            } while (i5 < 1u + (lane >> 2) % 3u);
            MARK(37u);
        }
        MARK(38u);
    }
    MARK(39u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xe8b17a7a, 0x6a20d44c, 0xe43c5711, 0x6a20d44c, 0xfb62a158, 0x6a20d44c, 0xfb62a158,
//@     0xfb62a158, 0x6a20d44c, 0xdf7ce56b, 0x3755949e, 0x6a20d44c, 0x5e4b891f, 0x6a20d44c,
//@     0x8eabc2d8, 0x6a20d44c, 0xfb62a158, 0x5bb512c2, 0x6a20d44c, 0xfb62a158, 0xfb62a158,
//@     0x278b8c41, 0x355234e2, 0x6a20d44c, 0xfb62a158, 0x94c2ada8, 0x6a20d44c, 0xdfc37a7f,
//@     0xfb62a158, 0x6a20d44c, 0x7566622f, 0xc54be7dc, 0xc9902765, 0x7ec44f85, 0x8884163f,
//@     0x7ec44f85, 0xce75245a, 0x7ec44f85, 0xce75245a, 0xce75245a, 0x7ec44f85, 0x7f1d77e1,
//@     0xb99d759c, 0x7ec44f85, 0xf865aa63, 0x7ec44f85, 0x5c65ed87, 0x7ec44f85, 0xce75245a,
//@     0xbb8bb6c8, 0x7ec44f85, 0xce75245a, 0xce75245a, 0x4c1b0136, 0xc79dc9b0, 0x7ec44f85
