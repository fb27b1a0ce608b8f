// The kernel that docs/architecture.md follows.
//@ launch --global 256 --local 64
//@   arg y = float[200] = 1
//@   arg x = float[200] = 0..199
//@   arg n = 200
//@   expect y = 1..399 by 2
kernel void saxpy(global float *y, global const float *x, int n)
{
    int i = get_global_id(0);
    if (i < n)
        y[i] += 2 * x[i];
}
