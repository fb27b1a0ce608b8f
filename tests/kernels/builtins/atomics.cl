//@ launch classic --global 256 --local 64
//@   arg words = int[7] = 0, 0, 0, -1, 0, 0, 0
//@   arg wide = long[2]
//@   expect words = 256, -100, 155, 0, 255, 256, 4
//@   expect wide = 0x10000000000, -256
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
kernel void classic(global int *words, global long *wide)
{
    local int winners;
    int i = get_global_id(0);
    atomic_inc(words);
    atomic_min(words + 1, i - 100);
    atomic_max(words + 2, i - 100);
    atomic_min((global uint *)words + 3, i);
    atomic_or(words + 4, i);
    for (int seen = 0, old; (old = atomic_cmpxchg(words + 5, seen, seen + 1)) != seen;)
        seen = old;
    atom_add(wide, 1L << 32);
    atom_dec(wide + 1);
    if (get_local_id(0) == 0)
        winners = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (atomic_xchg(&winners, 1) == 0)
        atomic_inc(words + 6);
}

//@ launch c11 --global 100
//@   arg total = long[1]
//@   arg flag = int[1]
//@   arg firsts = int[1]
//@   expect total = -300
//@   expect firsts = 1
kernel void c11(global atomic_long *total, global atomic_flag *flag, global atomic_int *firsts)
{
    long seen = atomic_load_explicit(total, memory_order_relaxed);
    while (!atomic_compare_exchange_weak(total, &seen, seen - 1))
        ;
    atomic_fetch_sub_explicit(total, 2, memory_order_acq_rel, memory_scope_device);
    if (!atomic_flag_test_and_set(flag))
        atomic_fetch_add(firsts, 1);
}

// A compare-exchange that succeeds does not write the expected value, here the object itself.
//@ launch expected_in_place --global 1
//@   arg words = int[2] = 5, 6
//@   expect words = 7, 7
kernel void expected_in_place(global int *words)
{
    atomic_compare_exchange_strong((global atomic_int *)words, words, 7);
    atomic_compare_exchange_strong((global atomic_int *)words, words + 1, 8);
}

//@ launch clang_builtins --global 100
//@   arg words = int[3]
//@   arg real = float[1]
//@   expect words = 200, -99, 1
//@   expect real = 50
kernel void clang_builtins(global int *words, global float *real)
{
    __sync_fetch_and_add(words, 2);
    __atomic_fetch_min(words + 1, -(int)get_global_id(0), __ATOMIC_RELAXED);
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
    if (__sync_bool_compare_and_swap(words + 2, 0, 1) || __atomic_load_n(words + 2, __ATOMIC_ACQUIRE))
        __atomic_fetch_add(real, 0.5f, __ATOMIC_RELAXED);
}

//@ launch collectives --global 200 --local 200
//@   arg out = int4[200]
//@   expect out[0] = 19900, 2147483647, 150, 1
//@   expect out[199] = 19900, -198, 150, 1
kernel void collectives(global int4 *out)
{
    int i = get_local_id(0);
    out[i] = (int4)(work_group_reduce_add(i), work_group_scan_exclusive_min(-i),
                    work_group_broadcast(i, 150), work_group_any(i == 199) && !work_group_all(i));
}
