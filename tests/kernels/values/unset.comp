#version 450
// A shader's variables are tracked like a kernel's.
//@ launch --groups 1
//@   arg 0:0 = int[8]
layout(local_size_x = 8) in;
layout(binding = 0) buffer Results { int results[]; };

void main()
{
    uint me = gl_LocalInvocationIndex;
    int value;
    ivec3 point;
    point.y = 1;
    if (me < 4)
        value = 7;
    results[me] = point.y;
    results[me] = value; //@ expect undefined-value "'value'"
}
