// The waterfall loop: each round serves all the lanes that have the first lane's key, so that
// inside the `if` the key is the same in every active lane.
//
//@ launch --global 32
//@   arg keys = uint[32] = (7, 7, 3, 9) * 8
//@   arg peers = uint[32]
//@   expect peers = (16, 16, 8, 8) * 8
//@   expect masks at ASK = 0xffffffff, 0xcccccccc, 0x88888888
//@   expect masks at SERVE = 0x33333333, 0x44444444, 0x88888888
kernel void waterfall(global const uint *keys, global uint *peers)
{
    uint key = keys[get_global_id(0)];
    for (;;) {
        if (sub_group_broadcast_first(key) == key) { // ASK
            peers[get_global_id(0)] = sub_group_non_uniform_reduce_add(1); // SERVE
            break;
        }
    }
}
