// The lanes of one subgroup part ways, and a subgroup operation sees only those that came to it.
//
//@ launch --global 32
//@   arg sums = int[32]
//@   arg company = int[32]
//@   expect sums = (240, 256) * 16
//@   expect company = 32 * 8, 24 * 8, 16 * 8, 8 * 8
kernel void divergence(global int *sums, global int *company)
{
    int lane = get_sub_group_local_id();

    // The even lanes add up their ids, and then the odd lanes do. Bit i of a mask is lane i.
    if (lane % 2 == 0)
        sums[lane] = sub_group_non_uniform_reduce_add(lane); //@ expect masks = 0x55555555
    else
        sums[lane] = sub_group_non_uniform_reduce_add(lane); //@ expect masks = 0xaaaaaaaa

    // Eight lanes leave in each round, and note how many were still there.
    for (int round = 0; round <= lane / 8; round++)
        company[lane] = sub_group_non_uniform_reduce_add(1); // ROUND
    //@ expect masks at ROUND = 0xffffffff, 0xffffff00, 0xffff0000, 0xff000000
}
