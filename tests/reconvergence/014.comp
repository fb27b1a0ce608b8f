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
        if (((0xe865b251u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    if ((lane < 7u) || (((0x28d3f1b2u >> lane) & 1u) != 0u)) {
        if ((lane < 20u) && (((0xdc2a5d8bu >> lane) & 1u) != 0u)) {
            MARK(5u);
            return;
        }
        MARK(6u);
    }
    MARK(7u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 3) % 3u; i1++) {
        MARK(8u);
        uint i2 = 0u;
        while (i2 < 1u + (lane >> 2) % 3u) {
            i2++;
            MARK(9u);
            if (((lane >> 1) & 3u) == i1) {
                MARK(10u);
                if (((0x57843dd7u >> lane) & 1u) != 0u) {
                    if (((lane >> 1) & 3u) == i2) {
                        MARK(11u);
                        continue;
                    }
                    MARK(12u);
                }
                MARK(13u);
                if (lane < 23u) {
                    if ((COUNT & 1u) != 0u) {
                        break;
                    }
                    MARK(15u);
                }
                MARK(16u);
                if ((((lane >> 1) & 3u) == i2) || (((lane >> 0) & 3u) == i2)) {
                    MARK(17u);
                    continue;
                }
                MARK(18u);
            } else {
                MARK(19u);
                if (((lane >> 0) & 3u) == i1) {
                    MARK(20u);
                }
                MARK(21u);
            }
            MARK(22u);
            if (((0x62507a2fu >> lane) & 1u) != 0u) {
                MARK(23u);
                break;
            }
            MARK(24u);
            if (((0x3092d020u >> lane) & 1u) != 0u) {
                if (((lane >> 2) & 3u) == i1) {
                    MARK(25u);
                    break;
                }
                MARK(26u);
            }
            MARK(27u);
        }
        MARK(28u);
    }
    MARK(29u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xfdfe0724, 0x2a432500, 0x1149ac3c, 0x2a432500, 0xfdfe0724, 0x1149ac3c, 0xfdfe0724,
//@     0x2a432500, 0x2a432500, 0xfdfe0724, 0x97bad823, 0xbdcfebdd, 0xfdfe0724, 0xfdfe0724,
//@     0x2a432500, 0xfdfe0724, 0xfdfe0724, 0x2a432500, 0xfdfe0724, 0x9c7ce144, 0xcbf843e7,
//@     0x640e6c06, 0x27f0b8b5, 0x34432295, 0x454635f0, 0x9a03492f, 0x4f824d8d, 0x0acf847a,
//@     0x3f9e2079, 0xf4045290, 0x3515f1d6, 0xa677dc6e, 0x90fedd24, 0x930b70b2, 0x8c38d0cf,
//@     0x930b70b2, 0x90fedd24, 0x8c38d0cf, 0x90fedd24, 0x930b70b2, 0x930b70b2, 0x90fedd24,
//@     0x2793c4fe, 0xf15e9ee3, 0x90fedd24, 0x90fedd24, 0x930b70b2, 0x90fedd24, 0x90fedd24,
//@     0x930b70b2, 0x90fedd24, 0x765c81df, 0x1ee4aa41, 0xb5ff764b, 0xaf1e943f, 0x36b1b8b8
