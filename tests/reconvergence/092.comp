#version 450
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 56) in;
layout(set = 0, binding = 0) buffer Out { uint result[]; };
uint h = 1u;
#define BALLOT subgroupBallot(true).x
#define COUNT uint(bitCount(BALLOT))
#define MARK(site) (h = (h ^ BALLOT) * 16777619u + site, h ^= h >> 15)

void body(uint lane)
{
    MARK(1u);
    if (((0xd2a8e2b8u >> lane) & 1u) != 0u) {
        MARK(2u);
        return;
    }
    MARK(3u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 0) % 3u)) break;
        i1++;
        MARK(4u);
        if (((lane >> 2) & 3u) == i1) {
            MARK(5u);
            if ((((0x05d64200u >> lane) & 1u) != 0u) && (((lane >> 2) & 3u) == i1)) {
                if ((((0x22414820u >> lane) & 1u) != 0u) && (((0x80d2e6a8u >> lane) & 1u) != 0u)) {
                    break;
                }
                MARK(7u);
            }
            MARK(8u);
            if (((lane >> 0) & 3u) == i1) {
                if (lane < 14u) {
                    MARK(9u);
                    break;
                }
                MARK(10u);
            }
            MARK(11u);
        } else {
            MARK(12u);
            if (lane < 29u) {
                MARK(13u);
                uint i2 = 0u;
                do {
                    i2++;
                    MARK(14u);
                } while (i2 < 1u + (lane >> 1) % 3u);
                MARK(15u);
                if (lane < 9u) {
                    if (((0xaea88f56u >> lane) & 1u) != 0u) {
                        MARK(16u);
                        break;
                    }
                    MARK(17u);
                }
                MARK(18u);
            }
            MARK(19u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 0) % 3u; i3++) {
                MARK(20u);
                switch ((lane >> 1) & 3u) {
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
                if ((COUNT & 1u) != 0u) {
                    MARK(26u);
                    return;
                }
                MARK(27u);
            }
            MARK(28u);
        }
        MARK(29u);
        if ((COUNT & 1u) != 0u) {
            MARK(30u);
            if (((lane >> 2) & 3u) == i1) {
                MARK(31u);
                uint i4 = 0u;
                while (i4 < 1u + (lane >> 0) % 3u) {
                    i4++;
                    MARK(32u);
                }
                MARK(33u);
                if (((0x9a887ff7u >> lane) & 1u) != 0u) {
                    MARK(34u);
                    break;
                }
                MARK(35u);
                for (uint i5 = 0u; i5 < 1u + (lane >> 0) % 3u; i5++) {
                    MARK(36u);
                }
                MARK(37u);
            } else {
                MARK(38u);
                if ((((lane >> 0) & 3u) == i1) || (lane < 27u)) {
                    return;
                }
                MARK(40u);
            }
            MARK(41u);
        }
        MARK(42u);
    }
    MARK(43u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x2b15f9ac, 0x8f8c8fb8, 0x3bb6c008, 0x21cb3700, 0x21cb3700, 0x21cb3700, 0xc45bca31,
//@     0x21cb3700, 0x3bb6c008, 0x21cb3700, 0xc7622cd6, 0xc7622cd6, 0xdf6b23c3, 0x21cb3700,
//@     0x21cb3700, 0x21cb3700, 0x208d940d, 0x208d940d, 0xa6a4aeb4, 0x21cb3700, 0x84cfa9c8,
//@     0x21cb3700, 0x30f9f7b9, 0x21cb3700, 0x5b376d3e, 0x21cb3700, 0x32a8385b, 0x32a8385b,
//@     0x21cb3700, 0xa64cdb03, 0x21cb3700, 0x21cb3700, 0x15ccf3ab, 0xb8b37c14, 0x857ce742,
//@     0xd3c7851a, 0xd3c7851a, 0xd3c7851a, 0x97eb2480, 0xd3c7851a, 0x857ce742, 0xd3c7851a,
//@     0x473af372, 0x473af372, 0xd5d016e6, 0xd3c7851a, 0xd3c7851a, 0xd3c7851a, 0x7ee04f4c,
//@     0x7ee04f4c, 0x62312266, 0xd3c7851a, 0xfe8dc3c4, 0xd3c7851a, 0x6e53109b, 0xd3c7851a
