// A second result goes through a pointer into any address space, and is checked as any store is.

//@ launch spaces --global 2 --local 2
//@   arg x = float[] = -2.75, 48
//@   arg wholes = float[2]
//@   arg exponents = int[2]
//@   arg quotients = int[2]
//@   expect wholes = -3, 48
//@   expect exponents = 2, 6
//@   expect quotients = -11, 64
//@   expect x = -0.4375, 0.75
kernel void spaces(global float *x, global float *wholes, global int *exponents,
                   global int *quotients)
{
    local int shared[2];
    size_t i = get_global_id(0);
    int quotient;
    x[i] = fract(x[i], &wholes[i]) + frexp(x[i], &shared[i]) + remquo(x[i], 0.25f, &quotient);
    exponents[i] = shared[i];
    quotients[i] = quotient;
}

//@ launch past_the_end --global 2
//@   arg cosines = float2[1]
//@   expect cosines = 1, 1
kernel void past_the_end(global float2 *cosines)
{
    sincos((float2)0, &cosines[get_global_id(0)]); //@ expect out-of-bounds
}

//@ launch inactive_lanes --global 4
//@   arg x = float[] = 4.5, 9.25, -1.5, 16.5
//@   arg wholes = float[] = 7, 7, 7, 7
//@   expect x = 0.25, 0.0625, -1.5, 0.25
//@   expect wholes = 4, 9, 7, 16
kernel void inactive_lanes(global float *x, global float *wholes)
{
    size_t i = get_global_id(0);
    if (x[i] > 0)
        x[i] = pow(modf(x[i], &wholes[i]), (float)get_global_size(0) / 2);
}
