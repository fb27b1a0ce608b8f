// Replaces each negative reading by the sum of the good ones.
//
//@ launch --width 8 --global 8
//@   arg readings = int[8] = 4, -1, 7, 2, -1, -1, 6, 1
//@   expect readings = 4, 20, 7, 2, 20, 20, 6, 1
//@   expect masks at SUM = 0xff
//@   expect masks at FILL = 0x32
//@   hint Take the reduction out of the branch, and let the lanes with no reading offer 0.
kernel void fill_gaps(global int *readings)
{
    size_t i = get_global_id(0);
    int x = readings[i], sum = 0;
    if (x >= 0)
        sum = sub_group_reduce_add(x); // SUM
    if (x < 0)
        readings[i] = sum; // FILL
}
