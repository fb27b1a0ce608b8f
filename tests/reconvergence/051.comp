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
    MARK(16u);
    if (((0xd0bb81e5u >> lane) & 1u) != 0u) {
        if (lane < 21u) {
            MARK(17u);
            return;
        }
        MARK(18u);
    }
    MARK(19u);
    if (((0x0000a0c0u >> lane) & 1u) != 0u) {
        if ((((0x0020c600u >> lane) & 1u) != 0u) || (((0x13c2028bu >> lane) & 1u) != 0u)) {
            return;
        }
        MARK(21u);
    }
    MARK(22u);
}

void helper1(uint lane)
{
    MARK(25u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(26u);
        break;
    }
    case 1u: {
        MARK(27u);
        break;
    }
    case 2u: {
        MARK(28u);
        break;
    }
    case 3u: {
        MARK(29u);
        break;
    }
    }
    MARK(30u);
    if (((0x9fbb4713u >> lane) & 1u) != 0u) {
        MARK(31u);
    }
    MARK(32u);
    switch ((lane >> 1) & 3u) {
    case 0u: {
        MARK(33u);
        break;
    }
    case 1u: {
        MARK(34u);
        break;
    }
    case 2u: {
        MARK(35u);
        break;
    }
    case 3u: {
        MARK(36u);
        break;
    }
    }
    MARK(37u);
}

void helper2(uint lane)
{
    MARK(60u);
    uint i4 = 0u;
    do {
        i4++;
        MARK(61u);
        uint i5 = 0u;
        do {
            i5++;
            MARK(62u);
            if (((lane >> 2) & 3u) == i5) {
                continue;
            }
            MARK(63u);
            break;
        } while (i5 < 1u + (lane >> 3) % 3u);
        MARK(64u);
        uint i6 = 0u;
        for (;;) {
            if (!(i6 < 1u + (lane >> 0) % 3u)) break;
            i6++;
            MARK(65u);
        }
        MARK(66u);
        uint i7 = 0u;
        while (i7 < 1u + (lane >> 2) % 3u) {
            i7++;
            MARK(67u);
        }
        MARK(68u);
    } while (i4 < 1u + (lane >> 1) % 3u);
    MARK(69u);
}

void helper3(uint lane)
{
    MARK(72u);
    if ((lane < 16u) || (((0xf6bd5776u >> lane) & 1u) != 0u)) {
        if ((((0x0760f6bdu >> lane) & 1u) != 0u) || (((0x0529b480u >> lane) & 1u) != 0u)) {
            MARK(73u);
            return;
        }
        MARK(74u);
    }
    MARK(75u);
    if ((((0x13d7d54fu >> lane) & 1u) != 0u) || (lane < 6u)) {
        if ((lane < 10u) && (((0xc1218292u >> lane) & 1u) != 0u)) {
            MARK(76u);
            return;
        }
        MARK(77u);
    }
    MARK(78u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 1) & 3u) {
    case 0u: {
        MARK(2u);
        uint i1 = 0u;
        for (;;) {
            if (!(i1 < 1u + (lane >> 0) % 3u)) break;
            i1++;
            MARK(3u);
            if (((lane >> 0) & 3u) == i1) {
                if (lane < 14u) {
                    break;
                }
                MARK(5u);
            }
            MARK(6u);
            if (((lane >> 0) & 3u) == i1) {
                MARK(7u);
                break;
            }
            MARK(8u);
        }
        MARK(9u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(10u);
            break;
        }
        case 1u: {
            MARK(11u);
            break;
        }
        case 2u: {
            MARK(12u);
            break;
        }
        case 3u: {
            MARK(13u);
            break;
        }
        }
        MARK(14u);
        break;
    }
    case 1u: {
        MARK(15u);
        helper0(lane);
        MARK(23u);
        for (uint i2 = 0u; i2 < 1u + (lane >> 0) % 3u; i2++) {
            MARK(24u);
            helper1(lane);
            MARK(38u);
            if (((lane >> 0) & 3u) == i2) {
                MARK(39u);
                return;
            }
            MARK(40u);
            if (((lane >> 2) & 3u) == i2) {
                MARK(41u);
            }
            MARK(42u);
        }
        MARK(43u);
        break;
    }
    case 2u: {
        MARK(44u);
        for (uint i3 = 0u; i3 < 1u + (lane >> 1) % 3u; i3++) {
            MARK(45u);
            if (((0x0e400201u >> lane) & 1u) != 0u) {
                MARK(46u);
            }
            MARK(47u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(48u);
                break;
            }
            case 1u: {
                MARK(49u);
                break;
            }
            case 2u: {
                MARK(50u);
                break;
            }
            case 3u: {
                MARK(51u);
                break;
            }
            }
            MARK(52u);
        }
        MARK(53u);
        break;
    }
    case 3u: {
        MARK(54u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(55u);
            break;
        }
        case 1u: {
            MARK(56u);
            break;
        }
        case 2u: {
            MARK(57u);
            break;
        }
        case 3u: {
            MARK(58u);
            break;
        }
        }
        MARK(59u);
        helper2(lane);
        MARK(70u);
        break;
    }
    }
    MARK(71u);
    helper3(lane);
    MARK(79u);
    if (((0xc6163698u >> lane) & 1u) != 0u) {
        if (((0xc86f2a4eu >> lane) & 1u) != 0u) {
            MARK(80u);
            return;
        }
        MARK(81u);
    }
    MARK(82u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x62fe3d69, 0x52c96d2e, 0x01dac350, 0xe882baca, 0xec8514a4, 0x3213b254, 0x9a946390,
//@     0x50d13478, 0x86f7e29e, 0x0b11bb93, 0x63c2ce52, 0x2c03419a, 0xd4fd1a0d, 0x1e881c42,
//@     0xea1b36a8, 0x94bb2ae6, 0xf2fe77ea, 0x3d93bb96, 0xe2f525df, 0x255c95ba, 0xac8ea188,
//@     0xf74c2fcd, 0x7afc8faf, 0x0ecfda99, 0x33811054, 0x68567ed4, 0x46e2ba72, 0xedb45f31,
//@     0x69f4ac82, 0x0548462d, 0x7ad82f03, 0x553f9938, 0x0965b392, 0x349ffc01, 0x60b79c15,
//@     0x81da383b, 0xbe786e78, 0x98c0c6ad, 0x4e322784, 0xac4593e4, 0x43267673, 0x1abc166e,
//@     0x2de30179, 0xfd506e81, 0x298a678d, 0xe6721eea, 0xa3dcaa39, 0x8448a2aa, 0xafc5e342,
//@     0xf3384274, 0xa402376a, 0xf29b4d59, 0xbc9d7761, 0xc7b36677, 0xbbd43fb0, 0x3d638300
