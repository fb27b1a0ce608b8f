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
    MARK(4u);
    uint i2 = 0u;
    while (i2 < 1u + (lane >> 3) % 3u) {
        i2++;
        MARK(5u);
        if (((0x01479134u >> lane) & 1u) != 0u) {
            MARK(6u);
        }
        MARK(7u);
    }
    MARK(8u);
    if (lane < 28u) {
        if (lane < 2u) {
            MARK(9u);
            return;
        }
        MARK(10u);
    }
    MARK(11u);
    if (lane < 5u) {
        return;
    }
    MARK(13u);
}

void helper1(uint lane)
{
    MARK(41u);
    switch ((lane >> 0) & 3u) {
    case 0u: {
        MARK(42u);
        break;
    }
    case 1u: {
        MARK(43u);
        break;
    }
    case 2u: {
        MARK(44u);
        break;
    }
    case 3u: {
        MARK(45u);
        break;
    }
    }
    MARK(46u);
    if ((COUNT & 1u) != 0u) {
        MARK(47u);
        if (((0xc15ebf2fu >> lane) & 1u) != 0u) {
            MARK(48u);
            return;
        }
        MARK(49u);
        if (((0x93226441u >> lane) & 1u) != 0u) {
            MARK(50u);
        } else {
            MARK(51u);
        }
        MARK(52u);
        if (((0x067e96aau >> lane) & 1u) != 0u) {
            if ((((0x067bf30au >> lane) & 1u) != 0u) && (((0x23110c3eu >> lane) & 1u) != 0u)) {
                MARK(53u);
                return;
            }
            MARK(54u);
        }
        MARK(55u);
    }
    MARK(56u);
    if (((0x0100a482u >> lane) & 1u) != 0u) {
        if (((0x12128016u >> lane) & 1u) != 0u) {
            MARK(57u);
            return;
        }
        MARK(58u);
    }
    MARK(59u);
}

void helper2(uint lane)
{
    MARK(71u);
    if (((0x61e7fe4du >> lane) & 1u) != 0u) {
        if (((0x14404003u >> lane) & 1u) != 0u) {
            MARK(72u);
            return;
        }
        MARK(73u);
    }
    MARK(74u);
    if (((0x80820184u >> lane) & 1u) != 0u) {
        if (((0x9cbcc95eu >> lane) & 1u) != 0u) {
            MARK(75u);
            return;
        }
        MARK(76u);
    }
    MARK(77u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(2u);
        if ((((0x374f2ddcu >> lane) & 1u) != 0u) && (((lane >> 2) & 3u) == i1)) {
            MARK(3u);
            helper0(lane);
            MARK(14u);
            if (((lane >> 1) & 3u) == i1) {
                if (lane < 14u) {
                    continue;
                }
                MARK(16u);
            }
            MARK(17u);
        } else {
            MARK(18u);
            if (((lane >> 2) & 3u) == i1) {
                MARK(19u);
                if (((lane >> 1) & 3u) == i1) {
                    if (((lane >> 1) & 3u) == i1) {
                        MARK(20u);
                        continue;
                    }
                    MARK(21u);
                }
                MARK(22u);
                uint i3 = 0u;
                do {
                    i3++;
                    MARK(23u);
                } while (i3 < 1u + (lane >> 2) % 3u);
                MARK(24u);
            } else {
                MARK(25u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(26u);
                    break;
                }
                case 1u: {
                    MARK(27u);
                    break;
                }
                case 2u: {
                    MARK(28u);
                    break;
                }
                case 3u: {
                    MARK(29u);
                    break;
                }
                }
                MARK(30u);
            }
            MARK(31u);
            if (((0x304ea6c0u >> lane) & 1u) != 0u) {
                MARK(32u);
                return;
            }
            MARK(33u);
        }
        MARK(34u);
        uint i4 = 0u;
        do {
            i4++;
            MARK(35u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(36u);
                break;
            }
            case 1u: {
                MARK(37u);
                break;
            }
            case 2u: {
                MARK(38u);
                break;
            }
            case 3u: {
                MARK(39u);
                break;
            }
            }
            MARK(40u);
            helper1(lane);
            MARK(60u);
            if ((lane < 26u) && ((COUNT & 1u) != 0u)) {
                MARK(61u);
                if (((lane >> 1) & 3u) == i1) {
                    if ((((0xff854f30u >> lane) & 1u) != 0u) || (((0x110c8021u >> lane) & 1u) != 0u)) {
                        MARK(62u);
                        return;
                    }
                    MARK(63u);
                }
                MARK(64u);
                if (((0xc122234eu >> lane) & 1u) != 0u) {
                    if ((COUNT & 1u) != 0u) {
                        MARK(65u);
                        return;
                    }
                    MARK(66u);
                }
                MARK(67u);
            }
            MARK(68u);
            if (((lane >> 0) & 3u) == i4) {
                continue;
            }
            MARK(69u);
            break;
        } while (i4 < 1u + (lane >> 2) % 3u);
        MARK(70u);
        helper2(lane);
        MARK(78u);
    } while (i1 < 1u + (lane >> 2) % 3u);
    MARK(79u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x045a9960, 0x75078f88, 0xbfd7e28f, 0xdbb5779a, 0x264a5157, 0x83ca369d, 0xccff31b3,
//@     0xd93c60da, 0x80b508c1, 0x34620dc3, 0x34620dc3, 0x21d2df26, 0xb67e4161, 0x67018697,
//@     0x31213d7d, 0x67018697, 0xfca1a9a8, 0x8cf42a60, 0x8cf42a60, 0x8cf42a60, 0xed5437fc,
//@     0x18f8ace0, 0x68ecca4b, 0xc2b68529, 0x80b508c1, 0x9b9b874d, 0xf2ff5ec2, 0xc411f583,
//@     0x67018697, 0x67018697, 0x3ff03047, 0xf6fe76b0, 0x765dba69, 0xca64962d, 0x169d192d,
//@     0xc277f31c, 0x5ffd1c57, 0x56a71753, 0xa25b864f, 0x73c80af7, 0x3e76f0f9, 0x4392f5bf,
//@     0x4392f5bf, 0xc10891ee, 0x23ff5b4f, 0xcdf72e5f, 0x548a5461, 0xcdf72e5f, 0xc023f063,
//@     0x4d611c7d, 0x4d611c7d, 0x4d611c7d, 0x4d12edce, 0x8457da59, 0x2a24c2ff, 0xef860f9e
