// Maths, bit and conversion intrinsics.
RWStructuredBuffer<float4> reals : register(u0);
RWStructuredBuffer<int4> ints : register(u1);

//@ launch maths --groups 1
//@   arg u0 = [9]
//@   expect u0 = -2, 2, 0.75, -1.25, 0, 1, 0.5, 3, 12, 0.75, 3, -0.25, 32, 5, 0.6, 0.8,
//@     -3, 6, -3, -2, 14, 32, 9, 12, 22, 28, 49, 64, 1, 0.5, 0.25, 1, 0, 1, 8, 0.5 within 1e-6
[numthreads(1, 1, 1)]
void maths()
{
    float exponent, whole, sine, cosine;
    reals[0] = float4(round(float2(-2.5, 1.5)), frac(-1.25), fmod(-5.25, 2));
    reals[1] = float4(saturate(float2(-1, 7)), smoothstep(0, 2, 1), lerp(2, 6, 0.25));
    reals[2] = float4(ldexp(3, 2), frexp(-6.0, exponent), exponent, modf(-3.25, whole));
    reals[3] = float4(dot(int3(1, 2, 3), float3(4, 5, 6)), length(half2(3, 4)),
                      normalize(float2(3, 4)));
    reals[4] = float4(cross(float3(1, 2, 3), float3(4, 5, 6)), determinant(float2x2(1, 2, 3, 4)));
    float2x3 m = {1, 2, 3, 4, 5, 6};
    reals[5] = float4(mul(m, float3(1, 2, 3)), mul(float2(1, 2), m).xy);
    reals[6] = (float4)mul(m, transpose(float2x3(1, 3, 5, 2, 4, 6)));
    reals[7] = lit(0.5, 0.5, 2);
    sincos(0, sine, cosine);
    reals[8] = float4(sine, cosine, pow(2, 3), rcp(2));
}

//@ launch bits --groups 1
//@   arg u1 = [8]
//@   expect u1 = 4, 2, -1, 4, 3, 0x40000000, 0x3f800000, 0x3c00, -1, 0, 1, 0, 1, 6, 3, 8,
//@     0, 0x3ff00000, 0x7f80ff01, 14, -1, 2, 0, -128, 0, 4, 1, 0, 10, 23, 36, 49
[numthreads(1, 1, 1)]
void bits()
{
    uint low, high;
    ints[0] = int4(firstbithigh(int2(20, -8)), firstbitlow(uint2(0, 48)));
    ints[1] = int4(countbits(0x700000000ull), reversebits(2u), asuint(1.0), asuint16(1.0h));
    ints[2] = int4(sign(float3(-2, 0, 3)), isnan(1.0));
    ints[3] = select(bool4(true, false, true, false), int4(1, 2, 3, 4), int4(5, 6, 7, 8));
    asuint(1.0l, low, high);
    ints[4] = int4(low, high, pack_clamp_s8(int4(1, -1, -200, 200)),
                   dot4add_i8packed(0x01ff0203, 0x01010101, 9));
    ints[5] = unpack_s8s32(0x800002ff);
    ints[6] = int4(AddUint64(uint2(0xffffffff, 1), uint2(1, 2)), any(int2(0, 2)), all(int2(0, 2)));
    ints[7] = msad4(0x03000201, uint2(0x04030201, 0x08070605), uint4(9, 19, 29, 39));
}
