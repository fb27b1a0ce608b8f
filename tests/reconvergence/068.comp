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
    MARK(13u);
    if (((0xed6e42ddu >> lane) & 1u) != 0u) {
        MARK(14u);
    } else {
        MARK(15u);
    }
    MARK(16u);
    if (((0x03130025u >> lane) & 1u) != 0u) {
        if (((0xd4a21452u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(18u);
    }
    MARK(19u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(2u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(3u);
            if (((0x01181250u >> lane) & 1u) != 0u) {
                if ((lane < 21u) || (((lane >> 2) & 3u) == i1)) {
                    MARK(4u);
                    return;
                }
                MARK(5u);
            }
            MARK(6u);
            break;
        }
        case 1u: {
            MARK(7u);
            if (lane < 19u) {
                MARK(8u);
            }
            MARK(9u);
            break;
        }
        case 2u: {
            MARK(10u);
            if ((COUNT & 1u) != 0u) {
                MARK(11u);
            }
            MARK(12u);
            helper0(lane);
            MARK(20u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(21u);
                break;
            }
            case 1u: {
                MARK(22u);
                break;
            }
            case 2u: {
                MARK(23u);
                break;
            }
            case 3u: {
                MARK(24u);
                break;
            }
            }
            MARK(25u);
            break;
        }
        case 3u: {
            MARK(26u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(27u);
                break;
            }
            case 1u: {
                MARK(28u);
                break;
            }
            case 2u: {
                MARK(29u);
                break;
            }
            case 3u: {
                MARK(30u);
                break;
            }
            }
            MARK(31u);
            break;
        }
        }
        MARK(32u);
    } while (i1 < 1u + (lane >> 2) % 3u);
    MARK(33u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xb482a7c2, 0xb482a7c2, 0xcd0ddd95, 0xcd0ddd95, 0x67772105, 0x7f4f0283, 0x72cc4cc7,
//@     0x6b8b3760, 0x3b241dbb, 0x061aa477, 0x554963bd, 0x554963bd, 0x7357dd60, 0x7357dd60,
//@     0x244f90ba, 0x541d1d25, 0x4955e87a, 0x4955e87a, 0xe4291091, 0x38d4005b, 0x77f1a166,
//@     0x7910dc94, 0x47002712, 0xcdfa5ee9, 0xabac67ba, 0xb482a7c2, 0x9dc0e5e4, 0x9dc0e5e4,
//@     0x16315732, 0x9e46a23c, 0x72cc4cc7, 0x6b8b3760, 0x1a6184b4, 0x1a6184b4, 0x803924df,
//@     0x803924df, 0xd97d8843, 0x263a67de, 0xed854e0c, 0x3aa6e9f0, 0x9dc4859b, 0x2faad431,
//@     0x04c6aa0f, 0x04c6aa0f, 0x64f997f9, 0x64f997f9, 0x272f4bfe, 0x22d717ed, 0x2d6d650e,
//@     0x2d6d650e, 0x26cd2eb1, 0xcb7eafeb, 0x91d42e6e, 0xf9a0d007, 0xc2907f45, 0xd192b559
