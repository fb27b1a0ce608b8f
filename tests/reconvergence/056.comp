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
    MARK(58u);
    if (((0x04000302u >> lane) & 1u) != 0u) {
        MARK(59u);
    }
    MARK(60u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(61u);
        break;
    }
    case 1u: {
        MARK(62u);
        break;
    }
    case 2u: {
        MARK(63u);
        break;
    }
    case 3u: {
        MARK(64u);
        break;
    }
    }
    MARK(65u);
}

void body(uint lane)
{
    MARK(1u);
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(2u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(3u);
            break;
        }
        case 1u: {
            MARK(4u);
            break;
        }
        case 2u: {
            MARK(5u);
            break;
        }
        case 3u: {
            MARK(6u);
            break;
        }
        }
        MARK(7u);
        uint i1 = 0u;
        while (i1 < 1u + (lane >> 0) % 3u) {
            i1++;
            MARK(8u);
            if ((lane < 2u) || (lane < 7u)) {
                MARK(9u);
            } else {
                MARK(10u);
            }
            MARK(11u);
            if (((lane >> 2) & 3u) == i1) {
                continue;
            }
            MARK(12u);
            break;
        }
        MARK(13u);
        break;
    }
    case 1u: {
        MARK(14u);
        if (((0x00b50400u >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                return;
            }
            MARK(16u);
        }
        MARK(17u);
        if (((0xa1020005u >> lane) & 1u) != 0u) {
            MARK(18u);
            return;
        }
        MARK(19u);
        break;
    }
    case 2u: {
        MARK(20u);
        if (((0x7f626749u >> lane) & 1u) != 0u) {
            if (((0x2f29481cu >> lane) & 1u) != 0u) {
                MARK(21u);
                return;
            }
            MARK(22u);
        }
        MARK(23u);
        break;
    }
    case 3u: {
        MARK(24u);
        uint i2 = 0u;
        for (;;) {
            if (!(i2 < 1u + (lane >> 1) % 3u)) break;
            i2++;
            MARK(25u);
            if ((lane < 4u) || (lane < 20u)) {
                return;
            }
            MARK(27u);
            switch ((lane >> 1) & 3u) {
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
            if ((lane < 25u) || (((lane >> 1) & 3u) == i2)) {
                if ((((lane >> 1) & 3u) == i2) && (((0x939b4238u >> lane) & 1u) != 0u)) {
                    MARK(33u);
                    break;
                }
                MARK(34u);
            }
            MARK(35u);
        }
        MARK(36u);
        break;
    }
    }
    MARK(37u);
    if (((0x76bdc2bdu >> lane) & 1u) != 0u) {
        MARK(38u);
        if ((lane < 23u) || (lane < 15u)) {
            MARK(39u);
            return;
        }
        MARK(40u);
        if (((0xa7040194u >> lane) & 1u) != 0u) {
            MARK(41u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 2) % 3u; i3++) {
                MARK(42u);
                for (uint i4 = 0u; i4 < 1u + (lane >> 1) % 3u; i4++) {
                    MARK(43u);
                }
                MARK(44u);
                uint i5 = 0u;
                while (i5 < 1u + (lane >> 3) % 3u) {
                    i5++;
                    MARK(45u);
                    if (((lane >> 1) & 3u) == i5) {
                        continue;
                    }
                    MARK(46u);
                    break;
                }
                MARK(47u);
            }
            MARK(48u);
            if ((COUNT & 1u) != 0u) {
                if ((((0xbb225f68u >> lane) & 1u) != 0u) || (((0x0c602013u >> lane) & 1u) != 0u)) {
                    MARK(49u);
                    return;
                }
                MARK(50u);
            }
            MARK(51u);
            uint i6 = 0u;
            while (i6 < 1u + (lane >> 1) % 3u) {
                i6++;
                MARK(52u);
                if (lane < 20u) {
                    MARK(53u);
                }
                MARK(54u);
                if (((0x30780002u >> lane) & 1u) != 0u) {
                    if (((lane >> 2) & 3u) == i6) {
                        MARK(55u);
                        break;
                    }
                    MARK(56u);
                }
                MARK(57u);
                helper0(lane);
                MARK(66u);
                if (((lane >> 0) & 3u) == i6) {
                    continue;
                }
                MARK(67u);
                break;
            }
            MARK(68u);
        } else {
            MARK(69u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(70u);
                break;
            }
            case 1u: {
                MARK(71u);
                break;
            }
            case 2u: {
                MARK(72u);
                break;
            }
            case 3u: {
                MARK(73u);
                break;
            }
            }
            MARK(74u);
            if ((((0xae5029bbu >> lane) & 1u) != 0u) && (lane < 7u)) {
                if (((0x50a504a0u >> lane) & 1u) != 0u) {
                    MARK(75u);
                    return;
                }
                MARK(76u);
            }
            MARK(77u);
            if (((0x042148ccu >> lane) & 1u) != 0u) {
                if ((lane < 15u) || (((0xa0041d20u >> lane) & 1u) != 0u)) {
                    return;
                }
                MARK(79u);
            }
            MARK(80u);
        }
        MARK(81u);
        if (((0xe78fabbcu >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                MARK(82u);
                return;
            }
            MARK(83u);
        }
        MARK(84u);
    }
    MARK(85u);
    if (((0x2442389eu >> lane) & 1u) != 0u) {
        if (((0x2e52d002u >> lane) & 1u) != 0u) {
            MARK(86u);
            return;
        }
        MARK(87u);
    }
    MARK(88u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xc7f5a9a0, 0xb2d0516b, 0x35b2e59e, 0x0aad5177, 0x7e009f6c, 0xe0c016a9, 0xc4f895a1,
//@     0x0aad5177, 0x95781bd7, 0xe0c016a9, 0xc4f895a1, 0x0aad5177, 0x9d8c3aa7, 0xdb1ca7b9,
//@     0x2b028d24, 0x0aad5177, 0x84c78103, 0xa14bb6f3, 0x35b2e59e, 0x0aad5177, 0x59759e38,
//@     0x6d8e939c, 0x704dd12d, 0x94be3823, 0x95781bd7, 0x2b4b8887, 0x2b028d24, 0xa8d4ecc0,
//@     0x32e9aa75, 0xa14bb6f3, 0x8b0811ba, 0x5e2726a5, 0xe84b8ac8, 0x97ded5b6, 0x325a613d,
//@     0x95fe9ac7, 0x3e0f6114, 0x2917caa7, 0xf25177ac, 0x95fe9ac7, 0x7b61e7f2, 0x2917caa7,
//@     0xf25177ac, 0x95fe9ac7, 0xd8c00f17, 0x38ebc1b7, 0xe63843e0, 0x95fe9ac7, 0x99a69abf,
//@     0x5a295af9, 0x325a613d, 0x95fe9ac7, 0x9ffa0ae0, 0x11e5554a, 0x94eecc7a, 0xaf9fd1cc
