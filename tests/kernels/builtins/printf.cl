// The output is printf.txt.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

//@ launch formats --global 1 --build-options -w
//@   expect output "-1     2|3    |0xff 10 +1099511627776 -56 65535 8 A 100%"
//@   expect output "1.500000 1.23e+04 1E-10 0x1p+0 -002.000 0.2   |"
//@   expect output "text|cu  ||0x0"
//@   expect output "-1,2 0x1,0x2,0xffff 7,7,7,7 -9223372036854775808,0"
//@   expect output "0.5,-1.0  1.0, 2.0, 3.0 1e+100,nan"
//@   expect output "%n %s %d %v4hld %99999999999d %d %= -1"
//@   expect output "sound = 0"
//@   expect no findings
kernel void formats(void)
{
    printf("%d %5i|%-5u|%#x %o %+ld %hhd %hu %zu %c 100%%\n", -1, 2, 3, 255, 8, 1L << 40, 200, -1,
           sizeof(long), 'A');
    printf("%f %.2e %G %a %08.3f %*.*f|\n", 1.5f, 12345.0, 1e-10, 1.0, (half)-2, -6, 1, 0.25f);
    printf("%s|%-4.2s|%.0s|%p\n", "text", "cut", "", NULL);
    printf("%v2hhd %#v3hx %v4hlu %v2ld\n", (char2)(-1, 2), (ushort3)(1, 2, 0xffff), (uint4)7,
           (long2)(LONG_MIN, 0));
    printf("%.1v2hf %4.1v3hlf %v2lg\n", (half2)(0.5f, -1), (float3)(1, 2, 3), (double2)(1e100, NAN));

    // None of these may reach the C library as it stands.
    printf("= %d\n", printf("%n %s %d %v4hld %99999999999d %d %", 1, 2, 3.0f, (int2)4, 5));
    printf("= %d\n", printf("sound "));
}

//@ launch lanes --global 4 --local 4
//@   expect output "0,1,3,"
//@   expect no findings
kernel void lanes(void)
{
    if (get_global_id(0) != 2)
        printf("%d,", (int)get_global_id(0));
    if (get_global_id(0) == 0)
        printf("\n");
}

//@ launch unterminated --global 1 --build-options -w
//@   expect output "ab %s %s"
constant char letters[2] = {'a', 'b'};
kernel void unterminated(void)
{
    printf("%.2s %s %s\n", letters, letters, (constant char *)8); //@ expect out-of-bounds
}
