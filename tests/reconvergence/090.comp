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
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(4u);
        for (uint i2 = 0u; i2 < 1u + (lane >> 1) % 3u; i2++) {
            MARK(5u);
        }
        MARK(6u);
        if (((0x5b54b482u >> lane) & 1u) != 0u) {
            if (lane < 8u) {
                MARK(7u);
                return;
            }
            MARK(8u);
        }
        MARK(9u);
        break;
    }
    case 1u: {
        MARK(10u);
        if (((0xb0400210u >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                return;
            }
            MARK(12u);
        }
        MARK(13u);
        break;
    }
    case 2u: {
        MARK(14u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(15u);
            break;
        }
        case 1u: {
            MARK(16u);
            break;
        }
        case 2u: {
            MARK(17u);
            break;
        }
        case 3u: {
            MARK(18u);
            break;
        }
        }
        MARK(19u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(20u);
            break;
        }
        case 1u: {
            MARK(21u);
            break;
        }
        case 2u: {
            MARK(22u);
            break;
        }
        case 3u: {
            MARK(23u);
            break;
        }
        }
        MARK(24u);
        if (((0x63e8b18au >> lane) & 1u) != 0u) {
            if (((0x40004004u >> lane) & 1u) != 0u) {
                MARK(25u);
                return;
            }
            MARK(26u);
        }
        MARK(27u);
        break;
    }
    case 3u: {
        MARK(28u);
        if (((0xa6220287u >> lane) & 1u) != 0u) {
            MARK(29u);
        }
        MARK(30u);
        if (lane < 28u) {
            return;
        }
        MARK(32u);
        if (((0x404a8110u >> lane) & 1u) != 0u) {
            if ((lane < 17u) || ((COUNT & 1u) != 0u)) {
                MARK(33u);
                return;
            }
            MARK(34u);
        }
        MARK(35u);
        break;
    }
    }
    MARK(36u);
    if (((0x00528405u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(38u);
}

void helper1(uint lane)
{
    MARK(42u);
    if (((0xe8bbaebdu >> lane) & 1u) != 0u) {
        if ((((0x0103d120u >> lane) & 1u) != 0u) && (((0xc060001cu >> lane) & 1u) != 0u)) {
            MARK(43u);
            return;
        }
        MARK(44u);
    }
    MARK(45u);
    if (((0x301249d0u >> lane) & 1u) != 0u) {
        if (((0x0434804au >> lane) & 1u) != 0u) {
            return;
        }
        MARK(47u);
    }
    MARK(48u);
}

void body(uint lane)
{
    MARK(1u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 3) % 3u; i1++) {
        MARK(2u);
        helper0(lane);
        MARK(39u);
    }
    MARK(40u);
    uint i3 = 0u;
    for (;;) {
        if (!(i3 < 1u + (lane >> 1) % 3u)) break;
        i3++;
        MARK(41u);
        helper1(lane);
        MARK(49u);
    }
    MARK(50u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x3f89b6c6, 0x41ac41fd, 0x09f8fed4, 0x7b3b77ec, 0xef2ab401, 0x24eeb008, 0x1eb29526,
//@     0x1fa2aad1, 0x3680a860, 0xd0448cf3, 0x4b9e9aa9, 0xa94d8099, 0x623fa726, 0x10eb7c2b,
//@     0x0d5c0804, 0x0cc69545, 0x64e557da, 0xacd10c0d, 0xe6a167aa, 0x576caf88, 0x53d7a7ca,
//@     0x4d195ed0, 0x61a942af, 0xc97ba789, 0xb0de1629, 0x41ac41fd, 0x1a494889, 0x7b3b77ec,
//@     0x29355610, 0x995acb18, 0x46078da2, 0x2d25a73e, 0x939c64d8, 0xe813bc47, 0x119596b0,
//@     0xb60aacff, 0x9838a89d, 0x0fed2ef0, 0xe57cedd7, 0x522775a6, 0x13fdf233, 0x9efc2869,
//@     0xd593173b, 0xd2a7ddaa, 0x173a23b0, 0xf9a20f07, 0x916c59f8, 0x0b05d6b9, 0x7b97a55d,
//@     0xd94aaccf, 0xa2f4852c, 0x42bca965, 0x40119549, 0x28e126c0, 0x0a595a95, 0x53c20c29
