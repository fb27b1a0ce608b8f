// Lane 0 of each subgroup is to write its global id to leader[its subgroup].
//
//@ launch --width 8 --global 32 --local 32
//@   arg leader = int[4] = -1
//@   expect leader = 0, 8, 16, 24
//@   expect masks at LEAD = 0x01
//@   expect masks at LEAD in subgroup 3 = 0x01
//@   hint get_local_id(0) counts through the whole group. Which id starts again in each subgroup?
kernel void leaders(global int *leader)
{
    if (get_sub_group_local_id() == 0)
        leader[get_sub_group_id()] = get_global_id(0); // LEAD
}
