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
    if (((0x093c6d79u >> lane) & 1u) != 0u) {
        if (((0x322b7d97u >> lane) & 1u) != 0u) {
            return;
        }
        MARK(3u);
    }
    MARK(4u);
    uint i1 = 0u;
    do {
        i1++;
        MARK(5u);
        switch ((lane >> 2) & 3u) {
        case 0u: {
            MARK(6u);
            switch ((lane >> 1) & 3u) {
            case 0u: {
                MARK(7u);
                break;
            }
            case 1u: {
                MARK(8u);
                break;
            }
            case 2u: {
                MARK(9u);
                break;
            }
            case 3u: {
                MARK(10u);
                break;
            }
            }
            MARK(11u);
            for (uint i2 = 0u; i2 < 1u + (lane >> 1) % 3u; i2++) {
                MARK(12u);
                if (((lane >> 1) & 3u) == i2) {
                    continue;
                }
                MARK(13u);
                break;
            }
            MARK(14u);
            if (((lane >> 1) & 3u) == i1) {
                continue;
            }
            MARK(16u);
            break;
        }
        case 1u: {
            MARK(17u);
            if ((lane < 8u) || (((0x00e10042u >> lane) & 1u) != 0u)) {
                MARK(18u);
                break;
            }
            MARK(19u);
            break;
        }
        case 2u: {
            MARK(20u);
            uint i3 = 0u;
            do {
                i3++;
                MARK(21u);
                if (((lane >> 2) & 3u) == i3) {
                    continue;
                }
                MARK(22u);
                break;
            } while (i3 < 1u + (lane >> 1) % 3u);
            MARK(23u);
            break;
        }
        case 3u: {
            MARK(24u);
            uint i4 = 0u;
            while (i4 < 1u + (lane >> 2) % 3u) {
                i4++;
                MARK(25u);
            }
            MARK(26u);
            if ((((lane >> 1) & 3u) == i1) || (((lane >> 2) & 3u) == i1)) {
                return;
            }
            MARK(28u);
            break;
        }
        }
        MARK(29u);
        if (((lane >> 0) & 3u) == i1) {
            continue;
        }
        MARK(30u);
        break;
    } while (i1 < 1u + (lane >> 0) % 3u);
    MARK(31u);
}

void main()
{
    body(gl_SubgroupInvocationID);
    result[gl_LocalInvocationIndex] = h;
}

//@ arg result = uint[56]
//@ expect result = 0xfdfe0724, 0x96be6570, 0xd634b66a, 0xe3f6fa82, 0xfdfe0724, 0xdcc35507, 0x881b1c0d,
//@     0x3bdacac7, 0xfdfe0724, 0x1e8e1758, 0xfdfe0724, 0xfdfe0724, 0x9df54382, 0xfdfe0724,
//@     0xfdfe0724, 0x9df54382, 0xa01a3235, 0x0f058ced, 0xe3f6fa82, 0xfdfe0724, 0x4dd3f12d,
//@     0xfdfe0724, 0x3bdacac7, 0x3bdacac7, 0x9355a0a6, 0xf9bf0189, 0x12122776, 0x9355a0a6,
//@     0x41951e03, 0x9a5bb084, 0x41951e03, 0x41951e03, 0x90fedd24, 0x391197c5, 0xb5c85e14,
//@     0x26f7e813, 0x90fedd24, 0x56857023, 0xbd1f91e8, 0xedd96424, 0x90fedd24, 0x2a75db38,
//@     0x90fedd24, 0x90fedd24, 0x6405e849, 0x90fedd24, 0x90fedd24, 0x6405e849, 0xb5b74c0d,
//@     0xf59f48b1, 0x26f7e813, 0x90fedd24, 0x8a212a22, 0x90fedd24, 0xedd96424, 0xedd96424
