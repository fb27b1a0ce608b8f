// A program may use the name of a built-in for something of its own.
//@ launch --global 1
//@   arg out = int[3]
//@   expect out = 12, 5, 3
int dot(int a, int b)
{
    return a * b;
}

constant int bit_reverse = 5;

kernel void own_names(global int *out)
{
    out[0] = dot(3, 4);
    out[1] = bit_reverse;
    out[2] = min(3, 4);
}
