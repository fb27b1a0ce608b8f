// A little of all that a trace tells; story.txt is its trace.
//@ launch --global 6 --width 4
//@   arg out = float2[5]
//@   expect out-of-bounds
int doubled(int x)
{
    if (x < 0)
        return 0;
    return 2 * x;
}

kernel void story(global float2 *out)
{
    int lane = get_sub_group_local_id();
    int sum = doubled(lane - 1) + sub_group_scan_exclusive_add(-lane);
    for (int i = 0; i < 2; i++) {
        int left = lane / 2;
        do
            sum += sub_group_ballot(1).x;
        while (left--);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = intel_sub_group_shuffle_xor((float2)(lane + 0.1f, sum), 1);
}
