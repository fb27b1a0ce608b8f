//@ launch --width 8 --global 8
//@   arg digits = uint[8]
//@   expect digits = 0, 1, 2, 2, 3, 3, 3, 3
kernel void count_digits(global uint *digits)
{
    uint count = 0;
    for (uint n = get_sub_group_local_id(); n != 0; n /= 2)
        count++; // PREDICT
    digits[get_global_id(0)] = count;
}
