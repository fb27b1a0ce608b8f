//@ launch triples --global 2
//@   arg in = short[7] = 0..6
//@   arg out = short[6]
//@   expect out = 3, 2, 1, 6, 5, 4
kernel void triples(constant short *in, global short *out)
{
    vstore3(vload3(get_global_id(0), in + 1).zyx, get_global_id(0), out);
}

// An aligned vector of three takes the room of four.
//@ launch halves --global 1
//@   arg data = half[12] = 0..11
//@   expect data = 1, 0x1.004p0, 2, 3, 4, 5, 6, 7, 7, 9, 11, 11
kernel void halves(global half *data)
{
    vstorea_half3(vloada_half3(1, data) + vload_half3(1, data), 2, data);
    vstore_half2_rtp((double2)(1, 1 + 1e-9), 0, data);
}

//@ launch past_the_end --global 2
//@   arg data = int[7]
kernel void past_the_end(global int *data)
{
    vstore4((int4)1, get_global_id(0), data); //@ expect out-of-bounds "offset 28"
}

//@ launch misaligned --global 1
//@   arg data = half[8]
kernel void misaligned(global half *data)
{
    vstorea_half4((float4)1, 0, data + 1); //@ expect misaligned
}

//@ launch spaces --global 3
//@   arg out = int[3]
//@   expect out = 2001, 1020, 2300
kernel void spaces(global int *out)
{
    local int shared;
    int own, i = get_global_id(0);
    int *p = i == 0 ? (int *)out : i == 1 ? (int *)&shared : &own;
    *p = i + 1;
    out[i] = (to_global(p) ? *to_global(p) : 0) + (to_local(p) ? 10 * *to_local(p) : 0) +
             (to_private(p) ? 100 * *to_private(p) : 0) + 1000 * get_fence(p);
}
