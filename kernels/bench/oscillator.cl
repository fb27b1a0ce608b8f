// Doubles: a damped spring, stepped by the midpoint method.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void oscillator(global const float *stiffnesses, global double *positions, int steps)
{
    const double dt = 0.01, damping = 0.1;
    double stiffness = stiffnesses[get_global_id(0)], x = 1, v = 0;
    for (int i = 0; i < steps; i++) {
        double mid_x = x + dt / 2 * v, mid_v = v - dt / 2 * (stiffness * x + damping * v);
        x += dt * mid_v;
        v -= dt * (stiffness * mid_x + damping * mid_v);
    }
    positions[get_global_id(0)] = x;
}
