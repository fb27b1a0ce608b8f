// Adds 100 to each of n elements. Change the loop so that every iteration but the last is full.
//
//@ launch --width 8 --global 8
//@   arg data = int[20] = 0..19
//@   arg n = 20
//@   expect data = 100..119
//@   expect masks at WORK = 0xff, 0xff, 0x0f
//@   hint Let the lanes take elements 0 to 7 together, then 8 to 15: step by get_sub_group_size().
kernel void add_100(global int *data, uint n)
{
    uint lane = get_sub_group_local_id();
    for (uint i = 4 * lane; i < 4 * lane + 4 && i < n; i++)
        data[i] += 100; // WORK
}
