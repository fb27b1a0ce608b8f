/* Inline assembly without instructions does nothing. */
kernel void restrained(global int *out)
{
    int a = 3, b = 4, c = 5;
    __asm__("");
    __asm__ volatile("" ::: "memory");
    __asm__ volatile("// keep" : : "r"(a));
    __asm__ volatile("" : "+r"(a));
    __asm__ volatile("" : "+r"(b), "+m"(out[0]), "+r"(c) : "r"(a) : "memory");
    out[0] = a * 100 + b * 10 + c;
}
//@ launch --global 1 --arg out=int[1]
//@   expect out = 345
