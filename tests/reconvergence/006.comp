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
    MARK(28u);
    uint i5 = 0u;
    for (;;) {
        if (!(i5 < 1u + (lane >> 2) % 3u)) break;
        i5++;
        MARK(29u);
        uint i6 = 0u;
        do {
            i6++;
            MARK(30u);
        } while (i6 < 1u + (lane >> 0) % 3u);
        MARK(31u);
        if (((lane >> 1) & 3u) == i5) {
            MARK(32u);
            return;
        }
        MARK(33u);
        if ((((0x5c6ee386u >> lane) & 1u) != 0u) || (lane < 20u)) {
            if (lane < 6u) {
                MARK(34u);
                break;
            }
            MARK(35u);
        }
        MARK(36u);
    }
    MARK(37u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 3) % 3u)) break;
        i1++;
        MARK(2u);
        if (((lane >> 1) & 3u) == i1) {
            MARK(3u);
            uint i2 = 0u;
            while (i2 < 1u + (lane >> 3) % 3u) {
                i2++;
                MARK(4u);
                if ((lane < 25u) && (lane < 14u)) {
                    if (((0xaf526451u >> lane) & 1u) != 0u) {
                        MARK(5u);
                        return;
                    }
                    MARK(6u);
                }
                MARK(7u);
            }
            MARK(8u);
            if (((lane >> 2) & 3u) == i1) {
                continue;
            }
            MARK(10u);
        } else {
            MARK(11u);
            if (((lane >> 2) & 3u) == i1) {
                MARK(12u);
                if (((0xe7016d25u >> lane) & 1u) != 0u) {
                    MARK(13u);
                } else {
                    MARK(14u);
                }
                MARK(15u);
                if (((0x7e3835bau >> lane) & 1u) != 0u) {
                    MARK(16u);
                }
                MARK(17u);
                uint i3 = 0u;
                while (i3 < 1u + (lane >> 0) % 3u) {
                    i3++;
                    MARK(18u);
                }
                MARK(19u);
            } else {
                MARK(20u);
                uint i4 = 0u;
                do {
                    i4++;
                    MARK(21u);
                } while (i4 < 1u + (lane >> 2) % 3u);
                MARK(22u);
                if (((0x00c03100u >> lane) & 1u) != 0u) {
                    MARK(23u);
                    continue;
                }
                MARK(24u);
                if (lane < 12u) {
                    MARK(25u);
                }
                MARK(26u);
            }
            MARK(27u);
            helper0(lane);
            MARK(38u);
        }
        MARK(39u);
        if ((COUNT & 1u) != 0u) {
            MARK(40u);
            for (uint i7 = 0u; i7 < 1u + (lane >> 3) % 3u; i7++) {
                MARK(41u);
                if ((((lane >> 2) & 3u) == i1) || (((0xdff003b1u >> lane) & 1u) != 0u)) {
                    MARK(42u);
                    return;
                }
                MARK(43u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(44u);
                    break;
                }
                case 1u: {
                    MARK(45u);
                    break;
                }
                case 2u: {
                    MARK(46u);
                    break;
                }
                case 3u: {
                    MARK(47u);
                    break;
                }
                }
                MARK(48u);
                if (((0xa600c430u >> lane) & 1u) != 0u) {
                    MARK(49u);
                } else {
                    MARK(50u);
                }
                MARK(51u);
            }
            MARK(52u);
            if ((COUNT & 1u) != 0u) {
                return;
            }
            MARK(54u);
            if (((0x24000160u >> lane) & 1u) != 0u) {
                MARK(55u);
                break;
            }
            MARK(56u);
        }
        MARK(57u);
    }
    MARK(58u);
    if ((COUNT & 1u) != 0u) {
        if (((0x49100523u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(60u);
    }
    MARK(61u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xb1bf4ff6, 0x047e25eb, 0xd7d49806, 0xd7d49806, 0x2c7677b2, 0xc9433f7d, 0x0c50f800,
//@     0x6c0132f4, 0xe03a6bf9, 0x3473673f, 0x8bf42295, 0xa587193a, 0x7c360b95, 0x3a4aa51c,
//@     0x363df7de, 0x169faee3, 0x06585721, 0x626a8a90, 0x44662508, 0x76105f4e, 0xcd6131e2,
//@     0xcc2a5a30, 0x5620296d, 0x891398fe, 0xae88be83, 0x465603b3, 0x53e836f5, 0x53e836f5,
//@     0x58131190, 0x667c5ed8, 0xb4984126, 0x8adfbad5, 0x61081dfc, 0x35b32ea7, 0x75c9e2e8,
//@     0x75c9e2e8, 0x635b83cf, 0x7ec7a391, 0x3e9009b0, 0xea913da4, 0x510acb76, 0x39d411d8,
//@     0x95dce8cd, 0xfeee53f0, 0xbfe0aed9, 0xcac4b44c, 0xb9e548ea, 0x802cf67d, 0xd0c02771,
//@     0xf6e6ec75, 0x98a169db, 0x33be0c93, 0x76e30099, 0xedc1f826, 0x8c811548, 0xa06d9e9a
