/* This rule holds only with checks on, so it cannot be among the files that also run without. */
//@ launch --global 20
kernel void own_masks(void)
{
    sub_group_inverse_ballot((uint4)get_global_id(0)); //@ expect non-uniform-argument
}
