/* The order that atomics and fences give, by their memory orders and scopes. */
//@ arg data = int[300]
//@ arg flag = int[2]

#ifndef RELEASE
#define RELEASE memory_order_release
#endif
#ifndef ACQUIRE
#define ACQUIRE memory_order_acquire
#endif
#ifndef SCOPE
#define SCOPE memory_scope_device
#endif

//@ launch message --global 64 --local 64
//@   expect data[1] = 7
//@ launch message --global 64 --local 32 --threads 1
//@   expect data[1] = 7
//@ launch message --global 64 --local 64 -DSCOPE=memory_scope_work_group
//@   expect data[1] = 7
//@ launch message --global 64 --local 32 --threads 1 -DSCOPE=memory_scope_work_group
//@   expect data-race at READ "between work-groups"
//@   expect data-race "atomic read of 'flag'"
//@   expect note "memory_scope_device"
//@ launch message --global 64 --local 64 -DRELEASE=memory_order_relaxed
//@   expect data-race at READ
//@ launch message --global 64 --local 64 -DACQUIRE=memory_order_relaxed
//@   expect data-race at READ
kernel void message(global int *data, global atomic_int *flag)
{
    if (get_global_id(0) == 0) {
        data[0] = 7;
        atomic_store_explicit(flag, 1, RELEASE, SCOPE);
    } else if (get_global_id(0) == 63) {
        while (!atomic_load_explicit(flag, ACQUIRE, SCOPE))
            ;
        data[1] = data[0]; /* READ */
    }
}

//@ launch too_late --global 2 --local 1 --threads 1
//@   expect data-race
kernel void too_late(global int *data, global atomic_int *flag)
{
    if (get_global_id(0) == 0) {
        atomic_store(flag, 1);
        data[0] = 7;
    } else if (atomic_load(flag)) {
        data[1] = data[0];
    }
}

//@ launch locked --global 256 --local 64
//@   arg locks = 1
//@   expect data[0] = 256
//@ launch locked --global 256 --local 64
//@   arg locks = 2
//@   expect data-race
kernel void locked(global int *data, global atomic_int *flag, int locks)
{
    global atomic_int *lock = &flag[get_global_id(0) / 32 % locks];
    for (bool done = false; !done;) {
        /* One lane tries at a time, so that none holds the lock while another does. */
        if (sub_group_elect() && !atomic_exchange_explicit(lock, 1, ACQUIRE, SCOPE)) {
            data[0]++;
            atomic_store_explicit(lock, 0, RELEASE, SCOPE);
            done = true;
        }
    }
}

/* The last group to finish adds up what all the others wrote. */
//@ launch last_group --global 256 --local 64
//@   expect data[256..259] = 4
//@ launch last_group --global 256 --local 64 -DSCOPE=memory_scope_work_group
//@   expect data-race at SUM "between work-groups"
kernel void last_group(global int *data, global int *flag)
{
    local bool is_last;
    uint me = get_local_id(0);
    data[get_global_id(0)] = 1;
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (me == 0) {
        atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, RELEASE, SCOPE);
        is_last = atomic_inc(flag) == get_num_groups(0) - 1;
        atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, ACQUIRE, SCOPE);
    }
    barrier(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE);
    for (int group = 0; is_last && me < 4 && group < 4; group++)
        data[256 + me] += data[64 * group + me + 9]; /* SUM */
}

/* Order passes from hand to hand: within a group, and then to the next. */
//@ launch relay --global 128 --local 64 --threads 1
//@   expect data[1] = 7
kernel void relay(global int *data, global atomic_int *flag)
{
    size_t me = get_global_id(0);
    if (me == 0) {
        data[0] = 7;
        atomic_store_explicit(&flag[0], 1, RELEASE, memory_scope_work_group);
    } else if (me == 32) {
        while (!atomic_load_explicit(&flag[0], ACQUIRE, memory_scope_work_group))
            ;
        atomic_store(&flag[1], 1);
    } else if (me == 64 && atomic_load(&flag[1])) {
        data[1] = data[0];
    }
}

/* A fence orders only the memory that its flags name. */
//@ launch fenced --global 64 --local 64
//@   arg flags = 1
//@   expect data[0] = 7
//@ launch fenced --global 64 --local 64
//@   arg flags = 2
//@   expect data-race "'note'"
kernel void fenced(global int *data, uint flags)
{
    local int note, ready;
    if (get_local_id(0) == 0)
        ready = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 63) {
        note = 7;
        write_mem_fence(flags);
        atomic_xchg(&ready, 1);
    } else if (get_local_id(0) == 0) {
        while (!atomic_or(&ready, 0))
            ;
        read_mem_fence(flags);
        data[0] = note;
    }
}
