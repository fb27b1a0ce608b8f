// A matrix product straight from global memory.
kernel void matmul_naive(global const float *a, global const float *b, global float *c, int side)
{
    int column = get_global_id(0), row = get_global_id(1);
    float sum = 0;
    for (int k = 0; k < side; k++)
        sum += a[row * side + k] * b[k * side + column];
    c[row * side + column] = sum;
}
