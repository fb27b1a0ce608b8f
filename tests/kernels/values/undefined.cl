/* Each use of an undefined value that is reported, from each kind of origin. */
//@ options --global 64 --local 64
//@ arg out = int[64]

//@ launch one_arm
kernel void one_arm(global int *out)
{
    int x;
    if (get_global_id(0) < 60)
        x = 7;
    out[get_global_id(0)] = x; //@ expect undefined-value "stored to global memory; it comes from 'x'"
}

//@ launch each_iteration
kernel void each_iteration(global int *out)
{
    for (int i = 0; i < 2; i++) {
        int x, a[2], large[100];
        if (i == 0)
            x = a[1] = large[get_global_id(0)] = 1;
        out[get_global_id(0)] = x;                       //@ expect undefined-value "'x'"
        out[get_global_id(0)] = a[1];                    //@ expect undefined-value "'a'"
        out[get_global_id(0)] = large[get_global_id(0)]; //@ expect undefined-value "'large'"
    }
}

//@ launch uses
kernel void uses(global int *out)
{
    int x, table[4] = {1, 2, 3, 4};
    float4 v;
    global int *p;
    v.xyz = 1;
    if (x > 3) //@ expect undefined-value "decides a branch"
        out[get_global_id(0)] = 1;
    switch (x) { //@ expect undefined-value "decides a branch"
    case 2:
        out[get_global_id(0)] = 2;
    }
    out[get_global_id(0)] = table[x & 3]; //@ expect undefined-value "decides an address"
    out[get_global_id(0)] = length(v);    //@ expect undefined-value "'v'"
    if (get_global_id(0) == 0)
        printf("%d\n", x); //@ expect undefined-value "is printed"
    *p = 1; /* WILD */
    //@ expect undefined-value at WILD "decides an address"
    //@ expect out-of-bounds at WILD
}

//@ launch in_local --global 128
//@   arg out = int[128]
//@   arg scratch = int[64]
kernel void in_local(global int *out, local int *scratch)
{
    local int tile[64], counter;
    int me = get_local_id(0), unset;
    if (get_group_id(0) == 0)
        tile[me] = me;
    scratch[me] = unset;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = tile[63 - me];        //@ expect undefined-value "'tile'"
    out[get_global_id(0)] = scratch[63 - me];     //@ expect undefined-value "'unset'"
    out[get_global_id(0)] = atomic_inc(&counter); //@ expect undefined-value "'counter'"
}

//@ launch in_global
//@   arg out = undefined int[65]
kernel void in_global(global int *out)
{
    out[get_global_id(0)] += 1; //@ expect undefined-value "'out' that was never written"
    out[get_global_id(0)] += 1;
    atomic_inc(&out[64]); //@ expect undefined-value
}

//@ launch across_lanes
kernel void across_lanes(global int *out)
{
    int me = get_global_id(0), x;
    if (me != 40)
        x = me;
    out[me] = sub_group_reduce_add(x);      //@ expect undefined-value "'x'"
    out[me] = work_group_reduce_max(x);     //@ expect undefined-value "'x'"
    out[me] = sub_group_ballot(x > 0).x;    //@ expect undefined-value "'x'"
    out[me] = sub_group_shuffle_up(me, 1u); //@ expect undefined-value "lane -1, which does not exist"
    if (me % 2 == 0)
        out[me] = sub_group_shuffle_xor(me, 1u); //@ expect undefined-value "lane 1, which is not active"
}

struct pair {
    char tag;
    int value;
};

struct pair half_made(void)
{
    struct pair made;
    made.tag = 1;
    return made;
}

//@ launch missing_member
//@   arg out = {char, int}[64]
kernel void missing_member(global struct pair *out)
{
    out[get_global_id(0)] = half_made(); //@ expect undefined-value "'made'"
}

//@ launch part_of_a_word
kernel void part_of_a_word(global int *out)
{
    union {
        char low;
        int whole;
    } word;
    word.low = 1;
    out[get_global_id(0)] = word.whole; //@ expect undefined-value "'word'"
}

//@ launch copied_out
kernel void copied_out(global int *out)
{
    local int tile[64];
    event_t done = async_work_group_copy(out, tile, 64, 0); //@ expect undefined-value "'tile'"
    wait_group_events(1, &done);
}
