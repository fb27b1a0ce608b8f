// A square filter from constant memory, with coordinates clamped to the edge.
kernel void convolution(global const float *in, constant float *weights, global float *out,
                        int side, int radius)
{
    int x = get_global_id(0), y = get_global_id(1);
    float sum = 0;
    int tap = 0;
    for (int dy = -radius; dy <= radius; dy++) {
        int row = clamp(y + dy, 0, side - 1);
        for (int dx = -radius; dx <= radius; dx++)
            sum += weights[tap++] * in[row * side + clamp(x + dx, 0, side - 1)];
    }
    out[y * side + x] = sum;
}
