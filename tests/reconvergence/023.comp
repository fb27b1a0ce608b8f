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
    do {
        i1++;
        MARK(2u);
        if (((0x100824c0u >> lane) & 1u) != 0u) {
            MARK(3u);
            if (lane < 28u) {
                MARK(4u);
                uint i2 = 0u;
                for (;;) {
                    if (!(i2 < 1u + (lane >> 0) % 3u)) break;
                    i2++;
                    MARK(5u);
                }
                MARK(6u);
            } else {
                MARK(7u);
                if (((lane >> 2) & 3u) == i1) {
                    MARK(8u);
                }
                MARK(9u);
                if (((lane >> 1) & 3u) == i1) {
                    MARK(10u);
                }
                MARK(11u);
            }
            MARK(12u);
        }
        MARK(13u);
        if (((lane >> 1) & 3u) == i1) {
            if ((COUNT & 1u) != 0u) {
                MARK(14u);
                continue;
            }
            MARK(15u);
        }
        MARK(16u);
    } while (i1 < 1u + (lane >> 3) % 3u);
    MARK(17u);
    if (((0xd2608ef2u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(19u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xcb4fc376, 0x94a06420, 0x43dc9928, 0x43dc9928, 0x94a06420, 0x94a06420, 0x94b8423b,
//@     0x63aef99f, 0x8d4700c2, 0x76c2fcb4, 0x0c46a0dc, 0xd1943d27, 0x0964b8fe, 0x4d80cc7e,
//@     0x8d4700c2, 0x76c2fcb4, 0xdd9924a0, 0xdd9924a0, 0x6827ba4d, 0xc1eba1ea, 0xe4b650d6,
//@     0x12bd6e8f, 0xf2379bc5, 0xdee82538, 0xcb4fc376, 0x94a06420, 0x43dc9928, 0x43dc9928,
//@     0xe1c8d794, 0xcb4fc376, 0x94a06420, 0x94a06420, 0xb1ebd8ac, 0x6391ffcf, 0x67083db0,
//@     0x67083db0, 0x6391ffcf, 0x6391ffcf, 0x01bb3e6a, 0xc9ad1940, 0x45c4a447, 0x5d99a7d9,
//@     0x36d0b882, 0x16b9ea68, 0x1b473089, 0xc9c34c80, 0x45c4a447, 0x5d99a7d9, 0xe64002b4,
//@     0xe64002b4, 0x04409e84, 0x57aefa18, 0x357954a5, 0x9afdb221, 0xbdda204e, 0x371e82b1
