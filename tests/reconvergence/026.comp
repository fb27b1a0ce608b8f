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
    MARK(5u);
    if ((((0x0900c038u >> lane) & 1u) != 0u) && (((0x03162044u >> lane) & 1u) != 0u)) {
        if (((0xd465b042u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(7u);
    }
    MARK(8u);
    if (((0x08c0a401u >> lane) & 1u) != 0u) {
        MARK(9u);
        uint i2 = 0u;
        for (;;) {
            if (!(i2 < 1u + (lane >> 0) % 3u)) break;
            i2++;
            MARK(10u);
            if ((lane < 6u) && (((0x1080cc13u >> lane) & 1u) != 0u)) {
                MARK(11u);
                break;
            }
            MARK(12u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(13u);
                break;
            }
            case 1u: {
                MARK(14u);
                break;
            }
            case 2u: {
                MARK(15u);
                break;
            }
            case 3u: {
                MARK(16u);
                break;
            }
            }
            MARK(17u);
        }
        MARK(18u);
    } else {
        MARK(19u);
        if (lane < 27u) {
            if (lane < 27u) {
                MARK(20u);
                return;
            }
            MARK(21u);
        }
        MARK(22u);
        uint i3 = 0u;
        while (i3 < 1u + (lane >> 2) % 3u) {
            i3++;
            MARK(23u);
            if ((((0x590bd1ebu >> lane) & 1u) != 0u) || (((0x6c003222u >> lane) & 1u) != 0u)) {
                if (((lane >> 2) & 3u) == i3) {
                    MARK(24u);
                    break;
                }
                MARK(25u);
            }
            MARK(26u);
            if ((COUNT & 1u) != 0u) {
                MARK(27u);
            } else {
                MARK(28u);
            }
            MARK(29u);
            if (((lane >> 0) & 3u) == i3) {
                continue;
            }
            MARK(30u);
            break;
        }
        MARK(31u);
    }
    MARK(32u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(33u);
        if (((0x84810a18u >> lane) & 1u) != 0u) {
            MARK(34u);
        }
        MARK(35u);
        if (lane < 28u) {
            if ((((0x4215d5a7u >> lane) & 1u) != 0u) || ((COUNT & 1u) != 0u)) {
                MARK(36u);
                return;
            }
            MARK(37u);
        }
        MARK(38u);
        break;
    }
    case 1u: {
        MARK(39u);
        if (((0xfa078845u >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                return;
            }
            MARK(41u);
        }
        MARK(42u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(43u);
            break;
        }
        case 1u: {
            MARK(44u);
            break;
        }
        case 2u: {
            MARK(45u);
            break;
        }
        case 3u: {
            MARK(46u);
            break;
        }
        }
        MARK(47u);
        if ((((0x81020648u >> lane) & 1u) != 0u) && (((0x5c6dadccu >> lane) & 1u) != 0u)) {
            return;
        }
        MARK(49u);
        break;
    }
    case 2u: {
        MARK(50u);
        if ((((0x00100000u >> lane) & 1u) != 0u) && (((0x9730588bu >> lane) & 1u) != 0u)) {
            MARK(51u);
            return;
        }
        MARK(52u);
        if (((0x1c84098du >> lane) & 1u) != 0u) {
            if ((((0x14110021u >> lane) & 1u) != 0u) || (((0x5a37a0e6u >> lane) & 1u) != 0u)) {
                return;
            }
            MARK(54u);
        }
        MARK(55u);
        break;
    }
    case 3u: {
        MARK(56u);
        switch ((lane >> 1) & 3u) {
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
        if (((0x1d071f82u >> lane) & 1u) != 0u) {
            MARK(62u);
        }
        MARK(63u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(64u);
            break;
        }
        case 1u: {
            MARK(65u);
            break;
        }
        case 2u: {
            MARK(66u);
            break;
        }
        case 3u: {
            MARK(67u);
            break;
        }
        }
        MARK(68u);
        break;
    }
    }
    MARK(69u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x004e9121u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(3u);
    for (uint i1 = 0u; i1 < 1u + (lane >> 3) % 3u; i1++) {
        MARK(4u);
        helper0(lane);
        MARK(70u);
        if (((lane >> 0) & 3u) == i1) {
            if ((((0x46ef2bffu >> lane) & 1u) != 0u) && (((lane >> 2) & 3u) == i1)) {
                return;
            }
            MARK(72u);
        }
        MARK(73u);
    }
    MARK(74u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xfdfe0724, 0xc2c0b9e6, 0xc2c0b9e6, 0xc2c0b9e6, 0x8986ea99, 0xfdfe0724, 0xc2c0b9e6,
//@     0xc2c0b9e6, 0xfdfe0724, 0xff5148ad, 0xc260c362, 0x3d330db2, 0xfdfe0724, 0x96a24311,
//@     0x3d330db2, 0xfdfe0724, 0x256c69e9, 0xfdfe0724, 0xfdfe0724, 0xfdfe0724, 0x931e42f1,
//@     0x3487b0da, 0xfdfe0724, 0xc14d3a94, 0x47ddb2ef, 0xc2c0b9e6, 0xc2c0b9e6, 0x97c44207,
//@     0x6c3e4690, 0x44ad19ba, 0x4f07001d, 0xac3c2558, 0x90fedd24, 0xbef971d2, 0xbef971d2,
//@     0xbef971d2, 0x67f5e42a, 0x90fedd24, 0xbef971d2, 0xbef971d2, 0x90fedd24, 0x8507ffd6,
//@     0x1f92c845, 0x43f2acfc, 0x90fedd24, 0x78bcc82c, 0x43f2acfc, 0x90fedd24, 0xa274e7e9,
//@     0x90fedd24, 0x90fedd24, 0x90fedd24, 0x8572211f, 0xb8c7d600, 0x90fedd24, 0xfffb64fb
