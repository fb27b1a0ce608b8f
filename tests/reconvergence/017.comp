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
    MARK(3u);
    if (lane < 18u) {
        MARK(4u);
        if (((0xe83299ddu >> lane) & 1u) != 0u) {
            MARK(5u);
            return;
        }
        MARK(6u);
    }
    MARK(7u);
}

void helper1(uint lane)
{
    MARK(9u);
    if (lane < 23u) {
        if (((0xa43dbd60u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(11u);
    }
    MARK(12u);
    if (((0x42807101u >> lane) & 1u) != 0u) {
        MARK(13u);
        return;
    }
    MARK(14u);
    if ((((0x7a282610u >> lane) & 1u) != 0u) || (((0x1a300808u >> lane) & 1u) != 0u)) {
        if (((0x4a3d081bu >> lane) & 1u) != 0u) {
            return;
        }
        MARK(16u);
    }
    MARK(17u);
}

void helper2(uint lane)
{
    MARK(26u);
    if (((COUNT & 1u) != 0u) || (((0x40207261u >> lane) & 1u) != 0u)) {
        MARK(27u);
        return;
    }
    MARK(28u);
}

void body(uint lane)
{
    MARK(1u);
    uint i1 = 0u;
    for (;;) {
        if (!(i1 < 1u + (lane >> 1) % 3u)) break;
        i1++;
        MARK(2u);
        helper0(lane);
        MARK(8u);
        helper1(lane);
        MARK(18u);
    }
    MARK(19u);
    uint i2 = 0u;
    for (;;) {
        if (!(i2 < 1u + (lane >> 1) % 3u)) break;
        i2++;
        MARK(20u);
        if (lane < 27u) {
            MARK(21u);
            continue;
        }
        MARK(22u);
        if (((0x5f0bdff0u >> lane) & 1u) != 0u) {
            if (((0x37019000u >> lane) & 1u) != 0u) {
                MARK(23u);
                break;
            }
            MARK(24u);
        }
        MARK(25u);
        helper2(lane);
        MARK(29u);
    }
    MARK(30u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0x2cff12d6, 0x3d68bda6, 0x593c9549, 0x6d5d6a6c, 0x743a963d, 0x88cacae9, 0xc514f1f0,
//@     0xf0342cd8, 0x2e51bd9e, 0xcb86a43e, 0x88cacae9, 0xc94861cd, 0xc514f1f0, 0xd88a19af,
//@     0x63a4bc38, 0x2e51bd9e, 0x88cacae9, 0xded989db, 0xfe2614bc, 0xfe2614bc, 0xb2b87551,
//@     0xb2b87551, 0x8f98226a, 0x342c9e38, 0x9724aece, 0x4bb72692, 0x497d1ba4, 0x7950c890,
//@     0xc65c0425, 0x5786d422, 0xcc8bef8b, 0x7f81537b, 0xc18a61d6, 0x6993be31, 0x774c9ddb,
//@     0x7c6fdbf6, 0x18e1b2c9, 0xbfee4e26, 0x1dfad3ad, 0xc6010891, 0xb5fe2cd5, 0x4461ecfa,
//@     0xbfee4e26, 0x7b48dff0, 0x1dfad3ad, 0x624f5f02, 0xe74ab77c, 0xb5fe2cd5, 0xbfee4e26,
//@     0x2035addc, 0x69f0e415, 0x69f0e415, 0x23caed44, 0x23caed44, 0x81457e96, 0xed2196f1
