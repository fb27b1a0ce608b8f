// Replaces each element but the first by its difference from the one before.
//
//@ launch --width 8 --global 8
//@   arg data = int[8] = 10, 11, 13, 16, 20, 25, 31, 38
//@   expect data = 10, 1..7
//@   expect masks at SHUFFLE = 0xff
//@   expect masks at STORE = 0xfe
//@   hint Lane 0 needs no result, but lane 1 reads from it, so it must be active at the shuffle.
kernel void differences(global int *data)
{
    uint lane = get_sub_group_local_id();
    int x = data[lane];
    if (lane > 0) {
        int left = sub_group_shuffle_up(x, 1); // SHUFFLE
        data[lane] = x - left; // STORE
    }
}
