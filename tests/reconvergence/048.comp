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
    if (((0x8e028094u >> lane) & 1u) != 0u) {
        MARK(5u);
        return;
    }
    MARK(6u);
    if ((((0x6f7ec618u >> lane) & 1u) != 0u) || (((0x06aa2028u >> lane) & 1u) != 0u)) {
        if ((lane < 2u) && (((0x56645fb5u >> lane) & 1u) != 0u)) {
            MARK(7u);
            return;
        }
        MARK(8u);
    }
    MARK(9u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(2u);
        for (uint i2 = 0u; i2 < 1u + (lane >> 3) % 3u; i2++) {
            MARK(3u);
            helper0(lane);
            MARK(10u);
            if (((lane >> 0) & 3u) == i2) {
                continue;
            }
            MARK(11u);
            break;
        }
        MARK(12u);
        if ((COUNT & 1u) != 0u) {
            MARK(13u);
            if (lane < 15u) {
                MARK(14u);
                uint i3 = 0u;
                for (;;) {
                    if (!(i3 < 1u + (lane >> 0) % 3u)) break;
                    i3++;
                    MARK(15u);
                }
                MARK(16u);
                if (((0x0fa9d12fu >> lane) & 1u) != 0u) {
                    MARK(17u);
                }
                MARK(18u);
                if (((lane >> 2) & 3u) == i1) {
                    MARK(19u);
                } else {
                    MARK(20u);
                }
                MARK(21u);
            }
            MARK(22u);
            if (((lane >> 2) & 3u) == i1) {
                if ((((0x9bd557fbu >> lane) & 1u) != 0u) && (lane < 25u)) {
                    return;
                }
                MARK(24u);
            }
            MARK(25u);
        } else {
            MARK(26u);
            for (uint i4 = 0u; i4 < 1u + (lane >> 3) % 3u; i4++) {
                MARK(27u);
                if ((((lane >> 1) & 3u) == i1) || ((COUNT & 1u) != 0u)) {
                    MARK(28u);
                } else {
                    MARK(29u);
                }
                MARK(30u);
            }
            MARK(31u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(32u);
                break;
            }
            case 1u: {
                MARK(33u);
                break;
            }
            case 2u: {
                MARK(34u);
                break;
            }
            case 3u: {
                MARK(35u);
                break;
            }
            }
            MARK(36u);
            switch ((lane >> 1) & 3u) {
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
        }
        MARK(42u);
    } while (i1 < 1u + (lane >> 3) % 3u);
    MARK(43u);
    if (((0x5f4362b5u >> lane) & 1u) != 0u) {
        MARK(44u);
        if ((((0x90100502u >> lane) & 1u) != 0u) && (((0x0d508914u >> lane) & 1u) != 0u)) {
            if (((0x022eb205u >> lane) & 1u) != 0u) {
                MARK(45u);
                return;
            }
            MARK(46u);
        }
        MARK(47u);
        if (((0x04154463u >> lane) & 1u) != 0u) {
            MARK(48u);
            if (((0x03620882u >> lane) & 1u) != 0u) {
                if ((((0xf5d96254u >> lane) & 1u) != 0u) || (((0x000a8110u >> lane) & 1u) != 0u)) {
                    return;
                }
                MARK(50u);
            }
            MARK(51u);
        }
        MARK(52u);
        if (lane < 22u) {
            MARK(53u);
            return;
        }
        MARK(54u);
    }
    MARK(55u);
    if (((0xa2efb506u >> lane) & 1u) != 0u) {
        MARK(56u);
        if ((lane < 22u) && (((0x22a00040u >> lane) & 1u) != 0u)) {
            return;
        }
        MARK(58u);
        uint i5 = 0u;
        for (;;) {
            if (!(i5 < 1u + (lane >> 3) % 3u)) break;
            i5++;
            MARK(59u);
            if (((0x6221108du >> lane) & 1u) != 0u) {
                MARK(60u);
                break;
            }
            MARK(61u);
            for (uint i6 = 0u; i6 < 1u + (lane >> 1) % 3u; i6++) {
                MARK(62u);
                if (((0x8154aa0au >> lane) & 1u) != 0u) {
                    MARK(63u);
                    return;
                }
                MARK(64u);
            }
            MARK(65u);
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
//@ expect result = 0x9d5daeb9, 0xf185e7e6, 0x4b70993a, 0x734a56b7, 0xf6dccfc8, 0x564baac2, 0xf73620be,
//@     0x5ec2b858, 0x87a57514, 0x894a6be4, 0xb823fd86, 0x0c1c7102, 0x03e8303a, 0xabc8f59b,
//@     0xdc836da9, 0xd37013c7, 0x9531ddd9, 0x3cd85f54, 0x3e444932, 0x41e8ecee, 0x4495247a,
//@     0x691fe4c0, 0xa84509bf, 0x3d49a45a, 0x7a53ba04, 0x4c2be073, 0xb4c58e57, 0x7d850961,
//@     0xba074e42, 0x4a601549, 0x5bcaf56f, 0x9f0d30e3, 0xf8b2cc5f, 0x77b8ef1a, 0x5978528f,
//@     0x7f6a41a6, 0x074c3df4, 0xab89b3b0, 0xd569ea7c, 0x9ba734ac, 0x9302bcf2, 0xfb349693,
//@     0xe92bc723, 0x2d553b64, 0x05275cfb, 0xd0a026a1, 0x9b4d6782, 0x041ab9e1, 0xa2ec1359,
//@     0x0076426d, 0xd472c102, 0x65bc6d86, 0x00506c6a, 0x86928578, 0x38fe5726, 0x0b6c6e36
