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
    MARK(25u);
    if ((((0x1801332du >> lane) & 1u) != 0u) && (((0x03ff64c4u >> lane) & 1u) != 0u)) {
        MARK(26u);
    } else {
        MARK(27u);
    }
    MARK(28u);
    if (((0x0a0d50c8u >> lane) & 1u) != 0u) {
        MARK(29u);
        return;
    }
    MARK(30u);
}

void helper1(uint lane)
{
    MARK(43u);
    if ((lane < 25u) && (((0x2abe77cfu >> lane) & 1u) != 0u)) {
        if (((0x00022282u >> lane) & 1u) != 0u) {
            MARK(44u);
            return;
        }
        MARK(45u);
    }
    MARK(46u);
    if (((0x0e8adfb4u >> lane) & 1u) != 0u) {
        if ((((0x166f471eu >> lane) & 1u) != 0u) && (lane < 17u)) {
            MARK(47u);
            return;
        }
        MARK(48u);
    }
    MARK(49u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(50u);
        uint i6 = 0u;
        do {
            i6++;
            MARK(51u);
        } while (i6 < 1u + (lane >> 0) % 3u);
        MARK(52u);
        if (((0x232a0ea3u >> lane) & 1u) != 0u) {
            MARK(53u);
        } else {
            MARK(54u);
        }
        MARK(55u);
        break;
    }
    case 1u: {
        MARK(56u);
        for (uint i7 = 0u; i7 < 1u + (lane >> 3) % 3u; i7++) {
            MARK(57u);
        }
        MARK(58u);
        if (((COUNT & 1u) != 0u) && (((0xe0118f52u >> lane) & 1u) != 0u)) {
            MARK(59u);
        }
        MARK(60u);
        break;
    }
    case 2u: {
        MARK(61u);
        if (((0x01913446u >> lane) & 1u) != 0u) {
            MARK(62u);
        } else {
            MARK(63u);
        }
        MARK(64u);
        break;
    }
    case 3u: {
        MARK(65u);
        if ((((0x7d6ac8b5u >> lane) & 1u) != 0u) || (((0x9c838e4bu >> lane) & 1u) != 0u)) {
            if (((0xe4f73285u >> lane) & 1u) != 0u) {
                MARK(66u);
                return;
            }
            MARK(67u);
        }
        MARK(68u);
        if (lane < 7u) {
            if ((((0x10120091u >> lane) & 1u) != 0u) && (((0x1090dc06u >> lane) & 1u) != 0u)) {
                MARK(69u);
                return;
            }
            MARK(70u);
        }
        MARK(71u);
        break;
    }
    }
    MARK(72u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x77ed105cu >> lane) & 1u) != 0u) {
        MARK(2u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(3u);
            if ((COUNT & 1u) != 0u) {
                if (((0xb7d54f24u >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(5u);
            }
            MARK(6u);
            if ((((0x41302382u >> lane) & 1u) != 0u) && (lane < 27u)) {
                MARK(7u);
                if (((0xc8351516u >> lane) & 1u) != 0u) {
                    MARK(8u);
                } else {
                    MARK(9u);
                }
                MARK(10u);
                if (((0x576a87ddu >> lane) & 1u) != 0u) {
                    MARK(11u);
                }
                MARK(12u);
                if (((0x346b5df5u >> lane) & 1u) != 0u) {
                    MARK(13u);
                    break;
                }
                MARK(14u);
            } else {
                MARK(15u);
                uint i2 = 0u;
                do {
                    i2++;
                    MARK(16u);
                    if (((lane >> 0) & 3u) == i2) {
                        continue;
                    }
                    MARK(17u);
                    break;
                } while (i2 < 1u + (lane >> 3) % 3u);
                MARK(18u);
                for (uint i3 = 0u; i3 < 1u + (lane >> 1) % 3u; i3++) {
                    MARK(19u);
                }
                MARK(20u);
            }
            MARK(21u);
            if (lane < 27u) {
                MARK(22u);
                uint i4 = 0u;
                for (;;) {
                    if (!(i4 < 1u + (lane >> 2) % 3u)) break;
                    i4++;
                    MARK(23u);
                }
                MARK(24u);
                helper0(lane);
                MARK(31u);
                if ((COUNT & 1u) != 0u) {
                    if (((0x21422008u >> lane) & 1u) != 0u) {
                        MARK(32u);
                        continue;
                    }
                    MARK(33u);
                }
                MARK(34u);
            } else {
                MARK(35u);
                uint i5 = 0u;
                while (i5 < 1u + (lane >> 0) % 3u) {
                    i5++;
                    MARK(36u);
                }
                MARK(37u);
            }
            MARK(38u);
            if (((lane >> 0) & 3u) == i1) {
                continue;
            }
            MARK(39u);
            break;
        } while (i1 < 1u + (lane >> 3) % 3u);
        MARK(40u);
        if (((0x02a33100u >> lane) & 1u) != 0u) {
            MARK(41u);
            return;
        }
        MARK(42u);
        helper1(lane);
        MARK(73u);
    }
    MARK(74u);
    if ((COUNT & 1u) != 0u) {
        MARK(75u);
        return;
    }
    MARK(76u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xd9731142, 0xd9731142, 0xa8a7aa17, 0xbe3bed99, 0xb7cfddb9, 0xd9731142, 0x83f0a2a7,
//@     0xd9731142, 0xd9731142, 0xd9731142, 0xd9731142, 0xd9731142, 0x29fc1c1b, 0xd9731142,
//@     0xd9731142, 0xd9731142, 0xa8a7aa17, 0xd9731142, 0xa8a7aa17, 0x43c150be, 0xd9731142,
//@     0xe6297657, 0xa8a7aa17, 0xa8a7aa17, 0xa8a7aa17, 0xa8a7aa17, 0xa8a7aa17, 0xd9731142,
//@     0xa8a7aa17, 0xa8a7aa17, 0x53da8db7, 0xd9731142, 0x53885716, 0x53885716, 0xe448453e,
//@     0xab8e72ea, 0xe1c72a74, 0x53885716, 0x14252888, 0x53885716, 0x53885716, 0x53885716,
//@     0x53885716, 0x53885716, 0x42e9b21a, 0x53885716, 0x53885716, 0x53885716, 0xe448453e,
//@     0x53885716, 0xe448453e, 0xa9f6c09e, 0x53885716, 0x5d1d408b, 0xe448453e, 0xe448453e
