// Buffers of every kind, and their layouts. Each input word holds its own index.
struct Inner { float a; float2 b; };
cbuffer Packed : register(b0) {
    float one;
    float2 fits;
    float2 straddles;
    float spaced[2];
    float fills;
    Inner inner;
    float follows;
    float2x3 columns;
    row_major float2x3 rows;
};
cbuffer Placed : register(b1) { float late : packoffset(c1.z); float soon : packoffset(c0.y); }
ConstantBuffer<Inner> whole : register(b0, space2);
float loose;
RWStructuredBuffer<float> result : register(u0);

//@ launch packing --groups 1
//@   arg b0 = float[40] = 0..39
//@   arg b1 = float[8] = 0..7
//@   arg 2:b0 = float[3] = 0..2
//@   arg loose = 9
//@   arg u0 = [12]
//@   expect u0 = 1, 4, 12, 13, 17, 19, 29, 38, 6, 1, 2, 9
[numthreads(1, 1, 1)]
void packing()
{
    Inner copy = whole;
    float found[] = {fits.x, straddles.x, spaced[1], fills, inner.b.x, follows,
                     columns[1][2], rows[1][2], late, soon, copy.b.y, loose};
    for (int i = 0; i < 12; i++)
        result[i] = found[i];
}

struct Record { float3 position; float2x2 turn; };
#pragma pack_matrix(row_major)
struct Rows { float2x2 turn; };
StructuredBuffer<Record> records : register(t0);
StructuredBuffer<Rows> by_rows : register(t1);
Buffer<float2> typed : register(t2);

//@ launch structured --groups 1
//@   arg t0 = float[14] = 0..13
//@   arg t1 = float[4] = 0..3
//@   arg t2 = float[6] = 0..5
//@   arg u0 = [6]
//@   expect u0 = 12, 1, 5, 2, 28, 7
[numthreads(1, 1, 1)]
void structured()
{
    uint count, stride;
    records.GetDimensions(count, stride);
    result[0] = records[1].turn[0][1];
    result[1] = by_rows[0].turn[0][1];
    result[2] = typed.Load(2).y;
    result[3] = count;
    result[4] = stride;
    result[5] = records.Load(1).position.x;
}

ByteAddressBuffer source : register(t3);
RWByteAddressBuffer target : register(u1);

//@ launch raw --groups 1
//@   arg t3 = uint[8] = 0..7
//@   arg u1 = uint[10]
//@   expect u1 = 3, 2, 1, 0x3c004000, 5, 6, 7, 0x3f000000, 32, 0xffffffff
[numthreads(1, 1, 1)]
void raw()
{
    uint size;
    source.GetDimensions(size);
    target.Store3(0, source.Load3(4).zyx);
    target.Store<vector<float16_t, 2>>(12, float2(2, 1));
    target.Store<Inner>(16, source.Load<Inner>(20));
    target.Store(28, 0.5f);
    target.Store(32, size);
    target.InterlockedMin(36, -1);
}

RWBuffer<int> several[2] : register(u2);
AppendStructuredBuffer<int> queue : register(u4);
void mark(RWBuffer<int> buffer, uint at) { buffer[at] = at + 1; }

//@ launch chosen --groups 1
//@   arg u2 = [4]
//@   arg u3 = [4]
//@   arg u4 = [2]
//@   arg queue.counter = 0
//@   expect u2 = 1, 0, 3, 0
//@   expect u3 = 0, 2, 0, 4
//@   expect u4 = 7, 7
//@   expect queue.counter = 2
[numthreads(4, 1, 1)]
void chosen(uint lane : SV_GroupIndex)
{
    mark(several[NonUniformResourceIndex(lane & 1)], lane);
    if (lane < 2)
        queue.Append(7);
}

[[vk::constant_id(3)]] const int chosen_later = 1;

//@ launch overrun --groups 1 --constant 3=2
//@   arg u0 = [2]
[numthreads(1, 1, 1)]
void overrun()
{
    result[chosen_later] = 1; //@ expect out-of-bounds
}
