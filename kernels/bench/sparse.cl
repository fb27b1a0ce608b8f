// Gathers: a sparse matrix in compressed rows, times a vector.
kernel void sparse(global const int *row_starts, global const int *columns,
                   global const float *values, global const float *x, global float *y)
{
    int row = get_global_id(0);
    float sum = 0;
    for (int i = row_starts[row]; i < row_starts[row + 1]; i++)
        sum += values[i] * x[columns[i]];
    y[row] = sum;
}
