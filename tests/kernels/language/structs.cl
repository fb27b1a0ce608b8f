//@ options --global 4
//@ arg out = int[4]

typedef struct {
    char tag;
    long wide;
    short list[3];
    float2 point;
} mixed;

mixed bumped(mixed m, int by)
{
    m.list[by % 3] += by;
    m.wide <<= 32;
    return m;
}

// A callee changes its own copy.
//@ launch by_value --arg m=1,2,10,20,30,0.5,1.5 --arg all=[4]
//@   expect all = 1, 0x200000000, 10, 20, 30, 0.5, 1.5,  1, 0x200000000, 10, 21, 30, 0.5, 1.5,
//@                1, 0x200000000, 10, 20, 32, 0.5, 1.5,  1, 0x200000000, 13, 20, 30, 0.5, 1.5
//@   expect out = 12, 22, 32, 12
kernel void by_value(global int *out, global mixed *all, mixed m)
{
    int i = get_global_id(0);
    all[i] = bumped(m, i);
    out[i] = m.list[i % 3] + m.wide;
}

union word {
    float real;
    uint bits;
    uchar bytes[4];
};

//@ launch unions --arg given=byte[4]=0,0,0x80,0x3f
//@   expect out = 0x3f800001, 0x3f800100, 0x3f810000, 0x40800000
kernel void unions(global int *out, union word given)
{
    union word own = {.real = given.real * 1.0f};
    own.bytes[get_global_id(0)]++;
    out[get_global_id(0)] = own.bits;
}

struct grid {
    struct {
        int cells[2];
    } rows[2];
};

//@ launch nested
//@   expect out = 1, 2, 3, 0
kernel void nested(global int *out)
{
    int i = get_global_id(0);
    struct grid a = {{{{1, 2}}, {{3}}}}, b = {0};
    struct grid c = i < 8 ? a : b;
    local struct grid shared;
    if (i == 0)
        shared = c;
    barrier(CLK_LOCAL_MEM_FENCE);
    b = shared;
    out[i] = b.rows[i / 2].cells[i % 2];
}

// Lanes swap three values at once, round after round.
//@ launch rotate_three
//@   expect out = 123, 231, 312, 123
kernel void rotate_three(global int *out)
{
    struct { int a, b, c; } s = {1, 2, 3};
    for (int i = 0; i < get_global_id(0); i++)
        s = (__typeof__(s)){s.b, s.c, s.a};
    out[get_global_id(0)] = 100 * s.a + 10 * s.b + s.c;
}
