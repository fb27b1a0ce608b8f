//@ launch --width 8 --global 8
//@   arg scores = int[8] = 5, 8, 1, 9, 7, 2, 6, 3
//@   arg winners = int[4]
//@   expect winners = 8, 9, 7, 6
kernel void duel(global const int *scores, global int *winners)
{
    size_t i = get_global_id(0);
    int mine = scores[i];
    int theirs = sub_group_shuffle_xor(mine, 1);
    if (mine > theirs)
        winners[i / 2] = mine; // PREDICT
}
