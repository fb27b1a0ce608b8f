//@ launch --global 512 --local 256
//@   arg in = int[512] = 1
//@   arg sums = int[2]
//@   expect sums = 256
kernel void sum(global const int *in, global int *sums)
{
    local int part[256];
    uint me = get_local_id(0), id = get_global_id(0);
    part[me] = in[id];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint gap = 128; gap > 0; gap /= 2) {
        if (me < gap)
            part[me] += part[me + gap];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (me == 0)
        sums[get_group_id(0)] = part[0];
}
