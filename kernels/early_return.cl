// A common bug: a bounds check sends some lanes home before a collective that needs them all.
// The first launch has no idle lanes, and hides it. The second is reported.
//
//@ arg out = int[32]
//@ launch --global 32 --arg n=32
//@   expect out = 32
//@ launch --global 32 --arg n=20
//@   expect missing-lanes at SUM "0x000fffff"
kernel void early_return(global int *out, uint n)
{
    if (get_global_id(0) >= n)
        return;
    out[get_global_id(0)] = sub_group_reduce_add(1); // SUM
}
