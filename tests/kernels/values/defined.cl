/* Correct kernels in which undefined bits are made, moved and dropped. */
//@ options --global 64 --local 64
//@ arg out = int[64]
//@ arg zero = 0
//@ expect no findings

//@ launch dropped
kernel void dropped(global int *out, int zero)
{
    int me = get_global_id(0), x, y;
    if (me % 2)
        y = me;
    int sum = (x & 0) + (x & zero) + x * zero + (x | ~zero) + (x << 16 & 0xffff);
    sum += select(1, x, zero) + bitselect(1, x, zero) + select(5, y, me % 2);
    sum += me % 2 ? y : 0;
    if (me % 2 && y > 3)
        sum += y;
    if (((x & 0xff) | 0x100) != me && (x & 0xff) < 300 + me)
        sum++;
    out[me] = sum;
}

//@ launch parts_of_words
kernel void parts_of_words(global int *out, int zero)
{
    int me = get_global_id(0);
    union {
        uchar bytes[4];
        uint whole;
    } in_registers, in_memory;
    in_registers.bytes[1] = me;
    in_memory.bytes[zero] = me;
    uchar4 v;
    v.z = 3;
    long wide;
    wide = (wide & ~0xffffffffL) | me;
    out[me] = (in_registers.whole >> 8 & 0xff) + (uchar)(in_memory.whole + 1) +
              (as_uint(v) & 0xff0000) + (int)wide;
}

struct padded {
    char tag;
    float3 position;
    union {
        char small;
        long large;
    } either;
    short aligned __attribute__((aligned(64)));
};

void put(struct padded *to, struct padded value)
{
    *to = value;
}

//@ launch padding
//@   arg a = undefined byte[8192]
//@   arg b = undefined byte[8192]
//@   arg shared = byte[8192]
kernel void padding(global struct padded *a, global struct padded *b, local struct padded *shared)
{
    int me = get_global_id(0);
    struct padded own;
    own.tag = own.either.small = own.aligned = 1;
    own.position.x = own.position.y = own.position.z = 2;
    shared[me] = own;
    a[me] = shared[me];
    b[me] = a[me];
    put(b + me, own);
    global struct padded *from = &b[me], *to = &a[me];
    *to = *from;
    to->tag = b[me].either.small + b[me].position.z;
}

//@ launch three_vectors
//@   arg out = undefined float3[128]
kernel void three_vectors(global float3 *out)
{
    local float3 tile[64];
    float3 v, list[2];
    v.x = v.y = v.z = 1;
    list[get_local_id(0) % 2] = v;
    tile[get_local_id(0)] = list[get_local_id(0) % 2];
    out[64 + get_local_id(0)] = normalize(v);
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t done;
    done = async_work_group_copy(out, tile, 64, 0);
    wait_group_events(1, &done);
}

//@ launch other_lanes
kernel void other_lanes(global int *out)
{
    int me = get_global_id(0), x;
    if (me < 4)
        x = me + 1;
    int prefix = work_group_scan_exclusive_add(x), cluster = sub_group_clustered_reduce_add(x, 4);
    int sum = work_group_broadcast(x, 2), any = sub_group_any(x > 0);
    if (me < 4)
        sum += cluster + any;
    if (me <= 4)
        sum += prefix;
    out[me] = sum;
}
