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
        for (uint i2 = 0u; i2 < 1u + (lane >> 3) % 3u; i2++) {
            MARK(3u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(4u);
                break;
            }
            case 1u: {
                MARK(5u);
                break;
            }
            case 2u: {
                MARK(6u);
                break;
            }
            case 3u: {
                MARK(7u);
                break;
            }
            }
            MARK(8u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(9u);
                break;
            }
            case 1u: {
                MARK(10u);
                break;
            }
            case 2u: {
                MARK(11u);
                break;
            }
            case 3u: {
                MARK(12u);
                break;
            }
            }
            MARK(13u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(14u);
                break;
            }
            case 1u: {
                MARK(15u);
                break;
            }
            case 2u: {
                MARK(16u);
                break;
            }
            case 3u: {
                MARK(17u);
                break;
            }
            }
            MARK(18u);
        }
        MARK(19u);
        if (((lane >> 2) & 3u) == i1) {
            MARK(20u);
            continue;
        }
        MARK(21u);
    } while (i1 < 1u + (lane >> 2) % 3u);
    MARK(22u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x9b5fafa2, 0x99910e4a, 0xf4aecec9, 0xbdde8f9c, 0x4dd63822, 0x31bb643c, 0x5d923090,
//@     0x9ccb4bdd, 0x8aa0ee3d, 0xfa7aebe4, 0x43485cba, 0xb38f54c0, 0x1a5ec6cf, 0x05a8e9eb,
//@     0x8ef353e4, 0xac861171, 0xfbf9fe0c, 0x39a88426, 0xae77ab61, 0xda8beea0, 0x94a26370,
//@     0x82ed98fe, 0xc39d26e2, 0x8df7453b, 0x9b5fafa2, 0x99910e4a, 0xf4aecec9, 0xbdde8f9c,
//@     0x8bb3adca, 0xd83e0795, 0xadb0bfbd, 0x116dc0fe, 0x796c9a8e, 0xd3d996a8, 0x3b55697a,
//@     0x4c7b88d1, 0xfc3a52e1, 0x35ae3627, 0x629b89e9, 0xe30cafa1, 0x28a768ed, 0x3a67fe22,
//@     0x66e66ff1, 0xb0765c31, 0x39ce748d, 0xf9ab44a8, 0x7b30d165, 0x7fc47fe3, 0x414c12c5,
//@     0xa0c19c62, 0x06c7c472, 0x71b5003f, 0xcfa9f5f5, 0xbef69172, 0x17057db7, 0x2f53e6ae
