// 64-bit integers: rounds of multiplying and mixing.
ulong scramble(ulong x)
{
    x ^= x >> 33;
    x *= 0xff51afd7ed558ccdUL;
    return x ^ (x << 21 | x >> 43);
}

kernel void hash64(global const ulong *keys, global ulong *hashes, int rounds)
{
    ulong hash = keys[get_global_id(0)];
    for (int i = 0; i < rounds; i++)
        hash = scramble(hash + i);
    hashes[get_global_id(0)] = hash;
}
