//@ launch --width 8 --global 8
//@   arg data = int[8] = 1..8
//@   expect data[0] = 36
//@   expect data-race
kernel void racy_sum(global int *data)
{
    local int sums[8];
    uint lane = get_sub_group_local_id();
    sums[lane] = data[lane];
    for (uint half_size = 4; half_size > 0; half_size /= 2)
        if (lane < half_size)
            sums[lane] += sums[lane + half_size]; // PREDICT
    if (lane == 0)
        data[0] = sums[0];
}
