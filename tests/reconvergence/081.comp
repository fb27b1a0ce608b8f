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
    for (uint i2 = 0u; i2 < 1u + (lane >> 1) % 3u; i2++) {
        MARK(15u);
    }
    MARK(16u);
    if (lane < 16u) {
        MARK(17u);
    }
    MARK(18u);
    if (((0x40c06024u >> lane) & 1u) != 0u) {
        if (((0x00decec7u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(20u);
    }
    MARK(21u);
}

void helper1(uint lane)
{
    MARK(42u);
    uint i4 = 0u;
    while (i4 < 1u + (lane >> 1) % 3u) {
        i4++;
        MARK(43u);
        for (uint i5 = 0u; i5 < 1u + (lane >> 3) % 3u; i5++) {
            MARK(44u);
        }
        MARK(45u);
    }
    MARK(46u);
}

void body(uint lane)
{
    MARK(1u);
    if ((((0xc6b38e4au >> lane) & 1u) != 0u) || (((0xbd5ebc99u >> lane) & 1u) != 0u)) {
        if ((lane < 6u) || ((COUNT & 1u) != 0u)) {
            MARK(2u);
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    if (((0x6417a523u >> lane) & 1u) != 0u) {
        MARK(5u);
        uint i1 = 0u;
        while (i1 < 1u + (lane >> 3) % 3u) {
            i1++;
            MARK(6u);
            if ((lane < 28u) || (((0x72d0fca3u >> lane) & 1u) != 0u)) {
                MARK(7u);
                if (((lane >> 2) & 3u) == i1) {
                    if (((lane >> 2) & 3u) == i1) {
                        return;
                    }
                    MARK(9u);
                }
                MARK(10u);
                if (((0x494dc9ccu >> lane) & 1u) != 0u) {
                    if (lane < 30u) {
                        MARK(11u);
                        continue;
                    }
                    MARK(12u);
                }
                MARK(13u);
                helper0(lane);
                MARK(22u);
            }
            MARK(23u);
            if (((lane >> 2) & 3u) == i1) {
                MARK(24u);
                if ((COUNT & 1u) != 0u) {
                    MARK(25u);
                } else {
                    MARK(26u);
                }
                MARK(27u);
                if (((0x2d58d22bu >> lane) & 1u) != 0u) {
                    MARK(28u);
                    continue;
                }
                MARK(29u);
                if (((0x0014cc10u >> lane) & 1u) != 0u) {
                    if (((0xec149437u >> lane) & 1u) != 0u) {
                        MARK(30u);
                        continue;
                    }
                    MARK(31u);
                }
                MARK(32u);
            }
            MARK(33u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(34u);
                break;
            }
            case 1u: {
                MARK(35u);
                break;
            }
            case 2u: {
                MARK(36u);
                break;
            }
            case 3u: {
                MARK(37u);
                break;
            }
            }
            MARK(38u);
        }
        MARK(39u);
    } else {
        MARK(40u);
        uint i3 = 0u;
        while (i3 < 1u + (lane >> 3) % 3u) {
            i3++;
            MARK(41u);
            helper1(lane);
            MARK(47u);
        }
        MARK(48u);
    }
    MARK(49u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x15e543e5, 0x15e543e5, 0x24e72721, 0x15e543e5, 0x15e543e5, 0x1d5826ef, 0x8221a22e,
//@     0x8221a22e, 0x5e38fe0e, 0x5219f6e1, 0x903258ef, 0x330ba9a8, 0xd6281303, 0xe6da69b0,
//@     0xc6ab0b34, 0x8c069592, 0x9b651c16, 0x05f5427b, 0x9b651c16, 0x08fd36a3, 0x814d6f0a,
//@     0x9b052255, 0xba0b0085, 0xba0b0085, 0x8221a22e, 0x8221a22e, 0xb61c43da, 0x7483f6e4,
//@     0xd44dae49, 0x41476f54, 0xcbb0d85a, 0x8221a22e, 0x80374a43, 0x80374a43, 0xcb4639b9,
//@     0x80374a43, 0x80374a43, 0x349815b2, 0xbd854833, 0xbd854833, 0xbf323540, 0xfe5cefba,
//@     0x18660ba7, 0x608339df, 0xda7f2171, 0xdb25b668, 0xbaf7dea2, 0xb376be04, 0xd1fa6667,
//@     0xad02bde5, 0xd1fa6667, 0x14cb1112, 0xfcbf8a48, 0x4a4d6a6e, 0xa44c12af, 0xa44c12af
