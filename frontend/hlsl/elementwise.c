/* The intrinsics that work component by component, on arguments of one type. Each is written for
 * scalars. */
#include "frontend/hlsl/parser.h"

#include <float.h>

#define FORMULA(name) static lw_datum name(lw_parser *parser, const lw_datum *x)

static lw_datum apply(lw_parser *parser, const char *name, lw_datum x)
{
    return lw_apply(parser->shader, name, x.type, &x, 1);
}

/* Constants stay constants, for the lengths of arrays. */
static lw_datum extreme(lw_parser *parser, lw_datum a, lw_datum b, bool is_greater)
{
    if (a.type->kind == LW_DATA_REAL)
        return LW_CALL(parser->shader, is_greater ? "fmax" : "fmin", a.type, a, b);
    if (LLVMIsConstant(a.llvm) && LLVMIsConstant(b.llvm))
        return lw_choose(parser->shader, LW_OPERATE(a, is_greater ? ">" : "<", b), a, b);
    return LW_CALL(parser->shader, is_greater ? "max" : "min", a.type, a, b);
}

FORMULA(minimum)
{
    return extreme(parser, x[0], x[1], false);
}

FORMULA(maximum)
{
    return extreme(parser, x[0], x[1], true);
}

FORMULA(clamp)
{
    return extreme(parser, maximum(parser, x), x[2], false);
}

FORMULA(saturate)
{
    return clamp(parser,
                 (lw_datum[]){x[0], lw_real_number(x->type, 0), lw_real_number(x->type, 1)});
}

FORMULA(absolute)
{
    return x->type->kind == LW_DATA_REAL ? apply(parser, "fabs", x[0])
           : x->type->kind == LW_DATA_SIGNED
               ? extreme(parser, x[0], lw_operate_on_one(parser, '-', x[0]), true)
               : x[0];
}

FORMULA(sign)
{
    lw_datum zero = lw_whole_number(x->type, 0), is_positive = LW_OPERATE(x[0], ">", zero);
    return LW_OPERATE(is_positive, "-", LW_OPERATE(x[0], "<", zero));
}

/* Direct3D's maths takes a subnormal float for a zero of its sign. */
static lw_datum flushed(lw_parser *parser, lw_datum x)
{
    if (x.type->llvm != parser->shader->float_type->llvm)
        return x;
    lw_datum is_tiny = LW_OPERATE(absolute(parser, &x), "<", lw_real_number(x.type, FLT_MIN));
    return lw_choose(parser->shader, is_tiny, LW_OPERATE(x, "*", lw_real_number(x.type, 0)), x);
}

FORMULA(multiply_add)
{
    return flushed(parser, LW_OPERATE(LW_OPERATE(x[0], "*", x[1]), "+", x[2]));
}

FORMULA(reciprocal)
{
    return LW_OPERATE(lw_real_number(x->type, 1), "/", x[0]);
}

FORMULA(interpolate)
{
    return LW_OPERATE(x[0], "+", LW_OPERATE(x[2], "*", LW_OPERATE(x[1], "-", x[0])));
}

FORMULA(scale)
{
    return LW_OPERATE(x[0], "*", apply(parser, "exp2", x[1]));
}

/* The mantissa has no sign. */
FORMULA(mantissa)
{
    lw_operand exponent = lw_temporary(parser, parser->shader->int_type);
    return LW_CALL(parser->shader, "frexp", x->type, absolute(parser, x), exponent.pointer);
}

FORMULA(exponent)
{
    lw_operand place = lw_temporary(parser, parser->shader->int_type);
    LW_CALL(parser->shader, "frexp", x->type, x[0], place.pointer);
    return lw_fetch_as(parser, place, x->type);
}

FORMULA(signed_fraction)
{
    return LW_OPERATE(x[0], "-", apply(parser, "trunc", x[0]));
}

FORMULA(is_nan)
{
    return LW_OPERATE(x[0], "!=", x[0]);
}

