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
    MARK(7u);
    if (((0x81030004u >> lane) & 1u) != 0u) {
        MARK(8u);
    } else {
        MARK(9u);
    }
    MARK(10u);
}

void helper1(uint lane)
{
    MARK(35u);
    if (lane < 22u) {
        MARK(36u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(37u);
            break;
        }
        case 1u: {
            MARK(38u);
            break;
        }
        case 2u: {
            MARK(39u);
            break;
        }
        case 3u: {
            MARK(40u);
            break;
        }
        }
        MARK(41u);
    } else {
        MARK(42u);
        if ((COUNT & 1u) != 0u) {
            MARK(43u);
        }
        MARK(44u);
    }
    MARK(45u);
    if (((0xdf0e9ab5u >> lane) & 1u) != 0u) {
        MARK(46u);
        if ((((0x9f25f435u >> lane) & 1u) != 0u) && (((0x01114169u >> lane) & 1u) != 0u)) {
            MARK(47u);
            return;
        }
        MARK(48u);
        uint i3 = 0u;
        do {
            i3++;
            MARK(49u);
        } while (i3 < 1u + (lane >> 3) % 3u);
        MARK(50u);
        uint i4 = 0u;
        for (;;) {
            if (!(i4 < 1u + (lane >> 3) % 3u)) break;
            i4++;
            MARK(51u);
        }
        MARK(52u);
    } else {
        MARK(53u);
        if (((0x71a0b203u >> lane) & 1u) != 0u) {
            MARK(54u);
        }
        MARK(55u);
        if (((0xc8390964u >> lane) & 1u) != 0u) {
            if ((((0x260805a1u >> lane) & 1u) != 0u) && (((0x606b2fb5u >> lane) & 1u) != 0u)) {
                MARK(56u);
                return;
            }
            MARK(57u);
        }
        MARK(58u);
    }
    MARK(59u);
    if (lane < 15u) {
        if ((((0xdc2bf3d5u >> lane) & 1u) != 0u) && (lane < 30u)) {
            return;
        }
        MARK(61u);
    }
    MARK(62u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 0) % 3u)) break;
        i1++;
        MARK(2u);
        if (((0xdf453dc9u >> lane) & 1u) != 0u) {
            if (((0xe990d3bau >> lane) & 1u) != 0u) {
                MARK(3u);
                continue;
            }
            MARK(4u);
        }
        MARK(5u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(6u);
            helper0(lane);
            MARK(11u);
            break;
        }
        case 1u: {
            MARK(12u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 1) % 3u)) break;
                i2++;
                MARK(13u);
            }
            MARK(14u);
            if (((0x00080882u >> lane) & 1u) != 0u) {
                if (((0x1e180000u >> lane) & 1u) != 0u) {
                    MARK(15u);
                    return;
                }
                MARK(16u);
            }
            MARK(17u);
            if (((0x41223680u >> lane) & 1u) != 0u) {
                if (((0x873b2d72u >> lane) & 1u) != 0u) {
                    continue;
                }
                MARK(19u);
            }
            MARK(20u);
            break;
        }
        case 2u: {
            MARK(21u);
            if (((lane >> 1) & 3u) == i1) {
                MARK(22u);
            }
            MARK(23u);
            break;
        }
        case 3u: {
            MARK(24u);
            if (((0xc421b2f5u >> lane) & 1u) != 0u) {
                if ((COUNT & 1u) != 0u) {
                    MARK(25u);
                    break;
                }
                MARK(26u);
            }
            MARK(27u);
            break;
        }
        }
        MARK(28u);
        if ((((0x08003280u >> lane) & 1u) != 0u) || (((lane >> 1) & 3u) == i1)) {
            if ((((lane >> 1) & 3u) == i1) || (((0x6191e239u >> lane) & 1u) != 0u)) {
                MARK(29u);
                break;
            }
            MARK(30u);
        }
        MARK(31u);
        if (((lane >> 0) & 3u) == i1) {
            continue;
        }
        MARK(32u);
        break;
    }
    MARK(33u);
    switch ((lane >> 1) & 3u) {
    case 0u: {
        MARK(34u);
        helper1(lane);
        MARK(63u);
        break;
    }
    case 1u: {
        MARK(64u);
        if (((0x68088420u >> lane) & 1u) != 0u) {
            MARK(65u);
            return;
        }
        MARK(66u);
        break;
    }
    case 2u: {
        MARK(67u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(68u);
            break;
        }
        case 1u: {
            MARK(69u);
            break;
        }
        case 2u: {
            MARK(70u);
            break;
        }
        case 3u: {
            MARK(71u);
            break;
        }
        }
        MARK(72u);
        if ((((0xff350183u >> lane) & 1u) != 0u) || (lane < 17u)) {
            MARK(73u);
            return;
        }
        MARK(74u);
        if (lane < 2u) {
            MARK(75u);
            if ((((0xd3a55fd9u >> lane) & 1u) != 0u) || (lane < 16u)) {
                if (((0x012004abu >> lane) & 1u) != 0u) {
                    MARK(76u);
                    return;
                }
                MARK(77u);
            }
            MARK(78u);
        }
        MARK(79u);
        break;
    }
    case 3u: {
        MARK(80u);
        if ((((0x4cdabc28u >> lane) & 1u) != 0u) || (lane < 25u)) {
            MARK(81u);
            return;
        }
        MARK(82u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(83u);
            break;
        }
        case 1u: {
            MARK(84u);
            break;
        }
        case 2u: {
            MARK(85u);
            break;
        }
        case 3u: {
            MARK(86u);
            break;
        }
        }
        MARK(87u);
        break;
    }
    }
    MARK(88u);
    if ((((0x29000804u >> lane) & 1u) != 0u) && (lane < 30u)) {
        return;
    }
    MARK(90u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x031d807a, 0x13df128a, 0x91abf6df, 0x569f68d5, 0x0832a278, 0x743e121e, 0x74a68652,
//@     0xac507ea0, 0x1b4ea13c, 0xc8292482, 0xf611926f, 0x4dac5dd4, 0xde1244bf, 0x103bbe34,
//@     0x92d4d81d, 0x6763d7da, 0xee18e936, 0x1d2733dd, 0xf029f692, 0x011a2048, 0x0832a278,
//@     0x7cd0fef3, 0x74a68652, 0x6b0522ba, 0x1282a0b9, 0xc72c72f0, 0xf029f692, 0x5f93e13a,
//@     0xe3a7a0e1, 0xd5364920, 0x53ad2758, 0x697ce755, 0x9e7235fb, 0x9382d613, 0x656af53e,
//@     0x6f8bc701, 0xa965fd56, 0x32f16910, 0x1cb89f9a, 0xafe62d96, 0x4d979329, 0x111c41d6,
//@     0x2a3a6e30, 0xb07fe71c, 0x3e062662, 0x94bb7e8e, 0x74dd554a, 0xc4cffab9, 0x4a21b267,
//@     0xca970ab6, 0x3a17d474, 0x3e2ba04f, 0xa965fd56, 0x3003e09a, 0x1cb89f9a, 0x34f14e1b
