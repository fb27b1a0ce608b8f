/* Loops that can never end are stopped, and long ones that can are not. */
//@ arg flag = int[2]
//@ arg out = int[256]

/* A count of attempts is no progress. */
//@ launch counted_lock --global 256 --local 64
//@   expect no-progress at SPIN
kernel void counted_lock(global int *flag, global int *out)
{
    int attempts = 0;
    while (atomic_cmpxchg(flag, 0, 1) != 0) /* SPIN */
        attempts++;
    atomic_xchg(flag, 0);
    out[get_global_id(0)] = attempts;
}

/* The registers of the lanes that have left go on changing. */
//@ launch zero_step --global 32 --local 32
//@   expect no-progress at STEP
//@   expect note "lane 0 kept spinning"
//@   expect note at AFTER "lanes 1..31 stayed parked"
kernel void zero_step(global int *out)
{
    int me = get_local_id(0), left = 100;
    while (left > 0) /* STEP */
        left -= me;
    out[me] = left; /* AFTER */
}

//@ launch flag_after_barrier --global 96 --local 96
//@   expect no-progress
//@   expect note at MEET "subgroups 1..2 waited at this barrier"
kernel void flag_after_barrier(volatile global int *flag)
{
    while (get_sub_group_id() == 0 && !atomic_or(flag, 0))
        ;
    barrier(CLK_GLOBAL_MEM_FENCE); /* MEET */
    atomic_xchg(flag, 1);
}

/* Memory changes, and changes back. */
//@ launch back_and_forth --global 256 --local 256
//@   expect no-progress
kernel void back_and_forth(global int *flag)
{
    local int row[256];
    row[get_local_id(0)] = 0;
    while (!*flag) {
        row[get_local_id(0)] ^= 1;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}

/* The first group waits for the second, which takes its time. */
//@ launch other_group --global 2 --local 1 --threads 2 --check none
//@   expect out[0] = 1
//@ launch other_group --global 2 --local 1 --threads 1
//@   expect no-progress
//@   expect note "does not promise that groups run at the same time"
kernel void other_group(global atomic_int *flag, global int *out)
{
    if (get_group_id(0) == 0) {
        while (!atomic_load(flag))
            ;
        out[0] = 1;
        return;
    }
    uint state = 1;
    for (int i = 0; i < 5000000; i++)
        state = state * 1664525 + 1013904223;
    atomic_store(flag, state | 1);
}

//@ launch each_other --global 2 --local 1 --threads 2 --check none
//@   expect no-progress
kernel void each_other(global atomic_int *flag)
{
    while (!atomic_load(&flag[get_group_id(0)]))
        ;
    atomic_store(&flag[1 - get_group_id(0)], 1);
}

/* What ends the loop changes only once in a while, and then only in memory. */
//@ launch slow_count --global 1
//@   expect out[0] = 30
kernel void slow_count(global int *out)
{
    ushort low = 0;
    uint high = 0;
    while (high < 30)
        high += ++low == 0;
    for (volatile int i = 0; i < 500000; i++)
        ;
    out[0] = high;
}

//@ launch for_ever --global 64 --local 64 --timeout 0.02
//@   expect no-progress "timeout of 0.02 s"
//@   expect note "subgroups 0..1 had got this far"
kernel void for_ever(global int *out)
{
    for (;;)
        out[get_local_id(0)]++;
}
