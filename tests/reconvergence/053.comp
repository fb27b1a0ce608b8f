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
    MARK(14u);
    if ((lane < 29u) || (lane < 2u)) {
        MARK(15u);
        return;
    }
    MARK(16u);
    if (((0xe8469ddeu >> lane) & 1u) != 0u) {
        MARK(17u);
        return;
    }
    MARK(18u);
}

void helper1(uint lane)
{
    MARK(36u);
    if (((0x80009a10u >> lane) & 1u) != 0u) {
        MARK(37u);
        if (((0xbe89e03cu >> lane) & 1u) != 0u) {
            return;
        }
        MARK(39u);
    }
    MARK(40u);
    if (((0x122e775bu >> lane) & 1u) != 0u) {
        if (((0x84b4d5feu >> lane) & 1u) != 0u) {
            MARK(41u);
            return;
        }
        MARK(42u);
    }
    MARK(43u);
    uint i3 = 0u;
    for (;;) {
        if (!(i3 < 1u + (lane >> 3) % 3u)) break;
        i3++;
        MARK(44u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(45u);
            break;
        }
        case 1u: {
            MARK(46u);
            break;
        }
        case 2u: {
            MARK(47u);
            break;
        }
        case 3u: {
            MARK(48u);
            break;
        }
        }
        MARK(49u);
        if (((0x1742029cu >> lane) & 1u) != 0u) {
            if (((lane >> 0) & 3u) == i3) {
                MARK(50u);
                break;
            }
            MARK(51u);
        }
        MARK(52u);
        for (uint i4 = 0u; i4 < 1u + (lane >> 3) % 3u; i4++) {
            MARK(53u);
        }
        MARK(54u);
    }
    MARK(55u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(2u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(3u);
            if (((0xb966bb16u >> lane) & 1u) != 0u) {
                if (((lane >> 2) & 3u) == i1) {
                    MARK(4u);
                    break;
                }
                MARK(5u);
            }
            MARK(6u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 0) % 3u; i2++) {
                MARK(7u);
            }
            MARK(8u);
            if (lane < 19u) {
                MARK(9u);
            } else {
                MARK(10u);
            }
            MARK(11u);
        } while (i1 < 1u + (lane >> 1) % 3u);
        MARK(12u);
        break;
    }
    case 1u: {
        MARK(13u);
        helper0(lane);
        MARK(19u);
        if (((0x84844311u >> lane) & 1u) != 0u) {
            MARK(20u);
            if (((0x801010b9u >> lane) & 1u) != 0u) {
                MARK(21u);
            } else {
                MARK(22u);
            }
            MARK(23u);
        } else {
            MARK(24u);
            if ((lane < 26u) && (lane < 25u)) {
                MARK(25u);
            } else {
                MARK(26u);
            }
            MARK(27u);
        }
        MARK(28u);
        break;
    }
    case 2u: {
        MARK(29u);
        switch ((lane >> 2) & 3u) {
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
        break;
    }
    case 3u: {
        MARK(35u);
        helper1(lane);
        MARK(56u);
        break;
    }
    }
    MARK(57u);
    if (((0x0dc20401u >> lane) & 1u) != 0u) {
        if ((COUNT & 1u) != 0u) {
            MARK(58u);
            return;
        }
        MARK(59u);
    }
    MARK(60u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xcc06177a, 0x9077b0c9, 0x41f0c024, 0x994f8c91, 0xe846df5e, 0x9077b0c9, 0xda01c88b,
//@     0xe505a6f7, 0x6506cce5, 0x85507860, 0x664be589, 0xa54722d1, 0x2561ec28, 0x9077b0c9,
//@     0xf77f1001, 0x88fc1cbe, 0x3797bc02, 0xec8c1827, 0x41f0c024, 0x39e25056, 0x4c04dba7,
//@     0x9077b0c9, 0xa5fcf47b, 0x81bce3aa, 0xed6963a2, 0x6cdafe20, 0x664be589, 0x3bb46f49,
//@     0x8383a8dd, 0xe48f74d6, 0xf77f1001, 0x88fc1cbe, 0x19f8a5d5, 0x38f9d26d, 0xcea58bcb,
//@     0x25f5152a, 0x94a95759, 0x38f9d26d, 0x98630f32, 0x83d91fef, 0xcd90c970, 0xb30c36c7,
//@     0x8c459d61, 0xba4e6f75, 0xb0f05ace, 0x38f9d26d, 0xc01bfe3c, 0x31f48efb, 0x63240fba,
//@     0x4906c949, 0xcea58bcb, 0x612653ff, 0x38a9a997, 0x38f9d26d, 0x8b9ca9d6, 0xe658014b
