// Stream compaction: keeps the positive numbers. A ballot tells each lane how many keepers come
// before it, so a subgroup needs one atomic and not one for each lane.
//
//@ launch --global 32
//@   arg in = int[32] = (5, -1, 0, 7) * 8
//@   arg kept = int[32]
//@   arg count = uint[1]
//@   expect kept = (5, 7) * 8, 0 * 16
//@   expect count = 16
kernel void compact(global const int *in, global int *kept, global uint *count)
{
    int value = in[get_global_id(0)];
    if (value <= 0)
        return;

    uint4 keepers = sub_group_ballot(1); //@ expect masks = 0x99999999
    uint start = 0;
    if (sub_group_elect())
        start = atomic_add(count, sub_group_ballot_bit_count(keepers)); //@ expect masks = 0x1
    kept[sub_group_broadcast_first(start) + sub_group_ballot_exclusive_scan(keepers)] = value;
}
