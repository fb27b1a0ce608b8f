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
    MARK(27u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(28u);
        break;
    }
    case 1u: {
        MARK(29u);
        break;
    }
    case 2u: {
        MARK(30u);
        break;
    }
    case 3u: {
        MARK(31u);
        break;
    }
    }
    MARK(32u);
}

void helper1(uint lane)
{
    MARK(35u);
    if (lane < 28u) {
        if ((((0x70cd3e38u >> lane) & 1u) != 0u) || (lane < 22u)) {
            return;
        }
        MARK(37u);
    }
    MARK(38u);
    if (((0x78bc0b29u >> lane) & 1u) != 0u) {
        if (((0x7e9e8334u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(40u);
    }
    MARK(41u);
}

void helper2(uint lane)
{
    MARK(45u);
    uint i9 = 0u;
    do {
        i9++;
        MARK(46u);
    } while (i9 < 1u + (lane >> 0) % 3u);
    MARK(47u);
    uint i10 = 0u;
    do {
        i10++;
        MARK(48u);
        if (((lane >> 1) & 3u) == i10) {
            continue;
        }
        MARK(49u);
        break;
    } while (i10 < 1u + (lane >> 3) % 3u);
    MARK(50u);
}

void helper3(uint lane)
{
    MARK(72u);
    if (((0x6830456du >> lane) & 1u) != 0u) {
        if (((0x02220cc5u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(74u);
    }
    MARK(75u);
    if (((0x4b408000u >> lane) & 1u) != 0u) {
        if (((0x4c5c4ebeu >> lane) & 1u) != 0u) {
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
        while (i1 < 1u + (lane >> 0) % 3u) {
            i1++;
            MARK(3u);
            if ((lane < 13u) && (lane < 27u)) {
                if (((lane >> 0) & 3u) == i1) {
                    break;
                }
                MARK(5u);
            }
            MARK(6u);
        }
        MARK(7u);
        for (uint i2 = 0u; i2 < 1u + (lane >> 3) % 3u; i2++) {
            MARK(8u);
            if (((lane >> 2) & 3u) == i2) {
                MARK(9u);
                break;
            }
            MARK(10u);
            if (((0x23fa2d13u >> lane) & 1u) != 0u) {
                continue;
            }
            MARK(12u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 2) % 3u; i3++) {
                MARK(13u);
            }
            MARK(14u);
            if (((lane >> 0) & 3u) == i2) {
                continue;
            }
            MARK(15u);
            break;
        }
        MARK(16u);
        break;
    }
    case 1u: {
        MARK(17u);
        uint i4 = 0u;
        while (i4 < 1u + (lane >> 0) % 3u) {
            i4++;
            MARK(18u);
            for (uint i5 = 0u; i5 < 1u + (lane >> 0) % 3u; i5++) {
                MARK(19u);
            }
            MARK(20u);
            uint i6 = 0u;
            for (;;) {
                if (!(i6 < 1u + (lane >> 0) % 3u)) break;
                i6++;
                MARK(21u);
            }
            MARK(22u);
            for (uint i7 = 0u; i7 < 1u + (lane >> 1) % 3u; i7++) {
                MARK(23u);
            }
            MARK(24u);
        }
        MARK(25u);
        if ((((0x20c10001u >> lane) & 1u) != 0u) && (((0x6acc6100u >> lane) & 1u) != 0u)) {
            MARK(26u);
            helper0(lane);
            MARK(33u);
        }
        MARK(34u);
        helper1(lane);
        MARK(42u);
        break;
    }
    case 2u: {
        MARK(43u);
        uint i8 = 0u;
        while (i8 < 1u + (lane >> 0) % 3u) {
            i8++;
            MARK(44u);
            helper2(lane);
            MARK(51u);
        }
        MARK(52u);
        if (((0x732ce4aau >> lane) & 1u) != 0u) {
            if (((0x8bfc7133u >> lane) & 1u) != 0u) {
                MARK(53u);
                return;
            }
            MARK(54u);
        }
        MARK(55u);
        if ((((0x4ce393bau >> lane) & 1u) != 0u) || (((0x38da6278u >> lane) & 1u) != 0u)) {
            MARK(56u);
            if ((((0x04202690u >> lane) & 1u) != 0u) && (((0x49081496u >> lane) & 1u) != 0u)) {
                MARK(57u);
                return;
            }
            MARK(58u);
            if (lane < 9u) {
                MARK(59u);
                return;
            }
            MARK(60u);
        }
        MARK(61u);
        break;
    }
    case 3u: {
        MARK(62u);
        if (((0xead234edu >> lane) & 1u) != 0u) {
            if (((0xf511a3a1u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(64u);
        }
        MARK(65u);
        if (((0xc0354a52u >> lane) & 1u) != 0u) {
            if (((0xf2599a4eu >> lane) & 1u) != 0u) {
                MARK(66u);
                return;
            }
            MARK(67u);
        }
        MARK(68u);
        break;
    }
    }
    MARK(69u);
    if (((0x08656b29u >> lane) & 1u) != 0u) {
        MARK(70u);
        return;
    }
    MARK(71u);
    helper3(lane);
    MARK(79u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x36ffa4ac, 0xeb0ed87a, 0x6ec83175, 0xb81e727d, 0x2bfb0a70, 0x25ef0bdd, 0xdaa9dd21,
//@     0x4dd43783, 0x54ee2c96, 0x5e2bd8a0, 0x41cf9a2c, 0x7abcc461, 0x597fd75a, 0x50c7315e,
//@     0xca0a795a, 0x6d3d078b, 0x010b86c0, 0xbda4d5bd, 0x307bb2b4, 0x8629ad8e, 0xec0eccfa,
//@     0x9e4d90a5, 0x522382c6, 0xf5f475b7, 0x19e5fe25, 0x61e03993, 0xe44d14cd, 0x4656e3b3,
//@     0x1b96a2b2, 0x9f11330c, 0x4dd43783, 0x4dd43783, 0x3e62063d, 0x6228ccb9, 0xc87e9381,
//@     0x7b559788, 0xf18faafc, 0x1d455bed, 0x50ee0321, 0xf5c8e5b8, 0xea8d6fd8, 0xe2ae47a8,
//@     0x29db54ea, 0x08a07de2, 0x00e4fde3, 0xc4a5e41c, 0xb0914c3a, 0xfd2fd5bf, 0x361cb592,
//@     0xd05a8444, 0x10f29b75, 0x0c027ea0, 0x70cc7a6a, 0xe4d99b4d, 0xf85be969, 0xddf86072
