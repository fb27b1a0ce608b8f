// A private array: the median of a sliding window, by insertion sort.
#define WINDOW 9

kernel void median(global const uint *in, global uint *out)
{
    size_t start = get_global_id(0);
    uint sorted[WINDOW];
    for (int i = 0; i < WINDOW; i++) {
        uint value = in[start + i];
        int place = i;
        for (; place > 0 && sorted[place - 1] > value; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = value;
    }
    out[start] = sorted[WINDOW / 2];
}
