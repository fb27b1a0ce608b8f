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
    if (((0x2ade72aau >> lane) & 1u) != 0u) {
        MARK(5u);
        if ((COUNT & 1u) != 0u) {
            MARK(6u);
            return;
        }
        MARK(7u);
        if ((((0x83048802u >> lane) & 1u) != 0u) && (((0xa0e49322u >> lane) & 1u) != 0u)) {
            return;
        }
        MARK(9u);
        if (((0x5a08001cu >> lane) & 1u) != 0u) {
            if ((lane < 21u) || (((0x00845914u >> lane) & 1u) != 0u)) {
                MARK(10u);
                return;
            }
            MARK(11u);
        }
        MARK(12u);
    }
    MARK(13u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(14u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(15u);
            if (((lane >> 0) & 3u) == i2) {
                if (((0x2cc62008u >> lane) & 1u) != 0u) {
                    MARK(16u);
                    continue;
                }
                MARK(17u);
            }
            MARK(18u);
            if (((lane >> 2) & 3u) == i2) {
                continue;
            }
            MARK(19u);
            break;
        } while (i2 < 1u + (lane >> 0) % 3u);
        MARK(20u);
        if (((0xb9c94193u >> lane) & 1u) != 0u) {
            MARK(21u);
            if (((0xf55b0011u >> lane) & 1u) != 0u) {
                MARK(22u);
            }
            MARK(23u);
        }
        MARK(24u);
        switch ((lane >> 0) & 3u) {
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
    } while (i1 < 1u + (lane >> 1) % 3u);
    MARK(30u);
    if ((((0x557a6e5au >> lane) & 1u) != 0u) && (((0x2a044400u >> lane) & 1u) != 0u)) {
        MARK(31u);
        uint i3 = 0u;
        do {
            i3++;
            MARK(32u);
            if (((lane >> 2) & 3u) == i3) {
                if (((0x782f8a71u >> lane) & 1u) != 0u) {
                    break;
                }
                MARK(34u);
            }
            MARK(35u);
            for (uint i4 = 0u; i4 < 1u + (lane >> 0) % 3u; i4++) {
                MARK(36u);
                if (((lane >> 2) & 3u) == i4) {
                    continue;
                }
                MARK(37u);
                break;
            }
            MARK(38u);
            uint i5 = 0u;
            do {
                i5++;
                MARK(39u);
                if (((lane >> 0) & 3u) == i5) {
                    continue;
                }
                MARK(40u);
                break;
            } while (i5 < 1u + (lane >> 3) % 3u);
            MARK(41u);
        } while (i3 < 1u + (lane >> 0) % 3u);
        MARK(42u);
        if (((0xa01c0c02u >> lane) & 1u) != 0u) {
            MARK(43u);
            uint i6 = 0u;
            for (;;) {
                if (!(i6 < 1u + (lane >> 2) % 3u)) break;
                i6++;
                MARK(44u);
            }
            MARK(45u);
        } else {
            MARK(46u);
            if (((0x7c98e882u >> lane) & 1u) != 0u) {
                MARK(47u);
            }
            MARK(48u);
            if ((COUNT & 1u) != 0u) {
                return;
            }
            MARK(50u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(51u);
                break;
            }
            case 1u: {
                MARK(52u);
                break;
            }
            case 2u: {
                MARK(53u);
                break;
            }
            case 3u: {
                MARK(54u);
                break;
            }
            }
            MARK(55u);
        }
        MARK(56u);
    }
    MARK(57u);
}

void body(uint lane)
{
    MARK(1u);
    if ((((0xdf82f31bu >> lane) & 1u) != 0u) && ((COUNT & 1u) != 0u)) {
        MARK(2u);
        return;
    }
    MARK(3u);
    helper0(lane);
    MARK(58u);
    if (((0xc09d8fa3u >> lane) & 1u) != 0u) {
        if ((((0x64cd8371u >> lane) & 1u) != 0u) && (((0x6000d086u >> lane) & 1u) != 0u)) {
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
//@ expect result = 0x89b56c47, 0x89b56c47, 0x923d8e11, 0x89b56c47, 0x89b56c47, 0x7ef526a5, 0x2729bd35,
//@     0x7ef526a5, 0x89b56c47, 0x89b56c47, 0xd1bc13e2, 0xffeab7e2, 0x89b56c47, 0x89b56c47,
//@     0x89b56c47, 0x89b56c47, 0xf177626f, 0x89b56c47, 0x7ef526a5, 0x7ef526a5, 0x7ef526a5,
//@     0x65a4ce0a, 0xe674ba78, 0x89b56c47, 0x89b56c47, 0x89b56c47, 0x89b56c47, 0x89b56c47,
//@     0x89b56c47, 0xe674ba78, 0x89b56c47, 0x89b56c47, 0x9dfb0441, 0x716d702b, 0x4512929c,
//@     0xdc720720, 0xaa8482af, 0x27b7d358, 0x2c737a72, 0xa31f96cc, 0x4b2dd0ae, 0x14190c20,
//@     0x7f9fe93d, 0x821c460d, 0xb037b275, 0x0527a742, 0x1381134a, 0x3fa8a5e1, 0x55a0e195,
//@     0x7f399176, 0x716d702b, 0x133b2379, 0x2cc2a097, 0xffe1f42d, 0xa6a91df4, 0xb9a5ba91
