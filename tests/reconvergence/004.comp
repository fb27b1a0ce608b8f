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
    if (((0x47b37e47u >> lane) & 1u) != 0u) {
        MARK(2u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(3u);
            uint i1 = 0u;
            for (;;) {
                if (!(i1 < 1u + (lane >> 1) % 3u)) break;
                i1++;
                MARK(4u);
            }
            MARK(5u);
            break;
        }
        case 1u: {
            MARK(6u);
            if (((0xf86b9efau >> lane) & 1u) != 0u) {
                if (((0x42e8af05u >> lane) & 1u) != 0u) {
                    MARK(7u);
                    return;
                }
                MARK(8u);
            }
            MARK(9u);
            break;
        }
        case 2u: {
            MARK(10u);
            uint i2 = 0u;
            while (i2 < 1u + (lane >> 2) % 3u) {
                i2++;
                MARK(11u);
            }
            MARK(12u);
            break;
        }
        case 3u: {
            MARK(13u);
            if (((0x16108240u >> lane) & 1u) != 0u) {
                if (((COUNT & 1u) != 0u) || (((0x048afb06u >> lane) & 1u) != 0u)) {
                    return;
                }
                MARK(15u);
            }
            MARK(16u);
            uint i3 = 0u;
            do {
                i3++;
                MARK(17u);
            } while (i3 < 1u + (lane >> 2) % 3u);
            MARK(18u);
            switch ((lane >> 2) & 3u) {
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
            break;
        }
        }
        MARK(24u);
        if (((0x01f20200u >> lane) & 1u) != 0u) {
            if (((0x55f9a867u >> lane) & 1u) != 0u) {
                return;
            }
            MARK(26u);
        }
        MARK(27u);
    }
    MARK(28u);
    uint i4 = 0u;
    for (;;) {
        if (!(i4 < 1u + (lane >> 3) % 3u)) break;
        i4++;
        MARK(29u);
        uint i5 = 0u;
        while (i5 < 1u + (lane >> 3) % 3u) {
            i5++;
            MARK(30u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(31u);
                break;
            }
            case 1u: {
                MARK(32u);
                break;
            }
            case 2u: {
                MARK(33u);
                break;
            }
            case 3u: {
                MARK(34u);
                break;
            }
            }
            MARK(35u);
            if ((COUNT & 1u) != 0u) {
                if (((lane >> 1) & 3u) == i5) {
                    MARK(36u);
                    break;
                }
                MARK(37u);
            }
            MARK(38u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(39u);
                break;
            }
            case 1u: {
                MARK(40u);
                break;
            }
            case 2u: {
                MARK(41u);
                break;
            }
            case 3u: {
                MARK(42u);
                break;
            }
            }
            MARK(43u);
        }
        MARK(44u);
    }
    MARK(45u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x86d0f03a, 0xaedd9987, 0xd43f8156, 0x9e9236bf, 0x495499d4, 0x8265daae, 0x905b54d6,
//@     0x9c0ba73f, 0x096ded16, 0xab93f92d, 0x71591038, 0x71591038, 0x85b3b3ff, 0x2d36af59,
//@     0x6d78ebb9, 0x0818b388, 0xd7243195, 0x0f40be31, 0x2aaee882, 0xd1ef592d, 0x5e88c021,
//@     0x5e88c021, 0xee00226c, 0x544056cd, 0x0e5c565d, 0xaedd9987, 0xd43f8156, 0x9e9236bf,
//@     0x495499d4, 0x8265daae, 0xe00a5cf5, 0x9c0ba73f, 0xb47f930c, 0xc46a4b83, 0x6fbe3f60,
//@     0xbd6c2fab, 0x8bf0057e, 0x150ac423, 0x05e9902d, 0xbd6c2fab, 0xc5b0084d, 0xaccdf4f6,
//@     0x4777fbc9, 0x4777fbc9, 0xc09c8b3a, 0x89da47d6, 0x481cbaa3, 0x09f66669, 0xce60b0ca,
//@     0xca3590c7, 0xf7184a97, 0xebbd47d6, 0x5086e76d, 0x5086e76d, 0xfeab3701, 0xe08db092
