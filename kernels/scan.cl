// Running totals within a work-group: each subgroup scans its own lanes, and then adds the totals
// of the subgroups before it. It is right at any width, and with a partial last subgroup.
//
//@ arg in = int[100] = 1
//@ arg out = int[100]
//@ arg n = 90
//@ expect out = 1..90, 0 * 10
//@ launch --global 100 --local 100
//@ launch --global 100 --local 100 --width 8
//@ launch --global 100 --local 100 --width 64
kernel void scan(global const int *in, global int *out, uint n)
{
    local int totals[256];
    size_t i = get_global_id(0);

    // Work-items past the end stay, because the scan and the barrier need everyone.
    int sum = sub_group_scan_inclusive_add(i < n ? in[i] : 0);
    if (get_sub_group_local_id() == get_sub_group_size() - 1)
        totals[get_sub_group_id()] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint earlier = 0; earlier < get_sub_group_id(); earlier++)
        sum += totals[earlier];
    if (i < n)
        out[i] = sum;
}
