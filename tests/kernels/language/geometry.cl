//@ launch ids --global 3,2,2 --local 2,1,2 --offset 10,20,30 --arg out=uint3[12]
//@   expect out = 10, 20, 30,  11, 20, 30,  12, 20, 30,  10, 21, 30,  11, 21, 30,  12, 21, 30,
//@                10, 20, 31,  11, 20, 31,  12, 20, 31,  10, 21, 31,  11, 21, 31,  12, 21, 31
kernel void ids(global uint3 *out)
{
    out[get_global_linear_id()] = (uint3)(get_global_id(0), get_global_id(1), get_global_id(2));
}

//@ launch sizes --groups 3,2 --local 4,5 --arg out=ulong[6]
//@   expect out = 2, 12, 10, 4, 5, 1
//@ launch sizes --global 1000,7 --arg out=ulong[6]
//@   expect out = 2, 1000, 7, 250, 1, 1
kernel void sizes(global ulong *out)
{
    if (get_global_linear_id() != 0)
        return;
    out[0] = get_work_dim();
    for (uint d = 0; d < 2; d++) {
        out[1 + d] = get_global_size(d);
        out[3 + d] = get_local_size(d);
    }
    out[5] = get_global_size(7);
}

//@ launch required --groups 2 --width 64 --arg out=uint[2]
//@   expect out = 24, 3
__attribute__((reqd_work_group_size(24, 1, 1), intel_reqd_sub_group_size(8))) kernel void
required(global uint *out)
{
    if (get_global_id(0) == 47) {
        out[0] = get_local_size(0);
        out[1] = get_num_sub_groups();
    }
}
