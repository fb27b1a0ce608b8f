//@ launch --width 8 --global 8 --rejoin-late 1
//@   arg data = int[8] = -1, 2, 3, -4, 5, 6, -7, 8
//@   arg company = uint[8]
//@   expect company = 3, 5, 5, 3, 5, 5, 3, 5
kernel void head_count(global int *data, global uint *company)
{
    size_t i = get_global_id(0);
    if (data[i] < 0) {
        data[i] = 0;
    }
    uint4 here = sub_group_ballot(true); // PREDICT
    company[i] = sub_group_ballot_bit_count(here);
}
