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
    MARK(2u);
    if ((COUNT & 1u) != 0u) {
        if ((((0x72f4d3f0u >> lane) & 1u) != 0u) || (((0x06022020u >> lane) & 1u) != 0u)) {
            MARK(3u);
            return;
        }
        MARK(4u);
    }
    MARK(5u);
    uint i1 = 0u;
    while (i1 < 1u + (lane >> 0) % 3u) {
        i1++;
        MARK(6u);
        if (((0x1c2780b6u >> lane) & 1u) != 0u) {
            MARK(7u);
            if ((COUNT & 1u) != 0u) {
                MARK(8u);
            } else {
                MARK(9u);
            }
            MARK(10u);
            if (((lane >> 2) & 3u) == i1) {
                if ((COUNT & 1u) != 0u) {
                    MARK(11u);
                    break;
                }
                MARK(12u);
            }
            MARK(13u);
            if (((lane >> 0) & 3u) == i1) {
                MARK(14u);
                continue;
            }
            MARK(15u);
        }
        MARK(16u);
    }
    MARK(17u);
    uint i2 = 0u;
    do {
        i2++;
        MARK(18u);
        if (((0xe39cd4ecu >> lane) & 1u) != 0u) {
            if (((lane >> 2) & 3u) == i2) {
                MARK(19u);
                continue;
            }
            MARK(20u);
        }
        MARK(21u);
        for (uint i3 = 0u; i3 < 1u + (lane >> 0) % 3u; i3++) {
            MARK(22u);
            if ((COUNT & 1u) != 0u) {
                MARK(23u);
                continue;
            }
            MARK(24u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(25u);
                break;
            }
            case 1u: {
                MARK(26u);
                break;
            }
            case 2u: {
                MARK(27u);
                break;
            }
            case 3u: {
                MARK(28u);
                break;
            }
            }
            MARK(29u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(30u);
                break;
            }
            case 1u: {
                MARK(31u);
                break;
            }
            case 2u: {
                MARK(32u);
                break;
            }
            case 3u: {
                MARK(33u);
                break;
            }
            }
            MARK(34u);
        }
        MARK(35u);
        if (((lane >> 1) & 3u) == i2) {
            continue;
        }
        MARK(36u);
        break;
    } while (i2 < 1u + (lane >> 0) % 3u);
    MARK(37u);
}

void body(uint lane)
{
    MARK(1u);
    helper0(lane);
    MARK(38u);
    if (((0x670915feu >> lane) & 1u) != 0u) {
        if (((0x80109c04u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(40u);
    }
    MARK(41u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x044b785a, 0x4a616f32, 0x721275bc, 0x5526efc5, 0x03ed87cf, 0x804b8b45, 0x97e075bc,
//@     0x44ee94be, 0x6a7ee2bf, 0x044b785a, 0x54f42821, 0x18f4175e, 0x733b4aab, 0xd9cb51d4,
//@     0xf1b6498d, 0x3014f9f9, 0xb0c9fc50, 0xae885fa9, 0xaa8d0e8a, 0x229f1cfb, 0xf5db269b,
//@     0x2aaff76d, 0xd9cb51d4, 0x23963c28, 0xae93da71, 0x9679a438, 0x09625068, 0x42c4480f,
//@     0x27a65615, 0x4f668569, 0xae93da71, 0xaa8a5ccb, 0x2f983e76, 0xe175688f, 0x6f1da0ed,
//@     0xd44fef69, 0xa24e50f5, 0x78a0a280, 0x858b0c7e, 0xc235160e, 0xaf2e44c2, 0x2f983e76,
//@     0xa7c18fa7, 0x4156a54e, 0xc74ebc8a, 0x36fd8069, 0xda65919f, 0xf247b65a, 0xee7d09a8,
//@     0x9575d457, 0x99d15f4e, 0x51b2a581, 0xfb0fde83, 0x4581443d, 0xbfc596ac, 0xfe31ade9
