// In each round, one lane is to add the count of all the lanes that have its bin.
//
//@ launch --width 8 --global 8
//@   arg bins = uint[8] = 2, 2, 0, 2, 3, 0, 2, 2
//@   arg counts = uint[4]
//@   expect counts = 2, 0, 5, 1
//@   expect masks at ADD = 0x01, 0x04, 0x10
//@   hint Start from the loop in example.cl. Inside its `if`, the mask is the lanes of one bin:
//@   hint count them with a ballot, and let sub_group_elect() choose who adds.
kernel void histogram(global const uint *bins, global uint *counts)
{
    uint bin = bins[get_global_id(0)];
    for (;;) {
        if (bin == sub_group_broadcast_first(bin)) {
            uint peers = sub_group_ballot_bit_count(sub_group_ballot(true));
            if (sub_group_elect())
                atomic_add(&counts[bin], peers); // ADD
            break;
        }
    }
}
