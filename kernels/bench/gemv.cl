// Each work-item walks along a row: a matrix times a vector, in small groups.
kernel void gemv(global const float *matrix, global const float *x, global float *y, int columns)
{
    int row = get_global_id(0);
    float sum = 0;
    for (int i = 0; i < columns; i++)
        sum += matrix[row * columns + i] * x[i];
    y[row] = sum;
}
