#version 450
#extension GL_EXT_null_initializer : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_GOOGLE_include_directive : require
// Variables of an invocation, of a group and of the launch.
//@ options -D STEP=2
//@ arg totals = 0
//@ arg counts.0 = 0
//@ arg 0:1.1 = 0
//@ launch --groups 2 --constant 0=4
//@   expect calls = 2 * 8
//@   expect tile = 6 * 2
//@   expect totals = 4, -7, 1
//@   expect counts.1 = 6
//@ launch --groups 1,2 --constant 0=64 --constant share=0.25
//@   expect tile = 2016 * 2
//@   expect totals = 32, -63, 1
//@   expect counts.0 = 4032
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const float share = 0.5;
layout(binding = 0) buffer Totals { float sum; int least; uint winners; } totals;
layout(binding = 1) buffer Count { uint count; } counts[2];
shared uint tile = {};
uint calls = 0;

#include "sharing.glsl"

void main()
{
    note_call();
    atomicAdd(tile, gl_LocalInvocationIndex);
    atomicAdd(totals.sum, share);
    atomicMin(totals.least, -int(gl_GlobalInvocationID.x));
    atomicCompSwap(totals.winners, 0, 1);
    barrier();
    if (gl_LocalInvocationIndex == 0)
        atomicAdd(counts[gl_WorkGroupID.x].count, tile);
}