FORMULA(is_infinite)
{
    return LW_OPERATE(absolute(parser, x), "==", lw_real_number(x->type, __builtin_inf()));
}

FORMULA(is_finite)
{
    return LW_OPERATE(absolute(parser, x), "<", lw_real_number(x->type, __builtin_inf()));
}

FORMULA(both)
{
    return LW_OPERATE(x[0], "&&", x[1]);
}

FORMULA(either)
{
    return LW_OPERATE(x[0], "||", x[1]);
}

FORMULA(count_bits)
{
    return lw_cast(parser->shader, apply(parser, "popcount", x[0]), parser->shader->uint_type);
}

static lw_datum find_bit(lw_parser *parser, const char *name, lw_datum value)
{
    return lw_apply(parser->shader, name, parser->shader->uint_type, &value, 1);
}

FORMULA(highest_bit)
{
    return find_bit(parser, "find_msb", x[0]);
}

FORMULA(lowest_bit)
{
    return find_bit(parser, "find_lsb", x[0]);
}

FORMULA(from_half_bits)
{
    struct lw_shader *shader = parser->shader;
    lw_datum bits = lw_convert_implicitly(parser, x[0], shader->uint_type);
    bits = lw_cast(shader, bits, lw_scalar_type(parser, LW_DATA_UNSIGNED, 16));
    return lw_cast(shader, lw_reinterpret(shader, bits, shader->half_type), shader->float_type);
}

/* Direct3D has this one round towards zero. */
FORMULA(to_half_bits)
{
    struct lw_shader *shader = parser->shader;
    lw_datum half = LW_CALL(shader, "convert_half_rtz", shader->half_type,
                            lw_cast(shader, x[0], shader->float_type));
    return lw_cast(shader,
                   lw_reinterpret(shader, half, lw_scalar_type(parser, LW_DATA_UNSIGNED, 16)),
                   shader->uint_type);
}

FORMULA(join_double)
{
    struct lw_shader *shader = parser->shader;
    lw_datum words = lw_from_scalars(parser, lw_vector_type(shader->uint_type, 2), x);
    return lw_reinterpret(shader, words, lw_scalar_type(parser, LW_DATA_REAL, 64));
}

FORMULA(identity)
{
    (void)parser;
    return x[0];
}

struct formula {
    lw_datum (*emit)(lw_parser *parser, const lw_datum *x);
    const char *shared; /* or else a function of lw_apply */
    bool flushes;       /* its argument */
};

