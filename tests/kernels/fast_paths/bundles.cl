// Groups that run side by side in one wave keep their own ids, subgroups and findings.
//@ options --no-check all --threads 1
//@ arg wrong = int[1]
//@ arg visits = int[1]

// The last bundle lacks members, and the last group is short.
//@ launch ids --global 23 --local 2
//@   arg out = int[23]
//@   expect out = 200, 201, 1200, 1201, 2200, 2201, 3200, 3201, 4200, 4201, 5200, 5201, 6200, 6201,
//@     7200, 7201, 8200, 8201, 9200, 9201, 10200, 10201, 11100
kernel void ids(global int *out)
{
    out[get_global_id(0)] = get_group_id(0) * 1000 + get_local_size(0) * 100 + get_local_id(0);
}

//@ launch agree --global 100,21,3 --local 4,4,2
//@   expect visits = 6300
//@   expect wrong = 0
//@ launch agree --global 208,35 --local 16,16
//@   expect visits = 7280
//@   expect wrong = 0
//@ launch agree --global 300,7 --local 3,5
//@   expect visits = 2100
//@   expect wrong = 0
//@ launch agree --global 1000 --local 1
//@   expect visits = 1000
//@   expect wrong = 0
kernel void agree(global int *wrong, global int *visits)
{
    size_t linear = 0;
    for (int d = 2; d >= 0; d--) {
        linear = linear * get_local_size(d) + get_local_id(d);
        if (get_global_id(d) != get_group_id(d) * get_enqueued_local_size(d) + get_local_id(d))
            atomic_inc(wrong);
    }
    if (linear != get_local_linear_id() || linear % 32 != get_sub_group_local_id())
        atomic_inc(wrong);
    atomic_inc(visits);
}

//@ launch sums --global 96 --local 32
//@   arg out = int[96]
//@   expect out = 496 * 32, 1520 * 32, 2544 * 32
//@ launch sums --global 12 --local 4
//@   arg out = int[12]
//@   expect out = 6 * 4, 22 * 4, 38 * 4
kernel void sums(global int *out)
{
    out[get_global_id(0)] = sub_group_reduce_add((int)get_global_id(0));
}
