/* A butterfly sum that forgets the last subgroup can be short, next to a
 * correct sum that also shuffles from absent lanes but drops those values.
 *
 * Launch:  either kernel, global 52, local 52 (subgroups of 32 and 20).
 * Args:    total  int[2], zeroed.
 * Expect:  butterfly_sum: total[0] = 32, total[1] undefined. A diagnostic at
 *            the store (USE) for subgroup 1 only, naming the shuffle (ORIGIN)
 *            and a source lane in 20..31 that does not exist.
 *          guarded_sum: total = {32, 20} and NO diagnostic. The spec makes the
 *            returned value undefined, not the call.
 */
kernel void butterfly_sum(global int *total)
{
    int acc = 1;

    for (uint bit = get_max_sub_group_size() / 2; bit != 0; bit /= 2)
        acc += sub_group_shuffle_xor(acc, bit); /* ORIGIN */
    if (get_sub_group_local_id() == 0)
        total[get_sub_group_id()] = acc; /* USE */
}

kernel void guarded_sum(global int *total)
{
    uint lane = get_sub_group_local_id();
    int acc = 1;

    for (uint gap = get_max_sub_group_size() / 2; gap != 0; gap /= 2) {
        int theirs = sub_group_shuffle_down(acc, gap);
        if (lane + gap < get_sub_group_size())
            acc += theirs;
    }
    if (lane == 0)
        total[get_sub_group_id()] = acc;
}

// Undefined values are not checked for, so the launch that makes one expects only what is defined.
//@ options --global 52 --local 52
//@ arg total = int[2]
//@ launch butterfly_sum
//@   expect total = 32, _
//@   expect undefined-value at USE "a shuffle of lane 24, which does not exist, at line 17"
//@ launch guarded_sum
//@   expect total = 32, 20
