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
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 0) % 3u)) break;
        i1++;
        MARK(2u);
        if (((0xc251429du >> lane) & 1u) != 0u) {
            MARK(3u);
            if ((((0x00800080u >> lane) & 1u) != 0u) || (((lane >> 0) & 3u) == i1)) {
                MARK(4u);
                break;
            }
            MARK(5u);
            if (((0x2a8f6ecau >> lane) & 1u) != 0u) {
                MARK(6u);
                if (((0x7f57d549u >> lane) & 1u) != 0u) {
                    if (((0x4c539830u >> lane) & 1u) != 0u) {
                        break;
                    }
                    MARK(8u);
                }
                MARK(9u);
                if (((0xdb625565u >> lane) & 1u) != 0u) {
                    MARK(10u);
                } else {
                    MARK(11u);
                }
                MARK(12u);
                uint i2 = 0u;
                for (;;) {
                    if (!(i2 < 1u + (lane >> 3) % 3u)) break;
                    i2++;
                    MARK(13u);
                }
                MARK(14u);
            }
            MARK(15u);
        }
        MARK(16u);
    }
    MARK(17u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x6d20e72e, 0xcc494c7b, 0xb1d12484, 0x3217d1a9, 0x13c7b1ee, 0xb5998c18, 0x6bc9260e,
//@     0x8ff23437, 0xb5998c18, 0x8ff23437, 0xcc494c7b, 0xb5998c18, 0x6bc9260e, 0xcc494c7b,
//@     0x830f9f43, 0x6bc9260e, 0x72bbe732, 0xb5998c18, 0x6bc9260e, 0xcc494c7b, 0x18eaa56c,
//@     0x6bc9260e, 0xb1d12484, 0xb5998c18, 0x6bc9260e, 0x8ff23437, 0xb5998c18, 0x6bc9260e,
//@     0xcc494c7b, 0xb5998c18, 0x6d20e72e, 0x13c7b1ee, 0x742cfbec, 0x195936a1, 0x1ec94a99,
//@     0xc995b09f, 0x87517643, 0x57e0f22b, 0x82b8828f, 0x973145c2, 0x57e0f22b, 0x973145c2,
//@     0x195936a1, 0x57e0f22b, 0x82b8828f, 0x195936a1, 0x35652b90, 0x82b8828f, 0x2afe8079,
//@     0x57e0f22b, 0x82b8828f, 0x195936a1, 0xe990713e, 0x82b8828f, 0x1ec94a99, 0x57e0f22b
