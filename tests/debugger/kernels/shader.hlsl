//@ launch --groups 1 --width 4 --arg results=uint[4] --arg b0=uint[1]=3
RWStructuredBuffer<uint> results : register(u0);
cbuffer Settings : register(b0)
{
    uint factor;
};
uint scale(uint value, out uint doubled)
{
    doubled = 2 * value;
    return factor * value;
}

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID)
{
    uint twice;
    uint scaled = scale(id.x, twice);
    results[id.x] = scaled + twice;
}
