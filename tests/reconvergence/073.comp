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
    MARK(52u);
    uint i6 = 0u;
    for (;;) {
        if (!(i6 < 1u + (lane >> 2) % 3u)) break;
        i6++;
        MARK(53u);
        if ((((0x140020a5u >> lane) & 1u) != 0u) || (lane < 22u)) {
            MARK(54u);
            if ((lane < 7u) || (((lane >> 1) & 3u) == i6)) {
                MARK(55u);
                continue;
            }
            MARK(56u);
        }
        MARK(57u);
        uint i7 = 0u;
        do {
            i7++;
            MARK(58u);
            if ((COUNT & 1u) != 0u) {
                if ((((lane >> 1) & 3u) == i7) || (((0xc814a8ffu >> lane) & 1u) != 0u)) {
                    MARK(59u);
                    continue;
                }
                MARK(60u);
            }
            MARK(61u);
            if ((((0x137564b8u >> lane) & 1u) != 0u) && (((lane >> 0) & 3u) == i6)) {
                if (((lane >> 2) & 3u) == i7) {
                    MARK(62u);
                    return;
                }
                MARK(63u);
            }
            MARK(64u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(65u);
                break;
            }
            case 1u: {
                MARK(66u);
                break;
            }
            case 2u: {
                MARK(67u);
                break;
            }
            case 3u: {
                MARK(68u);
                break;
            }
            }
            MARK(69u);
        } while (i7 < 1u + (lane >> 3) % 3u);
        MARK(70u);
        uint i8 = 0u;
        while (i8 < 1u + (lane >> 1) % 3u) {
            i8++;
            MARK(71u);
            if (((lane >> 0) & 3u) == i8) {
                if ((((lane >> 1) & 3u) == i8) && (((lane >> 0) & 3u) == i8)) {
                    MARK(72u);
                    continue;
                }
                MARK(73u);
            }
            MARK(74u);
            if (lane < 7u) {
                return;
            }
            MARK(76u);
            if (((lane >> 1) & 3u) == i6) {
                MARK(77u);
            } else {
                MARK(78u);
            }
            MARK(79u);
        }
        MARK(80u);
    }
    MARK(81u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x888a9881u >> lane) & 1u) != 0u) {
        MARK(2u);
        if (((0x2f656511u >> lane) & 1u) != 0u) {
            MARK(3u);
            uint i1 = 0u;
            do {
                i1++;
                MARK(4u);
                if (((0xf096d477u >> lane) & 1u) != 0u) {
                    MARK(5u);
                }
                MARK(6u);
                for (uint i2 = 0u; i2 < 1u + (lane >> 2) % 3u; i2++) {
                    MARK(7u);
                }
                MARK(8u);
                if ((COUNT & 1u) != 0u) {
                    MARK(9u);
                    return;
                }
                MARK(10u);
            } while (i1 < 1u + (lane >> 3) % 3u);
            MARK(11u);
            uint i3 = 0u;
            do {
                i3++;
                MARK(12u);
                if (((0xb0d0e7b2u >> lane) & 1u) != 0u) {
                    if ((((lane >> 0) & 3u) == i3) && (((0xfc5ad5a1u >> lane) & 1u) != 0u)) {
                        MARK(13u);
                        return;
                    }
                    MARK(14u);
                }
                MARK(15u);
            } while (i3 < 1u + (lane >> 1) % 3u);
            MARK(16u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(17u);
                break;
            }
            case 1u: {
                MARK(18u);
                break;
            }
            case 2u: {
                MARK(19u);
                break;
            }
            case 3u: {
                MARK(20u);
                break;
            }
            }
            MARK(21u);
        } else {
            MARK(22u);
            if (lane < 17u) {
                if ((lane < 7u) && (((0x3615a6aeu >> lane) & 1u) != 0u)) {
                    return;
                }
                MARK(24u);
            }
            MARK(25u);
            if (((0x2f343059u >> lane) & 1u) != 0u) {
                MARK(26u);
                return;
            }
            MARK(27u);
        }
        MARK(28u);
    } else {
        MARK(29u);
        if (((0x90240818u >> lane) & 1u) != 0u) {
            MARK(30u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(31u);
                break;
            }
            case 1u: {
                MARK(32u);
                break;
            }
            case 2u: {
                MARK(33u);
                break;
            }
            case 3u: {
                MARK(34u);
                break;
            }
            }
            MARK(35u);
            for (uint i4 = 0u; i4 < 1u + (lane >> 3) % 3u; i4++) {
                MARK(36u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(37u);
                    break;
                }
                case 1u: {
                    MARK(38u);
                    break;
                }
                case 2u: {
                    MARK(39u);
                    break;
                }
                case 3u: {
                    MARK(40u);
                    break;
                }
                }
                MARK(41u);
                if (lane < 26u) {
                    if ((lane < 12u) || ((COUNT & 1u) != 0u)) {
                        MARK(42u);
                        continue;
                    }
                    MARK(43u);
                }
                MARK(44u);
                uint i5 = 0u;
                do {
                    i5++;
                    MARK(45u);
                } while (i5 < 1u + (lane >> 2) % 3u);
                MARK(46u);
            }
            MARK(47u);
        }
        MARK(48u);
    }
    MARK(49u);
    if (((COUNT & 1u) != 0u) || (((0x2928c20cu >> lane) & 1u) != 0u)) {
        MARK(50u);
        return;
    }
    MARK(51u);
    helper0(lane);
    MARK(82u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xc0332df5, 0xc9410deb, 0xc9410deb, 0xe3098c02, 0x68a7f48f, 0xc9410deb, 0xc9410deb,
//@     0xeefb26ae, 0xc9410deb, 0xc9410deb, 0xc9410deb, 0xeefb26ae, 0x74c9402f, 0xc9410deb,
//@     0xc9410deb, 0xeefb26ae, 0xc9410deb, 0xe4738513, 0xca1d949f, 0xe4738513, 0xc9410deb,
//@     0x1007e9af, 0xc9410deb, 0xe4738513, 0xc9410deb, 0xc9410deb, 0xc9410deb, 0x9d04c73d,
//@     0xd2f1b36e, 0xc9410deb, 0xc9410deb, 0xe4738513, 0xeac95e9c, 0x5943d77f, 0xec7a2f66,
//@     0x2aaea4e6, 0x730365a5, 0xdabb8a25, 0xdabb8a25, 0x8fd04d94, 0x7ddc4ab8, 0xec7a2f66,
//@     0x393ddba5, 0x16c60b5b, 0x3f41a274, 0x8c148c7a, 0xec7a2f66, 0x46eaddd5, 0x2749ef87,
//@     0xd5787a9d, 0xb0e292a7, 0x555f7b4b, 0xe1fd7f2e, 0xc652288f, 0x24cca83b, 0xe0b1b799
