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
    if ((((0xcb896fb6u >> lane) & 1u) != 0u) && (lane < 13u)) {
        MARK(2u);
        return;
    }
    MARK(3u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 3) % 3u; i1++) {
        MARK(4u);
        if ((((lane >> 2) & 3u) == i1) && (((0x4b88f89cu >> lane) & 1u) != 0u)) {
            continue;
        }
        MARK(6u);
        if ((lane < 24u) && (((0xa54cd0d5u >> lane) & 1u) != 0u)) {
            MARK(7u);
            if ((((lane >> 0) & 3u) == i1) && (lane < 29u)) {
                if (((lane >> 0) & 3u) == i1) {
                    MARK(8u);
                    return;
                }
                MARK(9u);
            }
            MARK(10u);
        } else {
            MARK(11u);
            if (lane < 19u) {
                if (lane < 19u) {
                    MARK(12u);
                    continue;
                }
                MARK(13u);
            }
            MARK(14u);
        }
        MARK(15u);
        if ((lane < 20u) && (lane < 20u)) {
            if (((0x43624f2du >> lane) & 1u) != 0u) {
                MARK(16u);
                break;
            }
            MARK(17u);
        }
        MARK(18u);
        if (((lane >> 0) & 3u) == i1) {
            continue;
        }
        MARK(19u);
        break;
    }
    MARK(20u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x2eac30e4, 0x68e7ac16, 0x68e7ac16, 0x11358479, 0x68e7ac16, 0x68e7ac16, 0x61714678,
//@     0x68e7ac16, 0x68e7ac16, 0x68e7ac16, 0x68e7ac16, 0x68e7ac16, 0x2eac30e4, 0xe8719d21,
//@     0x6b684142, 0x61714678, 0x9352ef7d, 0x9352ef7d, 0x61714678, 0x85afba7b, 0x6a699bea,
//@     0xea1f61d9, 0xe6509adb, 0xea1f61d9, 0x95c534e2, 0xea1f61d9, 0xea1f61d9, 0xea1f61d9,
//@     0x95c534e2, 0xea1f61d9, 0xea1f61d9, 0xea1f61d9, 0xb00a8c61, 0xd324dd92, 0xd324dd92,
//@     0x44a80b4e, 0xd324dd92, 0xd324dd92, 0xdde695fb, 0xd324dd92, 0xd324dd92, 0xd324dd92,
//@     0xd324dd92, 0xd324dd92, 0xb00a8c61, 0x311d3f6c, 0xca737228, 0xdde695fb, 0xa62f6003,
//@     0xa62f6003, 0xdde695fb, 0x1e66bfce, 0xa98e95a8, 0x4d8b07fb, 0x390ee925, 0x4d8b07fb
