#version 450
#extension GL_EXT_maximal_reconvergence : require
#extension GL_KHR_shader_subgroup_ballot : require
// Lanes that leave a loop in different iterations do not meet until it has ended.
//@ launch --width 4
//@   arg masks = [12]
//@   expect masks[0..3] = 3, 3, 12, 12
//@   expect masks[4..7] = 15 * 4
//@   expect masks[8..11] = 5, 2, 5, 8
layout(local_size_x = 4) in;
layout(binding = 0) buffer Masks { uint masks[]; };

void main() [[maximally_reconverges]]
{
    uint lane = gl_SubgroupInvocationID;
    for (uint round = 0;; round++) {
        if (lane / 2 == round) {
            masks[lane] = subgroupBallot(true).x; //@ expect masks = 0x3, 0xc
            break;
        }
    }
    masks[4 + lane] = subgroupBallot(true).x;
    switch (lane) {
    case 0:
    case 2:
        masks[8 + lane] = subgroupBallot(true).x;
        break;
    case 1:
        masks[9] = subgroupBallot(true).x;
        break;
    default:
        masks[11] = subgroupBallot(true).x;
    }
}
