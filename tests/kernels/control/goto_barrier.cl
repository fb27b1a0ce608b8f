// Lanes that a goto has parted must all meet at the barrier after it, wherever it is in the source.
//@ options --global 48 --local 48
//@ arg out = int[48]

//@ launch forward
//@   expect out = (0, 1) * 24
kernel void forward(global int *out)
{
    local int shared[48];
    uint me = get_local_id(0);
    shared[me] = 1;
    if (me % 2 == 0)
        goto meet;
    shared[me] = 0; //@ expect masks = 0xaaaaaaaa
meet:
    barrier(CLK_LOCAL_MEM_FENCE); //@ expect masks in subgroup 1 = 0xffff
    out[me] = shared[47 - me];
}

//@ launch backward
//@   expect out = (4, 3, 2, 1) * 12
kernel void backward(global int *out)
{
    local int shared[48];
    uint me = get_local_id(0);
    int rounds = 0;
again:
    rounds++; //@ expect masks = 0xffffffff, 0xeeeeeeee, 0xcccccccc, 0x88888888
    if (rounds <= me % 4)
        goto again;
    shared[me] = rounds;
    barrier(CLK_LOCAL_MEM_FENCE); //@ expect masks = 0xffffffff
    out[me] = shared[47 - me];
}

// The barrier is earlier in the source than the code that some lanes run before it.
//@ launch detour
//@   expect out = (7, 1) * 24
kernel void detour(global int *out)
{
    local int shared[48];
    uint me = get_local_id(0);
    shared[me] = 1;
    if (me % 2)
        goto aside;
meet:
    barrier(CLK_LOCAL_MEM_FENCE); //@ expect masks = 0xffffffff
    out[me] = shared[47 - me];
    return;
aside:
    shared[me] = 7; //@ expect masks = 0xaaaaaaaa
    goto meet;
}

//@ launch out_of_loops
//@   expect out = (5..0) * 8
kernel void out_of_loops(global int *out)
{
    local int shared[48];
    uint me = get_local_id(0);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 2; j++)
            if (2 * i + j == me % 6) {
                shared[me] = 2 * i + j;
                goto found;
            }
    shared[me] = -1; //@ expect masks = none
found:
    barrier(CLK_LOCAL_MEM_FENCE);
    out[me] = shared[47 - me];
}

// A loop made of gotos, with a detour and a barrier in each round.
//@ launch rounds
//@   expect out = (3, 33) * 24
kernel void rounds(global int *out)
{
    uint me = get_local_id(0), round = 0;
top:
    if (me % 2)
        goto aside;
meet:
    barrier(CLK_GLOBAL_MEM_FENCE); //@ expect masks = 0xffffffff * 3
    out[me] += 1;
    if (++round < 3)
        goto top;
    return;
aside:
    out[me] += 10;
    goto meet;
}
