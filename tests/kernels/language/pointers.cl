// Pointers that pass through memory or integers still reach their allocation.
//@ options --global 4
//@ arg out = int[4]
//@ arg in = int[4] = 1..4

//@ launch through_integers
//@   expect out = 111, 222, 333, 444
kernel void through_integers(global int *out, global int *in)
{
    local int shared[4];
    int i = get_global_id(0), own[4] = {100, 200, 300, 400};
    shared[i] = 10 * in[i];
    uintptr_t step = sizeof(int) * i;
    out[i] = *(global int *)((uintptr_t)in + step) + *(local int *)((uintptr_t)shared + step) +
             *(private int *)((uintptr_t)own + step);
}

struct node {
    global struct node *next;
    long value;
};

//@ launch linked_list --arg nodes=[4]
//@   expect out = 10, 9, 7, 4
kernel void linked_list(global int *out, global struct node *nodes)
{
    int i = get_global_id(0);
    nodes[i] = (struct node){i < 3 ? &nodes[i + 1] : NULL, i + 1};
    barrier(CLK_GLOBAL_MEM_FENCE);
    for (global struct node *node = &nodes[i]; node; node = node->next)
        out[i] += node->value;
}

//@ launch pointer_to_pointer
//@   expect out = 71, 17, 71, 17
kernel void pointer_to_pointer(global int *out)
{
    int i = get_global_id(0), a = 1, b = 1, *both[] = {&a, &b}, **chosen = &both[i % 2];
    **chosen = 7;
    out[i] = 10 * a + b;
}

// Two buffers trade places in each round, and lanes take different numbers of rounds.
//@ launch swapped
//@   expect out = 0, 2, 0, 4
kernel void swapped(global int *out, global int *in)
{
    int i = get_global_id(0);
    global int *p = out, *q = in;
    for (int round = 0; round < i; round++) {
        global int *was = p;
        p = q;
        q = was;
    }
    out[i] = p[i];
}

// A pointer may leave its allocation, if it comes back before it is used.
//@ launch arithmetic
//@   expect out = 44, 33, 22, 11
kernel void arithmetic(global int *out, global int *in)
{
    int i = get_global_id(0);
    global int *far = in + 1000, *end = in + 4, *at = far - 997 - i;
    out[i] = 10 * *at + (at < end ? at - in + 1 : -1);
}
