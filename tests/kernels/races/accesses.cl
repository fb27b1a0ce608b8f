/* Every way of touching memory counts, to the byte. */
//@ arg out = int[4096]

//@ launch components --global 4
//@   arg v = int4[1]
//@   expect v = 0, 1, 2, 3
kernel void components(global int4 *v)
{
    local int4 shared;
    int me = get_global_id(0);
    if (me == 0)
        v->x = (shared.x = me, shared.x);
    else if (me == 1)
        v->y = (shared.y = me, shared.y);
    else if (me == 2)
        v->z = (shared.z = me, shared.z);
    else
        v->w = (shared.w = me, shared.w);
}

//@ launch whole_and_part --global 2
//@   arg v = int4[1]
//@   expect data-race "offset 8"
kernel void whole_and_part(global int4 *v)
{
    if (get_global_id(0) == 0)
        *v = 1;
    else
        v->z = 2;
}

//@ launch triples --global 64
//@   expect no findings
kernel void triples(global int *out)
{
    vstore3(vload3(get_global_id(0), out) + 1, get_global_id(0), out);
}

//@ launch bytes --global 64
//@   arg text = char[65]
//@   arg reach = 0
//@   expect no findings
//@ launch bytes --global 64
//@   arg text = char[65]
//@   arg reach = 1
//@   expect data-race "'text'"
kernel void bytes(global char *text, int reach)
{
    size_t me = get_global_id(0);
    text[me] = text[me + reach] + 1;
}

struct block {
    int words[100];
};

//@ launch block_copy --global 8
//@   arg from = 8
//@   expect no findings
//@ launch block_copy --global 8
//@   arg from = 7
//@   expect data-race
kernel void block_copy(global int *out, int from)
{
    global struct block *blocks = (global struct block *)out;
    blocks[get_global_id(0)] = blocks[from];
}

//@ launch block_fill --global 2
//@   expect data-race at FILL
kernel void block_fill(global int *out)
{
    if (get_global_id(0) == 0)
        out[1000] = out[99];
    else
        __builtin_memset(out, 1, 400); /* FILL */
}

/* The origin of the pointer is lost, and it differs by lane. */
//@ launch generic_pointer --global 4
//@   expect data-race "'tile'"
kernel void generic_pointer(global int *out)
{
    local int tile[2];
    int me = get_global_id(0);
    volatile ulong address = me % 2 ? (ulong)(int *)tile : (ulong)(int *)&out[me];
    *(int *)address = me;
}

global int total;

//@ launch program_variable --global 2 --local 1
//@   expect data-race "'total'"
kernel void program_variable(void)
{
    total++;
}

//@ launch atomic_and_plain --global 64
//@   arg peeks = 0
//@   expect out[0] = 64
//@ launch atomic_and_plain --global 64
//@   arg peeks = 1
//@   expect data-race at PEEK "an atomic write"
kernel void atomic_and_plain(global int *out, int peeks)
{
    atomic_inc(out);
    if (peeks && get_global_id(0) == 63)
        out[1] = out[0]; /* PEEK */
}

/* A compare-and-exchange that fails writes nothing. */
//@ launch compare_and_peek --global 64
//@   arg expected = 1
//@   expect no findings
//@ launch compare_and_peek --global 64
//@   arg expected = 0
//@   expect data-race
kernel void compare_and_peek(global int *out, int expected)
{
    out[1 + get_global_id(0)] = out[0];
    atomic_cmpxchg(out, expected, 2);
}

/* A launch that expects a race has one thread even with the check off, so it loses no update. */
//@ launch in_turn --global 100000 --local 1 --threads 2
//@   arg total = int[1]
//@   expect data-race "between work-groups"
//@   expect total = 100000
kernel void in_turn(global int *total)
{
    *total += 1;
    barrier(CLK_GLOBAL_MEM_FENCE);
}

global uchar before_odd = 1, odd[2] = {2, 3};

// The word that the check keeps starts before the variable does.
//@ launch at_odd_address --global 2
kernel void at_odd_address(void)
{
    odd[0] = before_odd + get_global_id(0); //@ expect data-race "'odd'"
}
