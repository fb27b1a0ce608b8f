// Copies and fills of whole objects, between each kind of memory, under full and partial masks.
//@ arg failed = int[1]
//@ arg records = int[8000]
//@ expect failed = 0
#include "../builtins/check.h"

typedef struct {
    int v[40];
} record;

bool holds(record r, int start, int step)
{
    bool all = true;
    for (int i = 0; i < 40; i++)
        all &= r.v[i] == start + step * i;
    return all;
}

//@ launch blocks --global 200 --local 200 --arg every=1
//@ launch blocks --global 200 --local 200 --arg every=3
kernel void blocks(global int *failed, global record *records, int every)
{
    local record shared[200];
    int id = get_global_id(0);
    bool acts = id % every == 0 && id >= 20 * (every - 1);
    record own, other, pair[2];
    for (int i = 0; i < 40; i++)
        own.v[i] = id + i, other.v[i] = pair[0].v[i] = pair[1].v[i] = -1;
    records[id] = own;
    shared[id] = records[id];
    barrier(CLK_LOCAL_MEM_FENCE);

    if (acts)
        other = own;
    CHECK(acts ? holds(other, id, 1) : holds(other, -1, 0));
    if (acts)
        other = shared[7];
    CHECK(acts ? holds(other, 7, 1) : holds(other, -1, 0));
    if (acts)
        pair[id % 2] = shared[199 - id];
    CHECK(holds(pair[1 - id % 2], -1, 0) && (!acts || holds(pair[id % 2], 199 - id, 1)));
    if (acts)
        __builtin_memset(&own, 1, sizeof own);
    CHECK(acts ? holds(own, 0x01010101, 0) : holds(own, id, 1));
}
