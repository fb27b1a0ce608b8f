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
    MARK(11u);
    if ((lane < 4u) || (lane < 25u)) {
        MARK(12u);
        return;
    }
    MARK(13u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x857c106fu >> lane) & 1u) != 0u) {
        if (((0xa2100681u >> lane) & 1u) != 0u) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    if (((0x8d854158u >> lane) & 1u) != 0u) {
        MARK(5u);
        if (((0xc52a0129u >> lane) & 1u) != 0u) {
            if ((lane < 19u) && (((0x96408068u >> lane) & 1u) != 0u)) {
                return;
            }
            MARK(7u);
        }
        MARK(8u);
        if (((0x40886000u >> lane) & 1u) != 0u) {
            MARK(9u);
            return;
        }
        MARK(10u);
        helper0(lane);
        MARK(14u);
    } else {
        MARK(15u);
        if (((0x47a88050u >> lane) & 1u) != 0u) {
            if (lane < 15u) {
                return;
            }
            MARK(17u);
        }
        MARK(18u);
    }
    MARK(19u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x62b5fa2b, 0x0de66770, 0x0de66770, 0xd6f700e4, 0x4177d460, 0x0de66770, 0xd4e571a2,
//@     0x6f14aee7, 0x5aae7120, 0x6f14aee7, 0x6f14aee7, 0x6f14aee7, 0x0de66770, 0x6f14aee7,
//@     0x0f2f5dd0, 0x872e061e, 0x4177d460, 0x6f14aee7, 0xd4e571a2, 0x809c92d4, 0x62b5fa2b,
//@     0x809c92d4, 0x0de66770, 0x0f2f5dd0, 0xb71f6ead, 0x872e061e, 0x805efcfb, 0xd0500b03,
//@     0x6f14aee7, 0x6f14aee7, 0x872e061e, 0x62b5fa2b, 0x4d06bb4d, 0xfcc4b418, 0xfcc4b418,
//@     0xa44bd8fb, 0xeb83c52d, 0xfcc4b418, 0x08b3f3f7, 0xf1d19b94, 0x5b129c1e, 0xf1d19b94,
//@     0xf1d19b94, 0xf1d19b94, 0xfcc4b418, 0xf1d19b94, 0xac8d16bc, 0x14476bb8, 0xeb83c52d,
//@     0xf1d19b94, 0x08b3f3f7, 0x9a8013f9, 0x4d06bb4d, 0x9a8013f9, 0xfcc4b418, 0xac8d16bc
