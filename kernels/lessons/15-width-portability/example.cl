//@ launch --width 64 --global 64 --local 64
//@   arg data = int[64] = 1
//@   arg total = int[1]
//@   expect total = 128
kernel void sum(global const int *data, global int *total)
{
    int part = sub_group_reduce_add(data[get_global_id(0)]);
    if (get_local_id(0) % 32 == 0)
        atomic_add(total, part); // PREDICT
}
