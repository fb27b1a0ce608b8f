/* The same vote in both arms of a branch, then in a loop whose trip count
 * differs by lane, then once more when everyone should be back.
 *
 * Launch:  kernel masks_in_arms_and_loops, global 32, local 32.
 * Args:    out  uint[32 * 3], zeroed.
 * Expect:  with reconvergence that follows the source's structure, no
 *          diagnostic, and the same at -O0 and -O2:
 *            out[3*i]     = 0x000003ff if i < 10, else 0xfffffc00
 *            out[3*i + 1] = 0, 0xeeeeeeee, 0xcccccccc, 0x88888888
 *                           for i % 4 = 0, 1, 2, 3
 *            out[3*i + 2] = 0xffffffff
 *          0xffffffff in the first column means the two votes were merged.
 */
kernel void masks_in_arms_and_loops(global uint *out)
{
    uint lane = get_sub_group_local_id();
    uint arm, last = 0;

    if (lane < 10)
        arm = sub_group_ballot(1).x;
    else
        arm = sub_group_ballot(1).x;

    for (uint left = lane % 4; left != 0; left--)
        last = sub_group_ballot(1).x;

    out[3 * lane] = arm;
    out[3 * lane + 1] = last;
    out[3 * lane + 2] = sub_group_ballot(1).x;
}

//@ arg out = uint[96]
//@ expect out = 0x000003ff, 0, 0xffffffff, 0x000003ff, 0xeeeeeeee, 0xffffffff,
//@     0x000003ff, 0xcccccccc, 0xffffffff, 0x000003ff, 0x88888888, 0xffffffff,
//@     0x000003ff, 0, 0xffffffff, 0x000003ff, 0xeeeeeeee, 0xffffffff,
//@     0x000003ff, 0xcccccccc, 0xffffffff, 0x000003ff, 0x88888888, 0xffffffff,
//@     0x000003ff, 0, 0xffffffff, 0x000003ff, 0xeeeeeeee, 0xffffffff,
//@     0xfffffc00, 0xcccccccc, 0xffffffff, 0xfffffc00, 0x88888888, 0xffffffff,
//@     0xfffffc00, 0, 0xffffffff, 0xfffffc00, 0xeeeeeeee, 0xffffffff,
//@     0xfffffc00, 0xcccccccc, 0xffffffff, 0xfffffc00, 0x88888888, 0xffffffff,
//@     0xfffffc00, 0, 0xffffffff, 0xfffffc00, 0xeeeeeeee, 0xffffffff,
//@     0xfffffc00, 0xcccccccc, 0xffffffff, 0xfffffc00, 0x88888888, 0xffffffff,
//@     0xfffffc00, 0, 0xffffffff, 0xfffffc00, 0xeeeeeeee, 0xffffffff,
//@     0xfffffc00, 0xcccccccc, 0xffffffff, 0xfffffc00, 0x88888888, 0xffffffff,
//@     0xfffffc00, 0, 0xffffffff, 0xfffffc00, 0xeeeeeeee, 0xffffffff,
//@     0xfffffc00, 0xcccccccc, 0xffffffff, 0xfffffc00, 0x88888888, 0xffffffff,
//@     0xfffffc00, 0, 0xffffffff, 0xfffffc00, 0xeeeeeeee, 0xffffffff,
//@     0xfffffc00, 0xcccccccc, 0xffffffff, 0xfffffc00, 0x88888888, 0xffffffff
//@ launch --global 32
//@ launch --global 32 --build-options -cl-opt-disable
