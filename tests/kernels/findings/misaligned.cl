// An access that is inside its allocation but misaligned is performed, and reported.
//@ options --global 1
//@ arg bytes = uchar[32] = 0..31

//@ launch scalar --arg out=uint[1]
//@   expect out = 0x04030201
kernel void scalar(global uchar *bytes, global uint *out)
{
    *out = *(global uint *)(bytes + 1); //@ expect misaligned "multiple of 4"
}

//@ launch vector
//@   expect bytes = 0..3, 0 * 16, 20..31
kernel void vector(global uchar *bytes)
{
    *(global uint4 *)(bytes + 4) = 0; //@ expect misaligned "multiple of 16"
}

struct __attribute__((packed)) tagged {
    uchar tag;
    uint value;
};

//@ launch packed --arg out=uint[1]
//@   expect out = 0x09080706
kernel void packed(global uchar *bytes, global uint *out)
{
    *out = ((global struct tagged *)bytes)[1].value;
}
