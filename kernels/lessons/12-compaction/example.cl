//@ launch --width 8 --global 8
//@   arg in = int[8] = -3, 6, 2, 0, 9, -1, 4, 5
//@   arg kept = int[3]
//@   expect kept = 6, 2, 9
kernel void first_three(global const int *in, global int *kept)
{
    int x = in[get_global_id(0)];
    uint slot = sub_group_ballot_exclusive_scan(sub_group_ballot(x > 0));
    if (x > 0 && slot < 3)
        kept[slot] = x; // PREDICT
}
