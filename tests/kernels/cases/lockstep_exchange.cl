/* Lanes trade values through local memory and trust lockstep to order it.
 * A SIMT interpreter computes the hoped-for answer, which hides the bug.
 *
 * Launch:  kernel lockstep_exchange, global = local = 32 or 64 (see below).
 * Args:    out  int[64], zeroed;  fenced  int.
 * Expect:  size 32, fenced 0: a race on `mailbox` between PUT and GET, said to
 *            be inside one subgroup, even though out[i] = 31 - i looks right.
 *          size 32, fenced 1: out[i] = 31 - i, no diagnostic.
 *          size 64, fenced 1: a race between subgroups 0 and 1, because a
 *            subgroup barrier does not order different subgroups.
 */
kernel void lockstep_exchange(global int *out, int fenced)
{
    local int mailbox[64];
    uint me = get_local_id(0);

    mailbox[me] = (int)me; /* PUT */
    if (fenced)
        sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    out[me] = mailbox[get_local_size(0) - 1 - me]; /* GET */
}

//@ launch --global 32 --arg out=int[64] --arg fenced=0
//@   expect data-race at GET "inside one subgroup"
//@   expect note at PUT "the write"
//@   expect note "sub_group_barrier(CLK_LOCAL_MEM_FENCE) between the two would fix it"
//@   expect out = 31..0, 0 * 32
//@ launch --global 64 --arg out=int[64] --arg fenced=1
//@   expect data-race "between subgroups 0 and 1"
//@ launch --global 32 --arg out=int[64] --arg fenced=1
//@   expect out = 31..0, 0 * 32
