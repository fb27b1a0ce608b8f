//@ launch --width 8 --global 8
//@   arg kind = int[8]
//@   expect kind = 3, 1, 2, 3, 2, 1, 3, 1
kernel void classify(global int *kind)
{
    uint lane = get_sub_group_local_id();
    if (lane % 3 == 0) {
        kind[lane] = 3;
    } else {
        if (lane % 2 == 0)
            kind[lane] = 2; // PREDICT
        else
            kind[lane] = 1;
    }
}
