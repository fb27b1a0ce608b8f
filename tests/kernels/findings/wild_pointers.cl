// No address that a kernel makes up can reach the host's own memory.
//@ options --global 4
//@ arg out = int[4] = -1
//@ expect out = 0

//@ launch null --arg p=null
kernel void null(global int *out, global int *p)
{
    p[get_global_id(0)] = 1;    //@ expect out-of-bounds
    out[get_global_id(0)] = *p; //@ expect out-of-bounds
}

//@ launch from_integer --arg address=0x1000
//@   expect out-of-bounds at WILD "in no allocation"
//@ launch from_integer --arg address=0xfffffffffffffffc
//@   expect out-of-bounds at WILD "in no allocation"
//@ launch from_integer --arg address=0x40000007fffffff0
//@   expect out-of-bounds at WILD "in no allocation"
//@ launch from_integer --arg address=0x41ffffff00000000
//@   expect out-of-bounds at WILD "in no allocation"
kernel void from_integer(global int *out, ulong address)
{
    *(int *)address = 1, out[get_global_id(0)] = *(global int *)address; // WILD
}

//@ launch huge_index --arg index=0x1000000000000001
//@   expect out-of-bounds at HUGE
//@ launch huge_index --arg index=-0x80000000
//@   expect out-of-bounds at HUGE
//@ launch huge_index --arg index=0x40000000
//@   expect out-of-bounds at HUGE
kernel void huge_index(global int *out, long index)
{
    int own[4] = {1, 2, 3, 4};
    local int shared[4];
    size_t i = get_global_id(0);
    out[i] = out[index + i] + own[index + i] + shared[index + i]; // HUGE
}
