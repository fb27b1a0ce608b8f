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
    MARK(10u);
    if (((0x8400580au >> lane) & 1u) != 0u) {
        MARK(11u);
    }
    MARK(12u);
}

void helper1(uint lane)
{
    MARK(35u);
    if (((0x6c44d027u >> lane) & 1u) != 0u) {
        if ((((0x73774bddu >> lane) & 1u) != 0u) || (((0x55c8b7fcu >> lane) & 1u) != 0u)) {
            MARK(36u);
            return;
        }
        MARK(37u);
    }
    MARK(38u);
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(39u);
        break;
    }
    case 1u: {
        MARK(40u);
        break;
    }
    case 2u: {
        MARK(41u);
        break;
    }
    case 3u: {
        MARK(42u);
        break;
    }
    }
    MARK(43u);
    if (((0x03304a81u >> lane) & 1u) != 0u) {
        MARK(44u);
    }
    MARK(45u);
}

void helper2(uint lane)
{
    MARK(58u);
    for (uint i3 = 0u; i3 < 1u + (lane >> 1) % 3u; i3++) {
        MARK(59u);
        if ((lane < 29u) && (((lane >> 1) & 3u) == i3)) {
            break;
        }
        MARK(61u);
        if (((COUNT & 1u) != 0u) && (((lane >> 1) & 3u) == i3)) {
            MARK(62u);
            uint i4 = 0u;
            for (;;) {
                if (!(i4 < 1u + (lane >> 1) % 3u)) break;
                i4++;
                MARK(63u);
            }
            MARK(64u);
        }
        MARK(65u);
        if (((lane >> 0) & 3u) == i3) {
            MARK(66u);
            continue;
        }
        MARK(67u);
    }
    MARK(68u);
    if (((0x9c73c906u >> lane) & 1u) != 0u) {
        if (((0x73f5f93eu >> lane) & 1u) != 0u) {
            MARK(69u);
            return;
        }
        MARK(70u);
    }
    MARK(71u);
    uint i5 = 0u;
    for (;;) {
        if (!(i5 < 1u + (lane >> 2) % 3u)) break;
        i5++;
        MARK(72u);
        if (((lane >> 0) & 3u) == i5) {
            if (((0x7e988fa3u >> lane) & 1u) != 0u) {
                MARK(73u);
                break;
            }
            MARK(74u);
        }
        MARK(75u);
    }
    MARK(76u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x204110c0u >> lane) & 1u) != 0u) {
        MARK(2u);
        if ((((0x67d98dbfu >> lane) & 1u) != 0u) && (((0x0124a002u >> lane) & 1u) != 0u)) {
            if (((0x4972c95fu >> lane) & 1u) != 0u) {
                MARK(3u);
                return;
            }
            MARK(4u);
        }
        MARK(5u);
        if (((0xb14c1841u >> lane) & 1u) != 0u) {
            MARK(6u);
            if (lane < 26u) {
                MARK(7u);
                for (uint i1 = 0u; i1 < 1u + (lane >> 0) % 3u; i1++) {
                    MARK(8u);
                }
                MARK(9u);
                helper0(lane);
                MARK(13u);
                if (((0x81014060u >> lane) & 1u) != 0u) {
                    MARK(14u);
                    return;
                }
                MARK(15u);
            }
            MARK(16u);
            if ((COUNT & 1u) != 0u) {
                if (((0xd0a19500u >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(18u);
            }
            MARK(19u);
        } else {
            MARK(20u);
            if (((0x22143041u >> lane) & 1u) != 0u) {
                MARK(21u);
                uint i2 = 0u;
                for (;;) {
                    if (!(i2 < 1u + (lane >> 0) % 3u)) break;
                    i2++;
                    MARK(22u);
                    if (((lane >> 0) & 3u) == i2) {
                        continue;
                    }
                    MARK(23u);
                    break;
                }
                MARK(24u);
                switch ((lane >> 1) & 3u) {
                case 0u: {
                    MARK(25u);
                    break;
                }
                case 1u: {
                    MARK(26u);
                    break;
                }
                case 2u: {
                    MARK(27u);
                    break;
                }
                case 3u: {
                    MARK(28u);
                    break;
                }
                }
                MARK(29u);
            }
            MARK(30u);
            if (((0x847316ebu >> lane) & 1u) != 0u) {
                MARK(31u);
                if (lane < 12u) {
                    MARK(32u);
                } else {
                    MARK(33u);
                }
                MARK(34u);
                helper1(lane);
                MARK(46u);
            } else {
                MARK(47u);
                if ((lane < 25u) || (((0x10805058u >> lane) & 1u) != 0u)) {
                    if (((0xc6067975u >> lane) & 1u) != 0u) {
                        MARK(48u);
                        return;
                    }
                    MARK(49u);
                }
                MARK(50u);
            }
            MARK(51u);
        }
        MARK(52u);
    } else {
        MARK(53u);
        if ((COUNT & 1u) != 0u) {
            if (((0x68094c82u >> lane) & 1u) != 0u) {
                MARK(54u);
                return;
            }
            MARK(55u);
        }
        MARK(56u);
    }
    MARK(57u);
    helper2(lane);
    MARK(77u);
    if (((0x16a040b3u >> lane) & 1u) != 0u) {
        if (lane < 22u) {
            return;
        }
        MARK(79u);
    }
    MARK(80u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xf73bbc93, 0x5e9b15da, 0xf73da064, 0xfb17a7f3, 0x28fa2eb5, 0x448e7d81, 0x8edcc1e9,
//@     0xf46e9f9e, 0xb5337556, 0xab60d69f, 0xb196ed03, 0xf73da064, 0xd60106c5, 0x6a826c1d,
//@     0x60020aa7, 0x54eb6556, 0xbbf8d1c6, 0x3afbb292, 0x8aa75fe8, 0x3bb1dfe1, 0x1ff14d80,
//@     0xd67e4796, 0x8a4021b2, 0x16f6d0c4, 0x9e0bdf88, 0x9cfb3b59, 0x9e582f5e, 0x733e03e9,
//@     0xf599cff2, 0xb96c75bd, 0xf1735b63, 0x9d8e7e2c, 0x9984e1fc, 0x43b4a929, 0x36a14db3,
//@     0xe5db7368, 0xd21c9e4b, 0x149edff7, 0xdbcf8c34, 0x617c760e, 0x27d2ccb9, 0xc85c2941,
//@     0x43b4a929, 0x43b4a929, 0x423ae2ed, 0x815e1251, 0x43b4a929, 0x4c6ef91b, 0x667f4761,
//@     0xb27bf7f4, 0x302f29fb, 0x43b4a929, 0x5d0dc94e, 0x270f2e01, 0x06ff8462, 0xbf7c8fa5
