/* Asynchronous copies: the rules for making them, and the races that they can have. */
//@ arg in = int[256] = 0..255
//@ arg out = int[256]

//@ launch staged --global 256 --local 256
//@   arg fault = 0
//@   expect out = 1..256
//@ launch staged --global 256 --local 256
//@   arg fault = 1
//@   expect data-race at EARLY "an asynchronous write"
//@   expect note "wait_group_events between the two"
//@ launch staged --global 256 --local 256
//@   arg fault = 2
//@   expect data-race "asynchronous read"
//@   expect note "barrier(CLK_LOCAL_MEM_FENCE)"
//@ launch staged --global 256 --local 256
//@   arg fault = 3
//@   expect async-copy at BACK "never waited for"
kernel void staged(global int *in, global int *out, int fault)
{
    local int tile[256];
    uint me = get_local_id(0);
    event_t event = async_work_group_copy(tile, in, 256, 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    int early = fault == 1 ? tile[me] : 0; /* EARLY */
    wait_group_events(1, &event);
    tile[me] += 1 + early;
    if (fault != 2)
        barrier(CLK_LOCAL_MEM_FENCE);
    event = async_work_group_copy(out, tile, 256, 0); /* BACK */
    if (fault != 3)
        wait_group_events(1, &event);
}

//@ launch double_buffered --global 64 --local 64
//@   expect out[0..63] = 384..636 by 4
kernel void double_buffered(global int *in, global int *out)
{
    local int tiles[2][64];
    int sum = 0;
    event_t next = async_work_group_copy(tiles[0], in, 64, 0);
    for (int i = 0; i < 4; i++) {
        wait_group_events(1, &next);
        if (i < 3)
            next = async_work_group_copy(tiles[(i + 1) % 2], in + 64 * (i + 1), 64, 0);
        sum += tiles[i % 2][get_local_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_local_id(0)] = sum;
}

//@ launch only_some --global 256 --local 256
//@   arg count = 5
//@   expect async-copy at SOME "not reached by every work-item"
//@   expect note at FEW "work-items 5..127 took the other side"
//@ launch only_some --global 256 --local 256
//@   arg count = 128
//@   expect async-copy at SOME "not reached by every work-item"
//@   expect note at FEW "subgroups 4..7 took the other side"
kernel void only_some(global int *in, uint count)
{
    local int tile[4];
    event_t event = async_work_group_copy(tile, in, 2, 0);
    if (get_local_id(0) < count) /* FEW */
        async_work_group_copy(tile + 2, in, 2, event); /* SOME */
    wait_group_events(1, &event);
}

//@ launch own_arguments --global 256 --local 256
//@   arg share = 3
//@   expect async-copy "work-items 0 and 3 differ"
//@ launch own_arguments --global 256 --local 256
//@   arg share = 128
//@   expect async-copy "work-items 0 and 128 differ"
kernel void own_arguments(global int *in, uint share)
{
    local int tile[4];
    event_t event = async_work_group_copy(tile, in + get_local_id(0) / share, 4, 0);
    wait_group_events(1, &event);
}

//@ launch no_copy --global 4
//@   expect async-copy "not that of any asynchronous copy"
kernel void no_copy(void)
{
    event_t event = 0;
    wait_group_events(1, &event);
}
