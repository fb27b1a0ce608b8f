/* Operands that find the faults of maths functions. Uniformly random bits seldom do: they miss the
 * narrow bands where a result overflows, turns subnormal or nearly cancels. */
#include "tests/maths/maths.h"
#include "tests/support/host.h"

#include <limits.h>
#include <math.h>

long double ulp_of(long double x, const struct format *format)
{
    int exponent = ilogbl(x), lowest = 2 - format->max_exponent;
    return ldexpl(1, (exponent < lowest ? lowest : exponent) - format->digits + 1);
}

double round_to(long double x, const struct format *format)
{
    if (!isfinite(x))
        return x;
    long double ulp = ulp_of(x, format), rounded = rintl(x / ulp) * ulp;
    return ilogbl(rounded) >= format->max_exponent ? copysign(INFINITY, x) : (double)rounded;
}

enum { SPECIALS = 2 * 14 };

static long double special(unsigned index, const struct format *format)
{
    long double least = ulp_of(0, format), normal = ldexpl(1, 2 - format->max_exponent);
    long double top = ldexpl(1, format->max_exponent), epsilon = ulp_of(1, format);
    const long double values[SPECIALS / 2] = {
        0,
        least,
        normal - least,
        normal,
        0.5 - epsilon / 4,
        0.5,
        1,
        1.5,
        2,
        3,
        1 / epsilon + 1,
        top - top * epsilon / 2,
        INFINITY,
        NAN,
    };
    return index % 2 ? -values[index / 2] : values[index / 2];
}

static long double fraction(struct random *random)
{
    return random_bits(random) * 0x1p-64L;
}

static long double between(long double low, long double high, struct random *random)
{
    return low + (high - low) * fraction(random);
}

static long double either_sign(long double x, struct random *random)
{
    return random_chance(random, 50) ? x : -x;
}

/* Anywhere from a fraction of an ULP to half of x away. */
static long double near(long double x, const struct format *format, struct random *random)
{
    return x +
           x * ldexpl(between(-0.5, 0.5, random), -(int)random_below(random, format->digits + 2));
}

/* The logarithm of the largest, the least normal or the least number. */
static long double extreme_log2(const struct format *format, struct random *random)
{
    const int exponents[] = {format->max_exponent, format->max_exponent + 1,
                             format->max_exponent - 2, format->max_exponent + format->digits - 3};
    return exponents[random_below(random, COUNT(exponents))];
}

/* Where some function's result, or a square on the way to it, leaves the range. */
static long double edge(const struct format *format, struct random *random)
{
    long double bits = extreme_log2(format, random), gamma = 2;
    switch (random_below(random, 7)) {
    case 0:
        return bits;
    case 1:
        return bits * M_LN2l;
    case 2:
        return bits * M_LN2l / M_LN10l;
    case 3:
        return sqrtl(bits * M_LN2l);
    case 4:
        return exp2l(either_sign(bits, random) / 2);
    case 5:
        return exp2l(either_sign(bits, random));
    default:
        while (lgamma(gamma) < bits * M_LN2l)
            gamma *= 1.25;
        return gamma * between(0.75, 1.05, random);
    }
}

static long double magnitude(const struct format *format, struct random *random)
{
    int top = format->max_exponent;
    switch (random_below(random, 8)) {
    case 0:
        return exp2l(between(2 - top - format->digits, top, random));
    case 1:
        return exp2l(between(-format->digits, format->digits + 8, random));
    case 2:
        return fraction(random);
    case 3:
        return between(0, 1 << random_below(random, 11), random);
    case 4:
        return near(random_below(random, 2 << random_below(random, 9)) * 0.5L, format, random);
    case 5:
        return near(M_PI_2l * (random_bits(random) >> (24 + random_below(random, 40))), format,
                    random);
    case 6:
        return near(edge(format, random), format, random);
    default:
        return random_chance(random, 20) ? special(random_below(random, SPECIALS), format)
                                         : near(1, format, random);
    }
}

static double operand(const struct format *format, struct random *random)
{
    return round_to(either_sign(magnitude(format, random), random), format);
}

static struct sample random_sample(const struct format *format, struct random *random)
{
    struct sample s = {.x = operand(format, random)};
    s.y = operand(format, random);
    s.z = operand(format, random);
    s.n = (int32_t)random_bits(random) >> random_below(random, 32);
    if (random_chance(random, 20)) { /* a power that stays in range, or just fails to */
        long double bits = random_chance(random, 50) ? 1 : fraction(random);
        bits = either_sign(bits * extreme_log2(format, random), random) / log2l(fabs(s.x));
        s.y = round_to(bits, format);
        s.n = fabsl(bits) < INT_MAX ? truncl(bits) : INT_MIN;
    } else if (random_chance(random, 30)) { /* a quotient near a whole or half number */
        s.y = round_to(near(2.0L * s.x / (s.n + !s.n), format, random), format);
        s.z = round_to(near(-s.x * s.y, format, random), format);
    } else if (random_chance(random,
                             20)) { /* a product that a tiny addend decides the rounding of */
        s.y = 1.5;
        s.z = round_to(ldexpl(s.z, -2 * format->digits), format);
    }
    return s;
}

void make_samples(struct sample *samples, size_t count, const struct format *format,
                  struct random *random)
{
    static const int integers[] = {0, 1, -1, 2, -2, 3, -3, INT_MAX, INT_MIN};
    for (size_t i = 0; i < count; i++) {
        samples[i] = random_sample(format, random);
        if (i >= SPECIALS * SPECIALS)
            continue;
        samples[i].x = special(i / SPECIALS, format);
        samples[i].y = special(i % SPECIALS, format);
        samples[i].n = integers[i % COUNT(integers)];
    }
}
