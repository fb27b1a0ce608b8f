// Kernels of which a sweep must say nothing.
//
//@ options --global 200 --local 100
//@ arg in = int[200] = random(1, -50..50)
//@ arg reals = float[200] = random(2, -1..1)
//@ arg out = int[200]
//@ arg count = uint[1]
//@ arg sum = float[2]

// Barriers and collectives meet after branches, loops and calls that lanes leave apart.
int steps_of(int n)
{
    for (int steps = 0;; steps++, n /= 2)
        if (n <= 0)
            return steps;
}

//@ launch uneven
kernel void uneven(global const int *in, global int *out)
{
    local int values[100];
    int x = in[get_global_id(0)];
    for (int round = 0; round < 3; round++) {
        values[get_local_id(0)] = x < 0 ? -x : steps_of(x);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (x % 2 == 0)
            x += values[99 - get_local_id(0)];
        x += work_group_scan_exclusive_add(x) % 7;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = x;
}

//@ launch real_sum
kernel void real_sum(global const float *reals, global float *sum)
{
    local float parts[100];
    float part = sub_group_reduce_add(reals[get_global_id(0)]);
    if (get_sub_group_local_id() == 0)
        parts[get_sub_group_id()] = part;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0)
        for (uint i = 0; i < get_num_sub_groups(); i++)
            sum[get_group_id(0)] += parts[i];
}

//@ launch atomic_real_sum
kernel void atomic_real_sum(global const float *reals, global float *sum)
{
    for (uint seen = 0, old = 1; seen != old;) {
        old = seen;
        seen = atomic_cmpxchg((global uint *)sum, old,
                              as_uint(as_float(old) + reals[get_global_id(0)]));
    }
}

//@ launch slots
kernel void slots(global const int *in, global int *out, global uint *count)
{
    int x = in[get_global_id(0)];
    if (x > 0)
        out[atomic_inc(count)] = x;
}

//@ launch subgroup_slots
kernel void subgroup_slots(global const int *in, global int *out, global uint *count)
{
    int x = in[get_global_id(0)];
    uint before = sub_group_scan_exclusive_add(x > 0), all = sub_group_reduce_add(x > 0), start = 0;
    if (get_sub_group_local_id() == 0)
        start = atomic_add(count, all);
    start = sub_group_broadcast(start, 0);
    if (x > 0)
        out[start + before] = x;
}

//@ launch required
__attribute__((intel_reqd_sub_group_size(16))) kernel void required(global int *out)
{
    out[get_global_id(0)] = get_sub_group_local_id();
}

//@ launch copies
kernel void copies(global const int *in, global int *out)
{
    local int values[100];
    int bias = in[get_global_id(0)] > 0 ? steps_of(in[get_global_id(0)]) : 0;
    event_t event = async_work_group_copy(values, in + 100 * get_group_id(0), 100, 0);
    wait_group_events(1, &event);
    out[get_global_id(0)] = values[99 - get_local_id(0)] + bias;
}

//@ launch prints
kernel void prints(global const int *in)
{
    if (in[get_global_id(0)] > 45)
        printf("%d is large\n", (int)get_global_id(0));
}

//@ launch addresses
//@   arg where = ulong[200]
kernel void addresses(global int *out, global ulong *where)
{
    where[get_global_id(0)] = (ulong)&out[get_global_id(0)];
}
