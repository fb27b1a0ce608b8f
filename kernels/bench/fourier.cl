// Trigonometry in a loop: a discrete Fourier transform by its definition.
kernel void fourier(global const float *samples, global float2 *spectrum, int n)
{
    int frequency = get_global_id(0);
    float2 sum = 0;
    for (int t = 0; t < n; t++) {
        float angle = -2 * M_PI_F * (frequency * t % n) / n;
        sum += samples[t] * (float2)(cos(angle), sin(angle));
    }
    spectrum[frequency] = sum / (float)n;
}
