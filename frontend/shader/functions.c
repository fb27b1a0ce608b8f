/* The functions that shading languages have and OpenCL C lacks, or defines in another way. */
#include "frontend/shader/intrinsics.h"

#include <string.h>

#define FUNCTION(name) \
    static lw_datum name(struct lw_shader *shader, lw_data_type *type, const lw_datum *x)

static lw_datum times(struct lw_shader *shader, lw_datum a, lw_datum b)
{
    return lw_binary(shader, LLVMFMul, a, b);
}

static lw_datum minus(struct lw_shader *shader, lw_datum a, lw_datum b)
{
    return lw_binary(shader, LLVMFSub, a, b);
}

static lw_datum is_negative(struct lw_shader *shader, lw_datum value)
{
    bool is_real = lw_is_made_of(value.type, LW_DATA_REAL);
    return lw_compare(shader, is_real ? (int)LLVMRealOLT : (int)LLVMIntSLT, value,
                      lw_whole_number(value.type, 0));
}

FUNCTION(fraction)
{
    return minus(shader, x[0], LW_CALL(shader, "floor", type, x[0]));
}

FUNCTION(sign)
{
    if (lw_is_made_of(x->type, LW_DATA_REAL))
        return lw_cast(shader, LW_CALL(shader, "sign", x->type, x[0]), type);
    return lw_cast(shader,
                   LW_CALL(shader, "clamp", x->type, x[0], lw_whole_number(x->type, -1),
                           lw_whole_number(x->type, 1)),
                   type);
}

/* The remainder with the sign of the divisor. */
FUNCTION(modulo)
{
    bool is_real = lw_is_made_of(type, LW_DATA_REAL);
    lw_datum rest = lw_binary(shader, is_real ? LLVMFRem : LLVMSRem, x[0], x[1]);
    lw_datum differs =
        lw_binary(shader, LLVMXor, is_negative(shader, rest), is_negative(shader, x[1]));
    lw_datum wraps = lw_binary(shader, LLVMAnd, differs, lw_cast(shader, rest, shader->bool_type));
    rest =
        lw_choose(shader, wraps, lw_binary(shader, is_real ? LLVMFAdd : LLVMAdd, rest, x[1]), rest);
    return is_real ? LW_CALL(shader, "copysign", type, rest, x[1]) : rest;
}

/* Exact at both ends, which OpenCL's is not. */
FUNCTION(mix)
{
    return lw_binary(shader, LLVMFAdd,
                     times(shader, x[0], minus(shader, lw_real_number(type, 1), x[2])),
                     times(shader, x[1], x[2]));
}

FUNCTION(scale)
{
    return LW_CALL(
        shader, "ldexp", type, x[0],
        LW_CALL(shader, "convert_int_sat", lw_reshaped(x[1].type, shader->int_type), x[1]));
}

FUNCTION(face_forward)
{
    return lw_choose(shader, is_negative(shader, lw_dot(shader, x[2], x[1])), x[0],
                     times(shader, x[0], lw_real_number(type, -1)));
}

FUNCTION(reflect)
{
    lw_datum twice = times(shader, lw_real_number(type, 2), lw_dot(shader, x[1], x[0]));
    return minus(shader, x[0], times(shader, twice, x[1]));
}

FUNCTION(refract)
{
    lw_datum cosine = lw_dot(shader, x[1], x[0]), ratio = lw_cast(shader, x[2], type);
    lw_datum one = lw_real_number(cosine.type, 1);
    lw_datum square = minus(shader, one,
                            times(shader, times(shader, ratio, ratio),
                                  minus(shader, one, times(shader, cosine, cosine))));
    lw_datum along = lw_binary(shader, LLVMFAdd, times(shader, ratio, cosine),
                               LW_CALL(shader, "sqrt", square.type, square));
    return lw_choose(shader, is_negative(shader, square), lw_real_number(type, 0),
                     minus(shader, times(shader, ratio, x[0]), times(shader, along, x[1])));
}

/* Both give -1 where there is no such bit. */
FUNCTION(lowest_bit)
{
    lw_datum place = lw_cast(shader, LW_CALL(shader, "ctz", x->type, x[0]), type);
    return lw_choose(shader, lw_cast(shader, x[0], shader->bool_type), place,
                     lw_whole_number(type, -1));
}

/* Of a signed number, the highest that differs from the sign. */
FUNCTION(highest_bit)
{
    lw_data_type *scalar = lw_scalar_of(x->type);
    int64_t top = (int64_t)scalar->size * 8 - 1;
    lw_datum bits = x[0];
    if (scalar->kind == LW_DATA_SIGNED)
        bits = lw_binary(shader, LLVMXor, bits,
                         lw_binary(shader, LLVMAShr, bits, lw_whole_number(scalar, top)));
    return lw_binary(shader, LLVMSub, lw_whole_number(type, top),
                     lw_cast(shader, LW_CALL(shader, "clz", bits.type, bits), type));
}

