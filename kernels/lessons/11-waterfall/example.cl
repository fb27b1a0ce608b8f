//@ launch --width 8 --global 8
//@   arg keys = uint[8] = 7, 3, 7, 9, 3, 7, 9, 3
//@   arg rounds = uint[8]
//@   expect rounds = 1, 2, 1, 3, 2, 1, 3, 2
kernel void serve(global const uint *keys, global uint *rounds)
{
    size_t i = get_global_id(0);
    for (uint round = 1;; round++) {
        if (keys[i] == sub_group_broadcast_first(keys[i])) {
            rounds[i] = round; // PREDICT
            break;
        }
    }
}
