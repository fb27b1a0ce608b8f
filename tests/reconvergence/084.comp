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
    if (((0x40a60930u >> lane) & 1u) != 0u) {
        if (((0xa32420b0u >> lane) & 1u) != 0u) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    if ((((0x41e600a1u >> lane) & 1u) != 0u) && (((0x20053802u >> lane) & 1u) != 0u)) {
        MARK(5u);
        uint i1 = 0u;
        while (i1 < 1u + (lane >> 3) % 3u) {
            i1++;
            MARK(6u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(7u);
                break;
            }
            case 1u: {
                MARK(8u);
                break;
            }
            case 2u: {
                MARK(9u);
                break;
            }
            case 3u: {
                MARK(10u);
                break;
            }
            }
            MARK(11u);
        }
        MARK(12u);
        if (lane < 7u) {
            return;
        }
        MARK(14u);
    } else {
        MARK(15u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(16u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 2) % 3u; i2++) {
                MARK(17u);
            }
            MARK(18u);
            if (((COUNT & 1u) != 0u) && (lane < 14u)) {
                MARK(19u);
                return;
            }
            MARK(20u);
            break;
        }
        case 1u: {
            MARK(21u);
            if ((COUNT & 1u) != 0u) {
                MARK(22u);
            } else {
                MARK(23u);
            }
            MARK(24u);
            if (((0x30001075u >> lane) & 1u) != 0u) {
                if (((0x410212c2u >> lane) & 1u) != 0u) {
                    MARK(25u);
                    return;
                }
                MARK(26u);
            }
            MARK(27u);
            break;
        }
        case 2u: {
            MARK(28u);
            if (((0x87495cd6u >> lane) & 1u) != 0u) {
                MARK(29u);
            } else {
                MARK(30u);
            }
            MARK(31u);
            break;
        }
        case 3u: {
            MARK(32u);
            if (((0x09108400u >> lane) & 1u) != 0u) {
                MARK(33u);
            }
            MARK(34u);
            if (lane < 16u) {
                MARK(35u);
            }
            MARK(36u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(37u);
                break;
            }
            case 1u: {
                MARK(38u);
                break;
            }
            case 2u: {
                MARK(39u);
                break;
            }
            case 3u: {
                MARK(40u);
                break;
            }
            }
            MARK(41u);
            break;
        }
        }
        MARK(42u);
    }
    MARK(43u);
    if (((0xc5b47148u >> lane) & 1u) != 0u) {
        if (((COUNT & 1u) != 0u) || (((0x29f82094u >> lane) & 1u) != 0u)) {
            MARK(44u);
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
//@ expect result = 0x6869067e, 0x6869067e, 0x4cf92dab, 0x984a1830, 0xb238400c, 0xb238400c, 0xdeb6ea29,
//@     0x3983cff2, 0xa34c9adf, 0x3ad3a3ae, 0x645e02d0, 0x5352e415, 0xb609a403, 0xda755577,
//@     0xdeb6ea29, 0x445db16f, 0xe7ee54ea, 0xb709485b, 0xb238400c, 0x645e02d0, 0xda755577,
//@     0xb238400c, 0x98130dcf, 0x7c16140b, 0xd2abe41e, 0x6869067e, 0x984a1830, 0x645e02d0,
//@     0xc8774174, 0xc8774174, 0x601007b4, 0xc66e0d0e, 0x35b2ce3d, 0x35b2ce3d, 0x7207cb95,
//@     0xd1492471, 0x1c8a3f6a, 0x1c8a3f6a, 0xe1bdec4f, 0x03365f7e, 0xe721a936, 0xa5a12e71,
//@     0x0a559b3f, 0x346ebb11, 0xd2baa683, 0x0588beec, 0xe1bdec4f, 0x34dc938e, 0xa5788d97,
//@     0x6af627d2, 0x1c8a3f6a, 0x0a559b3f, 0x0588beec, 0x1c8a3f6a, 0x0306886c, 0x6d67faaf