/* The integer that each of `count` components has in a word. */
static lw_data_type *field_type(struct lw_shader *shader, unsigned count, bool is_signed)
{
    return lw_vector_type(
        lw_basic_type(shader->context, is_signed ? LW_DATA_SIGNED : LW_DATA_UNSIGNED, 32 / count),
        count);
}

static double field_limit(unsigned count, bool is_signed)
{
    return (1U << (32 / count - is_signed)) - 1;
}

static lw_datum normalised(struct lw_shader *shader, lw_datum value, bool is_signed)
{
    return LW_CALL(shader, "clamp", value.type, value, lw_whole_number(value.type, -is_signed),
                   lw_whole_number(value.type, 1));
}

static lw_datum pack(struct lw_shader *shader, lw_data_type *type, lw_datum value, bool is_signed)
{
    unsigned count = value.type->count;
    value = times(shader, normalised(shader, value, is_signed),
                  lw_real_number(value.type, field_limit(count, is_signed)));
    value = LW_CALL(shader, "rint", value.type, value);
    return lw_reinterpret(shader, lw_cast(shader, value, field_type(shader, count, is_signed)),
                          type);
}

static lw_datum unpack(struct lw_shader *shader, lw_data_type *type, lw_datum word, bool is_signed)
{
    lw_datum fields = lw_reinterpret(shader, word, field_type(shader, type->count, is_signed));
    return normalised(shader,
                      lw_binary(shader, LLVMFDiv, lw_cast(shader, fields, type),
                                lw_real_number(type, field_limit(type->count, is_signed))),
                      is_signed);
}

FUNCTION(pack_snorm)
{
    return pack(shader, type, x[0], true);
}

FUNCTION(pack_unorm)
{
    return pack(shader, type, x[0], false);
}

FUNCTION(unpack_snorm)
{
    return unpack(shader, type, x[0], true);
}

FUNCTION(unpack_unorm)
{
    return unpack(shader, type, x[0], false);
}

FUNCTION(pack_halves)
{
    return lw_reinterpret(shader, lw_cast(shader, x[0], shader->half_type), type);
}

FUNCTION(unpack_halves)
{
    return lw_cast(shader, lw_reinterpret(shader, x[0], lw_reshaped(type, shader->half_type)),
                   type);
}

FUNCTION(reinterpret)
{
    return lw_reinterpret(shader, x[0], type);
}

/* To the nearest half, and to a zero of its sign if that is subnormal. */
FUNCTION(quantise)
{
    const double least = 0x1p-14;
    lw_datum value = lw_cast(shader, lw_cast(shader, x[0], shader->half_type), type);
    lw_datum is_tiny = lw_binary(
        shader, LLVMAnd, lw_compare(shader, LLVMRealOLT, value, lw_real_number(type, least)),
        lw_compare(shader, LLVMRealOGT, value, lw_real_number(type, -least)));
    return lw_choose(shader, is_tiny, times(shader, value, lw_real_number(type, 0)), value);
}

FUNCTION(determinant)
{
    (void)type;
    return lw_determinant(shader, x[0]);
}

FUNCTION(inverse)
{
    (void)type;
    return lw_inverse(shader, x[0]);
}

static const struct {
    const char *name;
    lw_datum (*emit)(struct lw_shader *shader, lw_data_type *type, const lw_datum *x);
} functions[] = {
    {"fract", fraction},
    {"sign", sign},
    {"mod", modulo},
    {"mix", mix},
    {"ldexp", scale},
    {"faceforward", face_forward},
    {"reflect", reflect},
    {"refract", refract},
    {"find_lsb", lowest_bit},
    {"find_msb", highest_bit},
    {"pack_snorm", pack_snorm},
    {"pack_unorm", pack_unorm},
    {"pack_half", pack_halves},
    {"unpack_snorm", unpack_snorm},
    {"unpack_unorm", unpack_unorm},
    {"unpack_half", unpack_halves},
    {"reinterpret", reinterpret},
    {"quantise", quantise},
    {"determinant", determinant},
    {"inverse", inverse},
};

lw_datum lw_apply(struct lw_shader *shader, const char *name, lw_data_type *result,
                  const lw_datum *arguments, unsigned count)
{
    for (size_t i = 0; i < LW_COUNT(functions); i++)
        if (strcmp(functions[i].name, name) == 0)
            return functions[i].emit(shader, result, arguments);
    return lw_call_builtin(shader, name, result, arguments, count);
}
