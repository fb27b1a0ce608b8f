// Variables that share a name, or have none, go by what the source calls them.
//@ launch --global 1 --arg out=int[1] --arg i=2
kernel void test(global int *out, int i)
{
    constant char *first = "long enough", *second = "x";
    *out = first[i] + second[i]; //@ expect out-of-bounds "of '(unnamed)', which has 2 bytes"
    {
        static global int table[4];
        *out += table[i];
    }
    {
        static global int table[2];
        *out += table[i]; //@ expect out-of-bounds "of 'table', which has 8 bytes"
    }
}
