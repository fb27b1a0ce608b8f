// One step of heat diffusion, with fixed edges.
kernel void stencil(global const float *in, global float *out, int side)
{
    int x = get_global_id(0), y = get_global_id(1);
    int i = y * side + x;
    if (x == 0 || y == 0 || x == side - 1 || y == side - 1)
        out[i] = in[i];
    else
        out[i] = 0.6f * in[i] + 0.1f * (in[i - 1] + in[i + 1] + in[i - side] + in[i + side]);
}
