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
    MARK(8u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(9u);
        if (((0x3f60f25fu >> lane) & 1u) != 0u) {
            MARK(10u);
            if (((0xd91381d1u >> lane) & 1u) != 0u) {
                MARK(11u);
                return;
            }
            MARK(12u);
        }
        MARK(13u);
        if ((((0xa8b1144eu >> lane) & 1u) != 0u) || (((lane >> 2) & 3u) == i1)) {
            MARK(14u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 1) % 3u; i2++) {
                MARK(15u);
                if (((lane >> 0) & 3u) == i2) {
                    continue;
                }
                MARK(16u);
                break;
            }
            MARK(17u);
            if (((0x18bdea51u >> lane) & 1u) != 0u) {
                if (((0xd010801au >> lane) & 1u) != 0u) {
                    MARK(18u);
                    break;
                }
                MARK(19u);
            }
            MARK(20u);
        }
        MARK(21u);
    } while (i1 < 1u + (lane >> 2) % 3u);
    MARK(22u);
    if (((0xa6400e00u >> lane) & 1u) != 0u) {
        MARK(23u);
        if (((0xe2800503u >> lane) & 1u) != 0u) {
            MARK(24u);
            if ((lane < 18u) && (lane < 18u)) {
                if (((0x04307001u >> lane) & 1u) != 0u) {
                    MARK(25u);
                    return;
                }
                MARK(26u);
            }
            MARK(27u);
            if (((0x01420412u >> lane) & 1u) != 0u) {
                MARK(28u);
            } else {
                MARK(29u);
            }
            MARK(30u);
            if ((((0x13480540u >> lane) & 1u) != 0u) || (((0xee43d412u >> lane) & 1u) != 0u)) {
                MARK(31u);
                return;
            }
            MARK(32u);
        } else {
            MARK(33u);
            if ((((0x6e8aa953u >> lane) & 1u) != 0u) || (((0x30024248u >> lane) & 1u) != 0u)) {
                MARK(34u);
            }
            MARK(35u);
            uint i3 = 0u;
            for (;;) {
                if (!(i3 < 1u + (lane >> 0) % 3u)) break;
                i3++;
                MARK(36u);
            }
            MARK(37u);
        }
        MARK(38u);
        uint i4 = 0u;
        for (;;) {
            if (!(i4 < 1u + (lane >> 3) % 3u)) break;
            i4++;
            MARK(39u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(40u);
                break;
            }
            case 1u: {
                MARK(41u);
                break;
            }
            case 2u: {
                MARK(42u);
                break;
            }
            case 3u: {
                MARK(43u);
                break;
            }
            }
            MARK(44u);
        }
        MARK(45u);
        if (((0x10300a20u >> lane) & 1u) != 0u) {
            if ((((0x8810243cu >> lane) & 1u) != 0u) && (((0x002010a0u >> lane) & 1u) != 0u)) {
                return;
            }
            MARK(47u);
        }
        MARK(48u);
    }
    MARK(49u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x020b23c8u >> lane) & 1u) != 0u) {
        if ((((0x6de80aa7u >> lane) & 1u) != 0u) || (((0x206482bau >> lane) & 1u) != 0u)) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    if ((COUNT & 1u) != 0u) {
        if ((COUNT & 1u) != 0u) {
            MARK(5u);
            return;
        }
        MARK(6u);
    }
    MARK(7u);
    helper0(lane);
    MARK(50u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x0bfaa8f3, 0xfa4bfc10, 0xfa4bfc10, 0x764a0153, 0x0bfaa8f3, 0x6fd104c6, 0xee79c295,
//@     0x764a0153, 0xf6ca1aa8, 0x764a0153, 0xe67f6f98, 0xe4f4c5e5, 0x2bc65a19, 0x57243ee1,
//@     0x50f09b21, 0x0bfaa8f3, 0x7717f9fc, 0x08dc2cf6, 0xa403fd5b, 0x764a0153, 0xd5cf81ae,
//@     0x77806241, 0x3a21becf, 0x46e75aeb, 0x0bfaa8f3, 0xcf61b273, 0xfc4db3fc, 0x0bfaa8f3,
//@     0x0bfaa8f3, 0xcf9f213a, 0xa403fd5b, 0x4d4324e2, 0x38dc4d95, 0x05c11eed, 0x05c11eed,
//@     0xe0a3da82, 0x38dc4d95, 0x41e996a0, 0xc7add302, 0xe0a3da82, 0x20d77349, 0xe0a3da82,
//@     0x612c3db2, 0x1f16340c, 0x7641ee40, 0x067b826b, 0xae3361ea, 0x38dc4d95, 0x98f79f34,
//@     0xabcabc3e, 0x1e908094, 0xe0a3da82, 0x3a1b37c5, 0xef47039c, 0xc46fb8f9, 0x591f9b8b
