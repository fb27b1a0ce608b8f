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
    MARK(3u);
    if (((0xca24d9f7u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(5u);
    if (((0xe6fcec4bu >> lane) & 1u) != 0u) {
        if (((0x7e856b69u >> lane) & 1u) != 0u) {
            MARK(6u);
            return;
        }
        MARK(7u);
    }
    MARK(8u);
    if (((0x68080080u >> lane) & 1u) != 0u) {
        MARK(9u);
        if (((0x18f80c01u >> lane) & 1u) != 0u) {
            if (((0x22600490u >> lane) & 1u) != 0u) {
                MARK(10u);
                return;
            }
            MARK(11u);
        }
        MARK(12u);
        if ((((0x00486024u >> lane) & 1u) != 0u) && (((0xedfb982fu >> lane) & 1u) != 0u)) {
            MARK(13u);
            return;
        }
        MARK(14u);
    }
    MARK(15u);
}

void body(uint lane)
{
    MARK(1u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 0) % 3u; i1++) {
        MARK(2u);
        helper0(lane);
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
//@ expect result = 0x80cb2a30, 0x3f955d26, 0xb9ea3ce1, 0xcf8535db, 0x3f955d26, 0xb9ea3ce1, 0x80cb2a30,
//@     0x3f955d26, 0xb9ea3ce1, 0xe7431c4f, 0x2e4aaa89, 0xb9ea3ce1, 0x80cb2a30, 0xb5b728ce,
//@     0xb9ea3ce1, 0x80cb2a30, 0x402ae4d1, 0xd346b354, 0x80cb2a30, 0x280c80f5, 0xd68699ac,
//@     0x80cb2a30, 0x2e4aaa89, 0x39c4e996, 0xe7431c4f, 0x3f955d26, 0x39c4e996, 0x80cb2a30,
//@     0x402ae4d1, 0x39c4e996, 0x80cb2a30, 0x3f955d26, 0x438e131e, 0x286066ed, 0xbdb79c03,
//@     0x6fecdcfc, 0x286066ed, 0xbdb79c03, 0x438e131e, 0x286066ed, 0xbdb79c03, 0x8ccc3817,
//@     0x81319e35, 0xbdb79c03, 0x438e131e, 0x082e290e, 0xbdb79c03, 0x438e131e, 0xf6d6b886,
//@     0x34921194, 0x438e131e, 0x0c84d354, 0xc6c42cf3, 0x438e131e, 0x81319e35, 0x72420e67
