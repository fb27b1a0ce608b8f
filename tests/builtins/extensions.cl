// Builds without a warning in every version of the language.
//@ launch --global 4 --local 4
//@   arg out = uint[4]
//@   expect out = 15
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL EXTENSION cl_khr_global_int32_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#pragma OPENCL EXTENSION cl_khr_subgroup_ballot : enable
#pragma OPENCL EXTENSION cl_khr_extended_bit_ops : disable
#pragma OPENCL EXTENSION cl_intel_required_subgroup_size : enable
_Pragma("OPENCL EXTENSION cl_intel_subgroups : enable")

#if !cl_intel_subgroups || !cl_khr_integer_dot_product || !cl_khr_subgroup_shuffle
#error an extension of the device has no macro
#endif
#if defined(cl_khr_mipmap_image) || defined(cl_ext_float_atomics) || defined(__opencl_c_pipes) || \
    defined(__opencl_c_device_enqueue)
#error a macro claims what the device lacks
#endif

kernel void extensions(global uint *out)
{
    out[get_global_id(0)] = sub_group_reduce_add(1U) + intel_sub_group_shuffle(1U, 0) +
                            dot((uchar4)1, (uchar4)2) + bit_reverse((uchar)0x40);
}
