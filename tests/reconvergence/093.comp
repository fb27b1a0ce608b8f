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
    while (i1 < 1u + (lane >> 1) % 3u) {
        i1++;
        MARK(2u);
        if ((COUNT & 1u) != 0u) {
            if (((lane >> 1) & 3u) == i1) {
                MARK(3u);
                return;
            }
            MARK(4u);
        }
        MARK(5u);
        for (uint i2 = 0u; i2 < 1u + (lane >> 0) % 3u; i2++) {
            MARK(6u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(7u);
                break;
            }
            case 1u: {
                MARK(8u);
                break;
            }
            case 2u: {
                MARK(9u);
                break;
            }
            case 3u: {
                MARK(10u);
                break;
            }
            }
            MARK(11u);
        }
        MARK(12u);
    }
    MARK(13u);
    uint i3 = 0u;
    do {
        i3++;
        MARK(14u);
        if (lane < 22u) {
            MARK(15u);
            continue;
        }
        MARK(16u);
    } while (i3 < 1u + (lane >> 0) % 3u);
    MARK(17u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xc76c8afd, 0x5563dbea, 0x668d714b, 0x01fb709e, 0xfeaf90d5, 0x73948684, 0xacdd369b,
//@     0xf8016701, 0x601df7e8, 0xee340d5b, 0xb642dd51, 0x2dccc6c4, 0x7b1c085d, 0xbbd795f5,
//@     0xf66420e4, 0xc5265726, 0xf1fa9229, 0xf4aebc27, 0x18285f28, 0x10bb45cc, 0xeca5dda4,
//@     0xbe836ef6, 0x696eb1b6, 0xf9e03608, 0xfd8c6d05, 0x2f4e560c, 0x2635c4e4, 0x5efe98b7,
//@     0x6fd34f58, 0x8a259fde, 0x64118830, 0xa9c6b8f1, 0xb97976ae, 0x44e21724, 0xd7f548fd,
//@     0x4b580f3c, 0x91fa8ea2, 0xed2aed0f, 0x9c215f61, 0x7573bf38, 0x103146cf, 0xd1b5117b,
//@     0xe002f369, 0x84aedfcd, 0xc552ea5e, 0x8e7e3e6b, 0xba9d92ad, 0x2cd19012, 0xe2dff000,
//@     0xd594427b, 0x0bb7d152, 0xcdc02ed9, 0x0c98edff, 0x6d961a0a, 0x367b43a4, 0x40920c5f
