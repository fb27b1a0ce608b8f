//@ launch --width 8 --global 16 --local 16
//@   arg seat = uint[16]
//@   expect seat = 0..7, 100..107
kernel void seats(global uint *seat)
{
    uint subgroup = get_sub_group_id();
    uint lane = get_sub_group_local_id();
    seat[get_global_id(0)] = 100 * subgroup + lane; // PREDICT
}
