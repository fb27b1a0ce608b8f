//@ launch --global 16 --local 16 --width 8 --arg out=int[16] --arg n=3
int square(int v)
{
    int result = v * v;
    return result;
}

int sum_of_squares(int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += square(i);
    return total;
}

kernel void flow(global int *out, int n)
{
    int id = get_global_id(0), lane = get_sub_group_local_id();
    if (lane == 7)
        return;
    int x;
    if (!(lane & 1))
        x = 10 * id;
    else
        x = -id;
    for (int i = 0; i < n; i++) {
        int x = 100 + i;
        if (i == lane)
            break;
        id += x - x;
    }
    x += sum_of_squares(lane);
    out[id] = x + square(n);
}
