// What the device cannot run fails at build time, with its name and its line.
//@ options --global 1
//@ arg out = int[1]

#ifdef SYNTAX //@ launch -D SYNTAX
kernel void test(global int *out)
{
    *out = nowhere; //@ expect build-error "undeclared identifier 'nowhere'"
}
#endif

#ifdef RECURSION //@ launch -D RECURSION
int is_even(int n);

int is_odd(int n)
{
    return n && is_even(n - 1); //@ expect build-error "recursive call of 'is_even'"
}

int is_even(int n)
{
    return !n || is_odd(n - 1);
}

kernel void test(global int *out)
{
    *out = is_even(*out);
}
#endif

#ifdef NO_FUNCTION //@ launch -D NO_FUNCTION
int absent(int);

kernel void test(global int *out)
{
    *out = absent(1); //@ expect build-error "'absent' is called but never defined"
}
#endif

#ifdef LIKE_A_BUILTIN //@ launch -D LIKE_A_BUILTIN
__attribute__((overloadable)) int convert_celsius(int);

kernel void test(global int *out)
{
    *out = convert_celsius(*out); //@ expect build-error "'convert_celsius' is called but never"
}
#endif

#ifdef NO_OVERLOAD //@ launch -D NO_OVERLOAD
__attribute__((overloadable)) int min(int, int, int);
__attribute__((overloadable)) int4 vload4(size_t, const global int *); // a built-in

kernel void test(global int *out)
{
    *out = vload4(0, out).x;
    *out = min(*out, 1, 2); //@ expect build-error "'min' is called but never defined"
}
#endif

#ifdef NO_VARIABLE //@ launch -D NO_VARIABLE
extern constant int absent;

kernel void test(global int *out)
{
    *out = absent; //@ expect build-error "'absent' is declared but never defined"
}
#endif

#ifdef ASSEMBLY //@ launch -D ASSEMBLY
kernel void test(global int *out)
{
    __asm__("nop"); //@ expect build-error "inline assembly"
}
#endif

#ifdef WIDE //@ launch -D WIDE
kernel void test(global int *out)
{
    *out = (_BitInt(128))*out << 70 >> 70; //@ expect build-error "'i128'"
}
#endif

#ifdef INTRINSIC //@ launch -D INTRINSIC
kernel void test(global int *out)
{
    *out = __builtin_readcyclecounter(); //@ expect build-error "llvm.readcyclecounter"
}
#endif

#ifdef HIDDEN //@ launch -D HIDDEN --hide-extension cl_khr_fp64
kernel void test(global int *out)
{
    double wide = *out; //@ expect build-error "double"
}
#endif

#ifdef HUGE //@ launch -D HUGE
kernel void test(global int *out)
{
    int huge[1 << 24];
    huge[*out] = 1;
    //@ expect build-error "'huge'"
}
#endif
