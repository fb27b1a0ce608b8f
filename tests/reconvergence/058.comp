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
    uint i3 = 0u;
    do {
        i3++;
        MARK(10u);
        if (lane < 4u) {
            if ((((0x3f04ca4cu >> lane) & 1u) != 0u) && (((0x5b10e107u >> lane) & 1u) != 0u)) {
                MARK(11u);
                return;
            }
            MARK(12u);
        }
        MARK(13u);
    } while (i3 < 1u + (lane >> 1) % 3u);
    MARK(14u);
    for (uint i4 = 0u; i4 < 1u + (lane >> 1) % 3u; i4++) {
        MARK(15u);
        switch ((lane >> 1) & 3u) {
        case 0u: {
            MARK(16u);
            break;
        }
        case 1u: {
            MARK(17u);
            break;
        }
        case 2u: {
            MARK(18u);
            break;
        }
        case 3u: {
            MARK(19u);
            break;
        }
        }
        MARK(20u);
    }
    MARK(21u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(2u);
        if (lane < 27u) {
            if (((COUNT & 1u) != 0u) || (((0xe70a81dcu >> lane) & 1u) != 0u)) {
                MARK(3u);
                return;
            }
            MARK(4u);
        }
        MARK(5u);
        if (((lane >> 1) & 3u) == i1) {
            MARK(6u);
            break;
        }
        MARK(7u);
        uint i2 = 0u;
        do {
            i2++;
            MARK(8u);
            helper0(lane);
            MARK(22u);
        } while (i2 < 1u + (lane >> 1) % 3u);
        MARK(23u);
    } while (i1 < 1u + (lane >> 0) % 3u);
    MARK(24u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685,
//@     0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685,
//@     0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685,
//@     0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x2ad5f685, 0x35fa84dd,
//@     0xce1618bb, 0xce1618bb, 0x04616e8e, 0xba1c7e80, 0x4e24cedc, 0x72a31855, 0x21d54dcd,
//@     0x21d54dcd, 0x21d54dcd, 0xb04b0b40, 0x21d54dcd, 0x21d54dcd, 0x21d54dcd, 0x5abfa0ce,
//@     0xae984a13, 0xae984a13, 0xeb7ec2bd, 0x19a16d40, 0x001996a7, 0x21d54dcd, 0x012ecf9f,
//@     0x21d54dcd, 0xae984a13, 0x21d54dcd, 0xe39f6b02, 0x959acdd1, 0xe871a04b, 0x7674d0ba
