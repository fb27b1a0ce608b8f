//@ launch --global 4 --width 4 --arg out=int[4]
kernel void fatal(global int *out)
{
    int id = get_global_id(0);
    if (id < 3)
        barrier(CLK_GLOBAL_MEM_FENCE);
    out[id] = 1;
}
