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
    MARK(7u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 1) % 3u; i1++) {
        MARK(8u);
        if (((lane >> 1) & 3u) == i1) {
            continue;
        }
        MARK(9u);
        break;
    }
    MARK(10u);
    uint i2 = 0u;
    while (i2 < 1u + (lane >> 1) % 3u) {
        i2++;
        MARK(11u);
    }
    MARK(12u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(2u);
        if (((0x52b58d75u >> lane) & 1u) != 0u) {
            MARK(3u);
            if (((0x37c04b09u >> lane) & 1u) != 0u) {
                MARK(4u);
            } else {
                MARK(5u);
            }
            MARK(6u);
            helper0(lane);
            MARK(13u);
            if (((0x3fcb9b3eu >> lane) & 1u) != 0u) {
                return;
            }
            MARK(15u);
        }
        MARK(16u);
        break;
    }
    case 1u: {
        MARK(17u);
        if (((0x9882a0e8u >> lane) & 1u) != 0u) {
            if ((lane < 14u) && (((0x04460004u >> lane) & 1u) != 0u)) {
                MARK(18u);
                return;
            }
            MARK(19u);
        }
        MARK(20u);
        break;
    }
    case 2u: {
        MARK(21u);
        if ((COUNT & 1u) != 0u) {
            MARK(22u);
            uint i3 = 0u;
            do {
                i3++;
                MARK(23u);
                if (((lane >> 1) & 3u) == i3) {
                    continue;
                }
                MARK(24u);
                break;
            } while (i3 < 1u + (lane >> 1) % 3u);
            MARK(25u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(26u);
                break;
            }
            case 1u: {
                MARK(27u);
                break;
            }
            case 2u: {
                MARK(28u);
                break;
            }
            case 3u: {
                MARK(29u);
                break;
            }
            }
            MARK(30u);
        }
        MARK(31u);
        if (((0x1b426260u >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                return;
            }
            MARK(33u);
        }
        MARK(34u);
        if (((0xd181280cu >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                return;
            }
            MARK(36u);
        }
        MARK(37u);
        break;
    }
    case 3u: {
        MARK(38u);
        uint i4 = 0u;
        do {
            i4++;
            MARK(39u);
            if (((0x1be73456u >> lane) & 1u) != 0u) {
                if (((0xb0f503e1u >> lane) & 1u) != 0u) {
                    break;
                }
                MARK(41u);
            }
            MARK(42u);
            if (((lane >> 0) & 3u) == i4) {
                MARK(43u);
            }
            MARK(44u);
            if (((lane >> 2) & 3u) == i4) {
                if ((((0x84060800u >> lane) & 1u) != 0u) || (lane < 21u)) {
                    MARK(45u);
                    break;
                }
                MARK(46u);
            }
            MARK(47u);
        } while (i4 < 1u + (lane >> 3) % 3u);
        MARK(48u);
        break;
    }
    }
    MARK(49u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x58d31a67, 0x49294e73, 0x2ce3f923, 0x49294e73, 0x49acabbe, 0x3af32fce, 0x3af32fce,
//@     0x3af32fce, 0xccee8119, 0x81fd1866, 0xccee8119, 0x806cb564, 0xe3423eb3, 0x5bb0906c,
//@     0xa24a065f, 0x8b2dfc33, 0xaf057a06, 0x49294e73, 0xa485f1d3, 0x49294e73, 0x49acabbe,
//@     0x49acabbe, 0x49acabbe, 0x3af32fce, 0xf7438e47, 0x81fd1866, 0xccee8119, 0x81fd1866,
//@     0x708554d7, 0x94670762, 0xfa852d3a, 0xfa852d3a, 0x523fd595, 0x42780b36, 0xd27d0e63,
//@     0x42780b36, 0x217fc41d, 0xdc8f68aa, 0xdc8f68aa, 0xdc8f68aa, 0xaf18dd8b, 0xbfbf584b,
//@     0xaf18dd8b, 0x25330f55, 0xda86a03c, 0x23a85f36, 0x41e0fb73, 0x4635d934, 0x29984c3f,
//@     0x42780b36, 0x76adea30, 0x42780b36, 0x217fc41d, 0x217fc41d, 0x217fc41d, 0xdc8f68aa
