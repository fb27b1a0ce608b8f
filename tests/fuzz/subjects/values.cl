// A parameter of each kind, for the fuzzer to give other values.
//@ launch --global 1
//@ arg a = float[8]
//@ arg s = [2]
//@ arg n = 1
//@ arg l = int[4]
struct pair { char tag; half h; long2 wide[2]; };

kernel void values(global float *a, global struct pair *s, short3 n, local int *l)
{
    a[0] += s->tag + n.z;
}
