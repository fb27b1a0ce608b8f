/* A work-group whose last subgroup is short.
 *
 * Launch:  kernel partial_subgroup, global 45, local 45, subgroup width 32.
 * Args:    out  uint[45 * 6], zeroed.
 * Expect:  no diagnostic. Row i is out[6*i .. 6*i+5]:
 *            i in  0..31:  2, 32, 32, 32, i,      0xffffffff
 *            i in 32..44:  2, 13, 32, 13, i - 32, 0x00001fff
 *          Host: clGetKernelSubGroupInfo for local size 45 gives count 2 and
 *          max size 32. With global = local = 3 the count is 1, never 0.
 */
kernel void partial_subgroup(global uint *out)
{
    global uint *row = out + 6 * get_global_id(0);

    row[0] = get_num_sub_groups();
    row[1] = get_sub_group_size();
    row[2] = get_max_sub_group_size();
    row[3] = sub_group_reduce_add(1u);
    row[4] = sub_group_scan_exclusive_add(1u);
    row[5] = sub_group_ballot(1).x;
}

//@ launch --global 45 --local 45 --arg out=uint[270]
//@   expect out = 2, 32, 32, 32, 0, 0xffffffff, 2, 32, 32, 32, 1, 0xffffffff,
//@     2, 32, 32, 32, 2, 0xffffffff, 2, 32, 32, 32, 3, 0xffffffff,
//@     2, 32, 32, 32, 4, 0xffffffff, 2, 32, 32, 32, 5, 0xffffffff,
//@     2, 32, 32, 32, 6, 0xffffffff, 2, 32, 32, 32, 7, 0xffffffff,
//@     2, 32, 32, 32, 8, 0xffffffff, 2, 32, 32, 32, 9, 0xffffffff,
//@     2, 32, 32, 32, 10, 0xffffffff, 2, 32, 32, 32, 11, 0xffffffff,
//@     2, 32, 32, 32, 12, 0xffffffff, 2, 32, 32, 32, 13, 0xffffffff,
//@     2, 32, 32, 32, 14, 0xffffffff, 2, 32, 32, 32, 15, 0xffffffff,
//@     2, 32, 32, 32, 16, 0xffffffff, 2, 32, 32, 32, 17, 0xffffffff,
//@     2, 32, 32, 32, 18, 0xffffffff, 2, 32, 32, 32, 19, 0xffffffff,
//@     2, 32, 32, 32, 20, 0xffffffff, 2, 32, 32, 32, 21, 0xffffffff,
//@     2, 32, 32, 32, 22, 0xffffffff, 2, 32, 32, 32, 23, 0xffffffff,
//@     2, 32, 32, 32, 24, 0xffffffff, 2, 32, 32, 32, 25, 0xffffffff,
//@     2, 32, 32, 32, 26, 0xffffffff, 2, 32, 32, 32, 27, 0xffffffff,
//@     2, 32, 32, 32, 28, 0xffffffff, 2, 32, 32, 32, 29, 0xffffffff,
//@     2, 32, 32, 32, 30, 0xffffffff, 2, 32, 32, 32, 31, 0xffffffff,
//@     2, 13, 32, 13, 0, 0x1fff, 2, 13, 32, 13, 1, 0x1fff,
//@     2, 13, 32, 13, 2, 0x1fff, 2, 13, 32, 13, 3, 0x1fff,
//@     2, 13, 32, 13, 4, 0x1fff, 2, 13, 32, 13, 5, 0x1fff,
//@     2, 13, 32, 13, 6, 0x1fff, 2, 13, 32, 13, 7, 0x1fff,
//@     2, 13, 32, 13, 8, 0x1fff, 2, 13, 32, 13, 9, 0x1fff,
//@     2, 13, 32, 13, 10, 0x1fff, 2, 13, 32, 13, 11, 0x1fff,
//@     2, 13, 32, 13, 12, 0x1fff
//@ launch --global 3 --local 3 --arg out=uint[18]
//@   expect out = 1, 3, _, 3, 0, 7,  1, 3, _, 3, 1, 7,  1, 3, _, 3, 2, 7
