/* Lanes leave a loop one key at a time and count their companions on the way
 * out. The counting block is outside the loop in the control-flow graph, and
 * it is the immediate post-dominator of the branch that leads to it.
 *
 * Launch:  kernel vote_before_break, global 32, local 32.
 * Args:    peers  uint[32], zeroed;  after  uint[32], zeroed.
 * Expect:  with reconvergence that follows the source's structure:
 *            peers[i] = 11 if i % 3 is 0 or 1, 10 if it is 2;
 *            after[i] = 0xffffffff; no diagnostic; the same at -O0 and -O2.
 *          peers[i] = 32 means the lanes were rejoined too early. OpenCL does
 *          not define reconvergence, so this tests the simulator's own model.
 * Note:    clang 19 at -O2 puts the count and the final ballot in one basic
 *          block, so the rejoin point has to be marked before optimising.
 */
kernel void vote_before_break(global uint *peers, global uint *after)
{
    uint lane = get_sub_group_local_id();
    uint key = lane % 3;

    while (true) {
        if (sub_group_broadcast_first(key) == key) {
            peers[lane] = sub_group_non_uniform_reduce_add(1u);
            break;
        }
    }
    after[lane] = sub_group_ballot(1).x;
}

//@ arg peers = uint[32]
//@ arg after = uint[32]
//@ expect peers = (11, 11, 10) * 10, 11, 11
//@ expect after = 0xffffffff
//@ launch --global 32
//@ launch --global 32 --build-options -cl-opt-disable
