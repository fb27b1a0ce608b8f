//@ launch --global 24 --local 8 --width 4 --arg out=int[22] --arg count=int[1]
kernel void groups(global int *out, global int *count)
{
    local int tile[8];
    int id = get_global_id(0), place = get_local_id(0);
    if (place == 0)
        printf("group %d is number %d\n", id / 8, atomic_inc(count));
    tile[place] = id;
    barrier(CLK_LOCAL_MEM_FENCE);
    global int *mine = out + id;
    *mine = tile[7 - place];
}
