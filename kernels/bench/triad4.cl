// Streaming in vectors, with a grid-stride loop.
kernel void triad4(global const float4 *x, global const float4 *y, global float4 *out, float a,
                   uint n)
{
    for (size_t i = get_global_id(0); i < n; i += get_global_size(0))
        out[i] = a * x[i] + y[i];
}
