//@ launch --global 512 --local 256
//@   arg text = uchar[512] = (0..127) * 4
//@   arg counts = int[256]
//@   expect counts = 0 * 128, 4 * 128
kernel void histogram(global const uchar *text, global int *counts)
{
    local int bins[256];
    uint me = get_local_id(0), id = get_global_id(0);
    bins[me] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_inc(&bins[255 - text[id]]);
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&counts[me], bins[me]);
}
