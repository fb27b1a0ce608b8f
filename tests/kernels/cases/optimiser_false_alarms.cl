/* Correct kernels that a checker can flag when it takes compiler-made loads
 * and placeholder values for the programmer's own.
 *
 * Launch:  each kernel, global 32, local 32, all checks on, at -O0 and -O2.
 * Args:    out  int[128], filled with -1;  seed  int = 7.
 * Expect:  NO diagnostic from any of them.
 *          leader_only:      out[0] = 7, out[1..31] = 0.
 *          by_component:     out[4*i + k] = 7 + i for k in 0..3.
 *          broadcast_of_one: out[0..31] = 7.
 */
kernel void leader_only(global int *out, int seed)
{
    local int note;
    uint me = get_local_id(0);
    int seen = 0;

    if (me == 0)
        note = seed;
    out[me] = 0;
    mem_fence(CLK_LOCAL_MEM_FENCE);
    if (me == 0)
        seen = note; /* no other work-item reads this in the source */
    out[me] = seen;
}

kernel void by_component(global int4 *out, int seed)
{
    uint me = get_global_id(0);
    int4 piece;

    piece.w = seed + (int)me;
    piece.x = piece.w;
    piece.z = piece.w;
    piece.y = piece.w;
    out[me] = piece;
}

kernel void broadcast_of_one(global int *out, int seed)
{
    local int slot[32];
    uint lane = get_sub_group_local_id();

    if (lane == 5)
        slot[lane] = seed;
    /* 31 lanes pass a value that was never set; only lane 5's is taken. */
    out[lane] = sub_group_broadcast(slot[lane], 5u);
}

//@ arg out = int[128] = -1
//@ arg seed = 7
//@ launch leader_only --global 32
//@   expect out = 7, 0 * 31, -1 * 96
//@ launch by_component --global 32
//@   expect out = 7 * 4, 8 * 4, 9 * 4, 10 * 4, 11 * 4, 12 * 4, 13 * 4, 14 * 4,
//@     15 * 4, 16 * 4, 17 * 4, 18 * 4, 19 * 4, 20 * 4, 21 * 4, 22 * 4,
//@     23 * 4, 24 * 4, 25 * 4, 26 * 4, 27 * 4, 28 * 4, 29 * 4, 30 * 4,
//@     31 * 4, 32 * 4, 33 * 4, 34 * 4, 35 * 4, 36 * 4, 37 * 4, 38 * 4
//@ launch broadcast_of_one --global 32
//@   expect out = 7 * 32, -1 * 96
