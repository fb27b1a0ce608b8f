// Divergence with no pattern: neighbours branch differently at every step.
kernel void collatz(global const uint *starts, global uint *lengths)
{
    uint value = starts[get_global_id(0)], length = 0;
    while (value > 1) {
        if (value % 2 == 0)
            value /= 2;
        else
            value = 3 * value + 1;
        length++;
    }
    lengths[get_global_id(0)] = length;
}
