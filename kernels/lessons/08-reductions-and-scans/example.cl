//@ launch --width 8 --global 8
//@   arg wanted = int[8] = -5, 4, 0, 3, 2, -9, 5, 1
//@   arg given = int[8]
//@   expect given = 0, 4, 0, 3, 2, 0, 0, 0
kernel void ration(global const int *wanted, global int *given)
{
    size_t i = get_global_id(0);
    if (wanted[i] > 0) {
        int so_far = sub_group_non_uniform_scan_inclusive_add(wanted[i]);
        if (so_far <= 10)
            given[i] = wanted[i]; // PREDICT
    }
}
