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
    switch ((lane >> 2) & 3u) {
    case 0u: {
        MARK(14u);
        break;
    }
    case 1u: {
        MARK(15u);
        break;
    }
    case 2u: {
        MARK(16u);
        break;
    }
    case 3u: {
        MARK(17u);
        break;
    }
    }
    MARK(18u);
    if (((0x80e40e46u >> lane) & 1u) != 0u) {
        MARK(19u);
        return;
    }
    MARK(20u);
    if (((0x3a7c69c1u >> lane) & 1u) != 0u) {
        return;
    }
    MARK(22u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 0) % 3u)) break;
        i1++;
        MARK(2u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(3u);
            if (((lane >> 0) & 3u) == i1) {
                MARK(4u);
                return;
            }
            MARK(5u);
            if ((lane < 2u) && (((0x440048b4u >> lane) & 1u) != 0u)) {
                MARK(6u);
            }
            MARK(7u);
            break;
        }
        case 1u: {
            MARK(8u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 0) % 3u; i2++) {
                MARK(9u);
                if (((lane >> 0) & 3u) == i2) {
                    continue;
                }
                MARK(10u);
                break;
            }
            MARK(11u);
            break;
        }
        case 2u: {
            MARK(12u);
            helper0(lane);
            MARK(23u);
            for (uint i3 = 0u; i3 < 1u + (lane >> 2) % 3u; i3++) {
                MARK(24u);
                if (((lane >> 1) & 3u) == i3) {
                    continue;
                }
                MARK(25u);
                break;
            }
            MARK(26u);
            if (((lane >> 1) & 3u) == i1) {
                if ((COUNT & 1u) != 0u) {
                    MARK(27u);
                    break;
                }
                MARK(28u);
            }
            MARK(29u);
            break;
        }
        case 3u: {
            MARK(30u);
            if (((lane >> 2) & 3u) == i1) {
                if ((lane < 19u) && (((lane >> 0) & 3u) == i1)) {
                    MARK(31u);
                    break;
                }
                MARK(32u);
            }
            MARK(33u);
            switch ((lane >> 1) & 3u) {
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
            if ((((0x0016a800u >> lane) & 1u) != 0u) && (lane < 21u)) {
                MARK(39u);
            } else {
                MARK(40u);
            }
            MARK(41u);
            break;
        }
        }
        MARK(42u);
    }
    MARK(43u);
    if (lane < 9u) {
        MARK(44u);
        return;
    }
    MARK(45u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xbd9d97ba, 0xe141679d, 0x2e4e26d9, 0xea350908, 0xf7f65a84, 0xfb16cd75, 0xbd300c55,
//@     0x68a0ff20, 0xd99ec187, 0xe141679d, 0xa76adfd3, 0xfbd5960f, 0x456639ac, 0xcde7974d,
//@     0x649985c2, 0xfa7362a5, 0x3cbd1c8f, 0xe141679d, 0x39a839db, 0xa76adfd3, 0x78404287,
//@     0xd2107923, 0x6b36712d, 0x860a1eaf, 0x1c85d016, 0xe141679d, 0xfbd5960f, 0x39a839db,
//@     0xcde7974d, 0x4e262b73, 0xbf322941, 0x090e9b23, 0x485ce2ed, 0x2e84d383, 0xfa78c2db,
//@     0x3d405e48, 0x48b7e25e, 0xe7139c49, 0xd7baf634, 0x33dc02ef, 0xea83b8da, 0x2e84d383,
//@     0xb13ea57a, 0x5ca91c90, 0x374a1259, 0x8315a040, 0x625f7d14, 0xd3e990e7, 0x2ecc6abf,
//@     0x2e84d383, 0xf1e91f09, 0xb13ea57a, 0xbc950f78, 0x028ade58, 0x0cfa69bd, 0x1a714e90
