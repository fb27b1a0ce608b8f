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
    for (uint i1 = 0u; i1 < 1u + (lane >> 0) % 3u; i1++) {
        MARK(2u);
        if ((((lane >> 2) & 3u) == i1) && (((lane >> 1) & 3u) == i1)) {
            MARK(3u);
            continue;
        }
        MARK(4u);
        if ((((0xc9cd8acdu >> lane) & 1u) != 0u) || (lane < 22u)) {
            MARK(5u);
            uint i2 = 0u;
            do {
                i2++;
                MARK(6u);
                if (((0x02000410u >> lane) & 1u) != 0u) {
                    MARK(7u);
                } else {
                    MARK(8u);
                }
                MARK(9u);
            } while (i2 < 1u + (lane >> 2) % 3u);
            MARK(10u);
            if (((lane >> 0) & 3u) == i1) {
                return;
            }
            MARK(12u);
            if (((lane >> 2) & 3u) == i1) {
                MARK(13u);
                if ((COUNT & 1u) != 0u) {
                    if (((0x02140200u >> lane) & 1u) != 0u) {
                        return;
                    }
                    MARK(15u);
                }
                MARK(16u);
                if ((((lane >> 2) & 3u) == i1) && (lane < 16u)) {
                    MARK(17u);
                } else {
                    MARK(18u);
                }
                MARK(19u);
            }
            MARK(20u);
        } else {
            MARK(21u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 3) % 3u; i3++) {
                MARK(22u);
                if (((0x09085360u >> lane) & 1u) != 0u) {
                    MARK(23u);
                    continue;
                }
                MARK(24u);
            }
            MARK(25u);
        }
        MARK(26u);
    }
    MARK(27u);
    if (((0x502005d3u >> lane) & 1u) != 0u) {
        MARK(28u);
        if (((0x409c10bbu >> lane) & 1u) != 0u) {
            if (lane < 13u) {
                MARK(29u);
                return;
            }
            MARK(30u);
        }
        MARK(31u);
    }
    MARK(32u);
    if ((lane < 29u) || (((0x924021d0u >> lane) & 1u) != 0u)) {
        if (((0x8e6b9304u >> lane) & 1u) != 0u) {
            MARK(33u);
            return;
        }
        MARK(34u);
    }
    MARK(35u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xb104ca63, 0xfda3bd64, 0x037ce8fc, 0xbde68a4d, 0x3e3ebea8, 0xe1837596, 0x69655c05,
//@     0x82c0f820, 0x12623086, 0x07df8692, 0x82bb7e1e, 0x4c9eb311, 0x2b64f6cc, 0x3e4fe8cc,
//@     0x7602710e, 0xa378473f, 0x2c525d55, 0x6441c9c1, 0x9b35da19, 0xa5320952, 0x12623086,
//@     0x06334aef, 0x174a704f, 0xff07dc82, 0x2b64f6cc, 0xa18e2985, 0x6cc0d423, 0xa378473f,
//@     0xeed7c8bb, 0xf67e9c03, 0x7be3faf2, 0xe78654bd, 0xc4e6ca3b, 0x7319d0cc, 0x1cffe6a8,
//@     0x68bebbb1, 0x05adfd8f, 0x2dc4d593, 0xb501938c, 0x1dcc2145, 0x2bc497c8, 0xd4145d57,
//@     0xebbb50c6, 0x39365549, 0x598ff0f0, 0x3f547704, 0x28a87e45, 0xf62e8a79, 0xd3502471,
//@     0x2a7a5573, 0x5e596381, 0xa0dccaf9, 0x2bc497c8, 0x49e407b8, 0x89d4e204, 0xc84a48ac
