/* The order that barriers give, and the fix that a race names. */
//@ arg out = int[512]

//@ launch neighbours --global 256 --local 256 -DWAIT= --no-check undefined-value
//@   expect data-race "between subgroups"
//@   expect note "barrier(CLK_LOCAL_MEM_FENCE) between the two would fix it"
//@ launch neighbours --global 512 --local 256 -DWAIT=barrier(CLK_LOCAL_MEM_FENCE)
//@   expect no findings
//@ launch neighbours --global 256 --local 256 -DWAIT=barrier(CLK_GLOBAL_MEM_FENCE)
//@   expect data-race
//@   expect note at WAIT "lacks CLK_LOCAL_MEM_FENCE"
//@ launch neighbours --global 256 --local 256 -DWAIT=mem_fence(CLK_LOCAL_MEM_FENCE) --no-check undefined-value
//@   expect data-race
//@ launch neighbours --global 256 --local 256 -DWAIT=work_group_any(1)
//@   expect data-race
//@ launch neighbours --global 64 --local 64 --width 64 -DWAIT=sub_group_barrier(1)
//@   expect no findings
//@ launch neighbours --global 64 --local 64 --width 8 -DWAIT=sub_group_barrier(1)
//@   expect data-race
//@   expect note at WAIT "does not order different subgroups"
#ifndef WAIT
#define WAIT
#endif
kernel void neighbours(global int *out)
{
    local int row[256];
    uint me = get_local_id(0);
    row[me] = me;
    WAIT; /* WAIT */
    out[get_global_id(0)] = row[(me + 1) % get_local_size(0)];
}

/* The write of the next round needs a barrier too, and all the readers count. */
//@ launch next_round --global 256 --local 256
//@   arg writer = 0
//@   expect data-race "between subgroups"
//@ launch next_round --global 256 --local 256
//@   arg writer = 255
//@   expect data-race "between subgroups"
//@ launch next_round --global 32 --local 32
//@   arg writer = 1
//@   expect data-race "inside one subgroup"
kernel void next_round(global int *out, uint writer)
{
    local int notice;
    for (int round = 0; round < 2; round++) {
        if (get_local_id(0) == writer)
            notice = round;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[get_local_id(0)] += notice;
    }
}

//@ launch across_groups --global 64 --local 64
//@   expect no findings
//@ launch across_groups --global 128 --local 64
//@   expect data-race "between work-groups"
//@   expect note "no barrier can"
kernel void across_groups(global int *out)
{
    uint me = get_global_id(0);
    out[me] = 1;
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[256 + me] = out[get_global_size(0) - 1 - me];
}

/* A reader in the first group is remembered, however many come after it. */
//@ launch early_reader --global 4,3 --local 2,1
//@   expect data-race at LATE
//@   expect note at EARLY "group (0, 0, 0)"
kernel void early_reader(global int *out)
{
    out[1 + get_global_linear_id()] = out[0]; /* EARLY */
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (get_global_linear_id() == 11)
        out[0] = 1; /* LATE */
}

//@ launch one_place --global 32
//@   arg mask = 0
//@   expect same-value-race at ALL
//@ launch one_place --global 512 --local 16
//@   arg mask = 0
//@   expect same-value-race at ALL "between work-groups"
//@ launch one_place --global 32
//@   arg mask = 16
//@   expect data-race at ALL
//@   expect note "no barrier can fix it"
kernel void one_place(global int *out, int mask)
{
    out[0] = 7 + (get_global_id(0) & mask); /* ALL */
}

/* The zeros that a lane writes are in memory already, but not what the lane before it writes. */
//@ launch same_as_memory --global 2
//@   expect data-race
kernel void same_as_memory(global int *out)
{
    out[0] = get_global_id(0) == 0;
}
