/* The inputs, launch and host reference of each benchmark kernel. */
#include "tests/bench/workloads.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static int side_of(size_t size)
{
    return (int)sqrt(size);
}

static int clamp(int value, int highest)
{
    return value < 0 ? 0 : value > highest ? highest : value;
}

static int compare_words(const void *left, const void *right)
{
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static void scale_and_add(struct job *job, size_t n)
{
    const float a = 1.5f, *x = job_floats(job, n, -1, 1), *y = job_floats(job, n, -1, 1);
    float *out = job_output(job, FLOATS, n);
    job_float(job, a);
    for (size_t i = 0; i < n; i++)
        out[i] = a * x[i] + y[i];
}

static void saxpy(struct job *job, size_t n)
{
    scale_and_add(job, n);
    job_int(job, n);
    job_line(job, n, GROUP);
}

static void triad4(struct job *job, size_t n)
{
    scale_and_add(job, 4 * n);
    job_int(job, n);
    job_line(job, n / 4, GROUP / 2);
    job->work = n;
}

static void stencil(struct job *job, size_t n)
{
    int side = side_of(n);
    const float *in = job_floats(job, n, 0, 1);
    float *out = memcpy(job_output(job, FLOATS, n), in, n * sizeof *in);
    job_int(job, side);
    job_square(job, side);
    for (int y = 1; y < side - 1; y++)
        for (int i = y * side + 1; i < (y + 1) * side - 1; i++)
            out[i] = 0.6f * in[i] + 0.1f * (in[i - 1] + in[i + 1] + in[i - side] + in[i + side]);
}

static void convolution(struct job *job, size_t n)
{
    enum { RADIUS = 2, SPAN = 2 * RADIUS + 1 };
    int side = side_of(n);
    const float *in = job_floats(job, n, 0, 1), *weights = job_floats(job, SPAN * SPAN, -1, 1);
    float *out = job_output(job, FLOATS, n);
    job_int(job, side);
    job_int(job, RADIUS);
    job_square(job, side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            for (int tap = 0; tap < SPAN * SPAN; tap++) {
                int row = clamp(y + tap / SPAN - RADIUS, side - 1);
                int column = clamp(x + tap % SPAN - RADIUS, side - 1);
                out[y * side + x] += weights[tap] * in[row * side + column];
            }
}

static void matmul(struct job *job, size_t n)
{
    int side = side_of(n);
    const float *a = job_floats(job, n, 0, 1), *b = job_floats(job, n, 0, 1);
    float *c = job_output(job, FLOATS, n);
    job_int(job, side);
    job_square(job, side);
    job->work *= side;
    for (int row = 0; row < side; row++)
        for (int k = 0; k < side; k++)
            for (int column = 0; column < side; column++)
                c[row * side + column] += a[row * side + k] * b[k * side + column];
}

static void transpose(struct job *job, size_t n)
{
    int side = side_of(n);
    const float *in = job_floats(job, n, -100, 100);
    float *out = job_output(job, FLOATS, n);
    job_int(job, side);
    job_square(job, side);
    for (size_t i = 0; i < n; i++)
        out[i % side * side + i / side] = in[i];
}

static void reduction(struct job *job, size_t n)
{
    const float *in = job_floats(job, n, 0, 1);
    float *sums = job_output(job, FLOATS, n / GROUP);
    job_local(job, GROUP * sizeof *in);
    job_line(job, n, GROUP);
    for (size_t i = 0; i < n; i++)
        sums[i / GROUP] += in[i];
}

/* For kernels that rework each group's words in local memory. Returns a copy of the input. */
static uint32_t *words_by_group(struct job *job, size_t n)
{
    const uint32_t *in = job_words(job, n, UINT32_MAX);
    uint32_t *out = memcpy(job_output(job, WORDS, n), in, n * sizeof *in);
    job_local(job, GROUP * sizeof *in);
    job_line(job, n, GROUP);
    return out;
}

static void scan(struct job *job, size_t n)
{
    uint32_t *out = words_by_group(job, n);
    for (size_t i = 0; i < n; i++)
        out[i] += i % GROUP ? out[i - 1] : 0;
}

static void bitonic(struct job *job, size_t n)
{
    uint32_t *out = words_by_group(job, n);
    for (size_t i = 0; i < n; i += GROUP)
        qsort(out + i, GROUP, sizeof *out, compare_words);
}

static void histogram(struct job *job, size_t n)
{
    size_t count = 16 * n;
    const uint8_t *in = job_bytes(job, count);
    uint32_t *totals = job_output(job, WORDS, 256);
    job_int(job, count);
    job_line(job, n, GROUP);
    job->work = count;
    for (size_t i = 0; i < count; i++)
        totals[in[i]]++;
}

static void scatter_add(struct job *job, size_t n)
{
    enum { KEYS = 1 << 16 };
    const uint32_t *keys = job_words(job, n, KEYS), *values = job_words(job, n, 1000);
    uint32_t *sums = job_output(job, WORDS, KEYS);
    job_line(job, n, GROUP);
    for (size_t i = 0; i < n; i++)
        sums[keys[i]] += values[i];
}

static double normal_cdf(double d)
{
    return erfc(-d / M_SQRT2) / 2;
}

static void black_scholes(struct job *job, size_t n)
{
    const double rate = 0.02, volatility = 0.3;
    const float *spots = job_floats(job, n, 5, 30), *strikes = job_floats(job, n, 5, 30);
    const float *years = job_floats(job, n, 0.25f, 10);
    float *prices = job_output(job, FLOATS, n);
    job_line(job, n, GROUP);
    for (size_t i = 0; i < n; i++) {
        double spread = volatility * sqrt((double)years[i]);
        double d = (log((double)spots[i] / strikes[i]) + rate * years[i]) / spread + spread / 2;
        prices[i] =
            spots[i] * normal_cdf(d) - strikes[i] * exp(-rate * years[i]) * normal_cdf(d - spread);
    }
}

/* For kernels in which every work-item visits every element. */
static void all_pairs(struct job *job, int n)
{
    job_int(job, n);
    job_line(job, n, GROUP / 4);
    job->work *= n;
}

static void fourier(struct job *job, size_t size)
{
    int n = 4 * side_of(size);
    const float *samples = job_floats(job, n, -10, 10);
    float(*spectrum)[2] = job_output(job, FLOATS, 2 * n);
    all_pairs(job, n);
    for (int frequency = 0; frequency < n; frequency++)
        for (int t = 0; t < n; t++) {
            float angle = -2 * M_PI * (frequency * t % n) / n;
            spectrum[frequency][0] += samples[t] * cosf(angle) / n;
            spectrum[frequency][1] += samples[t] * sinf(angle) / n;
        }
}

static void nbody(struct job *job, size_t size)
{
    int n = 4 * side_of(size);
    float(*bodies)[4] = (void *)job_floats(job, 4 * n, 0, 1);
    float(*accelerations)[4] = job_output(job, FLOATS, 4 * n);
    all_pairs(job, n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            float offset[3], squared = 0.1f;
            for (int d = 0; d < 3; d++) {
                offset[d] = bodies[j][d] - bodies[i][d];
                squared += offset[d] * offset[d];
            }
            float pull = bodies[j][3] / (squared * sqrtf(squared) * n);
            for (int d = 0; d < 3; d++)
                accelerations[i][d] += offset[d] * pull;
        }
}

static void sparse(struct job *job, size_t n)
{
    uint32_t *starts = job_input(job, (n + 1) * sizeof *starts);
    for (size_t row = 0; row < n; row++)
        starts[row + 1] = starts[row] + 8 + random_below(&job->random, 17);
    const uint32_t *columns = job_words(job, starts[n], n);
    const float *values = job_floats(job, starts[n], -1, 1), *x = job_floats(job, n, -1, 1);
    float *y = job_output(job, FLOATS, n);
    job_line(job, n, GROUP);
    job->work = starts[n];
    for (size_t row = 0; row < n; row++)
        for (uint32_t i = starts[row]; i < starts[row + 1]; i++)
            y[row] += values[i] * x[columns[i]];
}

static void binary_search(struct job *job, size_t n)
{
    enum { ENTRIES = 10000, GAP = 7 };
    uint32_t *table = job_input(job, ENTRIES * sizeof *table);
    const uint32_t *keys = job_words(job, n, ENTRIES * GAP);
    uint32_t *places = job_output(job, WORDS, n);
    job_int(job, ENTRIES);
    job_line(job, n, GROUP);
    for (uint32_t i = 0; i < ENTRIES; i++)
        table[i] = i * GAP;
    for (size_t i = 0; i < n; i++)
        places[i] = (keys[i] + GAP - 1) / GAP;
}

static void mandelbrot(struct job *job, size_t n)
{
    enum { LIMIT = 128 };
    int side = side_of(n);
    float step = 2.5f / side;
    uint32_t *counts = job_output(job, WORDS, n);
    job_float(job, step);
    job_int(job, LIMIT);
    job_square(job, side);
    job->work = 0;
    for (size_t i = 0; i < n; i++) {
        size_t row = i / side, column = i % side;
        float re = column * step - 2, im = row * step - 1.25f;
        for (float x = 0, y = 0; counts[i] < LIMIT && x * x + y * y <= 4; counts[i]++) {
            float next = x * x - y * y + re;
            y = 2 * x * y + im;
            x = next;
        }
        job->work += counts[i];
    }
}

static void collatz(struct job *job, size_t n)
{
    const uint32_t *starts = job_words(job, n, 100000); /* no chain from these passes 32 bits */
    uint32_t *lengths = job_output(job, WORDS, n);
    job_line(job, n, GROUP);
    job->work = 0;
    for (size_t i = 0; i < n; i++) {
        for (uint32_t value = starts[i]; value > 1; lengths[i]++)
            value = value % 2 ? 3 * value + 1 : value / 2;
        job->work += lengths[i];
    }
}

static void hash64(struct job *job, size_t n)
{
    enum { ROUNDS = 32 };
    const uint64_t *keys = job_bytes(job, n * sizeof *keys);
    uint64_t *hashes = memcpy(job_output(job, WORDS, 2 * n), keys, n * sizeof *keys);
    job_int(job, ROUNDS);
    job_line(job, n, GROUP);
    job->work *= ROUNDS;
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < n; i++) {
            uint64_t x = hashes[i] + round;
            x = (x ^ x >> 33) * 0xff51afd7ed558ccd;
            hashes[i] = x ^ (x << 21 | x >> 43);
        }
}

static void median(struct job *job, size_t n)
{
    uint32_t window[9];
    const uint32_t *in = job_words(job, n + COUNT(window), UINT32_MAX);
    uint32_t *out = job_output(job, WORDS, n);
    job_line(job, n, GROUP);
    for (size_t i = 0; i < n; i++) {
        qsort(memcpy(window, in + i, sizeof window), COUNT(window), sizeof *in, compare_words);
        out[i] = window[COUNT(window) / 2];
    }
}

static void oscillator(struct job *job, size_t n)
{
    enum { STEPS = 64 };
    const double dt = 0.01, damping = 0.1;
    const float *stiffnesses = job_floats(job, n, 1, 50);
    double *positions = job_output(job, DOUBLES, n);
    job_int(job, STEPS);
    job_line(job, n, GROUP);
    job->work *= STEPS;
    for (size_t i = 0; i < n; i++) {
        double x = 1, v = 0;
        for (int step = 0; step < STEPS; step++) {
            double mid_x = x + dt / 2 * v, mid_v = v - dt / 2 * (stiffnesses[i] * x + damping * v);
            x += dt * mid_v;
            v -= dt * (stiffnesses[i] * mid_x + damping * mid_v);
        }
        positions[i] = x;
    }
}

static void blend(struct job *job, size_t n)
{
    const float gain = 1.25f;
    const uint8_t *front = job_bytes(job, 4 * n), *back = job_bytes(job, 4 * n);
    uint8_t *out = job_output(job, ROUNDED_BYTES, 4 * n);
    job_float(job, gain);
    job_line(job, n, GROUP);
    for (size_t i = 0; i < 4 * n; i++) {
        float alpha = front[i | 3] / 255.0f;
        out[i] = clamp(lrintf(gain * (back[i] + (front[i] - back[i]) * alpha)), UINT8_MAX);
    }
}

static void kmeans(struct job *job, size_t n)
{
    enum { FEATURES = 6, CENTRES = 16 };
    int(*points)[FEATURES] = (void *)job_words(job, n * FEATURES, 1000);
    int(*centres)[FEATURES] = (void *)job_words(job, CENTRES * FEATURES, 1000);
    int *nearest = job_output(job, WORDS, n);
    job_int(job, CENTRES);
    job_line(job, n, GROUP);
    for (size_t i = 0; i < n; i++)
        for (int c = 0, least = INT_MAX; c < CENTRES; c++) {
            int distance = 0;
            for (int f = 0; f < FEATURES; f++)
                distance += (points[i][f] - centres[c][f]) * (points[i][f] - centres[c][f]);
            if (distance < least) {
                least = distance;
                nearest[i] = c;
            }
        }
}

static void gemv(struct job *job, size_t n)
{
    enum { COLUMNS = 256, SMALL_GROUP = 16 };
    size_t rows = n / COLUMNS < SMALL_GROUP ? SMALL_GROUP : n / COLUMNS;
    const float *matrix = job_floats(job, rows * COLUMNS, 0, 1),
                *x = job_floats(job, COLUMNS, 0, 1);
    float *y = job_output(job, FLOATS, rows);
    job_int(job, COLUMNS);
    job_line(job, rows, SMALL_GROUP);
    job->work = rows * COLUMNS;
    for (size_t i = 0; i < rows * COLUMNS; i++)
        y[i / COLUMNS] += matrix[i] * x[i % COLUMNS];
}

static void chacha(struct job *job, size_t n)
{
    static const unsigned turns[] = {16, 12, 8, 7};
    const uint32_t *seeds = job_words(job, n, UINT32_MAX);
    uint32_t *out = job_output(job, WORDS, n);
    job_line(job, n, GROUP);
    for (size_t item = 0; item < n; item++) {
        uint32_t x[4][4];
        for (unsigned i = 0; i < 16; i++)
            x[i / 4][i % 4] = seeds[item] + i;
        for (unsigned step = 0; step < 20 * 4 * 4; step++) {
            unsigned slant = step / 16 % 2, column = step / 4 % 4, sum = step % 2 * 2,
                     other = 3 - sum;
            uint32_t *a = &x[sum][(column + sum * slant) % 4],
                     *c = &x[other][(column + other * slant) % 4];
            *a += x[sum + 1][(column + (sum + 1) * slant) % 4];
            *c = (*c ^ *a) << turns[step % 4] | (*c ^ *a) >> (32 - turns[step % 4]);
        }
        for (unsigned i = 0; i < 16; i++)
            out[item] ^= x[i / 4][i % 4];
    }
}

const struct workload workloads[] = {
    {"saxpy", "element", saxpy, 1 << 22},
    {"triad4", "vector", triad4, 1 << 20},
    {"stencil", "cell", stencil, 1 << 22},
    {"convolution", "pixel", convolution, 1 << 18},
    {"matmul_naive", "product", matmul, 1 << 16},
    {"matmul_tiled", "product", matmul, 1 << 16},
    {"transpose", "element", transpose, 1 << 20},
    {"reduction", "element", reduction, 1 << 20},
    {"scan", "element", scan, 1 << 20},
    {"bitonic", "key", bitonic, 1 << 18},
    {"histogram", "byte", histogram, 1 << 18},
    {"scatter_add", "element", scatter_add, 1 << 20},
    {"black_scholes", "option", black_scholes, 1 << 20},
    {"fourier", "term", fourier, 1 << 16},
    {"nbody", "pair", nbody, 1 << 18},
    {"sparse", "entry", sparse, 1 << 18},
    {"binary_search", "key", binary_search, 1 << 18},
    {"mandelbrot", "step", mandelbrot, 1 << 18},
    {"collatz", "step", collatz, 1 << 16},
    {"hash64", "round", hash64, 1 << 18},
    {"median", "window", median, 1 << 18},
    {"oscillator", "step", oscillator, 1 << 16},
    {"blend", "pixel", blend, 1 << 20},
    {"kmeans", "point", kmeans, 1 << 18},
    {"gemv", "product", gemv, 1 << 22},
    {"chacha", "block", chacha, 1 << 16},
    {0},
};
