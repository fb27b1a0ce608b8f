// Doubles the elements at even places, and negates those at odd places. Change only which element
// a work-item takes, so that subgroup 0 does all the doubling and subgroup 1 all the negating.
//
//@ launch --width 8 --global 16 --local 16
//@   arg data = int[16] = 1..16
//@   expect data = 2, -2, 6, -4, 10, -6, 14, -8, 18, -10, 22, -12, 26, -14, 30, -16
//@   expect masks at DOUBLE = 0xff
//@   expect masks at NEGATE = none
//@   expect masks at NEGATE in subgroup 1 = 0xff
//@   hint Subgroup 0 wants elements 0, 2, 4, ... and subgroup 1 wants 1, 3, 5, ...
kernel void two_jobs(global int *data)
{
    uint i = 2 * get_sub_group_local_id() + get_sub_group_id();
    if (i % 2 == 0)
        data[i] *= 2; // DOUBLE
    else
        data[i] = -data[i]; // NEGATE
}