static const struct row {
    const char *names;
    unsigned inputs;
    enum lw_domain domain;
    struct formula result; /* if it does not exist, lw_apply's function of the same name */
    struct formula outputs[2];
} rows[] = {
    {" ceil cos cosh acos exp exp2 floor trunc ", 1, .domain = LW_SHORT_REALS},
    {" asin atan degrees log log10 log2 radians rsqrt sin sinh sqrt tan tanh ", 1, LW_SHORT_REALS,
     .result.flushes = true},
    {" atan2 fmod pow step ", 2, .domain = LW_SHORT_REALS},
    {" smoothstep ", 3, .domain = LW_SHORT_REALS},
    {" fma ", 3, .domain = LW_REALS},
    {" round ", 1, LW_SHORT_REALS, .result.shared = "rint"},
    {" frac ", 1, LW_SHORT_REALS, .result.shared = "fract"},
    {" reversebits ", 1, LW_INTEGERS, .result.shared = "bit_reverse"},
    {" min ", 2, LW_NUMBERS, .result.emit = minimum},
    {" max ", 2, LW_NUMBERS, .result.emit = maximum},
    {" clamp ", 3, LW_NUMBERS, .result.emit = clamp},
    {" saturate ", 1, LW_REALS, .result.emit = saturate},
    {" abs ", 1, LW_NUMBERS, .result.emit = absolute},
    {" sign ", 1, LW_NUMBERS, .result.emit = sign},
    {" mad ", 3, LW_NUMBERS, .result.emit = multiply_add},
    {" rcp ", 1, LW_REALS, .result.emit = reciprocal},
    {" lerp ", 3, LW_SHORT_REALS, .result.emit = interpolate},
    {" ldexp ", 2, LW_SHORT_REALS, .result.emit = scale},
    {" isnan ", 1, LW_REALS, .result.emit = is_nan},
    {" isinf ", 1, LW_REALS, .result.emit = is_infinite},
    {" isfinite ", 1, LW_REALS, .result.emit = is_finite},
    {" and ", 2, LW_ANY_SCALAR, .result.emit = both},
    {" or ", 2, LW_ANY_SCALAR, .result.emit = either},
    {" countbits ", 1, LW_INTEGERS, .result.emit = count_bits},
    {" firstbithigh ", 1, LW_INTEGERS, .result.emit = highest_bit},
    {" firstbitlow ", 1, LW_INTEGERS, .result.emit = lowest_bit},
    {" f16tof32 ", 1, LW_NUMBERS, .result.emit = from_half_bits},
    {" f32tof16 ", 1, LW_REALS, .result.emit = to_half_bits},
    {" asdouble ", 2, LW_INTEGERS, .result.emit = join_double},
    {" NonUniformResourceIndex ", 1, LW_NUMBERS, .result.emit = identity},
    {" frexp ", 1, LW_SHORT_REALS, {.emit = mantissa}, {{.emit = exponent}}},
    {" modf ", 1, LW_SHORT_REALS, {.emit = signed_fraction}, {{.shared = "trunc"}}},
    {" sincos ", 1, LW_SHORT_REALS, .outputs = {{.shared = "sin"}, {.shared = "cos"}}},
};

static const struct row *row_of(const char *name)
{
    for (size_t i = 0; i < LW_COUNT(rows); i++)
        if (lw_is_among(name, rows[i].names))
            return &rows[i];
    return NULL;
}

static bool exists(struct formula formula)
{
    return formula.emit || formula.shared;
}

unsigned lw_elementwise_arity(const char *name)
{
    const struct row *row = row_of(name);
    return row ? row->inputs + exists(row->outputs[0]) + exists(row->outputs[1]) : 0;
}

static lw_datum map(lw_parser *parser, struct formula formula, const lw_datum *x, unsigned count)
{
    if (!lw_has_parts(x->type) && formula.flushes)
        return apply(parser, formula.shared, flushed(parser, *x));
    if (!lw_has_parts(x->type))
        return formula.emit ? formula.emit(parser, x)
                            : lw_apply(parser->shader, formula.shared, x->type, x, count);
    lw_datum *results = LW_NEW(lw_datum, x->type->count), *parts = LW_NEW(lw_datum, count);
    for (unsigned i = 0; i < x->type->count; i++) {
        for (unsigned n = 0; n < count; n++)
            parts[n] = lw_extract(parser->shader, x[n], i);
        results[i] = map(parser, formula, parts, count);
    }
    return lw_compose(parser->shader, lw_reshaped(x->type, lw_scalar_of(results->type)), results);
}

lw_datum lw_call_elementwise(lw_parser *parser, const struct lw_call *call)
{
    const struct row *row = row_of(call->name->text);
    if (!row)
        return (lw_datum){0};
    unsigned arity = lw_elementwise_arity(call->name->text);
    lw_count_arguments(parser, call, arity, arity);
    const lw_datum *x = lw_unify_arguments(parser, call, row->inputs, row->domain);
    for (unsigned i = row->inputs; i < arity; i++)
        lw_assign(parser, call->arguments.items[i],
                  lw_rvalue(map(parser, row->outputs[i - row->inputs], x, row->inputs)));
    struct formula result = row->result;
    if (!exists(result) && arity > row->inputs)
        return lw_no_value(parser);
    if (!exists(result))
        result.shared = call->name->text;
    return map(parser, result, x, row->inputs);
}
