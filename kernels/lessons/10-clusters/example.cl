//@ launch --width 8 --global 8
//@   arg bids = int[8] = 3, 9, 4, 1,  5, 7, 7, 8
//@   arg won = int[8]
//@   expect won = 0, 0, 4, 0,  0, 7, 7, 0
kernel void auction(global const int *bids, global int *won)
{
    size_t i = get_global_id(0);
    if (bids[i] < 8) {
        if (bids[i] == sub_group_clustered_reduce_max(bids[i], 4))
            won[i] = bids[i]; // PREDICT
    }
}
