/* Indices of arrays, the flags of buffers, and the numbers that subgroup functions take. */
//@ options --global 4
//@ arg out = int[64]

struct record {
    int first[2], second[3];
    int tail[1];
};

//@ launch inside_allocations
//@   arg records = [4]
kernel void inside_allocations(global int *out, global struct record *records)
{
    int me = get_global_id(0), grid[3][3] = {0};
    struct record own = {0};
    local struct record shared;
    out[me] = grid[0][me];            //@ expect array-index "index 3 is outside an array of 3"
    out[me] = own.first[2];           //@ expect array-index "index 2 is outside an array of 2"
    out[me] = records->second[me - 1]; //@ expect array-index "index -1"
    shared.first[me] = 1;             //@ expect array-index
    atomic_inc(&records[1].first[me]); //@ expect array-index
}

//@ launch addresses_only
//@   arg records = [4]
//@   expect no findings
kernel void addresses_only(global int *out, global struct record *records)
{
    int me = get_global_id(0);
    for (global int *at = records->first; at != &records->first[2]; at++)
        out[me] += *at;
    out[me] += *(&records->second[3] - 1) + records->tail[me];
}

//@ launch against_flags
//@   arg in = read-only int[64]
//@   arg out = write-only int[64]
//@   expect in[0..3] = 1
kernel void against_flags(global int *in, global int *out)
{
    int me = get_global_id(0);
    out[me] = in[me];
    ((global int4 *)out)[4 + me].y = 1;
    ((global int4 *)out)[8 + me].wzyx = vload4(1, in);
    ((global int2 *)out)[24 + me].yx = (int2)(1, 2);
    in[me] = 1;         //@ expect access-flags "write to 'in', which is read-only"
    out[me] += 1;       //@ expect access-flags "read of 'out', which is write-only"
    atomic_inc(in + 9); //@ expect access-flags
}

//@ launch bad_numbers --global 20
kernel void bad_numbers(global int *out)
{
    sub_group_broadcast(1, 19u);
    sub_group_broadcast(1, 20u); //@ expect bad-argument "lane 20 is outside a subgroup of 20"
    work_group_broadcast(1, 20); //@ expect bad-argument "local id 20"
    sub_group_clustered_reduce_add(1, 32);
    sub_group_clustered_reduce_add(1, 3);  //@ expect bad-argument "cluster size 3"
    sub_group_clustered_reduce_add(1, 0);  //@ expect bad-argument "cluster size 0"
    sub_group_clustered_rotate(1, 1, 64);  //@ expect bad-argument "up to 32"
}
