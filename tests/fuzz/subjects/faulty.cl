// Has findings for the fuzzer to suppress.
//@ launch --global 2
//@ arg a = int[1]
kernel void faulty(global int *a)
{
    a[0] = a[1] + get_global_id(0);
}
