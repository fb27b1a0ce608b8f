//@ launch --global 256 --local 256
//@   arg data = int[256] = 1
//@   expect data = 1..256
kernel void scan(global int *data)
{
    local int totals[8];
    uint me = get_local_id(0), team = get_sub_group_id();
    int own = sub_group_scan_inclusive_add(data[me]);
    if (get_sub_group_local_id() == 31)
        totals[team] = own;
    barrier(CLK_LOCAL_MEM_FENCE);
    int before = 0;
    for (uint i = 0; i < team; i++)
        before += totals[i];
    data[me] = before + own;
}
