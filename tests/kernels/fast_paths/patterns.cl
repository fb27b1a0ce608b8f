// Loads and stores of each shape, in each pattern of places and under each kind of mask, do what one
// work-item does that takes the lanes in turn.
//@ options --no-check all --global 128 --local 128
//@ arg wrong = int[2]
//@ expect wrong = 0, 0

enum { LANES = 128, SIZE = 8192, STRIDES = 41, MASKS = 7, PATTERNS = 2 * STRIDES + 24 };

uint mix_up(uint x)
{
    x = (x ^ x >> 15) * 0x2c1b3c6d + 1;
    return (x ^ x >> 12) * 0x297a2d39 >> 8;
}

bool is_on(int lane, int mask)
{
    return mask == 0   ? true
           : mask == 1 ? lane < 96
           : mask == 2 ? lane >= 80
           : mask == 3 ? lane >= 5 && lane < 117
           : mask == 4 ? mix_up(lane) % 3 != 0
           : mask == 5 ? mix_up(lane) % 19 == 0
                       : lane >= 32 && lane < 48;
}

// In scalars: a stride across the wave; one within rows that overlap; a table; or a slow climb.
int place(int lane, int pattern, int length)
{
    int stride = pattern % STRIDES - STRIDES / 2, rest = pattern - 2 * STRIDES;
    if (abs(stride) < length && length > 1)
        stride = stride < 0 ? -length : stride > 0 ? length : 0;
    return pattern < STRIDES ? SIZE / 2 + lane * stride
           : rest < 0        ? SIZE / 2 + lane % 16 * stride + lane / 16 * (stride ? 3 * stride : length)
           : rest < 16       ? mix_up(lane + rest) % (2 + 2 * rest * rest) * length
                             : (40 + lane * (rest - 15) * 2 / 5) * length;
}

#define vload1(offset, pointer) (pointer)[offset]
#define vstore1(value, offset, pointer) ((pointer)[offset] = (value))

// `early` is the same in all rounds of the inner loop, so it is surveyed before any mask.
#define TEST(name, T, V, N, INDEX)                                                                 \
    kernel void name(global int *wrong, global T *in, global T *out, global T *model)              \
    {                                                                                              \
        int lane = get_local_id(0);                                                                \
        for (int i = lane; i < SIZE; i += LANES)                                                   \
            in[i] = mix_up(i) * 0x100000001b3 + 77;                                                \
        barrier(CLK_GLOBAL_MEM_FENCE);                                                             \
        for (int pattern = 0; pattern < PATTERNS; pattern++) {                                     \
            INDEX early = place(lane, pattern, N);                                                 \
            for (int mask = 0; mask < MASKS; mask++) {                                             \
                int shift = pattern + mask;                                                        \
                V before = 0, after = 0, own = vload##N(lane + shift, in);                         \
                if (is_on(lane, mask)) {                                                           \
                    INDEX late = place(lane, pattern + mask / MASKS, N);                           \
                    before = vload##N(0, in + early);                                              \
                    after = vload##N(0, in + late);                                                \
                    if (pattern % 2)                                                               \
                        vstore##N(own, 0, out + late);                                             \
                    else                                                                           \
                        vstore##N(own, 0, out + early);                                            \
                }                                                                                  \
                for (int other = 0; other < LANES; other++) {                                      \
                    if (!is_on(other, mask) || other != lane)                                      \
                        continue;                                                                  \
                    int at = place(other, pattern, N);                                             \
                    V expected = vload##N(0, in + at);                                             \
                    wrong[0] += any(before != expected || after != expected ? (V)-1 : (V)0);       \
                    vstore##N(vload##N(other + shift, in), 0, model + at);                         \
                }                                                                                  \
                barrier(CLK_GLOBAL_MEM_FENCE);                                                     \
                for (int i = lane; i < SIZE; i += LANES)                                           \
                    if (out[i] != model[i])                                                        \
                        wrong[1] = 1;                                                              \
                barrier(CLK_GLOBAL_MEM_FENCE);                                                     \
            }                                                                                      \
        }                                                                                          \
    }

