// A butterfly gives each lane the largest of its eight.
// The lanes that fall short then add up what they lack.
kernel void butterfly(global int *data)
{
    int lane = get_sub_group_local_id();
    int mine = data[lane], best = mine;
    for (int gap = 4; gap > 0; gap /= 2)
        best = max(best, sub_group_shuffle_xor(best, gap));

    if (mine < best / 2)
        mine = sub_group_non_uniform_reduce_add(best - mine);
    else
        mine = 0;
    data[lane] = mine;
}
//@ launch --global 32
//@   arg data = int[32] = 1..16, 80..5 by -5
//@   expect data = 108 * 3, 0 * 26, 108 * 3
