//@ launch gather --global 400 --local 200
//@   arg data = int[800] = 0..799
//@   arg out = int[400]
//@   expect out = 398..0 by -2, 798..400 by -2
kernel void gather(global const int *data, global int *out)
{
    local int tile[200];
    prefetch(data, 1000000);
    event_t event = async_work_group_strided_copy(tile, data + 400 * get_group_id(0), 200, 2, 0);
    wait_group_events(1, &event);
    out[get_global_id(0)] = tile[199 - get_local_id(0)];
}

// Vectors of three are copied as vectors of four, and copies can share an event.
//@ launch scatter --global 2 --local 2
//@   arg out = char3[5]
//@   expect out = 1 * 3, 0 * 3, 2 * 3, 1 * 3, 2 * 3
kernel void scatter(global char3 *out)
{
    local char3 tile[2];
    tile[get_local_id(0)] = get_local_id(0) + 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t event = async_work_group_strided_copy(out, tile, 2, 2, 0);
    event = async_work_group_copy(out + 3, tile, 2, event);
    wait_group_events(1, &event);
}

//@ launch overrun --global 4 --local 4
//@   arg data = int[3] = 7, 8, 9
//@   arg out = int[4] = -1
//@   arg count = 4
//@   expect out = 7, 8, 9, 0
//@   expect out-of-bounds at COPY "offset 12 of 'data'"
//@ launch overrun --global 4 --local 4
//@   arg data = int[8]
//@   arg out = int[4]
//@   arg count = 0x4000000000000000
//@   expect out-of-bounds at COPY "offset 16 of 'tile'"
kernel void overrun(global const int *data, global int *out, ulong count)
{
    local int tile[4];
    event_t event = async_work_group_copy(tile, data, count, 0); // COPY
    wait_group_events(1, &event);
    out[get_local_id(0)] = tile[get_local_id(0)];
}