//@ launch char_by_int --arg in=char[8192] --arg out=char[8192] --arg model=char[8192]
TEST(char_by_int, char, char, 1, int)
//@ launch char_by_uint --arg in=char[8192] --arg out=char[8192] --arg model=char[8192]
TEST(char_by_uint, char, char, 1, uint)
//@ launch char_by_long --arg in=char[8192] --arg out=char[8192] --arg model=char[8192]
TEST(char_by_long, char, char, 1, long)
//@ launch char2_by_uint --arg in=char[8192] --arg out=char[8192] --arg model=char[8192]
TEST(char2_by_uint, char, char2, 2, uint)
//@ launch char4_by_int --arg in=char[8192] --arg out=char[8192] --arg model=char[8192]
TEST(char4_by_int, char, char4, 4, int)
//@ launch char8_by_long --arg in=char[8192] --arg out=char[8192] --arg model=char[8192]
TEST(char8_by_long, char, char8, 8, long)
//@ launch char16_by_uint --arg in=char[8192] --arg out=char[8192] --arg model=char[8192]
TEST(char16_by_uint, char, char16, 16, uint)
//@ launch short_by_uint --arg in=short[8192] --arg out=short[8192] --arg model=short[8192]
TEST(short_by_uint, short, short, 1, uint)
//@ launch short2_by_int --arg in=short[8192] --arg out=short[8192] --arg model=short[8192]
TEST(short2_by_int, short, short2, 2, int)
//@ launch short4_by_long --arg in=short[8192] --arg out=short[8192] --arg model=short[8192]
TEST(short4_by_long, short, short4, 4, long)
//@ launch short8_by_uint --arg in=short[8192] --arg out=short[8192] --arg model=short[8192]
TEST(short8_by_uint, short, short8, 8, uint)
//@ launch short16_by_int --arg in=short[8192] --arg out=short[8192] --arg model=short[8192]
TEST(short16_by_int, short, short16, 16, int)
//@ launch int_by_int --arg in=int[8192] --arg out=int[8192] --arg model=int[8192]
TEST(int_by_int, int, int, 1, int)
//@ launch int_by_uint --arg in=int[8192] --arg out=int[8192] --arg model=int[8192]
TEST(int_by_uint, int, int, 1, uint)
//@ launch int_by_long --arg in=int[8192] --arg out=int[8192] --arg model=int[8192]
TEST(int_by_long, int, int, 1, long)
//@ launch int2_by_long --arg in=int[8192] --arg out=int[8192] --arg model=int[8192]
TEST(int2_by_long, int, int2, 2, long)
//@ launch int4_by_uint --arg in=int[8192] --arg out=int[8192] --arg model=int[8192]
TEST(int4_by_uint, int, int4, 4, uint)
//@ launch int8_by_int --arg in=int[8192] --arg out=int[8192] --arg model=int[8192]
TEST(int8_by_int, int, int8, 8, int)
//@ launch int16_by_long --arg in=int[8192] --arg out=int[8192] --arg model=int[8192]
TEST(int16_by_long, int, int16, 16, long)
//@ launch long_by_long --arg in=long[8192] --arg out=long[8192] --arg model=long[8192]
TEST(long_by_long, long, long, 1, long)
//@ launch long2_by_uint --arg in=long[8192] --arg out=long[8192] --arg model=long[8192]
TEST(long2_by_uint, long, long2, 2, uint)
//@ launch long4_by_int --arg in=long[8192] --arg out=long[8192] --arg model=long[8192]
TEST(long4_by_int, long, long4, 4, int)
//@ launch long8_by_long --arg in=long[8192] --arg out=long[8192] --arg model=long[8192]
TEST(long8_by_long, long, long8, 8, long)
//@ launch long16_by_uint --arg in=long[8192] --arg out=long[8192] --arg model=long[8192]
TEST(long16_by_uint, long, long16, 16, uint)
