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
    MARK(14u);
    uint i2 = 0u;
    for (;;) {
        if (!(i2 < 1u + (lane >> 2) % 3u)) break;
        i2++;
        MARK(15u);
        if (((0x0a802301u >> lane) & 1u) != 0u) {
            if ((lane < 6u) && (((0x72020004u >> lane) & 1u) != 0u)) {
                MARK(16u);
                break;
            }
            MARK(17u);
        }
        MARK(18u);
        if (((0x8c1745a7u >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                return;
            }
            MARK(20u);
        }
        MARK(21u);
    }
    MARK(22u);
    if ((lane < 23u) && (lane < 4u)) {
        MARK(23u);
        return;
    }
    MARK(24u);
}

void body(uint lane)
{
    MARK(1u);
    if (lane < 26u) {
        if ((((0xc8a70639u >> lane) & 1u) != 0u) || (((0x5ba91fafu >> lane) & 1u) != 0u)) {
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    if (((0xfcbd04c3u >> lane) & 1u) != 0u) {
        MARK(5u);
        if ((COUNT & 1u) != 0u) {
            return;
        }
        MARK(7u);
        if (((0x71545a13u >> lane) & 1u) != 0u) {
            if (((0x18021081u >> lane) & 1u) != 0u) {
                MARK(8u);
                return;
            }
            MARK(9u);
        }
        MARK(10u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(11u);
            if (((0x66194cb1u >> lane) & 1u) != 0u) {
                break;
            }
            MARK(13u);
            helper0(lane);
            MARK(25u);
            if (((0xe5eeac76u >> lane) & 1u) != 0u) {
                break;
            }
            MARK(27u);
        } while (i1 < 1u + (lane >> 1) % 3u);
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
//@ expect result = 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0x4cd6b50e,
//@     0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0xe6b3c11a,
//@     0xe6b3c11a, 0xe6b3c11a, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0x4eaef5e7,
//@     0xfdfe0724, 0xe6b3c11a, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0x5a2a44dc, 0xbfa16d20,
//@     0x98026a56, 0xcd743437, 0xcd743437, 0xecd3c45f, 0x90fedd24, 0x90fedd24, 0x90fedd24,
//@     0x90fedd24, 0x90fedd24, 0x90fedd24, 0x65d17824, 0x90fedd24, 0x90fedd24, 0x90fedd24,
//@     0x90fedd24, 0x90fedd24, 0x90fedd24, 0xccf397f8, 0xccf397f8, 0xccf397f8, 0x90fedd24,
//@     0x90fedd24, 0x90fedd24, 0x90fedd24, 0x8dfb34e6, 0x90fedd24, 0xccf397f8, 0x90fedd24
