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
    MARK(25u);
    if ((lane < 6u) || (lane < 17u)) {
        MARK(26u);
        if ((COUNT & 1u) != 0u) {
            if (((0x24620900u >> lane) & 1u) != 0u) {
                MARK(27u);
                return;
            }
            MARK(28u);
        }
        MARK(29u);
        uint i1 = 0u;
        for (;;) {
            if (!(i1 < 1u + (lane >> 0) % 3u)) break;
            i1++;
            MARK(30u);
        }
        MARK(31u);
    }
    MARK(32u);
    if ((((0x6f0264fdu >> lane) & 1u) != 0u) && (((0x10049234u >> lane) & 1u) != 0u)) {
        MARK(33u);
        return;
    }
    MARK(34u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 1) & 3u) {
    case 0u: {
        MARK(2u);
        if (((0xfa11a043u >> lane) & 1u) != 0u) {
            MARK(3u);
            return;
        }
        MARK(4u);
        break;
    }
    case 1u: {
        MARK(5u);
        if (((0x501310c1u >> lane) & 1u) != 0u) {
            if (((0x04600041u >> lane) & 1u) != 0u) {
                MARK(6u);
                return;
            }
            MARK(7u);
        }
        MARK(8u);
        break;
    }
    case 2u: {
        MARK(9u);
        if (((0x35b4abcdu >> lane) & 1u) != 0u) {
            MARK(10u);
            return;
        }
        MARK(11u);
        if (((0x3bda93ffu >> lane) & 1u) != 0u) {
            return;
        }
        MARK(13u);
        if (lane < 24u) {
            MARK(14u);
            if (lane < 29u) {
                MARK(15u);
            } else {
                MARK(16u);
            }
            MARK(17u);
        }
        MARK(18u);
        break;
    }
    case 3u: {
        MARK(19u);
        if ((((0x2dff3e3eu >> lane) & 1u) != 0u) && ((COUNT & 1u) != 0u)) {
            if (lane < 29u) {
                MARK(20u);
                return;
            }
            MARK(21u);
        }
        MARK(22u);
        if (((0x400800b3u >> lane) & 1u) != 0u) {
            MARK(23u);
            return;
        }
        MARK(24u);
        helper0(lane);
        MARK(35u);
        break;
    }
    }
    MARK(36u);
    if (((0x74ac0504u >> lane) & 1u) != 0u) {
        MARK(37u);
        if (((0x2f614d25u >> lane) & 1u) != 0u) {
            if (lane < 13u) {
                MARK(38u);
                return;
            }
            MARK(39u);
        }
        MARK(40u);
    }
    MARK(41u);
    if (lane < 16u) {
        return;
    }
    MARK(43u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x7026a63c, 0x7026a63c, 0x570cad2b, 0x24386770, 0x8e06fd28, 0x8e06fd28, 0xb1b4671d,
//@     0xf240ce64, 0x5a3120f2, 0xb867e533, 0x570cad2b, 0x24386770, 0x8e06fd28, 0xd48dac8e,
//@     0x00637bee, 0xb1b4671d, 0x7026a63c, 0xad729593, 0x73a43c47, 0x73a43c47, 0xd48dac8e,
//@     0xd48dac8e, 0xc56306ca, 0x08b4bd85, 0xad729593, 0x7026a63c, 0xb98e01fe, 0xfee528b2,
//@     0xd48dac8e, 0xd48dac8e, 0xf240ce64, 0xc56306ca, 0xc37ed224, 0xc37ed224, 0x0570ed25,
//@     0x8087d187, 0x2301e89f, 0x2301e89f, 0x36c25b01, 0x4a0c203a, 0x2666a39a, 0xda6bc985,
//@     0x0570ed25, 0x8087d187, 0x2301e89f, 0x07266467, 0x6c804795, 0x36c25b01, 0xc37ed224,
//@     0xb7fd5372, 0xa96e9330, 0xa96e9330, 0x07266467, 0x07266467, 0x399a879b, 0xc5d69347
