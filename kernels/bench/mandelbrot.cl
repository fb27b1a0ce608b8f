// A loop that neighbours leave at different times. Contraction would change the counts.
#pragma OPENCL FP_CONTRACT OFF

kernel void mandelbrot(global uint *counts, float step, uint limit)
{
    int column = get_global_id(0), row = get_global_id(1);
    float re = column * step - 2, im = row * step - 1.25f, x = 0, y = 0;
    uint count = 0;
    while (count < limit && x * x + y * y <= 4) {
        float next = x * x - y * y + re;
        y = 2 * x * y + im;
        x = next;
        count++;
    }
    counts[row * get_global_size(0) + column] = count;
}
