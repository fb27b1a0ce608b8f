// Sums values by key with global atomics.
kernel void scatter_add(global const uint *keys, global const uint *values, global uint *sums)
{
    size_t i = get_global_id(0);
    atomic_add(&sums[keys[i]], values[i]);
}
