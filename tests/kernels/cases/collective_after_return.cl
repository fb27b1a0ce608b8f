/* A bounds check sends some lanes home before a collective that needs them all.
 *
 * Launch:  either kernel, global 32, local 32.
 * Args:    out  int[32], filled with -1;  live  uint = 20.
 * Expect:  needs_everyone: one error at BAD, reached with mask 0x000fffff of
 *            0xffffffff, saying lanes 20..31 left at EXIT. No hang.
 *            With live = 32: out[i] = 496 and no diagnostic.
 *          takes_whoever_came: out[0..19] = 190, the rest -1, no diagnostic.
 */
kernel void needs_everyone(global int *out, uint live)
{
    uint me = get_global_id(0);

    if (me >= live)
        return; /* EXIT */
    out[me] = sub_group_reduce_add((int)me); /* BAD */
}

kernel void takes_whoever_came(global int *out, uint live)
{
    uint me = get_global_id(0);

    if (me >= live)
        return;
    out[me] = sub_group_non_uniform_reduce_add((int)me);
}

//@ arg out = int[32] = -1
//@ launch needs_everyone --global 32 --arg live=20
//@   expect missing-lanes at BAD "0x000fffff of 0xffffffff"
//@   expect note at EXIT "lanes 20..31 left"
//@   expect masks at EXIT = 0xfff00000
//@ launch needs_everyone --global 32 --arg live=32
//@   expect out = 496
//@ launch takes_whoever_came --global 32 --arg live=20
//@   expect out = 190 * 20, -1 * 12
