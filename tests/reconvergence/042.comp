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
    if (((0xa48455d0u >> lane) & 1u) != 0u) {
        if ((((0x5485f399u >> lane) & 1u) != 0u) && (((0x19398fb3u >> lane) & 1u) != 0u)) {
            MARK(12u);
            return;
        }
        MARK(13u);
    }
    MARK(14u);
}

void helper1(uint lane)
{
    MARK(43u);
    if (((0xc0304d5cu >> lane) & 1u) != 0u) {
        MARK(44u);
        return;
    }
    MARK(45u);
    uint i3 = 0u;
    for (;;) {
        if (!(i3 < 1u + (lane >> 0) % 3u)) break;
        i3++;
        MARK(46u);
        if ((lane < 2u) || (((0x0ffa35f9u >> lane) & 1u) != 0u)) {
            MARK(47u);
        } else {
            MARK(48u);
        }
        MARK(49u);
        if (((0xbeb1e1c8u >> lane) & 1u) != 0u) {
            if (((0x152f4357u >> lane) & 1u) != 0u) {
                continue;
            }
            MARK(51u);
        }
        MARK(52u);
        if (((lane >> 1) & 3u) == i3) {
            continue;
        }
        MARK(54u);
    }
    MARK(55u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0xfa73bf0eu >> lane) & 1u) != 0u) {
        if (lane < 23u) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(5u);
        if (((0x30902c50u >> lane) & 1u) != 0u) {
            if ((((0x05871200u >> lane) & 1u) != 0u) || ((COUNT & 1u) != 0u)) {
                MARK(6u);
                return;
            }
            MARK(7u);
        }
        MARK(8u);
        break;
    }
    case 1u: {
        MARK(9u);
        if (((0x8aaec75eu >> lane) & 1u) != 0u) {
            MARK(10u);
            helper0(lane);
            MARK(15u);
        }
        MARK(16u);
        if ((COUNT & 1u) != 0u) {
            MARK(17u);
            return;
        }
        MARK(18u);
        break;
    }
    case 2u: {
        MARK(19u);
        uint i1 = 0u;
        for (;;) {
            if (!(i1 < 1u + (lane >> 3) % 3u)) break;
            i1++;
            MARK(20u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(21u);
                break;
            }
            case 1u: {
                MARK(22u);
                break;
            }
            case 2u: {
                MARK(23u);
                break;
            }
            case 3u: {
                MARK(24u);
                break;
            }
            }
            MARK(25u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 0) % 3u)) break;
                i2++;
                MARK(26u);
            }
            MARK(27u);
            if (((0xd0080081u >> lane) & 1u) != 0u) {
                MARK(28u);
            } else {
                MARK(29u);
            }
            MARK(30u);
        }
        MARK(31u);
        if (((0xc7ff98edu >> lane) & 1u) != 0u) {
            if (((0x676e1ec2u >> lane) & 1u) != 0u) {
                MARK(32u);
                return;
            }
            MARK(33u);
        }
        MARK(34u);
        if ((lane < 15u) && (((0xb046b6c1u >> lane) & 1u) != 0u)) {
            MARK(35u);
            if (((0x2611878du >> lane) & 1u) != 0u) {
                MARK(36u);
                return;
            }
            MARK(37u);
            if ((((0x00000023u >> lane) & 1u) != 0u) || (((0xabd50f02u >> lane) & 1u) != 0u)) {
                if (((COUNT & 1u) != 0u) && (lane < 10u)) {
                    MARK(38u);
                    return;
                }
                MARK(39u);
            }
            MARK(40u);
        }
        MARK(41u);
        break;
    }
    case 3u: {
        MARK(42u);
        helper1(lane);
        MARK(56u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(57u);
            break;
        }
        case 1u: {
            MARK(58u);
            break;
        }
        case 2u: {
            MARK(59u);
            break;
        }
        case 3u: {
            MARK(60u);
            break;
        }
        }
        MARK(61u);
        if (((0xe1351c16u >> lane) & 1u) != 0u) {
            if ((((0x941ff049u >> lane) & 1u) != 0u) && (((0xd757b11au >> lane) & 1u) != 0u)) {
                MARK(62u);
                return;
            }
            MARK(63u);
        }
        MARK(64u);
        break;
    }
    }
    MARK(65u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x555fca42, 0x50184a11, 0x50184a11, 0x50184a11, 0x4e7d44ed, 0x578f69ad, 0x3c0f73b9,
//@     0x578f69ad, 0x50184a11, 0x50184a11, 0x50184a11, 0x50184a11, 0x50184a11, 0x50184a11,
//@     0x96279ace, 0x50184a11, 0x50184a11, 0x50184a11, 0x555fca42, 0x555fca42, 0x50184a11,
//@     0x50184a11, 0x50184a11, 0x3c0f73b9, 0x2e5c1213, 0x7a591c91, 0x8a69c54a, 0x27094344,
//@     0x3f7e911b, 0xb6e5f36a, 0xfdbb3ae8, 0xaeeb1d86, 0x71700a9f, 0xb890f903, 0xb890f903,
//@     0xb890f903, 0xb018b856, 0x7b069951, 0x1a005f4f, 0x7b069951, 0xb890f903, 0xb890f903,
//@     0xb890f903, 0xb890f903, 0xb890f903, 0xb890f903, 0x46acc768, 0xb890f903, 0xb890f903,
//@     0xb890f903, 0x71700a9f, 0x71700a9f, 0xb890f903, 0xb890f903, 0xb890f903, 0x1a005f4f
