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
    MARK(5u);
    for (uint i3 = 0u; i3 < 1u + (lane >> 0) % 3u; i3++) {
        MARK(6u);
        if (((lane >> 0) & 3u) == i3) {
            continue;
        }
        MARK(7u);
        break;
    }
    MARK(8u);
    if (((0x00002012u >> lane) & 1u) != 0u) {
        if (((0x80110028u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(10u);
    }
    MARK(11u);
}

void helper1(uint lane)
{
    MARK(16u);
    if (((0x10260212u >> lane) & 1u) != 0u) {
        if (((0x0134300au >> lane) & 1u) != 0u) {
            MARK(17u);
            return;
        }
        MARK(18u);
    }
    MARK(19u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0xb77216b4u >> lane) & 1u) != 0u) {
        MARK(2u);
        for (uint i1 = 0u; i1 < 1u + (lane >> 2) % 3u; i1++) {
            MARK(3u);
            uint i2 = 0u;
            do {
                i2++;
                MARK(4u);
                helper0(lane);
                MARK(12u);
            } while (i2 < 1u + (lane >> 0) % 3u);
            MARK(13u);
        }
        MARK(14u);
    } else {
        MARK(15u);
        helper1(lane);
        MARK(20u);
        if ((((0x84494110u >> lane) & 1u) != 0u) || (((0x3a0018b0u >> lane) & 1u) != 0u)) {
            return;
        }
        MARK(22u);
    }
    MARK(23u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x93ebcbf0, 0x3ad0996e, 0x967d3265, 0x93ebcbf0, 0xf803b832, 0x59d83c3c, 0x93ebcbf0,
//@     0xb49f222a, 0x8cc7adfd, 0x5df05929, 0x5e625c21, 0x8cc7adfd, 0x78e54375, 0x93ebcbf0,
//@     0x8cc7adfd, 0x93ebcbf0, 0x8cc7adfd, 0x59d83c3c, 0x3ad0996e, 0x8cc7adfd, 0xc6f46626,
//@     0x5df05929, 0x5e625c21, 0x93ebcbf0, 0x78e54375, 0xb3e7ff02, 0x967d3265, 0x8cc7adfd,
//@     0x2e8c045e, 0x59d83c3c, 0x93ebcbf0, 0xb49f222a, 0x3bbaca06, 0x21cbfc1e, 0xea4a634a,
//@     0x3bbaca06, 0x56c6a224, 0xbcc17804, 0x3bbaca06, 0x9ffa7747, 0x137ea889, 0xff3cc1ad,
//@     0x7cbe8239, 0x137ea889, 0x3bef744f, 0x3bbaca06, 0x137ea889, 0x3bbaca06, 0x137ea889,
//@     0xbcc17804, 0x21cbfc1e, 0x137ea889, 0x2a85b27c, 0xff3cc1ad, 0x7cbe8239, 0x3bbaca06
