// The acceleration of each body by all the others. The mass is in w.
kernel void nbody(global const float4 *bodies, global float4 *accelerations, int n)
{
    int i = get_global_id(0);
    float3 position = bodies[i].xyz, sum = 0;
    for (int j = 0; j < n; j++) {
        float4 other = bodies[j];
        float3 offset = other.xyz - position;
        float inverse = rsqrt(dot(offset, offset) + 0.1f);
        sum += offset * (other.w * inverse * inverse * inverse);
    }
    accelerations[i] = (float4)(sum / (float)n, 0);
}
