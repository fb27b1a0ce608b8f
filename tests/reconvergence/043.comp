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
    MARK(9u);
    if ((lane < 19u) && (((0x08608e07u >> lane) & 1u) != 0u)) {
        MARK(10u);
        if (((0x37c5b11eu >> lane) & 1u) != 0u) {
            MARK(11u);
            return;
        }
        MARK(12u);
    } else {
        MARK(13u);
        if (((0x85400e01u >> lane) & 1u) != 0u) {
            MARK(14u);
            if ((((0x8c801260u >> lane) & 1u) != 0u) && (lane < 19u)) {
                MARK(15u);
            } else {
                MARK(16u);
            }
            MARK(17u);
            if (((0xb941e37du >> lane) & 1u) != 0u) {
                MARK(18u);
                return;
            }
            MARK(19u);
        }
        MARK(20u);
        if (((0x1c98c25cu >> lane) & 1u) != 0u) {
            MARK(21u);
            if (((0x4c600910u >> lane) & 1u) != 0u) {
                MARK(22u);
            } else {
                MARK(23u);
            }
            MARK(24u);
            if (((0xe5db8d47u >> lane) & 1u) != 0u) {
                if (((0xc7219f32u >> lane) & 1u) != 0u) {
                    MARK(25u);
                    return;
                }
                MARK(26u);
            }
            MARK(27u);
        } else {
            MARK(28u);
            if ((((0xb072402eu >> lane) & 1u) != 0u) && (((0x40700000u >> lane) & 1u) != 0u)) {
                if (((0x59a96160u >> lane) & 1u) != 0u) {
                    return;
                }
                MARK(30u);
            }
            MARK(31u);
            if ((((0x33357319u >> lane) & 1u) != 0u) && (((0xbea53205u >> lane) & 1u) != 0u)) {
                MARK(32u);
            }
            MARK(33u);
            if (lane < 16u) {
                if (((0x73affaffu >> lane) & 1u) != 0u) {
                    MARK(34u);
                    return;
                }
                MARK(35u);
            }
            MARK(36u);
        }
        MARK(37u);
        if ((lane < 10u) && (lane < 3u)) {
            MARK(38u);
            uint i2 = 0u;
            for (;;) {
                if (!(i2 < 1u + (lane >> 3) % 3u)) break;
                i2++;
                MARK(39u);
            }
            MARK(40u);
        } else {
            MARK(41u);
            if (((0x71df554eu >> lane) & 1u) != 0u) {
                MARK(42u);
            }
            MARK(43u);
            if (((0xa5483de1u >> lane) & 1u) != 0u) {
                if ((((0x2229982fu >> lane) & 1u) != 0u) || (lane < 13u)) {
                    MARK(44u);
                    return;
                }
                MARK(45u);
            }
            MARK(46u);
        }
        MARK(47u);
    }
    MARK(48u);
    uint i3 = 0u;
    for (;;) {
        if (!(i3 < 1u + (lane >> 0) % 3u)) break;
        i3++;
        MARK(49u);
        if (lane < 14u) {
            MARK(50u);
            break;
        }
        MARK(51u);
        if (((0x0e1a0600u >> lane) & 1u) != 0u) {
            continue;
        }
        MARK(53u);
        if (((lane >> 0) & 3u) == i3) {
            continue;
        }
        MARK(54u);
        break;
    }
    MARK(55u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x30046900u >> lane) & 1u) != 0u) {
        MARK(2u);
        uint i1 = 0u;
        do {
            i1++;
            MARK(3u);
            if (((0xf7b8697cu >> lane) & 1u) != 0u) {
                if ((((lane >> 2) & 3u) == i1) || (((0x2ca87400u >> lane) & 1u) != 0u)) {
                    MARK(4u);
                    continue;
                }
                MARK(5u);
            }
            MARK(6u);
        } while (i1 < 1u + (lane >> 0) % 3u);
        MARK(7u);
    } else {
        MARK(8u);
        helper0(lane);
        MARK(56u);
        if ((((0xc0000449u >> lane) & 1u) != 0u) && (((0x07a3646fu >> lane) & 1u) != 0u)) {
            MARK(57u);
            return;
        }
        MARK(58u);
    }
    MARK(59u);
    if (lane < 5u) {
        if (((0x84ca0001u >> lane) & 1u) != 0u) {
            MARK(60u);
            return;
        }
        MARK(61u);
    }
    MARK(62u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xcc680f22, 0x69247eca, 0x69247eca, 0xb56989cd, 0x466f7115, 0xc660257d, 0x4414cad1,
//@     0xc660257d, 0x02c13436, 0x906b7b8d, 0xcc680f22, 0x02c13436, 0x544ad5cf, 0x3c97e6d6,
//@     0x5aa2e20b, 0x8809357b, 0xefb49c26, 0x1bc338fe, 0x8bf7658c, 0xfb5f894f, 0x761bbb91,
//@     0xb20e525d, 0x9482b77c, 0x0a3a11af, 0x9482b77c, 0xe3354946, 0x1c8b5933, 0x19376736,
//@     0xe2af676e, 0x5aa2e20b, 0x64437c9c, 0x9482b77c, 0xa48ae6a5, 0xccec3b48, 0xccec3b48,
//@     0x9570d3f6, 0x8f02b1a8, 0xce4450a4, 0x2b4238ae, 0xce4450a4, 0x451ab14f, 0x29e773c5,
//@     0xa48ae6a5, 0x451ab14f, 0x09cfea2a, 0xea66f7e5, 0x09ead565, 0x3dc45d04, 0x7c24d7cb,
//@     0x780606e9, 0x0a046dd6, 0x4f2f5d8f, 0xb9a43840, 0x069d022a, 0x9c1f6cc5, 0x1c90f859
