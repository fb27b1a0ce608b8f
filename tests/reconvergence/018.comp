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
    uint i1 = 0u;
    while (i1 < 1u + (lane >> 3) % 3u) {
        i1++;
        MARK(3u);
        for (uint i2 = 0u; i2 < 1u + (lane >> 2) % 3u; i2++) {
            MARK(4u);
            switch ((lane >> 0) & 3u) {
            case 0u: {
                MARK(5u);
                break;
            }
            case 1u: {
                MARK(6u);
                break;
            }
            case 2u: {
                MARK(7u);
                break;
            }
            case 3u: {
                MARK(8u);
                break;
            }
            }
            MARK(9u);
            if (((0x8376acd8u >> lane) & 1u) != 0u) {
                MARK(10u);
                break;
            }
            MARK(11u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(12u);
                break;
            }
            case 1u: {
                MARK(13u);
                break;
            }
            case 2u: {
                MARK(14u);
                break;
            }
            case 3u: {
                MARK(15u);
                break;
            }
            }
            MARK(16u);
        }
        MARK(17u);
        if (((0x01020012u >> lane) & 1u) != 0u) {
            MARK(18u);
            if ((lane < 23u) || (((lane >> 0) & 3u) == i1)) {
                MARK(19u);
                return;
            }
            MARK(20u);
            switch ((lane >> 0) & 3u) {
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
        } else {
            MARK(26u);
            uint i3 = 0u;
            for (;;) {
                if (!(i3 < 1u + (lane >> 3) % 3u)) break;
                i3++;
                MARK(27u);
                if (((lane >> 1) & 3u) == i3) {
                    continue;
                }
                MARK(28u);
                break;
            }
            MARK(29u);
            uint i4 = 0u;
            for (;;) {
                if (!(i4 < 1u + (lane >> 0) % 3u)) break;
                i4++;
                MARK(30u);
                if (((lane >> 1) & 3u) == i4) {
                    continue;
                }
                MARK(31u);
                break;
            }
            MARK(32u);
            if ((((lane >> 1) & 3u) == i1) || (lane < 29u)) {
                MARK(33u);
                continue;
            }
            MARK(34u);
        }
        MARK(35u);
        if (((0x9399af43u >> lane) & 1u) != 0u) {
            if (((0x763ac970u >> lane) & 1u) != 0u) {
                MARK(36u);
                continue;
            }
            MARK(37u);
        }
        MARK(38u);
    }
    MARK(39u);
}

void body(uint lane)
{
    MARK(1u);
    helper0(lane);
    MARK(40u);
    if (((0x6b2fdfd0u >> lane) & 1u) != 0u) {
        MARK(41u);
        if (((0x333e09bcu >> lane) & 1u) != 0u) {
            if (((COUNT & 1u) != 0u) || (((0x11600306u >> lane) & 1u) != 0u)) {
                MARK(42u);
                return;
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
//@ expect result = 0x68b285e1, 0xf25facbf, 0xed7c8a13, 0x4b3350b8, 0x7fc002e6, 0xd24f06bb, 0x8e9d1328,
//@     0x86be1895, 0x153ce044, 0x53de6470, 0xe3b54a02, 0xd831b7f0, 0x25df60fb, 0xcab7ef1f,
//@     0x9289e6db, 0x1a4e11a2, 0xd7557edd, 0x1729a28b, 0x76cee92a, 0x504a0518, 0xf438097e,
//@     0x246555cc, 0xc37df78f, 0x3a0f5da5, 0x178a752f, 0x318f438f, 0xed7c8a13, 0x51a1525a,
//@     0xd56be642, 0x6a493aa1, 0x22c35f60, 0x93633060, 0x804a9a56, 0xe9cf149a, 0x62e0dd11,
//@     0xa2864bcc, 0x0aaea1a1, 0xb1d07216, 0x3bad9ad2, 0xdfa0cfbb, 0x22bea7bb, 0xc92594bc,
//@     0x29ec5213, 0x3704af4a, 0x8b7bfcbd, 0xe67d8403, 0x870078a0, 0xc336efc6, 0x0238c50e,
//@     0x8df37550, 0x8645691c, 0xba5ac74e, 0x41cb448c, 0x5ce6e1d5, 0x47b4fccf, 0x2551ae91
