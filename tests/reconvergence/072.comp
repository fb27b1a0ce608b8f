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
    if (lane < 24u) {
        MARK(12u);
    } else {
        MARK(13u);
    }
    MARK(14u);
    for (uint i2 = 0u; i2 < 1u + (lane >> 2) % 3u; i2++) {
        MARK(15u);
        if (((lane >> 0) & 3u) == i2) {
            continue;
        }
        MARK(16u);
        break;
    }
    MARK(17u);
}

void helper1(uint lane)
{
    MARK(48u);
    if (((0xf969867bu >> lane) & 1u) != 0u) {
        if (((0x22822c44u >> lane) & 1u) != 0u) {
            MARK(49u);
            return;
        }
        MARK(50u);
    }
    MARK(51u);
    if (((0x449d9cbeu >> lane) & 1u) != 0u) {
        if ((((0xc633b1feu >> lane) & 1u) != 0u) && (((0x3b51ad73u >> lane) & 1u) != 0u)) {
            MARK(52u);
            return;
        }
        MARK(53u);
    }
    MARK(54u);
    uint i5 = 0u;
    do {
        i5++;
        MARK(55u);
        if ((((0x01181081u >> lane) & 1u) != 0u) || (lane < 13u)) {
            MARK(56u);
        } else {
            MARK(57u);
        }
        MARK(58u);
        if ((lane < 30u) && (lane < 15u)) {
            MARK(59u);
            return;
        }
        MARK(60u);
    } while (i5 < 1u + (lane >> 1) % 3u);
    MARK(61u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x628aba5du >> lane) & 1u) != 0u) {
        MARK(2u);
        return;
    }
    MARK(3u);
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(4u);
        if ((((0xc51bdab2u >> lane) & 1u) != 0u) || (lane < 24u)) {
            MARK(5u);
            return;
        }
        MARK(6u);
        break;
    }
    case 1u: {
        MARK(7u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(8u);
            if (((0xb2b24e90u >> lane) & 1u) != 0u) {
                continue;
            }
            MARK(10u);
            helper0(lane);
            MARK(18u);
        } while (i1 < 1u + (lane >> 0) % 3u);
        MARK(19u);
        if ((((0x08af59cau >> lane) & 1u) != 0u) || (((0x1809c21cu >> lane) & 1u) != 0u)) {
            MARK(20u);
            uint i3 = 0u;
            while (i3 < 1u + (lane >> 2) % 3u) {
                i3++;
                MARK(21u);
                if (((lane >> 1) & 3u) == i3) {
                    continue;
                }
                MARK(22u);
                break;
            }
            MARK(23u);
        }
        MARK(24u);
        if (((0x40ca2ee0u >> lane) & 1u) != 0u) {
            if (((0x00814104u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(26u);
        }
        MARK(27u);
        break;
    }
    case 2u: {
        MARK(28u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(29u);
            break;
        }
        case 1u: {
            MARK(30u);
            break;
        }
        case 2u: {
            MARK(31u);
            break;
        }
        case 3u: {
            MARK(32u);
            break;
        }
        }
        MARK(33u);
        if (((0xe52a50adu >> lane) & 1u) != 0u) {
            MARK(34u);
            return;
        }
        MARK(35u);
        break;
    }
    case 3u: {
        MARK(36u);
        if (((0xe47eeaaeu >> lane) & 1u) != 0u) {
            MARK(37u);
            if (lane < 19u) {
                MARK(38u);
                return;
            }
            MARK(39u);
            if (lane < 6u) {
                if (((0x18805888u >> lane) & 1u) != 0u) {
                    MARK(40u);
                    return;
                }
                MARK(41u);
            }
            MARK(42u);
        }
        MARK(43u);
        if (((0xd077b101u >> lane) & 1u) != 0u) {
            MARK(44u);
            uint i4 = 0u;
            do {
                i4++;
                MARK(45u);
            } while (i4 < 1u + (lane >> 3) % 3u);
            MARK(46u);
        }
        MARK(47u);
        helper1(lane);
        MARK(62u);
        break;
    }
    }
    MARK(63u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x7dc6bef1, 0x00dce615, 0x7dc6bef1, 0x7dc6bef1, 0x7dc6bef1, 0x4f997297, 0x7dc6bef1,
//@     0x04f569b1, 0x55f56730, 0x7dc6bef1, 0xa9bb61d3, 0x7dc6bef1, 0x7dc6bef1, 0x7dc6bef1,
//@     0x96e93c06, 0x7dc6bef1, 0x55f56730, 0x7dc6bef1, 0xa9bb61d3, 0x7dc6bef1, 0x55f56730,
//@     0x2d5ebce7, 0xb4adc5e6, 0x7dc6bef1, 0x55f56730, 0x7dc6bef1, 0xc17aefe6, 0x5228d228,
//@     0xb51384b6, 0x7dc6bef1, 0x7dc6bef1, 0x7440cec9, 0xe03f2300, 0xd27c6a24, 0xe03f2300,
//@     0xe03f2300, 0xe03f2300, 0x35a4cbc0, 0xe03f2300, 0x324a14e0, 0x306b0d0b, 0xe03f2300,
//@     0xb33913c7, 0xe03f2300, 0xe03f2300, 0xe03f2300, 0xda7108cb, 0xe03f2300, 0x306b0d0b,
//@     0xe03f2300, 0xb33913c7, 0xe03f2300, 0x306b0d0b, 0x19469703, 0x95472f22, 0xe03f2300
