// A read outside its allocation gives 0, and a write there is dropped.
//@ options --global 4
//@ arg out = int[4] = -1
//@ arg in = int[4] = 1..4

//@ launch global_read
//@   expect out = 3, 4, 0, 0
kernel void global_read(global int *out, global int *in)
{
    size_t i = get_global_id(0);
    out[i] = in[i + 2]; //@ expect out-of-bounds "read at offset 16 of 'in'"
}

//@ launch global_write
//@   expect out = 1, 2, 3, -1
kernel void global_write(global int *out)
{
    int i = get_global_id(0);
    out[i - 1] = i; //@ expect out-of-bounds "write at offset -4 of 'out'"
}

// The address is inside another buffer, but the pointer did not come from there.
//@ launch neighbour
//@   expect in = 1..4
kernel void neighbour(global int *out, global int *in)
{
    out[((long)in - (long)out) / 4] = 9; //@ expect out-of-bounds "'out'"
}

//@ launch local_memory --arg given=int[3]
//@   expect out = 11, 11, 10, 0
kernel void local_memory(global int *out, local int *given)
{
    local int own[2];
    size_t i = get_local_id(0);
    own[i] = 1;    //@ expect out-of-bounds "'own', which has 8 bytes of local"
    given[i] = 10; //@ expect out-of-bounds "'given', which has 12 bytes of local"
    barrier(CLK_LOCAL_MEM_FENCE);
    out[i] = own[i] + given[i]; //@ expect out-of-bounds
}

//@ launch private_memory
//@   expect out = 5, 6, 0, 0
kernel void private_memory(global int *out)
{
    int pair[2] = {5, 6};
    pair[5] = 1;                                    //@ expect out-of-bounds "private"
    out[get_global_id(0)] = pair[get_global_id(0)]; //@ expect out-of-bounds "private"
}

constant int table[3] = {7, 8, 9}, after[3] = {1, 1, 1};

//@ launch constant_memory
//@   expect out = 7, 8, 9, 0
kernel void constant_memory(global int *out)
{
    out[get_global_id(0)] = table[get_global_id(0)] * after[0]; //@ expect out-of-bounds "'table'"
}

//@ launch unused_read
kernel void unused_read(global int *in)
{
    int unused = in[4]; //@ expect out-of-bounds
}

//@ launch guarded_read --arg n=4
//@   expect no findings
kernel void guarded_read(global int *out, global int *in, int n)
{
    for (int i = 0; i < 3; i++)
        out[get_global_id(0)] = n < 4 ? in[n] : 0;
}

//@ launch atomic
kernel void atomic(global int *out)
{
    atomic_inc(out + 4); //@ expect out-of-bounds
}

struct pair {
    int first, second;
};

//@ launch copy --arg out=[2]
kernel void copy(global struct pair *out)
{
    if (get_global_id(0) == 0)
        out[0] = out[2]; //@ expect out-of-bounds
}
