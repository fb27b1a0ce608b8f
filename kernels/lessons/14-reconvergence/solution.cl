// Clips negative numbers to 0, and then has each lane take its neighbour's number.
//
//@ options --width 8 --global 8
//@ arg data = int[8] = -1, 2, 3, -4, 5, 6, -7, 8
//@ expect data = 2, 0, 0, 3, 6, 5, 8, 0
//@ expect masks at SWAP = 0xff
//@ hint Either do not diverge, with max(), or make the lanes meet, with sub_group_barrier().
//@ launch
//@ launch --rejoin-late 1
kernel void clip_and_swap(global int *data)
{
    size_t i = get_global_id(0);
    int x = max(data[i], 0);
    data[i] = sub_group_shuffle_xor(x, 1); // SWAP
}
