#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_KHR_shader_subgroup_vote : require
//@ launch --width 8
//@   arg Results = 0
//@   expect sums = 0, 0, 0, 1, 1, 2, 3, 3, 6, 4, 10, 5, 15, 6, 21, 7
//@   expect least = -3 * 4, 1 * 4
//@   expect quads = 23, 22, 21, 20, 67, 66, 65, 64
//@   expect turned = 31, 42, 53, 60, 75, 6, 17, 24
//@   expect odd = 0, 1, 0, 2, 0, 3, 0, 4
//@   expect votes = 1, 0, 1, 0, 1, 0, 1, 0
layout(local_size_x = 8) in;
layout(binding = 0) buffer Results { uvec2 sums[8]; int least[8], quads[8], turned[8], odd[8], votes[8]; };

void main()
{
    int lane = int(gl_SubgroupInvocationID);
    sums[lane] = subgroupExclusiveAdd(uvec2(lane, 1));
    least[lane] = subgroupClusteredMin(lane - 3, 4);
    quads[lane] = 10 * subgroupQuadBroadcast(lane, 2) + subgroupQuadSwapDiagonal(lane);
    turned[lane] = 10 * subgroupRotate(lane, 3) + subgroupClusteredRotate(lane, 1, 4);
    if (lane % 2 == 1)
        odd[lane] = int(subgroupBallotInclusiveBitCount(subgroupBallot(true))); //@ expect masks = 0xaa
    votes[lane] = int(subgroupAllEqual(vec2(1, 2)) != subgroupAllEqual(ivec2(1, lane)) == subgroupInclusiveXor(true));
}
