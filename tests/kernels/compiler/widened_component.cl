// The two components of a load share a register that is as large as one of 64-bit values. Widening
// a component must not write over lanes that it has yet to read.
//@ arg pairs = uint[256] = 0..255
//@ arg out = ulong[128]
//@ launch --global 128
//@ expect out = 0..127
kernel void widened_component(global const uint2 *pairs, global ulong *out)
{
    size_t i = get_global_id(0);
    uint2 pair = pairs[i];
    uint odd = pair.y & 1;
    out[i] = (ulong)pair.x >> odd;
}
