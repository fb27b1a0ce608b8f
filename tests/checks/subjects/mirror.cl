// Reverses each subgroup's elements, and takes their largest away.
//@ launch --global 256 --local 256
//@   arg data = int[256] = 0..255
//@   expect data = (0..-31) * 8
kernel void mirror(global int *data)
{
    local int staged[256], turned[256];
    uint me = get_local_id(0);
    event_t arrival = async_work_group_copy(staged, data, 256, 0);
    wait_group_events(1, &arrival);
    turned[me ^ 31] = staged[me];
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    int largest = sub_group_reduce_max(turned[me]);
    data[me] = turned[me] - largest;
}
