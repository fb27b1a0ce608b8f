// Where LLVM has no intrinsic, clang calls the C library, which a device lacks.

//@ launch root --global 1
//@   arg x = double[1]
kernel void root(global double *x)
{
    double cube = x[0];
    x[0] = __builtin_cbrt(cube); //@ expect build-error "'cbrt' is called but never defined"
}
