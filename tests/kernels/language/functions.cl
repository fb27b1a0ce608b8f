//@ options --global 4
//@ arg out = int[4]

// In C99 this defines no external function, but it must still be callable.
inline int twice(int x)
{
    return 2 * x;
}

static inline int thrice(int x)
{
    return twice(x) + x;
}

__attribute__((noinline)) int defined_later(int x);

//@ launch inline_functions
//@   expect out = 1..16 by 5
//@ launch inline_functions --build-options -cl-std=CL1.2
//@   expect out = 1..16 by 5
kernel void inline_functions(global int *out)
{
    int i = get_global_id(0);
    out[i] = defined_later(twice(i) + thrice(i));
}

int defined_later(int x)
{
    return x + 1;
}

//@ launch calls_a_kernel
//@   expect out = -1..-16 by 5
kernel void calls_a_kernel(global int *out)
{
    inline_functions(out);
    out[get_global_id(0)] *= -1;
}

// A program may overload a name.
__attribute__((overloadable)) int size_of(char x)
{
    return 1;
}

__attribute__((overloadable)) int size_of(float4 x)
{
    return 16;
}

//@ launch overloads
//@   expect out = 17
kernel void overloads(global int *out)
{
    out[get_global_id(0)] = size_of((char)0) + size_of((float4)0);
}

int sum_to(int n)
{
    int steps[4] = {0};
    for (int i = 0; i <= n; i++)
        steps[i] += i;
    return steps[0] + steps[1] + steps[2] + steps[3];
}

// Each call starts with fresh variables.
//@ launch in_a_loop
//@   expect out = 0, 1, 4, 10
kernel void in_a_loop(global int *out)
{
    for (int n = 0; n <= get_global_id(0); n++)
        out[get_global_id(0)] += sum_to(n);
}
