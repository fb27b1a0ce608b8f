/* The references: the C library in long double, and the specification's words for what C lacks. */
#include "tests/maths/maths.h"
#include "tests/support/host.h"

#include <limits.h>
#include <math.h>

static long double lesser(long double x, long double y)
{
    return y < x || isnan(x) ? y : x;
}

static int low_quotient(long double x, long double y)
{
    long double rest = remainderl(x, y);
    return isnan(rest) ? 0 : (int)rintl((fmodl(x, 128 * y) - rest) / y) % 128;
}

static long double past_floor(long double x, const struct format *format)
{
    if (x == 0 || !isfinite(x))
        return isnan(x) ? x : copysignl(0, x);
    return fminl(x - floorl(x), 1 - ulp_of(0.5, format));
}

static long double next_after(long double x, long double y, const struct format *format)
{
    if (isunordered(x, y) || x == y)
        return x == y ? y : NAN;
    if (isinf(x))
        x = copysignl(ldexpl(1, format->max_exponent), x);
    long double next = x + copysignl(ulp_of(nextafterl(x, y), format), y - x);
    return next == 0 ? copysignl(0, x) : round_to(next, format);
}

static long double sine_pi(long double x)
{
    long double turn = remainderl(x, 2);
    if (fabsl(turn) > 0.5)
        turn = copysignl(1, turn) - turn;
    return turn == 0 ? copysignl(0, x) : sinl(M_PIl * turn);
}

static long double cosine_pi(long double x)
{
    return sinl(M_PIl * (0.5 - fabsl(remainderl(x, 2))));
}

static long double real_power(long double x, long double y)
{
    return isnan(y * logl(x)) ? NAN : powl(fabsl(x), y);
}

/* The long double's own error in 1/n is undone by a step of Newton's method. */
static long double root(long double x, int n)
{
    if (n == 0 || (x < 0 && n % 2 == 0))
        return NAN;
    long double size = powl(fabsl(x), 1.0L / n);
    if (isnormal(size))
        size += size * (fabsl(x) / powl(size, n) - 1) / n;
    return n % 2 ? copysignl(size, x) : size;
}

static int gamma_sign(long double x)
{
    return !(x <= 0) ? 1 : x == floorl(x) ? 0 : signbit(tgammal(x)) ? -1 : 1;
}

static long double length(long double x, long double y, long double z)
{
    return sqrtl(x * x + y * y + z * z);
}

static long double direction(long double x, long double y, long double z)
{
    long double size = length(x, y, z);
    if (isinf(size))
        return copysignl(!!isinf(x), x) / length(!!isinf(x), !!isinf(y), !!isinf(z));
    return size == 0 ? x : x / size;
}

#define NAMED_BY(line) PASTE(reference_, line)
#define PASTE(a, b) a##b

#define FORMULA(source, value, ...)                                                            \
    static long double NAMED_BY(__LINE__)(const struct sample *sample,                         \
                                          __attribute__((unused)) const struct format *format) \
    {                                                                                          \
        __attribute__((unused)) long double x = sample->x, y = sample->y, z = sample->z;       \
        __attribute__((unused)) int n = (int)sample->n;                                        \
        return value;                                                                          \
    }
#include "tests/maths/formulas.def"

const struct formula formulas[] = {
#define FORMULA(source, value, in_half, otherwise, ...) \
    {#source, NAMED_BY(__LINE__), in_half, otherwise, __VA_ARGS__ + 0},
#include "tests/maths/formulas.def"
};
const size_t formula_count = COUNT(formulas);
