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
    MARK(38u);
    if ((((0x762593efu >> lane) & 1u) != 0u) && (lane < 9u)) {
        MARK(39u);
        if ((COUNT & 1u) != 0u) {
            MARK(40u);
            return;
        }
        MARK(41u);
        if (((0x24463010u >> lane) & 1u) != 0u) {
            MARK(42u);
            return;
        }
        MARK(43u);
        if (((0xd349485bu >> lane) & 1u) != 0u) {
            if (((0x5d3743b4u >> lane) & 1u) != 0u) {
                MARK(44u);
                return;
            }
            MARK(45u);
        }
        MARK(46u);
    }
    MARK(47u);
}

void body(uint lane)
{
    MARK(1u);
    if ((lane < 21u) || (((0x22104b23u >> lane) & 1u) != 0u)) {
        MARK(2u);
        if (((0x30206004u >> lane) & 1u) != 0u) {
            MARK(3u);
            if (((0x7f28652fu >> lane) & 1u) != 0u) {
                if (((COUNT & 1u) != 0u) && (lane < 22u)) {
                    MARK(4u);
                    return;
                }
                MARK(5u);
            }
            MARK(6u);
            for (uint i1 = 0u; i1 < 1u + (lane >> 1) % 3u; i1++) {
                MARK(7u);
                uint i2 = 0u;
                do {
                    i2++;
                    MARK(8u);
                } while (i2 < 1u + (lane >> 2) % 3u);
                MARK(9u);
                if (((0x24257307u >> lane) & 1u) != 0u) {
                    MARK(10u);
                    continue;
                }
                MARK(11u);
                if (lane < 26u) {
                    MARK(12u);
                }
                MARK(13u);
                if (((lane >> 0) & 3u) == i1) {
                    continue;
                }
                MARK(14u);
                break;
            }
            MARK(15u);
        }
        MARK(16u);
        if (((0x99cc2438u >> lane) & 1u) != 0u) {
            MARK(17u);
            if (lane < 2u) {
                MARK(18u);
                switch ((lane >> 1) & 3u) {
                case 0u: {
                    MARK(19u);
                    break;
                }
                case 1u: {
                    MARK(20u);
                    break;
                }
                case 2u: {
                    MARK(21u);
                    break;
                }
                case 3u: {
                    MARK(22u);
                    break;
                }
                }
                MARK(23u);
                switch ((lane >> 2) & 3u) {
                case 0u: {
                    MARK(24u);
                    break;
                }
                case 1u: {
                    MARK(25u);
                    break;
                }
                case 2u: {
                    MARK(26u);
                    break;
                }
                case 3u: {
                    MARK(27u);
                    break;
                }
                }
                MARK(28u);
            } else {
                MARK(29u);
                uint i3 = 0u;
                for (;;) {
                    if (!(i3 < 1u + (lane >> 0) % 3u)) break;
                    i3++;
                    MARK(30u);
                }
                MARK(31u);
            }
            MARK(32u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(33u);
                break;
            }
            case 1u: {
                MARK(34u);
                break;
            }
            case 2u: {
                MARK(35u);
                break;
            }
            case 3u: {
                MARK(36u);
                break;
            }
            }
            MARK(37u);
            helper0(lane);
            MARK(48u);
        }
        MARK(49u);
        if (((0x80444882u >> lane) & 1u) != 0u) {
            MARK(50u);
            if (((0x88010004u >> lane) & 1u) != 0u) {
                if ((lane < 16u) && (((0x002481c8u >> lane) & 1u) != 0u)) {
                    MARK(51u);
                    return;
                }
                MARK(52u);
            }
            MARK(53u);
        }
        MARK(54u);
    }
    MARK(55u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x5ffa431e, 0x6caab6e5, 0xc512447e, 0xd22b54a6, 0x59bca25b, 0x8f235b80, 0x5ffa431e,
//@     0x6caab6e5, 0x5ffa431e, 0x5ffa431e, 0x23d40422, 0x6caab6e5, 0x5ffa431e, 0xc49732cd,
//@     0xfdc8137e, 0x5ffa431e, 0x5ffa431e, 0x5ffa431e, 0xb29eae42, 0x23d40422, 0x5ffa431e,
//@     0x041ac8cd, 0x041ac8cd, 0x041ac8cd, 0x041ac8cd, 0x5ffa431e, 0x041ac8cd, 0x041ac8cd,
//@     0x041ac8cd, 0x36b84243, 0x041ac8cd, 0x041ac8cd, 0x4fb859db, 0xc0562122, 0x31f5159e,
//@     0x77914d99, 0xd79be391, 0xa14eddc2, 0x4fb859db, 0xc0562122, 0x4fb859db, 0x4fb859db,
//@     0x91fe467d, 0xc0562122, 0x4fb859db, 0x31f5159e, 0x31f5159e, 0x4fb859db, 0x4fb859db,
//@     0x4fb859db, 0x21621ae4, 0x91fe467d, 0x4fb859db, 0x90fd64bc, 0x90fd64bc, 0x90fd64bc
