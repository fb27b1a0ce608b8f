//@ options --global 64 --local 64
//@ arg out = int[64]

// The finding is fatal, so nothing after the barrier runs.
//@ launch some_lanes
//@   expect out = 0
kernel void some_lanes(global int *out)
{
    if (get_local_id(0) != 5)
        barrier(CLK_LOCAL_MEM_FENCE); //@ expect barrier-divergence
    out[get_local_id(0)] = 1;
}

//@ launch one_subgroup_returns
kernel void one_subgroup_returns(void)
{
    if (get_sub_group_id() == 0)
        return;
    barrier(CLK_LOCAL_MEM_FENCE); //@ expect barrier-divergence
}

//@ launch two_barriers
//@   expect barrier-divergence
//@ launch two_barriers --global 1024 --local 1024
//@   expect barrier-divergence
kernel void two_barriers(void)
{
    if (get_local_id(0) < get_local_size(0) / 2)
        barrier(CLK_LOCAL_MEM_FENCE);
    else
        barrier(CLK_LOCAL_MEM_FENCE);
}

//@ launch uneven_rounds
kernel void uneven_rounds(void)
{
    for (uint i = 0; i <= get_sub_group_id(); i++)
        barrier(CLK_LOCAL_MEM_FENCE); //@ expect barrier-divergence
}

//@ launch half_a_subgroup
kernel void half_a_subgroup(void)
{
    if (get_sub_group_local_id() < 16)
        sub_group_barrier(CLK_LOCAL_MEM_FENCE); //@ expect barrier-divergence "0x0000ffff"
}

//@ launch legal --global 100 --local 40 --arg out=int[100]
//@   expect out = 0 * 40, 1 * 40, 2 * 20
kernel void legal(global int *out)
{
    if (get_sub_group_id() == 1)
        sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = 0; i < get_group_id(0); i++) {
        barrier(CLK_GLOBAL_MEM_FENCE);
        out[get_global_id(0)]++;
    }
}
