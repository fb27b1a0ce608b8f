#pragma OPENCL EXTENSION cl_intel_subgroups : enable

//@ launch shuffles --global 4 --local 4 --width 4
//@   arg out = int4[4]
//@   expect out = 3, 1, 3, 13, 2, 0, 10, 0, 1, 3, 11, 1, 0, 2, 12, 2
kernel void shuffles(global int4 *out)
{
    int i = get_sub_group_local_id();
    out[i] = (int4)(intel_sub_group_shuffle((float3)i, 3 - i).z, intel_sub_group_shuffle_xor(i, 1),
                    intel_sub_group_shuffle_down((long)i, i + 10L, 3),
                    intel_sub_group_shuffle_up(i + 10, i, 1));
}

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

//@ launch real_vectors --global 4 --local 4 --width 4
//@   arg out = int2[4]
//@   expect out = 3, 1, 2, 0, 1, 3, 0, 2
kernel void real_vectors(global int2 *out)
{
    int i = get_sub_group_local_id();
    out[i] = (int2)(intel_sub_group_shuffle((half4)i, 3 - i).w,
                    intel_sub_group_shuffle_xor((double2)i, 1).y);
}

//@ launch blocks --global 8 --local 8
//@   arg data = uint[16] = 0..15
//@   expect data = 8..15, 0..7
__attribute__((intel_reqd_sub_group_size(8))) kernel void blocks(global uint *data)
{
    intel_sub_group_block_write2(data, intel_sub_group_block_read2(data).yx);
}

//@ launch not_a_block --global 32 --no-check same-value-race
//@   arg data = uint[64]
kernel void not_a_block(global uint *data)
{
    intel_sub_group_block_write(data + get_local_id(0), 1); //@ expect non-uniform-argument
}

//@ launch stated_width --global 16 --local 16
//@   arg out = int[16]
//@   expect out = 7 * 8, 15 * 8
#define SUBGROUP_SIZE 8
kernel void stated_width(global int *out)
{
    int i = get_local_id(0);
    out[i] = intel_sub_group_shuffle(i, SUBGROUP_SIZE - 1);
}
