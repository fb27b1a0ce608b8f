#version 450
#extension GL_GOOGLE_include_directive : require
// A header may ask for an extension that glslang lacks.
#include "rotation.glsl"
//@ launch --groups 1 --width 4 --arg 0:0=[4]
//@   expect 0:0 = 1, 2, 3, 0
layout(local_size_x = 4) in;
layout(binding = 0) buffer Result { uint result[]; };

void main()
{
    result[gl_LocalInvocationIndex] = from_next_lane(gl_LocalInvocationIndex);
}
