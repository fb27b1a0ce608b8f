#version 450
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 56) in;
layout(set = 0, binding = 0) buffer Out { uint result[]; };
uint h = 1u;
#define BALLOT subgroupBallot(true).x
#define COUNT uint(bitCount(BALLOT))
#define MARK(site) (h = (h ^ BALLOT) * 16777619u + site, h ^= h >> 15)

void body(uint lane)
{
    MARK(1u);
    if (((0x735a61a6u >> lane) & 1u) != 0u) {
        MARK(2u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(3u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(4u);
                break;
            }
            case 1u: {
                MARK(5u);
                break;
            }
            case 2u: {
                MARK(6u);
                break;
            }
            case 3u: {
                MARK(7u);
                break;
            }
            }
            MARK(8u);
        } while (i1 < 1u + (lane >> 2) % 3u);
        MARK(9u);
        if (((0xb65d6741u >> lane) & 1u) != 0u) {
            MARK(10u);
            if (((0x0482370cu >> lane) & 1u) != 0u) {
                if (((0x45023ef8u >> lane) & 1u) != 0u) {
                    MARK(11u);
                    return;
                }
                MARK(12u);
            }
            MARK(13u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(14u);
                break;
            }
            case 1u: {
                MARK(15u);
                break;
            }
            case 2u: {
                MARK(16u);
                break;
            }
            case 3u: {
                MARK(17u);
                break;
            }
            }
            MARK(18u);
            if ((lane < 9u) && (((0x0633f808u >> lane) & 1u) != 0u)) {
                MARK(19u);
                if ((((0x98e621f3u >> lane) & 1u) != 0u) || (lane < 3u)) {
                    MARK(20u);
                    return;
                }
                MARK(21u);
            }
            MARK(22u);
        }
        MARK(23u);
    } else {
        MARK(24u);
        if ((((0xb73cdd5fu >> lane) & 1u) != 0u) || (((0xcaef19b3u >> lane) & 1u) != 0u)) {
            if (((0xa850c608u >> lane) & 1u) != 0u) {
                MARK(25u);
                return;
            }
            MARK(26u);
        }
        MARK(27u);
        if (((0xa1a90c69u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(29u);
        if (lane < 23u) {
            MARK(30u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 2) % 3u)) break;
                i2++;
                MARK(31u);
                if (((0x2e380052u >> lane) & 1u) != 0u) {
                    MARK(32u);
                    return;
                }
                MARK(33u);
                if ((COUNT & 1u) != 0u) {
                    if (((0x30095c00u >> lane) & 1u) != 0u) {
                        MARK(34u);
                        continue;
                    }
                    MARK(35u);
                }
                MARK(36u);
            }
            MARK(37u);
        } else {
            MARK(38u);
            if (((0x34403010u >> lane) & 1u) != 0u) {
                MARK(39u);
                uint i3 = 0u;
                while (i3 < 1u + (lane >> 1) % 3u) {
                    i3++;
                    MARK(40u);
                }
                MARK(41u);
                if ((((0xf1b3d0e4u >> lane) & 1u) != 0u) || (lane < 4u)) {
                    MARK(42u);
                }
                MARK(43u);
                if (((0x83608884u >> lane) & 1u) != 0u) {
                    if ((lane < 13u) && (((0xe4c20104u >> lane) & 1u) != 0u)) {
                        return;
                    }
                    MARK(45u);
                }
                MARK(46u);
            }
            MARK(47u);
            if (lane < 13u) {
                MARK(48u);
                if (lane < 12u) {
                    MARK(49u);
                }
                MARK(50u);
                uint i4 = 0u;
                while (i4 < 1u + (lane >> 2) % 3u) {
                    i4++;
                    MARK(51u);
                }
                MARK(52u);
            } else {
                MARK(53u);
                if ((((0x40010268u >> lane) & 1u) != 0u) && (lane < 21u)) {
                    if ((COUNT & 1u) != 0u) {
                        MARK(54u);
                        return;
                    }
                    MARK(55u);
                }
                MARK(56u);
                uint i5 = 0u;
                do {
                    i5++;
                    MARK(57u);
                } while (i5 < 1u + (lane >> 1) % 3u);
                MARK(58u);
                if (((0x30149240u >> lane) & 1u) != 0u) {
                    if ((COUNT & 1u) != 0u) {
                        MARK(59u);
                        return;
                    }
                    MARK(60u);
                }
                MARK(61u);
            }
            MARK(62u);
        }
        MARK(63u);
    }
    MARK(64u);
    if (((0x20a20495u >> lane) & 1u) != 0u) {
        if (((0x538f373fu >> lane) & 1u) != 0u) {
            return;
        }
        MARK(66u);
    }
    MARK(67u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x3f5b59a8, 0x9ec0a9a7, 0x69b513c0, 0xebd4eee5, 0x62efef04, 0x0ebb099d, 0x3f5b59a8,
//@     0x007b0d63, 0xe080a1fa, 0x89dd2380, 0xebd4eee5, 0x3f5b59a8, 0xb3efac03, 0xd9520bdf,
//@     0xfa49c222, 0xebd4eee5, 0x3f5b59a8, 0xcbbd3ab7, 0xee30384b, 0x7a4462ca, 0x79a58b68,
//@     0x3f5b59a8, 0xb0480881, 0x3f5b59a8, 0x9ec0a9a7, 0xf40625ce, 0xeb544cb9, 0xebd4eee5,
//@     0x148c4ee8, 0x8221604e, 0xd50b2326, 0xebd4eee5, 0xf55b3e47, 0xd491de8b, 0x5fe316df,
//@     0x81cc08b6, 0x050bb2a9, 0x52eab79f, 0xf55b3e47, 0x524128f3, 0x141fadfd, 0x14123c22,
//@     0x81cc08b6, 0xf55b3e47, 0x105a4abb, 0x19ca1017, 0x9a99f56e, 0x81cc08b6, 0xf55b3e47,
//@     0xa427b84f, 0x9fcf8b04, 0xa6f68f82, 0x043bd7b3, 0xf55b3e47, 0x1be9dc43, 0xf55b3e47
