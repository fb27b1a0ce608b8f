/* Short formulas for the commonest maths functions, on their common operands. Each gives NaN for
 * any other, which leaves that lane to SLEEF. They have no branches and no tables, so they
 * vectorise in place, and their every rounding is written, so all paths give the same bits.
 *
 * functions.c includes this once for each type, with BITS defined as 32 or 64. */
#include "sim/simd/terms.h"

#define REAL LW_PASTE(real_, BITS)
#define WORD LW_PASTE(lw_bits_, BITS)
#define TYPED(name) LW_PASTE(name##_, BITS)
#define FORMULA(name) LW_INLINE REAL TYPED(formula_##name)(REAL x, __attribute__((unused)) REAL y)
#define USE(name, x) TYPED(formula_##name)(x, 0)

#define EITHER(narrow, wide) _Generic((REAL)0, float: (narrow), double: (wide))
#define FMA(a, b, c) EITHER(fmaf, fma)(a, b, c)
#define ABS(x) EITHER(fabsf, fabs)(x)
#define FROM_BITS(bits) LW_REINTERPRET(REAL, WORD, bits)
#define SIGN_OF(x) (LW_BITS(x) & LW_BITS((REAL) - 0.0))
#define FLIP(x, sign) FROM_BITS(LW_BITS(x) ^ (sign))
#define ONLY_IF(condition, value) TYPED(choose)(condition, value, NAN)
#define POLYNOMIAL(name, x) \
    TYPED(polynomial)(TYPED(name##_terms), sizeof TYPED(name##_terms) / sizeof(REAL), x)

#define FRACTION_BITS EITHER(23, 52)
#define ROUNDER EITHER(0x1.8p23F, 0x1.8p52) /* adding it leaves a whole number in the low bits */
#define LARGEST_LOG EITHER(87, 708)         /* whose exponential and its reciprocal are normal */
#define LN2_HIGH EITHER(0x1.62e4p-1F, 0x1.62e42fefa38p-1) /* exact times any exponent */
#define LN2_LOW EITHER(0x1.7f7d1cp-20F, 0x1.ef35793c7673p-45)

/* By bits, since the C compiler makes branches of `?:` and then works on each side apart. */
LW_INLINE REAL TYPED(choose)(bool condition, REAL a, REAL b)
{
    return FROM_BITS(LW_BITS(b) ^ LW_WHERE(WORD, condition, LW_BITS(a) ^ LW_BITS(b)));
}

LW_INLINE REAL TYPED(polynomial)(const REAL *terms, size_t count, REAL x)
{
    REAL sum = terms[0];
#pragma GCC unroll 20
    for (size_t i = 1; i < count; i++)
        sum = FMA(sum, x, terms[i]);
    return sum;
}

FORMULA(none)
{
    (void)x;
    return NAN;
}

/* Exponentials: e^x is 2^n e^r, where r is x - n ln 2. `rounded` is n + ROUNDER. */

LW_INLINE REAL TYPED(scale)(REAL x, REAL rounded)
{
    return FROM_BITS(LW_BITS(x) + (LW_BITS(rounded) << FRACTION_BITS));
}

LW_INLINE REAL TYPED(less_octaves)(REAL x, REAL rounded)
{
    return FMA(ROUNDER - rounded, LN2_LOW, FMA(ROUNDER - rounded, LN2_HIGH, x));
}

LW_INLINE REAL TYPED(exp_of_parts)(REAL r, REAL rounded)
{
    return TYPED(scale)(FMA(FMA(POLYNOMIAL(exp, r), r, 1), r, 1), rounded);
}

LW_INLINE REAL TYPED(exp_in_range)(REAL x)
{
    REAL rounded = FMA(x, M_LOG2E, ROUNDER);
    return TYPED(exp_of_parts)(TYPED(less_octaves)(x, rounded), rounded);
}

/* Far below the range is 0, which the tail of any bell curve meets. */
LW_INLINE REAL TYPED(exp_or_limit)(REAL x, REAL value)
{
    return TYPED(choose)(x < EITHER(-105, -746), 0, ONLY_IF(ABS(x) < LARGEST_LOG, value));
}

FORMULA(exp)
{
    return TYPED(exp_or_limit)(x, TYPED(exp_in_range)(x));
}

FORMULA(exp2)
{
    REAL rounded = x + ROUNDER, r = (x - (rounded - ROUNDER)) * (REAL)M_LN2;
    return TYPED(exp_or_limit)(x * (REAL)M_LN2, TYPED(exp_of_parts)(r, rounded));
}

LW_INLINE REAL TYPED(expm1_in_range)(REAL x)
{
    REAL rounded = FMA(x, M_LOG2E, ROUNDER), r = TYPED(less_octaves)(x, rounded);
    REAL power = TYPED(scale)(1, rounded);
    return FMA(power, FMA(r * r, POLYNOMIAL(exp, r), r), power - 1);
}

FORMULA(expm1)
{
    return ONLY_IF(ABS(x) < LARGEST_LOG, FLIP(ABS(TYPED(expm1_in_range)(x)), SIGN_OF(x)));
}

FORMULA(sinh)
{
    REAL t = TYPED(expm1_in_range)(ABS(x));
    return ONLY_IF(ABS(x) < LARGEST_LOG, FLIP((t + t / (t + 1)) / 2, SIGN_OF(x)));
}

FORMULA(cosh)
{
    REAL t = TYPED(exp_in_range)(ABS(x));
    return ONLY_IF(ABS(x) < LARGEST_LOG, (t + 1 / t) / 2);
}

FORMULA(tanh)
{
    REAL t = TYPED(expm1_in_range)(2 * ABS(x));
    return FLIP(TYPED(choose)(ABS(x) > 20, 1, t / (t + 2)), SIGN_OF(x));
}

/* Logarithms: x is 2^k (1 + f), with 1 + f between the roots of 1/2 and 2, and log(1 + f) is
 * 2 atanh(s), where s is f / (2 + f). */

LW_INLINE bool TYPED(is_positive_normal)(REAL x)
{
    WORD least = (WORD)1 << FRACTION_BITS;
    return LW_BITS(x) - least < LW_BITS((REAL)INFINITY) - least;
}

LW_INLINE WORD TYPED(from_root_half)(REAL x)
{
    return LW_BITS(x) + (LW_BITS((REAL)1) - LW_BITS((REAL)M_SQRT1_2));
}

LW_INLINE REAL TYPED(octaves)(REAL x)
{
    return FROM_BITS(LW_BITS(ROUNDER) + (TYPED(from_root_half)(x) >> FRACTION_BITS)) -
           (ROUNDER + EITHER(127, 1023));
}

LW_INLINE REAL TYPED(past_octaves)(REAL x)
{
    WORD fraction = TYPED(from_root_half)(x) & (((WORD)1 << FRACTION_BITS) - 1);
    return FROM_BITS(fraction + LW_BITS((REAL)M_SQRT1_2)) - 1;
}

/* 2 s is f - s f, so the rounding of s hardly shows. */
LW_INLINE REAL TYPED(log_past_octaves)(REAL x)
{
    REAL f = TYPED(past_octaves)(x), s = f / (2 + f);
    return FMA(s, FMA(s * s, POLYNOMIAL(log, s * s), -f), f);
}

FORMULA(log)
{
    return ONLY_IF(TYPED(is_positive_normal)(x),
                   FMA(TYPED(octaves)(x), M_LN2, TYPED(log_past_octaves)(x)));
}

FORMULA(log2)
{
    return ONLY_IF(TYPED(is_positive_normal)(x),
                   FMA(TYPED(log_past_octaves)(x), M_LOG2E, TYPED(octaves)(x)));
}

/* e^(y log x), with each step kept as a high and a low part. That is close enough for a power that
 * the type can hold, such as pow(10, 3), to come out exactly. */
FORMULA(pow)
{
    REAL k = TYPED(octaves)(x), f = TYPED(past_octaves)(x), divisor = 2 + f, inverse = 1 / divisor;
    REAL s = f * inverse, z = s * s;
    REAL s_low = FMA(s, divisor - 2 - f, FMA(-s, divisor, f)) * inverse;
    REAL rest = FMA(s * z, POLYNOMIAL(log, z), FMA(k, LN2_LOW, s_low * FMA(z, 2, 2)));
    REAL lead = FMA(k, LN2_HIGH, 2 * s);
    rest += FMA(k, LN2_HIGH, -lead) + 2 * s;
    REAL logarithm = lead + rest, t = y * logarithm;
    REAL t_low = FMA(y, lead - logarithm + rest, FMA(y, logarithm, -t));

    REAL rounded = FMA(t, M_LOG2E, ROUNDER);
    REAL r_high = FMA(ROUNDER - rounded, LN2_HIGH, t),
         r_low = FMA(ROUNDER - rounded, LN2_LOW, t_low);
    REAL r = r_high + r_low, high = 1 + r_high;
    REAL power = high + (1 - high + r_high + FMA(r * r, POLYNOMIAL(exp, r), r_low));
    REAL value = TYPED(exp_or_limit)(t, TYPED(scale)(power, rounded));
    return TYPED(choose)((LW_BITS(x) == 0) & (y > 0), 0,
                         ONLY_IF(TYPED(is_positive_normal)(x) & (ABS(y) <= 128), value));
}

/* One step of Newton's method, from e^(log(x) / 3). Its residue must stay normal. */
FORMULA(cbrt)
{
    REAL root = TYPED(exp_in_range)(USE(log, ABS(x)) * (1 / (REAL)3)), square = root * root;
    root += FMA(-square, root, ABS(x)) / (3 * square);
    return ONLY_IF((ABS(x) > EITHER(1e-25F, 1e-280)) & (ABS(x) < (REAL)INFINITY),
                   FLIP(root, SIGN_OF(x)));
}

FORMULA(hypot)
{
    REAL square = FMA(x, x, y * y);
    return ONLY_IF((square > EITHER(1e-25F, 1e-280)) & (square < (REAL)INFINITY),
                   EITHER(sqrtf, sqrt)(square));
}

/* Sines: that of x is plus or minus that of x - n pi, which is within a quarter turn of 0. */

LW_INLINE REAL TYPED(near_sine)(REAL r)
{
    REAL z = r * r, sine = FMA(r * z, POLYNOMIAL(sin, z), r);
    return TYPED(choose)(ABS(sine) > 1, FLIP((REAL)1, SIGN_OF(r)), sine);
}

/* The sine of x - half_turns pi, with its sign changed if `rounded` is odd. */
LW_INLINE REAL TYPED(turned_sine)(REAL x, REAL half_turns, REAL rounded)
{
    REAL r = FMA(half_turns, EITHER(-0x1.921fb6p1F, -0x1.921fb54442d18p1), x);
    r = FMA(half_turns, EITHER(0x1.777a5cp-24F, -0x1.1a62633145c07p-53), r);
    r = FMA(half_turns, EITHER(0x1.ee59dap-49F, 0x1.f1976b7ed8fbcp-109), r);
    return ONLY_IF(x < EITHER(0x1p18F, 0x1p30),
                   FLIP(TYPED(near_sine)(r), LW_BITS(rounded) << (BITS - 1)));
}

FORMULA(sin)
{
    REAL rounded = FMA(ABS(x), M_1_PI, ROUNDER);
    return FLIP(TYPED(turned_sine)(ABS(x), rounded - ROUNDER, rounded), SIGN_OF(x));
}

FORMULA(cos)
{
    REAL rounded = FMA(ABS(x), M_1_PI, 0.5) + ROUNDER;
    return TYPED(turned_sine)(ABS(x), rounded - ROUNDER - (REAL)0.5, rounded);
}

FORMULA(sinpi)
{
    REAL folded = TYPED(choose)(ABS(x) > (REAL)0.5, 1 - ABS(x), ABS(x));
    return FLIP(TYPED(near_sine)(folded * (REAL)M_PI), SIGN_OF(x));
}

/* The error function has one formula up to 3/4, and its complement another from there. */

LW_INLINE REAL TYPED(erfc_tail)(REAL x)
{
    REAL inverse = 1 / (x + 4), square = x * x;
    REAL value = POLYNOMIAL(erfc, (x - 4) * inverse) * inverse * TYPED(exp_in_range)(-square);
    return FMA(value, FMA(-x, x, square), value);
}

FORMULA(erf)
{
    REAL far = TYPED(choose)(ABS(x) > 6, 1, 1 - TYPED(erfc_tail)(ABS(x)));
    REAL value =
        TYPED(choose)(ABS(x) < (REAL)0.75, x * POLYNOMIAL(erf, x * x), FLIP(far, SIGN_OF(x)));
    return ONLY_IF(x == x, value);
}

FORMULA(erfc)
{
    REAL tail = TYPED(erfc_tail)(ABS(x)), far = TYPED(choose)(x < 0, 2 - tail, tail);
    REAL value = TYPED(choose)(ABS(x) < (REAL)0.75, FMA(-x, POLYNOMIAL(erf, x * x), 1), far);
    return ONLY_IF(ABS(x) < EITHER(9, 26), value);
}

/* Remainders are exact, given a quotient that is nearly right. A rounded one may be 1 too many. */

FORMULA(fmod)
{
    REAL quotient = ABS(x / y), rest = FMA(ROUNDER - (quotient + ROUNDER), ABS(y), ABS(x));
    rest = TYPED(choose)(rest < 0, rest + ABS(y), rest);
    return ONLY_IF(quotient < ROUNDER / 4, FLIP(rest, SIGN_OF(x)));
}

FORMULA(remainder)
{
    REAL quotient = ABS(x / y), rest = FMA(ROUNDER - (quotient + ROUNDER), ABS(y), ABS(x));
    return ONLY_IF((quotient < ROUNDER / 4) & (2 * ABS(rest) < ABS(y)), FLIP(rest, SIGN_OF(x)));
}

#undef BITS
