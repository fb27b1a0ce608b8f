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
    MARK(39u);
    uint i4 = 0u;
    while (i4 < 1u + (lane >> 2) % 3u) {
        i4++;
        MARK(40u);
        if (((0x00160010u >> lane) & 1u) != 0u) {
            MARK(41u);
            if (((lane >> 2) & 3u) == i4) {
                MARK(42u);
                continue;
            }
            MARK(43u);
            if ((((lane >> 2) & 3u) == i4) || (((0x08854054u >> lane) & 1u) != 0u)) {
                break;
            }
            MARK(45u);
        }
        MARK(46u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(47u);
            break;
        }
        case 1u: {
            MARK(48u);
            break;
        }
        case 2u: {
            MARK(49u);
            break;
        }
        case 3u: {
            MARK(50u);
            break;
        }
        }
        MARK(51u);
        uint i5 = 0u;
        while (i5 < 1u + (lane >> 3) % 3u) {
            i5++;
            MARK(52u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(53u);
                break;
            }
            case 1u: {
                MARK(54u);
                break;
            }
            case 2u: {
                MARK(55u);
                break;
            }
            case 3u: {
                MARK(56u);
                break;
            }
            }
            MARK(57u);
            if (lane < 17u) {
                MARK(58u);
            }
            MARK(59u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(60u);
                break;
            }
            case 1u: {
                MARK(61u);
                break;
            }
            case 2u: {
                MARK(62u);
                break;
            }
            case 3u: {
                MARK(63u);
                break;
            }
            }
            MARK(64u);
            if (((lane >> 2) & 3u) == i5) {
                continue;
            }
            MARK(65u);
            break;
        }
        MARK(66u);
        if (((lane >> 1) & 3u) == i4) {
            continue;
        }
        MARK(67u);
        break;
    }
    MARK(68u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(2u);
        if ((((0xb952a708u >> lane) & 1u) != 0u) && (((0x0210b2c8u >> lane) & 1u) != 0u)) {
            MARK(3u);
            if ((lane < 23u) || (lane < 17u)) {
                return;
            }
            MARK(5u);
            if ((COUNT & 1u) != 0u) {
                MARK(6u);
                return;
            }
            MARK(7u);
        } else {
            MARK(8u);
            uint i1 = 0u;
            do {
                i1++;
                MARK(9u);
            } while (i1 < 1u + (lane >> 3) % 3u);
            MARK(10u);
        }
        MARK(11u);
        if (((0x40820140u >> lane) & 1u) != 0u) {
            if (((0x44000205u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(13u);
        }
        MARK(14u);
        if (((0x45e1a7fcu >> lane) & 1u) != 0u) {
            MARK(15u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 2) % 3u; i2++) {
                MARK(16u);
            }
            MARK(17u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 1) % 3u; i3++) {
                MARK(18u);
                if (((lane >> 1) & 3u) == i3) {
                    continue;
                }
                MARK(19u);
                break;
            }
            MARK(20u);
            if (((0xbc2d7938u >> lane) & 1u) != 0u) {
                MARK(21u);
            }
            MARK(22u);
        }
        MARK(23u);
        break;
    }
    case 1u: {
        MARK(24u);
        if (((0xb169148du >> lane) & 1u) != 0u) {
            if ((lane < 2u) || (lane < 3u)) {
                MARK(25u);
                return;
            }
            MARK(26u);
        }
        MARK(27u);
        break;
    }
    case 2u: {
        MARK(28u);
        if (((0x4304b00cu >> lane) & 1u) != 0u) {
            return;
        }
        MARK(30u);
        if (((0xa1d06215u >> lane) & 1u) != 0u) {
            if (((0x00080002u >> lane) & 1u) != 0u) {
                MARK(31u);
                return;
            }
            MARK(32u);
        }
        MARK(33u);
        break;
    }
    case 3u: {
        MARK(34u);
        if ((COUNT & 1u) != 0u) {
            if (((0x530c5811u >> lane) & 1u) != 0u) {
                MARK(35u);
                return;
            }
            MARK(36u);
        }
        MARK(37u);
        break;
    }
    }
    MARK(38u);
    helper0(lane);
    MARK(69u);
    if (((0x696dce08u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(71u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x23852022, 0x7f4e401b, 0x44b0c37b, 0x2da3236e, 0xb0c39d16, 0x49203a25, 0x5f46c362,
//@     0xf9abfd5a, 0xcf3139c7, 0x6f3bac59, 0x700fe1df, 0x4dcdb9bb, 0x032947d0, 0x6f2460a7,
//@     0x44af2653, 0x7175e478, 0x832520f5, 0xb65bfa7b, 0xc873b0ea, 0xa543790e, 0x675f3a21,
//@     0xf6f685de, 0x5e4e9df4, 0x6e7a26fd, 0xa9e78305, 0xa9e78305, 0x54f3b629, 0xeea6f33d,
//@     0x8b12af5a, 0x9df8f12c, 0x886f266e, 0x921dd5d9, 0x94499464, 0x803377c7, 0x4f575083,
//@     0xe77e5bdd, 0x682f541c, 0xd0a194a5, 0x86f4f9a7, 0x5aa1017e, 0xdd8a7422, 0x7911cca2,
//@     0xf55f3275, 0x8e570dad, 0xdb48bdee, 0x36ce5bb2, 0x511cadac, 0x5a3cf7ac, 0x17478135,
//@     0x0327ff48, 0x083f9a02, 0x9ea2d7eb, 0x1e27587f, 0x55d10d8d, 0xf436a411, 0x47fd8307
