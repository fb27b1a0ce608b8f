// Kernels that each assume something which OpenCL does not promise. sweep.sh has what a sweep must
// say of them, at the labelled lines.
//
//@ options --global 128 --local 64
//@ arg in = int[128] = 1..128
//@ arg out = int[128]

//@ launch leader
kernel void leader(global const int *in, global int *out)
{
    int sum = sub_group_reduce_add(in[get_global_id(0)]); // LEADER
    if (get_local_id(0) % 32 == 0)
        atomic_add(out, sum);
}

//@ launch low_word
kernel void low_word(global const int *in, global int *out)
{
    uint count = popcount(sub_group_ballot(in[get_global_id(0)] > 0).x); // LOW_WORD
    if (get_sub_group_local_id() == 0)
        atomic_add(out, count);
}

//@ launch few_slots
kernel void few_slots(global const int *in, global int *out)
{
    local int sums[64 / 32];
    int sum = sub_group_reduce_add(in[get_global_id(0)]);
    if (get_sub_group_local_id() == 0)
        sums[get_sub_group_id()] = sum; // FEW_SLOTS
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0)
        for (uint i = 0; i < get_num_sub_groups(); i++)
            out[get_group_id(0)] += sums[i];
}

// Subgroups that share instructions would hide this one.
//@ launch halves
kernel void halves(global const int *in, global int *out)
{
    local int values[64];
    values[get_local_id(0)] = in[get_global_id(0)];
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = values[get_local_id(0) ^ 16]; // HALVES
}

//@ launch prints
kernel void prints(void)
{
    if (get_global_id(0) == 0)
        printf("%u lanes\n", get_sub_group_size()); // PRINTS
}

int total;

//@ launch variable
kernel void variable(void)
{
    if (get_global_id(0) == 0)
        total = get_sub_group_size(); // VARIABLE
}

//@ launch last_group
kernel void last_group(global int *out)
{
    if (get_local_id(0) == 0)
        atomic_xchg(out, get_group_id(0) + 1); // LAST_GROUP
}

//@ launch no_barrier --no-check data-race
kernel void no_barrier(global const int *in, global int *out)
{
    local int values[64];
    values[get_local_id(0)] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    values[get_local_id(0)] = in[get_global_id(0)];
    out[get_global_id(0)] = values[get_local_id(0) ^ 32]; // NO_BARRIER
}

//@ launch last_arm --global 2 --local 2
kernel void last_arm(global int *out)
{
    if (get_local_id(0) == 0)
        atomic_xchg(out, 1); // LAST_ARM
    else
        atomic_xchg(out, 2);
}

//@ launch ballot_after_if
kernel void ballot_after_if(global const int *in, global int *out)
{
    if (in[get_global_id(0)] % 3 == 0)
        out[get_global_id(0)] = 1;
    uint4 all = sub_group_ballot(true); // BALLOT_AFTER_IF
    out[get_global_id(0)] += sub_group_ballot_bit_count(all) == get_sub_group_size();
}

//@ launch shuffle_after_loop
kernel void shuffle_after_loop(global const int *in, global int *out)
{
    int steps = 0;
    for (int n = in[get_global_id(0)]; n > 1; n /= 3)
        steps++;
    out[get_global_id(0)] = sub_group_shuffle_xor(steps, 1); // SHUFFLE_AFTER_LOOP
}

//@ launch flag_after_if --global 4 --local 4
kernel void flag_after_if(global int *out)
{
    if (get_local_id(0) == 0)
        atomic_xchg(out, 1);
    while (atomic_or(out, 0) == 0) // FLAG_AFTER_IF
        ;
}
