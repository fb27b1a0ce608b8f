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
    if (((0x000237a8u >> lane) & 1u) != 0u) {
        MARK(2u);
        return;
    }
    MARK(3u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 0) % 3u)) break;
        i1++;
        MARK(4u);
        if (((0xd9496c04u >> lane) & 1u) != 0u) {
            MARK(5u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(6u);
                break;
            }
            case 1u: {
                MARK(7u);
                break;
            }
            case 2u: {
                MARK(8u);
                break;
            }
            case 3u: {
                MARK(9u);
                break;
            }
            }
            MARK(10u);
            uint i2 = 0u;
            while (i2 < 1u + (lane >> 0) % 3u) {
                i2++;
                MARK(11u);
                if (lane < 13u) {
                    MARK(12u);
                } else {
                    MARK(13u);
                }
                MARK(14u);
            }
            MARK(15u);
            uint i3 = 0u;
            do {
                i3++;
                MARK(16u);
                switch ((lane >> 0) & 3u) {
                case 0u: {
                    MARK(17u);
                    break;
                }
                case 1u: {
                    MARK(18u);
                    break;
                }
                case 2u: {
                    MARK(19u);
                    break;
                }
                case 3u: {
                    MARK(20u);
                    break;
                }
                }
                MARK(21u);
            } while (i3 < 1u + (lane >> 0) % 3u);
            MARK(22u);
        }
        MARK(23u);
    }
    MARK(24u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xc7bda3bb, 0x9f63125b, 0xdce93f9d, 0x6000ac66, 0x9f63125b, 0x6000ac66, 0xc7bda3bb,
//@     0x6000ac66, 0x6000ac66, 0x6000ac66, 0x6000ac66, 0xb1a50b84, 0x6000ac66, 0x6000ac66,
//@     0x35817930, 0xc7bda3bb, 0xd0d44db9, 0x6000ac66, 0xc7bda3bb, 0x594c8aec, 0x6c2cb6a9,
//@     0xc7bda3bb, 0x0ebacaec, 0x6c2cb6a9, 0x4e4611ee, 0x9f63125b, 0x6c2cb6a9, 0xd51c8ad8,
//@     0xd0d44db9, 0x6c2cb6a9, 0x6a369922, 0x594c8aec, 0xfc0cd4ba, 0x6d8daca7, 0x7b123144,
//@     0xca24ae2c, 0x6d8daca7, 0xca24ae2c, 0xfc0cd4ba, 0xca24ae2c, 0xca24ae2c, 0xca24ae2c,
//@     0xca24ae2c, 0x8022931d, 0xca24ae2c, 0xca24ae2c, 0x6ff481c0, 0xfc0cd4ba, 0x16ab0a46,
//@     0xca24ae2c, 0xfc0cd4ba, 0x2782852a, 0xc475acdc, 0xfc0cd4ba, 0x4e9508d7, 0xc475acdc
