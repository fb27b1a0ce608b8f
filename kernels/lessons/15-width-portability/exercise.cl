// Counts the positive numbers, with one atomic for each subgroup.
//
//@ options --global 128 --local 64
//@ arg data = int[128] = (4, -1, 7, 2) * 32
//@ arg count = uint[1]
//@ expect count = 96
//@ expect masks at ADD = 0x1
//@ launch --width 32
//@ launch --width 8
//@   hint Which lanes take themselves for the first of a subgroup?
//@ launch --width 64
//@   hint A ballot has four words, and .x is only the first. See sub_group_ballot_bit_count.
kernel void count_positive(global const int *data, global uint *count)
{
    uint4 positive = sub_group_ballot(data[get_global_id(0)] > 0);
    uint part = popcount(positive.x);
    if (get_local_id(0) % 32 == 0)
        atomic_add(count, part); // ADD
}
