//@ options --global 4
//@ arg out = int[4]

constant int primes[] = {2, 3, 5, 7};
constant char word[] = "lane";
global uint counter = 4000000000;
global int cells[4] = {10, 20, 30, 40};
global int *global third = &cells[2];
constant int *constant rest = primes + 1;

//@ launch constants --arg given=100,200,300,400
//@   expect out = 213, 303, 418, 511
kernel void constants(global int *out, constant int *given)
{
    int i = get_global_id(0);
    out[i] = primes[i] + word[i] + given[i] + *rest;
}

// Each launch starts from the initialisers.
//@ launch variables
//@   expect counter = 4000000004
//@ launch variables
//@   expect counter = 4000000004
//@   expect cells = 11, 21, 31, 41
//@   expect out = 5..8
kernel void variables(global int *out)
{
    static global int own[4] = {5, 6, 7, 8};
    int i = get_global_id(0);
    atomic_inc(&counter);
    third[i - 2]++;
    out[i] = own[i];
}

void add(int *to, int amount)
{
    *to += amount;
}

// One generic pointer is in a different address space in each lane.
//@ launch generic_pointer
//@   expect out = 13, 112, 1011, 11
kernel void generic_pointer(global int *out)
{
    local int shared[4];
    int i = get_global_id(0), own = 1;
    shared[i] = 10;
    int *p = i == 0 ? (int *)&own : i == 1 ? (int *)&shared[i] : i == 2 ? (int *)&out[i] : NULL;
    if (p)
        add(p, i == 0 ? 2 : i == 1 ? 101 : 1000);
    out[i] += own + shared[i];
}

//@ launch which_space
//@   expect out = 1, 2, 4, 0
kernel void which_space(global int *out)
{
    local int shared;
    int i = get_global_id(0), own;
    int *places[] = {&own, &shared, out, NULL};
    out[i] = !!to_private(places[i]) | !!to_local(places[i]) << 1 | !!to_global(places[i]) << 2;
}

// Each group has its own local memory, and each work-item its own private memory.
//@ launch apart --global 256 --local 2 --arg out=int[256] --arg given=int[2]
//@   expect out = 0..765 by 3
kernel void apart(global int *out, local int *given)
{
    local int shared[2];
    int own[5], me = get_local_id(0), i = get_global_id(0);
    own[i % 5] = i;
    given[1 - me] = shared[1 - me] = i ^ 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[i] = own[i % 5] + shared[me] + given[me];
}
