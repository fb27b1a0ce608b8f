// Matrices of 16-bit floats, unpacked from the words of a constant buffer.
cbuffer Words : register(b0, space0) { uint4 words[4]; };
struct Tile { matrix<float16_t, 2, 2> m; };
typedef Tile Tiles[2];

static int calls = 0;
static matrix<float16_t, 2, 3> kept = half2x3(0.0h, 0, 0, 0, 0, 0);
static float16_t picked;

int next() { return ++calls; }

vector<float16_t, 2> pair(uint4 source[4], uint word)
{
    uint bits = source[word / 4][word % 4];
    return vector<float16_t, 2>(f16tof32(uint2(bits & 0xFFFF, bits >> 16)));
}

Tiles tiles(uint4 source[4], uint first)
{
    Tile result[2] = (Tile[2])0;
    for (uint i = 0u; i < 2u; i++) {
        const Tile tile = {pair(source, first + 2 * i), pair(source, first + 2 * i + 1)};
        result[i] = tile;
    }
    return result;
}

//@ launch --groups 1
//@   arg b0 = half[32] = 0..31
//@   expect calls = 2
//@   expect picked = 15
//@   expect kept = 9, 8, 0, 1, 0.5, 3
[numthreads(1, 1, 1)]
void main()
{
    const int tile = next();
    const Tiles both = tiles(words, 2 * uint(next()));
    picked = both[tile].m[1][tile];
    kept[0].xy = both[0].m[0].yx;
    kept[1] = half3(pair(words, 0).y, 0.5, pair(words, 1)[1]);
}
