/* Barriers that not all reach together, and why the others are away. */
//@ arg out = int[256]

//@ launch two_barriers --global 256 --local 256
//@   arg count = 128
//@   expect barrier-divergence at FIRST
//@   expect note at SECOND "subgroups 4..7 waited at this different barrier"
//@   expect note at CHOICE "subgroups 4..7 took the other side"
//@ launch two_barriers --global 64 --local 64
//@   arg count = 40
//@   expect barrier-divergence at FIRST
//@   expect note at CHOICE "lanes 8..31 of subgroup 1 took the other side"
kernel void two_barriers(uint count)
{
    if (get_local_id(0) < count)      /* CHOICE */
        barrier(CLK_LOCAL_MEM_FENCE); /* FIRST */
    else
        barrier(CLK_LOCAL_MEM_FENCE); /* SECOND */
}

//@ launch early_return --global 256 --local 256
//@   expect barrier-divergence
//@   expect note at HOME "subgroups 4..7 left the kernel here"
kernel void early_return(global int *out)
{
    if (get_local_id(0) >= 128)
        return; /* HOME */
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_local_id(0)] = 1;
}

/* Each work-item passes the barrier once, but not in the same iteration. */
//@ launch own_turn --global 256 --local 256
//@   arg share = 128
//@   expect barrier-divergence "same iteration"
//@ launch own_turn --global 32 --local 32
//@   arg share = 16
//@   expect barrier-divergence
//@ launch own_turn --global 256 --local 256
//@   arg share = 256
//@   expect no findings
kernel void own_turn(uint share)
{
    for (uint turn = 0; turn < 2; turn++)
        if (get_local_id(0) / share == turn)
            barrier(CLK_LOCAL_MEM_FENCE);
}

/* One and then two, or two and then one. */
//@ launch own_rhythm --global 256 --local 256
//@   expect barrier-divergence "same iteration"
kernel void own_rhythm(void)
{
    for (uint bar = 0; bar < 2; bar++)
        for (uint beat = 0; beat <= (bar ^ get_local_id(0) / 128); beat++)
            barrier(CLK_LOCAL_MEM_FENCE);
}

//@ launch uneven_but_legal --global 256 --local 256
//@   expect out = 3..768 by 3
kernel void uneven_but_legal(global int *out)
{
    uint me = get_local_id(0);
    for (int round = 0; round < 3; round++) {
        for (uint i = 0; i <= me; i++) {
            if (i == 0 && round == 1)
                barrier(CLK_LOCAL_MEM_FENCE);
            out[me]++;
        }
        if (me < 1000)
            barrier(CLK_LOCAL_MEM_FENCE);
    }
}

int checked(int value)
{
    if (value == 5)
        return 0; /* REFUSE */
    return sub_group_reduce_add(value);
}

/* Each lane is off for the branch that parted it from the rest, whatever it has done since. */
//@ launch reasons --global 32 --local 32
//@   expect missing-lanes
//@   expect note at TEST "lanes 0..1 left the loop here"
//@   expect note at BREAK "lanes 30..31 left the loop here"
//@   expect note at SKIP "lane 9 left here"
//@   expect note at REFUSE "lane 5 left here"
//@   expect note at OUTER "lanes 10..13 took the other side"
kernel void reasons(global int *out)
{
    int me = get_local_id(0);
    for (int i = 0; i <= me; i++) { /* TEST */
        if (me >= 30)
            break; /* BREAK */
        if (i != 2)
            continue;
        if (me == 9)
            continue; /* SKIP */
        if ((me - 10U) < 4) { /* OUTER */
            if (me % 2)
                out[me] = 1;
        } else {
            out[me] = checked(me);
        }
    }
}
