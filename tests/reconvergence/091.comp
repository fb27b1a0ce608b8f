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
    MARK(9u);
    if ((COUNT & 1u) != 0u) {
        MARK(10u);
        return;
    }
    MARK(11u);
    if ((((0x26b7cb4du >> lane) & 1u) != 0u) && (lane < 2u)) {
        if (((0x40118284u >> lane) & 1u) != 0u) {
            MARK(12u);
            return;
        }
        MARK(13u);
    }
    MARK(14u);
    if (((0x90c1913du >> lane) & 1u) != 0u) {
        if (((0x89111180u >> lane) & 1u) != 0u) {
            MARK(15u);
            return;
        }
        MARK(16u);
    }
    MARK(17u);
}

void body(uint lane)
{
    MARK(1u);
    if (((COUNT & 1u) != 0u) && (lane < 13u)) {
        if (((0x00021f02u >> lane) & 1u) != 0u) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 0) % 3u; i1++) {
        MARK(5u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(6u);
            if (((0x175419abu >> lane) & 1u) != 0u) {
                continue;
            }
            MARK(8u);
            helper0(lane);
            MARK(18u);
        } while (i2 < 1u + (lane >> 0) % 3u);
        MARK(19u);
        if (((lane >> 0) & 3u) == i1) {
            if (lane < 6u) {
                break;
            }
            MARK(21u);
        }
        MARK(22u);
    }
    MARK(23u);
    if (((0x800c0dc1u >> lane) & 1u) != 0u) {
        MARK(24u);
        return;
    }
    MARK(25u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x902c3742, 0xbdcd57de, 0xb3b7af64, 0xbfae49ab, 0xbb1d991d, 0x6d7bb629, 0xb3dba4d2,
//@     0x5b29ebb9, 0x5e8a666e, 0x4b25ad7d, 0x27558b67, 0x4011a6b1, 0xe6150cc8, 0xbe330918,
//@     0x0e859462, 0x4b25ad7d, 0xa4bc26c6, 0xe780cb67, 0x3f50b908, 0x27558b67, 0xa07463c9,
//@     0x4b25ad7d, 0xa3d7e71e, 0x3bb4d24b, 0xe6150cc8, 0xd92127fe, 0x939682e2, 0x4b25ad7d,
//@     0x820d30d5, 0xe780cb67, 0x4b25ad7d, 0x30331566, 0xe7ebabdf, 0x938db6a4, 0xac02ef9d,
//@     0x11a4ceff, 0x6f45d424, 0x27fe0eea, 0x47d3ca8e, 0x3e6dd6a2, 0x5b1d32e2, 0x702c592f,
//@     0xc989176d, 0xa4123f76, 0xe3991ab3, 0x7038a3de, 0xa6249048, 0x702c592f, 0xc8a2ddd7,
//@     0x5b634902, 0x7c5be85e, 0xc989176d, 0xdee3c401, 0x702c592f, 0xf193b701, 0xd478e5b7
