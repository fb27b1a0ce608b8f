// A private array, in loops of a known length: the ChaCha permutation, folded to one word.
void mix_words(uint *a, uint *b, uint *c, uint bits)
{
    *a += *b;
    *c = rotate(*c ^ *a, bits);
}

kernel void chacha(global const uint *seeds, global uint *out)
{
    uint x[16];
    for (int i = 0; i < 16; i++)
        x[i] = seeds[get_global_id(0)] + i;
    for (int round = 0; round < 10; round++)
        for (int slant = 0; slant < 2; slant++)
            for (int i = 0; i < 4; i++) {
                uint *a = &x[i], *b = &x[4 + (i + slant) % 4];
                uint *c = &x[8 + (i + 2 * slant) % 4], *d = &x[12 + (i + 3 * slant) % 4];
                mix_words(a, b, d, 16);
                mix_words(c, d, b, 12);
                mix_words(a, b, d, 8);
                mix_words(c, d, b, 7);
            }
    uint sum = 0;
    for (int i = 0; i < 16; i++)
        sum ^= x[i];
    out[get_global_id(0)] = sum;
}
