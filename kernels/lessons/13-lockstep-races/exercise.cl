// Finds the largest of 8 numbers, by halving.
//
//@ launch --width 8 --global 8 --check data-race
//@   arg data = int[8] = 3, 1, 4, 1, 5, 9, 2, 6
//@   expect data[0] = 9
//@   expect masks at FOLD = 0x0f, 0x03, 0x01
//@   expect no findings
//@   hint Each iteration reads what the one before wrote, so each needs a sub_group_barrier.
//@   hint Put it where all lanes pass: in the loop, but not in the `if`.
kernel void largest(global int *data)
{
    local int best[8];
    uint lane = get_sub_group_local_id();
    best[lane] = data[lane];
    for (uint half_size = 4; half_size > 0; half_size /= 2) {
        if (lane < half_size)
            best[lane] = max(best[lane], best[lane + half_size]); // FOLD
    }
    if (lane == 0)
        data[0] = best[0];
}
