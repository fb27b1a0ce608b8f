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
    if (lane < 20u) {
        MARK(2u);
        if (((0x2ffacb42u >> lane) & 1u) != 0u) {
            MARK(3u);
            if ((((0xebaebdbcu >> lane) & 1u) != 0u) && (((0x00000938u >> lane) & 1u) != 0u)) {
                return;
            }
            MARK(5u);
        } else {
            MARK(6u);
            if (((0x8f3f1aafu >> lane) & 1u) != 0u) {
                MARK(7u);
                return;
            }
            MARK(8u);
        }
        MARK(9u);
        if ((COUNT & 1u) != 0u) {
            if (((0x20a2b092u >> lane) & 1u) != 0u) {
                MARK(10u);
                return;
            }
            MARK(11u);
        }
        MARK(12u);
    }
    MARK(13u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(14u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(15u);
            if (((0x00500200u >> lane) & 1u) != 0u) {
                MARK(16u);
                return;
            }
            MARK(17u);
            if (lane < 23u) {
                MARK(18u);
            } else {
                MARK(19u);
            }
            MARK(20u);
            if (((0x0b4670cau >> lane) & 1u) != 0u) {
                MARK(21u);
                return;
            }
            MARK(22u);
            break;
        }
        case 1u: {
            MARK(23u);
            if (((0xc7d3fbfcu >> lane) & 1u) != 0u) {
                MARK(24u);
                continue;
            }
            MARK(25u);
            if ((((lane >> 2) & 3u) == i1) && (((0x85868006u >> lane) & 1u) != 0u)) {
                return;
            }
            MARK(27u);
            if (((lane >> 0) & 3u) == i1) {
                if (((0xb784c323u >> lane) & 1u) != 0u) {
                    MARK(28u);
                    continue;
                }
                MARK(29u);
            }
            MARK(30u);
            break;
        }
        case 2u: {
            MARK(31u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 3) % 3u; i2++) {
                MARK(32u);
            }
            MARK(33u);
            if (((lane >> 1) & 3u) == i1) {
                MARK(34u);
            } else {
                MARK(35u);
            }
            MARK(36u);
            break;
        }
        case 3u: {
            MARK(37u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(38u);
                break;
            }
            case 1u: {
                MARK(39u);
                break;
            }
            case 2u: {
                MARK(40u);
                break;
            }
            case 3u: {
                MARK(41u);
                break;
            }
            }
            MARK(42u);
            break;
        }
        }
        MARK(43u);
    } while (i1 < 1u + (lane >> 1) % 3u);
    MARK(44u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x0ea29a06, 0xf00b06fb, 0x0ea29a06, 0x0ea29a06, 0xf65c4e86, 0x0ea29a06, 0x0ffecf48,
//@     0x0ea29a06, 0x7088672e, 0x336a4482, 0x63876fea, 0x7088672e, 0x0ea29a06, 0x551dee20,
//@     0x2a68933b, 0xb406b596, 0x0ea29a06, 0x295947be, 0x0ea29a06, 0xb47cdec9, 0xe92a690b,
//@     0xc96a3c89, 0xc9595fb7, 0xe911f2f8, 0xf6f14f81, 0xea2eceb3, 0xa3287e44, 0xa67c04f7,
//@     0xe3268282, 0x52c83bb1, 0x42fd4321, 0x8c2dcd67, 0x18e71979, 0x99755438, 0x18e71979,
//@     0x18e71979, 0x4ae03477, 0x18e71979, 0xf1f5395e, 0x18e71979, 0x0b8ff726, 0x7a4e5ac7,
//@     0x416565ea, 0x0b8ff726, 0x18e71979, 0xa53a7967, 0xf7b26fbd, 0x9516c7e4, 0x18e71979,
//@     0xde744fe2, 0x18e71979, 0x93818fce, 0xcd8b3d59, 0xd7c024dd, 0x3fa3b37a, 0x1e419929
