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
    MARK(14u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(15u);
        if ((lane < 22u) && (((0x68820011u >> lane) & 1u) != 0u)) {
            if ((((0x8b7649acu >> lane) & 1u) != 0u) || (lane < 14u)) {
                MARK(16u);
                break;
            }
            MARK(17u);
        }
        MARK(18u);
    } while (i1 < 1u + (lane >> 1) % 3u);
    MARK(19u);
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(20u);
        break;
    }
    case 1u: {
        MARK(21u);
        break;
    }
    case 2u: {
        MARK(22u);
        break;
    }
    case 3u: {
        MARK(23u);
        break;
    }
    }
    MARK(24u);
}

void body(uint lane)
{
    MARK(1u);
    if ((((0xc1005000u >> lane) & 1u) != 0u) && (lane < 13u)) {
        if ((((0x1c173200u >> lane) & 1u) != 0u) && ((COUNT & 1u) != 0u)) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    if (((0x90680000u >> lane) & 1u) != 0u) {
        MARK(5u);
        if (lane < 27u) {
            if (((0x00600145u >> lane) & 1u) != 0u) {
                MARK(6u);
                return;
            }
            MARK(7u);
        }
        MARK(8u);
        if ((COUNT & 1u) != 0u) {
            if (((0x00104005u >> lane) & 1u) != 0u) {
                MARK(9u);
                return;
            }
            MARK(10u);
        }
        MARK(11u);
    } else {
        MARK(12u);
        if (((0x08a60474u >> lane) & 1u) != 0u) {
            MARK(13u);
            helper0(lane);
            MARK(25u);
            if (((0x8010184au >> lane) & 1u) != 0u) {
                if (((0x00260001u >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(27u);
            }
            MARK(28u);
            if (((0x7c7034e0u >> lane) & 1u) != 0u) {
                if (((0xa0430c40u >> lane) & 1u) != 0u) {
                    MARK(29u);
                    return;
                }
                MARK(30u);
            }
            MARK(31u);
        }
        MARK(32u);
    }
    MARK(33u);
    if (((0x540e292cu >> lane) & 1u) != 0u) {
        if ((((0x7229e0ddu >> lane) & 1u) != 0u) || (((0x900a0300u >> lane) & 1u) != 0u)) {
            MARK(34u);
            return;
        }
        MARK(35u);
    }
    MARK(36u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xfcfb2c1f, 0xfcfb2c1f, 0x069bf5c9, 0x7452412c, 0x4f68aedd, 0x32d67d18, 0x7ca7acdc,
//@     0xfcfb2c1f, 0x7452412c, 0xfcfb2c1f, 0x80a4053c, 0x4e382792, 0xfaff9852, 0x7452412c,
//@     0xfcfb2c1f, 0xfcfb2c1f, 0xfcfb2c1f, 0x35242c11, 0xae73e70f, 0x189fc75f, 0xfcfb2c1f,
//@     0x0955be72, 0x0955be72, 0x958649f7, 0xfcfb2c1f, 0xfcfb2c1f, 0x4e382792, 0xde6aff0e,
//@     0x589c6ada, 0xfcfb2c1f, 0x7452412c, 0x7d9690bc, 0xcf22f2b2, 0xcf22f2b2, 0xfe12fde6,
//@     0xd79cd545, 0x5555564d, 0x4d474374, 0x08de87f7, 0xcf22f2b2, 0xd79cd545, 0xcf22f2b2,
//@     0xfe16dd42, 0xd152530d, 0x651c2597, 0xd79cd545, 0xcf22f2b2, 0xcf22f2b2, 0xcf22f2b2,
//@     0x2e39ea95, 0xee1c2b3d, 0x1ad2a7ce, 0xcf22f2b2, 0x3e498787, 0x3e498787, 0xa9c59871
