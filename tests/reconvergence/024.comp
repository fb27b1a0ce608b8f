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
    MARK(47u);
    if (((0x6fb98f96u >> lane) & 1u) != 0u) {
        if (((0x94599b33u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(49u);
    }
    MARK(50u);
}

void body(uint lane)
{
    MARK(1u);
    if (((0x4e810b00u >> lane) & 1u) != 0u) {
        MARK(2u);
        return;
    }
    MARK(3u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 3) % 3u)) break;
        i1++;
        MARK(4u);
        if (((lane >> 2) & 3u) == i1) {
            if (lane < 2u) {
                MARK(5u);
                break;
            }
            MARK(6u);
        }
        MARK(7u);
        uint i2 = 0u;
        while (i2 < 1u + (lane >> 2) % 3u) {
            i2++;
            MARK(8u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(9u);
                break;
            }
            case 1u: {
                MARK(10u);
                break;
            }
            case 2u: {
                MARK(11u);
                break;
            }
            case 3u: {
                MARK(12u);
                break;
            }
            }
            MARK(13u);
            if ((COUNT & 1u) != 0u) {
                if (((0xe08090a0u >> lane) & 1u) != 0u) {
                    MARK(14u);
                    break;
                }
                MARK(15u);
            }
            MARK(16u);
            if (((lane >> 0) & 3u) == i1) {
                if ((((0x8b450482u >> lane) & 1u) != 0u) || (((lane >> 1) & 3u) == i1)) {
                    MARK(17u);
                    break;
                }
                MARK(18u);
            }
            MARK(19u);
        }
        MARK(20u);
        uint i3 = 0u;
        do {
            i3++;
            MARK(21u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(22u);
                break;
            }
            case 1u: {
                MARK(23u);
                break;
            }
            case 2u: {
                MARK(24u);
                break;
            }
            case 3u: {
                MARK(25u);
                break;
            }
            }
            MARK(26u);
            if ((COUNT & 1u) != 0u) {
                if (((0x68000400u >> lane) & 1u) != 0u) {
                    break;
                }
                MARK(28u);
            }
            MARK(29u);
            if (((lane >> 0) & 3u) == i3) {
                continue;
            }
            MARK(30u);
            break;
        } while (i3 < 1u + (lane >> 1) % 3u);
        MARK(31u);
    }
    MARK(32u);
    uint i4 = 0u;
    do {
        i4++;
        MARK(33u);
        switch ((lane >> 0) & 3u) {
        case 0u: {
            MARK(34u);
            if (((lane >> 2) & 3u) == i4) {
                if (lane < 13u) {
                    MARK(35u);
                    return;
                }
                MARK(36u);
            }
            MARK(37u);
            if ((((0x4e31c6adu >> lane) & 1u) != 0u) || (((lane >> 1) & 3u) == i4)) {
                if (((lane >> 1) & 3u) == i4) {
                    break;
                }
                MARK(39u);
            }
            MARK(40u);
            switch ((lane >> 2) & 3u) {
            case 0u: {
                MARK(41u);
                break;
            }
            case 1u: {
                MARK(42u);
                break;
            }
            case 2u: {
                MARK(43u);
                break;
            }
            case 3u: {
                MARK(44u);
                break;
            }
            }
            MARK(45u);
            break;
        }
        case 1u: {
            MARK(46u);
            helper0(lane);
            MARK(51u);
            if (((lane >> 0) & 3u) == i4) {
                MARK(52u);
                continue;
            }
            MARK(53u);
            if (((0x76457f2au >> lane) & 1u) != 0u) {
                MARK(54u);
            } else {
                MARK(55u);
            }
            MARK(56u);
            break;
        }
        case 2u: {
            MARK(57u);
            if (((lane >> 1) & 3u) == i4) {
                if ((COUNT & 1u) != 0u) {
                    continue;
                }
                MARK(59u);
            }
            MARK(60u);
            break;
        }
        case 3u: {
            MARK(61u);
            if ((((lane >> 0) & 3u) == i4) || (lane < 26u)) {
                MARK(62u);
            }
            MARK(63u);
            if (((0xdd0537e6u >> lane) & 1u) != 0u) {
                break;
            }
            MARK(65u);
            break;
        }
        }
        MARK(66u);
        if (((COUNT & 1u) != 0u) && (((lane >> 2) & 3u) == i4)) {
            continue;
        }
        MARK(68u);
    } while (i4 < 1u + (lane >> 3) % 3u);
    MARK(69u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x8fe93b78, 0xd5a27a20, 0x6153146e, 0x17d68ede, 0xd9b0f027, 0xf133e3e4, 0x35cca476,
//@     0x934d84db, 0xb50176ae, 0xb50176ae, 0x448b66eb, 0xb50176ae, 0xe8f4f2fe, 0x49348285,
//@     0xfcb72217, 0x73f7eb5e, 0xb50176ae, 0x1bfd5e1b, 0x05f40a6c, 0x618bea10, 0xe754bcac,
//@     0x9545530f, 0x0ed0e76c, 0xb50176ae, 0x401e9ee8, 0xb50176ae, 0xb50176ae, 0xb50176ae,
//@     0xeaaeb8f2, 0xa3191632, 0xb50176ae, 0x16213bc5, 0x593ccd1f, 0x103a79db, 0x498836a9,
//@     0x414aa1fc, 0x8fe062cc, 0x658789c5, 0xcceb59e3, 0xc3e9216e, 0x9d3f20d2, 0x9d3f20d2,
//@     0x9340430c, 0x9d3f20d2, 0xbf6ab02d, 0xe8f0f2c5, 0x58fd5ec5, 0x34f3e76b, 0x9d3f20d2,
//@     0x0935be1d, 0x4b4f6ba0, 0x4a922cc6, 0x36c18419, 0x14daf1e1, 0xdcb15d8e, 0x9d3f20d2
