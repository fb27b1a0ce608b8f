// Packs the positive numbers. Only lane 0 is to come to the line RESERVE.
//
//@ launch --width 8 --global 16 --local 16
//@   arg in = int[16] = -3, 6, 2, 0, 9, -1, 4, 5,  1, 0, 0, -8, 7, 0, 3, -2
//@   arg kept = int[16]
//@   arg count = uint[1]
//@   expect kept = 6, 2, 9, 4, 5, 1, 7, 3, 0 * 8
//@   expect count = 8
//@   expect masks at RESERVE = 0x01
//@   expect masks at KEEP = 0xd6
//@   hint Take the ballot before any branch. Lane 0 reserves sub_group_ballot_bit_count() slots,
//@   hint and sub_group_broadcast(start, 0) tells the others where they begin.
kernel void compact(global const int *in, global int *kept, global uint *count)
{
    int x = in[get_global_id(0)];
    if (x > 0) {
        uint slot = atomic_add(count, 1); // RESERVE
        kept[slot] = x; // KEEP
    }
}
