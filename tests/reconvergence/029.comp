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
    MARK(2u);
    if (((0xaf918a1fu >> lane) & 1u) != 0u) {
        if (((0x6b3064c6u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(4u);
    }
    MARK(5u);
    if (((0x81687dd2u >> lane) & 1u) != 0u) {
        MARK(6u);
        if (((0xe0110187u >> lane) & 1u) != 0u) {
            if (((0x82800868u >> lane) & 1u) != 0u) {
                MARK(7u);
                return;
            }
            MARK(8u);
        }
        MARK(9u);
    } else {
        MARK(10u);
        if (((COUNT & 1u) != 0u) || (((0x000040a8u >> lane) & 1u) != 0u)) {
            MARK(11u);
            if (((0x20010a40u >> lane) & 1u) != 0u) {
                MARK(12u);
            }
            MARK(13u);
            if (((0xd9e4d4efu >> lane) & 1u) != 0u) {
                MARK(14u);
            }
            MARK(15u);
            if ((((0xc819f98bu >> lane) & 1u) != 0u) || (((0x90058044u >> lane) & 1u) != 0u)) {
                MARK(16u);
            } else {
                MARK(17u);
            }
            MARK(18u);
        } else {
            MARK(19u);
            switch ((lane >> 0) & 3u) {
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
        MARK(25u);
    }
    MARK(26u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(27u);
        if (((0x09803890u >> lane) & 1u) != 0u) {
            if ((COUNT & 1u) != 0u) {
                break;
            }
            MARK(29u);
        }
        MARK(30u);
        if (((0x1237ae4au >> lane) & 1u) != 0u) {
            MARK(31u);
            if (((0x512c7740u >> lane) & 1u) != 0u) {
                if ((COUNT & 1u) != 0u) {
                    MARK(32u);
                    continue;
                }
                MARK(33u);
            }
            MARK(34u);
        } else {
            MARK(35u);
            if (((0x00016006u >> lane) & 1u) != 0u) {
                MARK(36u);
            }
            MARK(37u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(38u);
                break;
            }
            case 1u: {
                MARK(39u);
                break;
            }
            case 2u: {
                MARK(40u);
                break;
            }
            case 3u: {
                MARK(41u);
                break;
            }
            }
            MARK(42u);
            if (((lane >> 2) & 3u) == i1) {
                MARK(43u);
            }
            MARK(44u);
        }
        MARK(45u);
    } while (i1 < 1u + (lane >> 2) % 3u);
    MARK(46u);
}

void body(uint lane)
{
    MARK(1u);
    helper0(lane);
    MARK(47u);
    if (((0x3212041cu >> lane) & 1u) != 0u) {
        if (((0xff4d4605u >> lane) & 1u) != 0u) {
            MARK(48u);
            return;
        }
        MARK(49u);
    }
    MARK(50u);
    if (((0xc2821020u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(52u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xaa79899d, 0xb1079d79, 0x238a60cb, 0x48568bab, 0x809b9f00, 0xf5baeac7, 0x7a8ee4f7,
//@     0x60f37cb9, 0x079307ef, 0x97fb9649, 0x450ff402, 0xfba4b91d, 0xa4329207, 0x06169e9b,
//@     0xa9158e94, 0x4b44830d, 0x5738d7ea, 0xfc4ad8cb, 0x4ba74547, 0xb86bbee4, 0x4c028837,
//@     0xc18b1cca, 0x69c91e52, 0x7cc7985e, 0xb1079d79, 0x238a60cb, 0xc5b988b7, 0xb1079d79,
//@     0x8f98dbb1, 0x238a60cb, 0x3b524cf2, 0xea18df3d, 0x5c38cfff, 0xe36ab263, 0x371e54f0,
//@     0xc374a324, 0xd641a6e8, 0x0b2a7e24, 0x762cb1a4, 0x7066603e, 0x67d1eebd, 0x05d7712f,
//@     0x35b987e3, 0x4a247ca8, 0x86ddd2b7, 0x9e536206, 0x5875f11d, 0x0cb232ee, 0xc0931e84,
//@     0xc41cfd6e, 0x3d7a3fd7, 0x9f8e3424, 0xc9f246bc, 0x7fced970, 0x6ae4d7d3, 0x2cbac09a
