// Calls the functions of oracle.c.
typedef struct { struct { int whole; char letter; } inner; char flag; float real; } mixed;
typedef struct { int *first; double weights[3]; } span;

int next_ticket(void);
double add_scalars(char a, ushort b, long c, float d, double e, bool f);
char negate(char a);
int *add_to(int *to, const int *from, int count);
mixed advance(mixed value);
double weigh(span value);

//@ launch in_lane_order --global 8 --local 8
//@   arg out = int[8] = -1
//@   expect out = 0, -1, 1, -1, 2, -1, 3, -1
kernel void in_lane_order(global int *out)
{
    if (get_global_id(0) % 2 == 0)
        out[get_global_id(0)] = next_ticket();
}

//@ launch scalars --global 2
//@   arg out = double[2]
//@   expect out = 4295032825.75, 4295032825.75
kernel void scalars(global double *out)
{
    int i = get_global_id(0);
    out[i] = add_scalars(-1, 65535, 1L << 32, 0.5f, 0.25, i) + negate(5 + i);
}

// Two pointers into one private array must reach the same copy of it.
//@ launch pointers --global 3 --local 3
//@   arg out = int[3] = 100
//@   expect out = 113, 125, 137
kernel void pointers(global int *out)
{
    local int shared[3];
    int i = get_global_id(0), own[3] = {i, 1, 2};
    shared[i] = 10 * i + 10;
    int *sum = add_to(own + 1, own, 2) + 1;
    add_to(sum, shared + i, 1);
    add_to(out + i, sum, 1);
    out[i] += add_to(NULL, NULL, 1) ? -1 : i;
}

//@ launch structs --global 2
//@   arg out = float4[2]
//@   expect out = 1, 3, 2, 3, 2, 3, 2, 7
kernel void structs(global float4 *out)
{
    int i = get_global_id(0), own[2] = {i, 1};
    mixed next = advance((mixed){{i, 2}, 3, 0.5f});
    out[i] = (float4)(next.inner.whole, next.inner.letter, next.flag,
                      next.real + weigh((span){own, {4, 100, 2}}));
}

//@ launch outside --global 3
//@   arg data = int[2] = 1, 2
//@   expect data = 2, 4
kernel void outside(global int *data)
{
    int i = get_global_id(0);
    add_to(data + i, data + i, 1); //@ expect out-of-bounds "host function"
}
