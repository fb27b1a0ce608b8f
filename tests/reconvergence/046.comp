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
    MARK(3u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(4u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(5u);
            break;
        }
        case 1u: {
            MARK(6u);
            break;
        }
        case 2u: {
            MARK(7u);
            break;
        }
        case 3u: {
            MARK(8u);
            break;
        }
        }
        MARK(9u);
        if (((lane >> 2) & 3u) == i1) {
            if (((0xd09fc34cu >> lane) & 1u) != 0u) {
                MARK(10u);
                return;
            }
            MARK(11u);
        }
        MARK(12u);
    } while (i1 < 1u + (lane >> 3) % 3u);
    MARK(13u);
}

void helper1(uint lane)
{
    MARK(15u);
    if (((0xa47d396du >> lane) & 1u) != 0u) {
        MARK(16u);
        return;
    }
    MARK(17u);
    uint i2 = 0u;
    for (;;) {
        if (!(i2 < 1u + (lane >> 1) % 3u)) break;
        i2++;
        MARK(18u);
        if (((0x20200128u >> lane) & 1u) != 0u) {
            if ((((0x10048588u >> lane) & 1u) != 0u) && ((COUNT & 1u) != 0u)) {
                MARK(19u);
                continue;
            }
            MARK(20u);
        }
        MARK(21u);
        if ((COUNT & 1u) != 0u) {
            if ((((0x80348a10u >> lane) & 1u) != 0u) && (lane < 6u)) {
                MARK(22u);
                continue;
            }
            MARK(23u);
        }
        MARK(24u);
    }
    MARK(25u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x2c0a4400u >> lane) & 1u) != 0u) {
        MARK(2u);
        helper0(lane);
        MARK(14u);
        helper1(lane);
        MARK(26u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(27u);
            if (((0x6581f3a9u >> lane) & 1u) != 0u) {
                if (((0x5320d121u >> lane) & 1u) != 0u) {
                    MARK(28u);
                    return;
                }
                MARK(29u);
            }
            MARK(30u);
            if (lane < 19u) {
                return;
            }
            MARK(32u);
            if (((0x08d2fef3u >> lane) & 1u) != 0u) {
                if (lane < 21u) {
                    MARK(33u);
                    return;
                }
                MARK(34u);
            }
            MARK(35u);
            break;
        }
        case 1u: {
            MARK(36u);
            if (((0x00201064u >> lane) & 1u) != 0u) {
                if ((((0x19eef7b0u >> lane) & 1u) != 0u) && (((0x206db00cu >> lane) & 1u) != 0u)) {
                    MARK(37u);
                    return;
                }
                MARK(38u);
            }
            MARK(39u);
            break;
        }
        case 2u: {
            MARK(40u);
            uint i3 = 0u;
            while (i3 < 1u + (lane >> 2) % 3u) {
                i3++;
                MARK(41u);
            }
            MARK(42u);
            uint i4 = 0u;
            do {
                i4++;
                MARK(43u);
            } while (i4 < 1u + (lane >> 2) % 3u);
            MARK(44u);
            if (((0x17401186u >> lane) & 1u) != 0u) {
                MARK(45u);
                return;
            }
            MARK(46u);
            break;
        }
        case 3u: {
            MARK(47u);
            if (((0x01443a62u >> lane) & 1u) != 0u) {
                MARK(48u);
            } else {
                MARK(49u);
            }
            MARK(50u);
            break;
        }
        }
        MARK(51u);
    }
    MARK(52u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x0740ce74, 0x0740ce74, 0x0740ce74, 0x0740ce74, 0x0740ce74, 0x0740ce74, 0x0740ce74,
//@     0x0740ce74, 0x0740ce74, 0x0740ce74, 0x596f74e0, 0x0740ce74, 0x0740ce74, 0x0740ce74,
//@     0x9f74031a, 0x0740ce74, 0x0740ce74, 0xbacb494c, 0x0740ce74, 0x8f38d24c, 0x0740ce74,
//@     0x0740ce74, 0x0740ce74, 0x0740ce74, 0x0740ce74, 0x0740ce74, 0x81b83eb4, 0x8cbbb745,
//@     0x0740ce74, 0x687ea2eb, 0x0740ce74, 0x0740ce74, 0x8feec12a, 0x8feec12a, 0x8feec12a,
//@     0x8feec12a, 0x8feec12a, 0x8feec12a, 0x8feec12a, 0x8feec12a, 0x8feec12a, 0x8feec12a,
//@     0xebe784f8, 0x8feec12a, 0x8feec12a, 0x8feec12a, 0x31423b82, 0x8feec12a, 0x8feec12a,
//@     0x9fbc9ecf, 0x8feec12a, 0xd0c022ac, 0x8feec12a, 0x8feec12a, 0x8feec12a, 0x8feec12a
