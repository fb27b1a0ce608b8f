/* Calls of a function share its large variables, and each call still finds them fresh. */
int pick(int written, int read)
{
    int table[8192];
    table[written] = written;
    return table[read]; /* READ */
}

kernel void fresh(global int *out)
{
    out[0] = pick(1, 1);
    out[1] = pick(2, 2);
    out[2] = pick(3, out[1]); /* STALE */
}
//@ launch fresh --global 1 --arg out=int[3]
//@   expect undefined-value at STALE

kernel void named(global int *out)
{
    int sum = pick(1, 1);
    out[0] = sum + pick(2, 8192 + out[0]);
}
//@ launch named --global 1 --arg out=int[1]
//@   expect out-of-bounds at READ "'table'"

typedef struct {
    int values[2048];
} block;

int spoil(block own, int i)
{
    return own.values[i]++;
}

kernel void by_value(global int *out)
{
    block original;
    int i = get_global_id(0);
    original.values[i] = i;
    out[i] = spoil(original, i) + spoil(original, i) + spoil(original, i);
}
//@ launch by_value --global 4 --arg out=int[4]
//@   expect out = 0, 3, 6, 9
