// DXC's options that change what a shader means.
StructuredBuffer<float2x2> matrices : register(t0);
RWBuffer<int> result : register(u0);
//@ arg t0 = float[4] = 0..3
//@ arg u0 = [3]

//@ launch --groups 1
//@   expect u0 = 2, 2, 2021
//@ launch --groups 1 --build-options '-Zpr -HV 202x'
//@   expect u0 = 1, 4, 2029
[numthreads(1, 1, 1)]
void main()
{
    result[0] = matrices[0][0][1];
    result[1] = sizeof(half(1) + 1.0);
    result[2] = __HLSL_VERSION;
}
