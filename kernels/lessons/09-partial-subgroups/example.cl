//@ launch --width 8 --global 12 --local 6
//@   arg sizes = uint[12]
//@   expect sizes = (0, 6) * 6
kernel void odd_ones(global uint *sizes)
{
    size_t i = get_global_id(0);
    if (i % 2 == 1)
        sizes[i] = get_sub_group_size(); // PREDICT
}
