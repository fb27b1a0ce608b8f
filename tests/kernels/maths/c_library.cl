// Where LLVM has no intrinsic, clang calls the C library, which a device lacks.

//@ launch split --global 1
//@   arg x = double[2]
kernel void split(global double *x)
{
    double whole;
    x[0] = __builtin_modf(x[0], &whole); //@ expect build-error "'modf' is called but never defined"
    x[1] = whole;
}
