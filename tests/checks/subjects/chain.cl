// Each group adds to what the one before it has left.
//@ launch --global 512 --local 256 --threads 1
//@   arg rows = int[512] = 1
//@   arg done = int[1]
//@   expect rows = 1 * 256, 2 * 256
kernel void chain(global int *rows, global atomic_int *done)
{
    uint me = get_local_id(0), id = get_global_id(0), group = get_group_id(0);
    while (me == 0 && atomic_load_explicit(done, memory_order_acquire, memory_scope_device) < group)
        ;
    barrier(CLK_GLOBAL_MEM_FENCE);
    rows[id] += group > 0 ? rows[id - 256] : 0;
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (me == 0)
        atomic_store_explicit(done, group + 1, memory_order_release, memory_scope_device);
}
