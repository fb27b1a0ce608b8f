// What kernels in the wild do, though the specification promises none of it.
//@ options --global 2
//@ arg out = ulong[2] = 3, 4

// The product wraps at 64 bits, as it does in C.
//@ launch long_long
//@   expect out = 75165251, 816048218
kernel void long_long(global ulong *out)
{
    unsigned long long state = out[get_global_id(0)];
    out[get_global_id(0)] = (state * 6364136223846793005ULL + 1LL) >> 33;
}

//@ launch long_double
//@   expect out = 7, 10
kernel void long_double(global ulong *out)
{
    out[get_global_id(0)] *= 2.5L;
}

//@ launch inline_kernel
//@   expect out = 4, 5
inline kernel void inline_kernel(global ulong *out)
{
    out[get_global_id(0)]++;
}

struct noted {
    int field __attribute__((annotate("field")));
};

//@ launch annotations
//@   expect out = 6, 8
__attribute__((annotate("kernel"))) kernel void annotations(global ulong *out)
{
    struct noted two __attribute__((annotate("variable"))) = {2};
    out[get_global_id(0)] *= two.field;
}

#ifdef OLD_C //@ launch old_c -D OLD_C
//@   expect out = 9, 12
thrice(int x)
{
    const three = 3;
    return three * x;
}

kernel void old_c(global ulong *out)
{
    global ulong *own = (ulong)out + 8 * get_global_id(0);
    *own = thrice(*own);
}
#endif

#if __OPENCL_C_VERSION__ == 200 //@ launch blocks --build-options=-cl-std=CL2.0
//@   expect out = 18, 32
int (^twice)(int) = ^(int x) { return 2 * x; };

kernel void blocks(global ulong *out)
{
    int own = out[get_global_id(0)];
    int (^scale)(int) = ^(int x) { return twice(x) * own; };
    out[get_global_id(0)] = scale(own);
}
#endif
