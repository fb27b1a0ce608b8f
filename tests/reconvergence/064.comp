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
    if ((lane < 9u) && (lane < 13u)) {
        MARK(2u);
        if (((0x613348a1u >> lane) & 1u) != 0u) {
            if (lane < 26u) {
                MARK(3u);
                return;
            }
            MARK(4u);
        }
        MARK(5u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(6u);
            if (((0x10aa3680u >> lane) & 1u) != 0u) {
                if (((0x92930ae7u >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(8u);
            }
            MARK(9u);
            if ((((0xda34ce4eu >> lane) & 1u) != 0u) && (((lane >> 2) & 3u) == i1)) {
                MARK(10u);
                break;
            }
            MARK(11u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(12u);
                break;
            }
            case 1u: {
                MARK(13u);
                break;
            }
            case 2u: {
                MARK(14u);
                break;
            }
            case 3u: {
                MARK(15u);
                break;
            }
            }
            MARK(16u);
        } while (i1 < 1u + (lane >> 0) % 3u);
        MARK(17u);
        if ((((0x320b2000u >> lane) & 1u) != 0u) && (((0x2b427055u >> lane) & 1u) != 0u)) {
            if (((0x00022f42u >> lane) & 1u) != 0u) {
                MARK(18u);
                return;
            }
            MARK(19u);
        }
        MARK(20u);
    }
    MARK(21u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xb78b7720, 0xcfdf4986, 0x53ee65a5, 0x31eac1eb, 0x2a7b3ff6, 0xb78b7720, 0x3670816a,
//@     0xb78b7720, 0xe00b7f8e, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17,
//@     0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17,
//@     0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17,
//@     0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0xa31b6e17, 0x7158e89e, 0xdaf80506, 0x96597d3b,
//@     0x1ad245d0, 0xf769f952, 0x7158e89e, 0xb221e862, 0x7158e89e, 0xe97fb7e6, 0x2bc911b1,
//@     0x2bc911b1, 0x2bc911b1, 0x2bc911b1, 0x2bc911b1, 0x2bc911b1, 0x2bc911b1, 0x2bc911b1,
//@     0x2bc911b1, 0x2bc911b1, 0x2bc911b1, 0x2bc911b1, 0x2bc911b1, 0x2bc911b1, 0x2bc911b1
