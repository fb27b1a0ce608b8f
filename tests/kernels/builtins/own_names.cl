// A program may use the name of a built-in for something of its own.
//@ launch own_names --global 1
//@   arg out = int[3]
//@   expect out = 12, 5, 3
int dot(int a, int b)
{
    return a * b;
}

constant int bit_reverse = 5;

kernel void own_names(global int *out)
{
    out[0] = dot(3, 4);
    out[1] = bit_reverse;
    out[2] = min(3, 4);
}

// An overload of its own joins the built-in ones, and does not hide them.
//@ launch own_overloads --global 1
//@   arg out = int[3]
//@   expect out = 3, 4, 25
typedef struct { int x, y; } pair;

static __attribute__((overloadable)) pair max(pair a, pair b)
{
    return (pair){max(a.x, b.x), max(a.y, b.y)};
}

__attribute__((overloadable)) int sqrt(int x);

kernel void own_overloads(global int *out)
{
    pair larger = max((pair){1, 4}, (pair){3, 2});
    out[0] = larger.x;
    out[1] = larger.y;
    out[2] = 10 * sqrt(6.25f) + sqrt(1);
}

__attribute__((overloadable)) int sqrt(int x)
{
    return x - 1;
}
