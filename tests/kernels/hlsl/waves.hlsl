// Wave and Quad intrinsics, thread semantics, barriers and atomics.
RWStructuredBuffer<uint> result : register(u0);
#define PUT(row, value) result[8 * (row) + lane] = (value)

//@ launch masked --groups 1
//@   arg u0 = [80]
//@   expect u0 = 0, 21, 21, 0, 21, 0, 21, 21,  0, 0, 2, 0, 5, 0, 10, 17,  0, 1, 2, 0, 6, 0, 30, 210,
//@     0, 214, 214, 0, 214, 0, 214, 214,  0, 1, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 1, 0, 2, 3,
//@     0, 10, 10, 0, 10, 0, 10, 10,  0, 6, 6, 0, 6, 0, 6, 6,  0, 2, 2, 0, 2, 0, 2, 2,
//@     0, 33, 34, 0, 36, 0, 38, 39
[numthreads(8, 1, 1)]
void masked(uint lane : SV_GroupIndex)
{
    if (lane == 0 || lane == 3 || lane == 5)
        return;
    PUT(0, WaveActiveSum(lane) + WaveActiveMin(half(lane)));
    PUT(1, WavePrefixSum(lane + 1));
    PUT(2, WavePrefixProduct(float(lane + 1)));
    PUT(3, WaveActiveBallot(true).x);
    PUT(4, WaveIsFirstLane());
    PUT(5, WavePrefixCountBits(lane > 1));
    PUT(6, WaveReadLaneFirst(lane * 10));
    PUT(7, WaveReadLaneAt(uint2(0, lane), 6).y);
    PUT(8, dot(WaveActiveAllEqual(uint2(lane, 5)), uint2(1, 2)));
    PUT(9, WaveGetLaneCount() + WaveGetLaneIndex());
}

//@ launch partitions --groups 1
//@   arg u0 = [56]
//@   expect u0 = 1, 0, 3, 2, 5, 4, 7, 6,  2, 3, 0, 1, 6, 7, 4, 5,  3, 2, 1, 0, 7, 6, 5, 4,
//@     2 * 4, 6 * 4,  (0x49, 0x92, 0x24) * 2, 0x49, 0x92,  0, 0, 0, 0, 1, 2, 3, 5,
//@     0, 0, 0, 0, 1, 0, 1, 1
[WaveSize(8)] [numthreads(8, 1, 1)]
void partitions(uint lane : SV_GroupIndex)
{
    PUT(0, QuadReadAcrossX(lane));
    PUT(1, QuadReadAcrossY(lane));
    PUT(2, QuadReadAcrossDiagonal(lane));
    PUT(3, QuadReadLaneAt(lane, WaveGetLaneCount() / 4));
    uint4 alike = WaveMatch(float2(lane % 3, asfloat(0x7fc00000)));
    PUT(4, alike.x);
    PUT(5, WaveMultiPrefixSum(lane, alike));
    PUT(6, WaveMultiPrefixCountBits(lane & 1, alike));
}

struct Ids { uint2 thread : SV_DispatchThreadID; uint3 group : SV_GroupID; };

//@ launch semantics --groups 1,2
//@   arg u0 = [8]
//@   expect u0 = 0, 1, 12, 13, 100, 101, 112, 113
[numthreads(2, 2, 1)]
void semantics(Ids ids, uint3 inner : sv_groupthreadid, uint index : SV_GroupIndex)
{
    result[2 * ids.thread.y + ids.thread.x] = 100 * ids.group.y + 10 * inner.y + index;
}

groupshared int lowest;
groupshared uint slots[64];

//@ launch together --groups 2
//@   arg u0 = [3]
//@   expect u0 = 4032, 80, 7
[numthreads(64, 1, 1)]
void together(uint index : SV_GroupIndex)
{
    slots[index] = index;
    if (index == 0)
        lowest = 0;
    GroupMemoryBarrierWithGroupSync();
    InterlockedMin(lowest, int(index) - 40);
    InterlockedAdd(result[0], slots[63 - index]);
    GroupMemoryBarrierWithGroupSync();
    uint old;
    InterlockedCompareExchange(result[2], 0, 7, old);
    if (index == 0)
        InterlockedAdd(result[1], -lowest);
}

//@ launch unordered --groups 1
//@   arg u0 = [64]
//@   expect data-race
[numthreads(64, 1, 1)]
void unordered(uint index : SV_GroupIndex)
{
    slots[index] = index;
    result[index] = slots[63 - index];
}
