// Scans each subgroup, and has its last lane store the total.
//
//@ launch --width 8 --global 13 --local 13
//@   arg data = int[13] = 1..13
//@   arg totals = int[2]
//@   expect totals = 36, 55
//@   expect masks at TOTAL = 0x80
//@   expect masks at TOTAL in subgroup 1 = 0x10
//@   hint The second subgroup has no lane 7. Ask how many lanes this subgroup has.
kernel void scan(global int *data, global int *totals)
{
    size_t i = get_global_id(0);
    data[i] = sub_group_scan_inclusive_add(data[i]);
    if (get_sub_group_local_id() == get_sub_group_size() - 1)
        totals[get_sub_group_id()] = data[i]; // TOTAL
}
