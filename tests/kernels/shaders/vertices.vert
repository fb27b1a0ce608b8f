#version 320 es
#extension GL_KHR_shader_subgroup_arithmetic : require
// Vertices fill subgroups in order. The last subgroup is partial, yet has the full size.
//@ launch --vertices 36
//@   arg 0:0 = [36]
//@   arg position = 0..71
//@   arg scale = 2
//@   expect lanes[0] = 32, 0, 32
//@   expect lanes[31..32] = 32, 31, 32, 32, 0, 4
//@   expect gl_Position[35] = 140, 142, 0, 1
//@   expect out:0 = 0..35
//@ launch --vertices 5 --width 4
//@   arg lanes = [5]
//@   arg in:0 = float2[5]
//@   arg scale = 1
//@   expect lanes[3..4] = 4, 3, 4, 4, 0, 1
layout(binding = 0, std430) buffer Lanes { uvec3 lanes[]; };
layout(location = 0) in vec2 position;
layout(location = 0) flat out int number;
uniform float scale;

void main()
{
    lanes[gl_VertexID] = uvec3(gl_SubgroupSize, gl_SubgroupInvocationID, subgroupAdd(1u));
    gl_Position = vec4(scale * position, 0, 1);
    number = gl_VertexID + gl_InstanceID;
}
