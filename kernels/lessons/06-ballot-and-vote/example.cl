//@ launch --width 8 --global 8
//@   arg errors = int[8] = 0, 0, 5, 7, 0, 0, 1, 0
//@   arg failed = uint[1]
//@   expect failed = 0x4c
kernel void report(global const int *errors, global uint *failed)
{
    if (errors[get_global_id(0)] != 0) {
        uint4 lanes = sub_group_ballot(true);
        if (sub_group_elect())
            *failed = lanes.x; // PREDICT
    }
}
