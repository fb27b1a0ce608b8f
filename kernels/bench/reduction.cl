// The sum of each group's elements, by a tree in local memory.
kernel void reduction(global const float *in, global float *sums, local float *partial)
{
    uint id = get_local_id(0);
    partial[id] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint step = get_local_size(0) / 2; step > 0; step >>= 1) {
        if (id < step)
            partial[id] += partial[id + step];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (id == 0)
        sums[get_group_id(0)] = partial[0];
}
