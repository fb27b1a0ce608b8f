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
    for (uint i1 = 0u; i1 < 1u + (lane >> 3) % 3u; i1++) {
        MARK(2u);
        if (((0x7ddabb9eu >> lane) & 1u) != 0u) {
            MARK(3u);
            if (((0x80a01584u >> lane) & 1u) != 0u) {
                MARK(4u);
                break;
            }
            MARK(5u);
            if ((COUNT & 1u) != 0u) {
                break;
            }
            MARK(7u);
        }
        MARK(8u);
        if ((((lane >> 2) & 3u) == i1) || (lane < 6u)) {
            if ((((lane >> 2) & 3u) == i1) && (((lane >> 2) & 3u) == i1)) {
                MARK(9u);
                break;
            }
            MARK(10u);
        }
        MARK(11u);
        if (((lane >> 1) & 3u) == i1) {
            MARK(12u);
            if (((lane >> 1) & 3u) == i1) {
                if (((0x87d1a693u >> lane) & 1u) != 0u) {
                    MARK(13u);
                    continue;
                }
                MARK(14u);
            }
            MARK(15u);
        } else {
            MARK(16u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 3) % 3u; i2++) {
                MARK(17u);
                if (((0xd943c154u >> lane) & 1u) != 0u) {
                    MARK(18u);
                    return;
                }
                MARK(19u);
            }
            MARK(20u);
            if (((0x90114ca0u >> lane) & 1u) != 0u) {
                MARK(21u);
                uint i3 = 0u;
                for (;;) {
                    if (!(i3 < 1u + (lane >> 3) % 3u)) break;
                    i3++;
                    MARK(22u);
                }
                MARK(23u);
                switch ((lane >> 1) & 3u) {
                case 0u: {
                    MARK(24u);
                    break;
                }
                case 1u: {
                    MARK(25u);
                    break;
                }
                case 2u: {
                    MARK(26u);
                    break;
                }
                case 3u: {
                    MARK(27u);
                    break;
                }
                }
                MARK(28u);
            } else {
                MARK(29u);
                uint i4 = 0u;
                for (;;) {
                    if (!(i4 < 1u + (lane >> 2) % 3u)) break;
                    i4++;
                    MARK(30u);
                    if (((lane >> 1) & 3u) == i4) {
                        continue;
                    }
                    MARK(31u);
                    break;
                }
                MARK(32u);
                if (lane < 20u) {
                    if (lane < 25u) {
                        break;
                    }
                    MARK(34u);
                }
                MARK(35u);
                if ((((0x00934012u >> lane) & 1u) != 0u) && (((lane >> 0) & 3u) == i1)) {
                    if (((lane >> 1) & 3u) == i1) {
                        MARK(36u);
                        return;
                    }
                    MARK(37u);
                }
                MARK(38u);
            }
            MARK(39u);
            if (lane < 13u) {
                if (((0x28201101u >> lane) & 1u) != 0u) {
                    break;
                }
                MARK(41u);
            }
            MARK(42u);
        }
        MARK(43u);
    }
    MARK(44u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xbec44551, 0xff9fa0e9, 0x7b08f913, 0xff9fa0e9, 0xff9fa0e9, 0x6697677f, 0xb46b9784,
//@     0x7b08f913, 0x7b08f913, 0xff9fa0e9, 0xed670836, 0xff9fa0e9, 0x7b08f913, 0xff9fa0e9,
//@     0xb46b9784, 0xff9fa0e9, 0xbec44551, 0xff9fa0e9, 0xbec44551, 0xff9fa0e9, 0xff9fa0e9,
//@     0x61e5fd2b, 0xff9fa0e9, 0x7b08f913, 0xff9fa0e9, 0x2311ea48, 0xff9fa0e9, 0xff9fa0e9,
//@     0xff9fa0e9, 0xff9fa0e9, 0xff9fa0e9, 0xb46b9784, 0x4e0e891e, 0x8a820de9, 0x64c038c1,
//@     0x8a820de9, 0x8a820de9, 0xf349bee6, 0x9542aa26, 0x64c038c1, 0x64c038c1, 0x8a820de9,
//@     0x27d6b34d, 0x8a820de9, 0x64c038c1, 0x8a820de9, 0x9542aa26, 0x8a820de9, 0x4e0e891e,
//@     0x8a820de9, 0x4e0e891e, 0x8a820de9, 0x8a820de9, 0x75587d90, 0x8a820de9, 0x64c038c1
