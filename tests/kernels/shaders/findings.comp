#version 450
// Findings point into the GLSL. A memory barrier before a barrier orders buffers.
//@ arg data = [64]
//@ launch --constant fault=0
//@   expect no findings
//@ launch --constant fault=1
//@   expect out-of-bounds at PAST
//@ launch --constant fault=2
//@   expect barrier-divergence at SOME
layout(local_size_x = 64) in;
layout(constant_id = 0) const int fault = 0;
layout(binding = 0) buffer Data { uint data[]; };

void main()
{
    uint id = gl_LocalInvocationIndex;
    data[id] = id;
    memoryBarrierBuffer();
    barrier();
    uint other = data[63 - id + uint(fault == 1)]; // PAST
    if (fault != 2 || id < 40) {
        barrier(); // SOME
    }
    data[id] = other;
}
