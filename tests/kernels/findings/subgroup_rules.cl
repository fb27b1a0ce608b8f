//@ options --global 40 --local 40
//@ arg out = int[40]

//@ launch under_a_branch
kernel void under_a_branch(global int *out)
{
    int me = get_local_id(0);
    if (me % 2) {
        out[me] = sub_group_any(me);                //@ expect missing-lanes "0xaaaaaaaa"
        out[me] = sub_group_broadcast(me, 1);       //@ expect missing-lanes "sub_group_broadcast"
        out[me] = sub_group_scan_inclusive_max(me); //@ expect missing-lanes
    }
}

// The lanes that a partial subgroup never had are not missing.
//@ launch whole_subgroup
//@   expect out = 0 * 32, 8 * 8
kernel void whole_subgroup(global int *out)
{
    if (get_sub_group_id() == 1)
        out[get_local_id(0)] = sub_group_reduce_add(1);
}

//@ launch varying_index
kernel void varying_index(global int *out)
{
    int me = get_local_id(0);
    out[me] = sub_group_broadcast(me, me % 2); //@ expect non-uniform-argument
}

// An argument need only be uniform among the active lanes of each subgroup.
//@ launch uniform_enough
//@   expect out = (0, 1) * 16, (0, 35) * 4
kernel void uniform_enough(global int *out)
{
    int me = get_local_id(0);
    if (me % 2)
        out[me] = sub_group_non_uniform_broadcast(me, me % 2 + 2 * get_sub_group_id());
}
