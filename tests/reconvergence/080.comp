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
    while (i1 < 1u + (lane >> 0) % 3u) {
        i1++;
        MARK(2u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(3u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 1) % 3u)) break;
                i2++;
                MARK(4u);
            }
            MARK(5u);
            break;
        }
        case 1u: {
            MARK(6u);
            uint i3 = 0u;
            do {
                i3++;
                MARK(7u);
            } while (i3 < 1u + (lane >> 0) % 3u);
            MARK(8u);
            break;
        }
        case 2u: {
            MARK(9u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(10u);
                break;
            }
            case 1u: {
                MARK(11u);
                break;
            }
            case 2u: {
                MARK(12u);
                break;
            }
            case 3u: {
                MARK(13u);
                break;
            }
            }
            MARK(14u);
            break;
        }
        case 3u: {
            MARK(15u);
            if ((((0x56d88001u >> lane) & 1u) != 0u) || (((0xa0010000u >> lane) & 1u) != 0u)) {
                MARK(16u);
            } else {
                MARK(17u);
            }
            MARK(18u);
            if (((lane >> 1) & 3u) == i1) {
                MARK(19u);
            } else {
                MARK(20u);
            }
            MARK(21u);
            if (((lane >> 1) & 3u) == i1) {
                break;
            }
            MARK(23u);
            break;
        }
        }
        MARK(24u);
        uint i4 = 0u;
        do {
            i4++;
            MARK(25u);
            if (lane < 16u) {
                if (((0x00400000u >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(27u);
            }
            MARK(28u);
        } while (i4 < 1u + (lane >> 1) % 3u);
        MARK(29u);
        uint i5 = 0u;
        do {
            i5++;
            MARK(30u);
            if ((COUNT & 1u) != 0u) {
                if ((lane < 6u) || (((lane >> 0) & 3u) == i1)) {
                    MARK(31u);
                    break;
                }
                MARK(32u);
            }
            MARK(33u);
        } while (i5 < 1u + (lane >> 0) % 3u);
        MARK(34u);
    }
    MARK(35u);
    if (((COUNT & 1u) != 0u) && (((0x114c4229u >> lane) & 1u) != 0u)) {
        if ((lane < 13u) && (((0x00440308u >> lane) & 1u) != 0u)) {
            MARK(36u);
            return;
        }
        MARK(37u);
    }
    MARK(38u);
    if ((COUNT & 1u) != 0u) {
        if ((COUNT & 1u) != 0u) {
            MARK(39u);
            return;
        }
        MARK(40u);
    }
    MARK(41u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xa9f44139, 0x4f47da23, 0x8f9fd944, 0x15477f35, 0x6ff623ea, 0xc945f1dc, 0x70125c8a,
//@     0x1433a037, 0x5b585b64, 0x3f41fd9b, 0x54d35bc1, 0x11f987f3, 0xbf46c1ef, 0xb02acf0f,
//@     0x5137b6db, 0x8d2d72eb, 0x6169748d, 0x7646d8f1, 0x6b524fe0, 0x7882e7cb, 0x6f5b249d,
//@     0x944f761f, 0x30139e71, 0xeabaf8f5, 0x27e130e6, 0x34e13206, 0x4c25379a, 0x77b2f8e4,
//@     0x304d828b, 0x4cc55874, 0xbbe940d5, 0x5b2813aa, 0x543a2f29, 0x3b8bd55e, 0xdcae74b4,
//@     0x86d11cd0, 0x07184700, 0xdee0bb1f, 0xc68ed7fd, 0x94bf5a95, 0x3d37334b, 0x3a300d11,
//@     0xa9d644aa, 0xd3f9254a, 0x8f5ac39e, 0x146d3a0b, 0xa797979e, 0x0e00e7b3, 0x2a642b2c,
//@     0xc54bda31, 0xac2cb794, 0xa74c9daa, 0xe31f6898, 0xb5617d8e, 0x4d1cc299, 0x81651557
