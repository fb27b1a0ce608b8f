/* Integer arithmetic, for OpenCL C and for LLVM's intrinsics; min, max and clamp take floats too.
 * Operands are unpacked, so one formula serves every width up to the machine's. */
#include "frontend/builtins/builtins.h"

static lw_node *shift_right(struct lw_builder *builder, struct lw_scalar type, lw_node *a,
                            unsigned count)
{
    return lw_emit_by(builder, type.kind == LW_SIGNED ? LW_OP_sshr : LW_OP_ushr, a, count);
}

static lw_node *minimum(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    return lw_emit(call->builder, lw_opcode_for(type, LW_OP_umin, LW_OP_smin, LW_OP_fmin), x[0],
                   x[1]);
}

static lw_node *maximum(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    return lw_emit(call->builder, lw_opcode_for(type, LW_OP_umax, LW_OP_smax, LW_OP_fmax), x[0],
                   x[1]);
}

static lw_node *clamp(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    return minimum(call, type, (lw_node *[]){maximum(call, type, x), x[2]});
}

static lw_node *absolute(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    return type.kind == LW_SIGNED ? lw_magnitude(call->builder, x[0]) : x[0];
}

static lw_node *distance(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    return lw_emit(call->builder, LW_OP_sub, maximum(call, type, x), minimum(call, type, x));
}

/* Adds b to a, or takes it away, having first clamped a to the range that cannot overflow. */
static lw_node *saturate_sum(struct lw_builder *builder, enum lw_opcode opcode,
                             struct lw_scalar type, lw_node *a, lw_node *b)
{
    bool adds = opcode == LW_OP_add;
    lw_node *highest = lw_constant(builder, a->type, lw_highest(type));
    if (lw_spare_bits(type) > 0 && (adds || type.kind == LW_SIGNED)) /* the sum has room */
        return lw_saturate(builder, lw_emit(builder, opcode, a, b),
                           (struct lw_scalar){type.kind, type.bits + lw_spare_bits(type)}, type);
    if (type.kind == LW_SIGNED) {
        enum lw_opcode inverse = adds ? LW_OP_sub : LW_OP_add;
        lw_node *rise = lw_emit_by(builder, adds ? LW_OP_smax : LW_OP_smin, b, 0);
        lw_node *fall = lw_emit_by(builder, adds ? LW_OP_smin : LW_OP_smax, b, 0);
        a = lw_emit(builder, LW_OP_smin, a, lw_emit(builder, inverse, highest, rise));
        a = lw_emit(builder, LW_OP_smax, a,
                    lw_emit(builder, inverse, lw_not(builder, highest), fall));
    } else if (adds) {
        a = lw_emit(builder, LW_OP_umin, a, lw_emit(builder, LW_OP_sub, highest, b));
    } else {
        a = lw_emit(builder, LW_OP_umax, a, b);
    }
    return lw_emit(builder, opcode, a, b);
}

static lw_node *saturating(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    return saturate_sum(call->builder, call->variant, type, x[0], x[1]);
}

/* a + b is 2 (a & b) + (a ^ b), and also 2 (a | b) - (a ^ b). Halving one rounds down, and halving
 * the other rounds up. The variant is the `and` or the `or`. */
static lw_node *average(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    struct lw_builder *builder = call->builder;
    if (lw_spare_bits(type) > 0)
        return shift_right(builder, type,
                           lw_emit_by(builder, LW_OP_add, lw_emit(builder, LW_OP_add, x[0], x[1]),
                                      call->variant == LW_OP_or),
                           1);
    return lw_emit(builder, call->variant == LW_OP_and ? LW_OP_add : LW_OP_sub,
                   lw_emit(builder, call->variant, x[0], x[1]),
                   shift_right(builder, type, lw_emit(builder, LW_OP_xor, x[0], x[1]), 1));
}

/* The part of the product above the type's own bits. */
static lw_node *multiply_high(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    struct lw_builder *builder = call->builder;
    unsigned spare = lw_spare_bits(type);
    if (type.bits <= spare)
        return shift_right(builder, type, lw_emit(builder, LW_OP_mul, x[0], x[1]), type.bits);
    return lw_emit(builder, type.kind == LW_SIGNED ? LW_OP_smul_hi : LW_OP_umul_hi,
                   lw_emit_by(builder, LW_OP_shl, x[0], spare), x[1]);
}

static lw_node *multiply_high_add(const struct lw_call *call, struct lw_scalar type,
                                  lw_node *const *x)
{
    return lw_emit(call->builder, LW_OP_add, multiply_high(call, type, x), x[2]);
}

/* What lies above an unpacked value, were it twice as wide. */
static lw_node *extension(struct lw_builder *builder, struct lw_scalar type, lw_node *a)
{
    return type.kind == LW_SIGNED ? lw_emit_by(builder, LW_OP_sshr, a, type.bits - 1)
                                  : lw_constant(builder, a->type, 0);
}

static lw_node *multiply_add_saturating(const struct lw_call *call, struct lw_scalar type,
                                        lw_node *const *x)
{
    struct lw_builder *builder = call->builder;
    lw_node *low = lw_emit(builder, LW_OP_mul_add, x[0], x[1], x[2]);
    if (type.bits <= lw_spare_bits(type))
        return lw_saturate(builder, low, (struct lw_scalar){type.kind, 32}, type);

    lw_node *high =
        lw_emit(builder, LW_OP_add, multiply_high(call, type, x), extension(builder, type, x[2]));
    high = lw_select(builder, lw_emit(builder, LW_OP_ult, low, x[2]),
                     lw_emit_by(builder, LW_OP_add, high, 1), high);
    lw_node *limit =
        lw_emit_by(builder, LW_OP_xor, extension(builder, type, high), lw_highest(type));
    return lw_select(builder, lw_emit(builder, LW_OP_eq, high, extension(builder, type, low)), low,
                     limit);
}

/* Gives the wrapped result, and whether it is not the true one. The variant is the opcode. */
static bool with_overflow(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    struct lw_scalar type = call->arguments[0].type;
    if (type.kind == LW_BOOLEAN)
        return false;
    for (unsigned i = 0, count = call->result.count / 2; i < count; i++) {
        lw_node *x[] = {lw_unpacked(call, 0, i), lw_unpacked(call, 1, i)};
        lw_node *packed = lw_pack(builder, lw_emit(builder, call->variant, x[0], x[1]), type);
        lw_node *wrapped = lw_unpack(builder, packed, type);
        call->result.parts[i].value = packed;
        call->result.parts[count + i].value =
            call->variant == LW_OP_mul
                ? lw_emit(builder, LW_OP_ne, multiply_high(call, type, x),
                          extension(builder, type, wrapped))
                : lw_emit(builder, LW_OP_ne, wrapped,
                          saturate_sum(builder, call->variant, type, x[0], x[1]));
    }
    return true;
}

static lw_node *upsample(const struct lw_call *call, struct lw_scalar type, lw_node *const *x)
{
    struct lw_builder *builder = call->builder;
    enum lw_type wide = lw_machine_type(call->result_type);
    return lw_emit(builder, LW_OP_or,
                   lw_emit_by(builder, LW_OP_shl, lw_resize(builder, x[0], wide), type.bits),
                   lw_resize(builder, x[1], wide));
}

/* cl_khr_integer_dot_product. Four products of bytes cannot overflow; an accumulator saturates. */
static bool sum_products(struct lw_call *call, lw_node *bytes[2][4], bool is_signed)
{
    struct lw_builder *builder = call->builder;
    lw_node *sum = lw_emit(builder, LW_OP_mul, bytes[0][0], bytes[1][0]);
    for (unsigned i = 1; i < 4; i++)
        sum = lw_emit(builder, LW_OP_mul_add, bytes[0][i], bytes[1][i], sum);
    if (call->count > 2)
        sum = saturate_sum(builder, LW_OP_add,
                           (struct lw_scalar){is_signed ? LW_SIGNED : LW_UNSIGNED, 32}, sum,
                           lw_component(call, 2, 0));
    return lw_return(call, sum);
}

bool lw_integer_dot(struct lw_call *call)
{
    lw_node *bytes[2][4];
    for (unsigned n = 0; n < 2; n++)
        for (unsigned i = 0; i < 4; i++)
            bytes[n][i] = lw_unpacked(call, n, i);
    return sum_products(call, bytes,
                        call->arguments[0].type.kind == LW_SIGNED ||
                            call->arguments[1].type.kind == LW_SIGNED);
}

/* The suffix starts with a letter for each operand's sign. */
static bool packed_dot(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    const char *signs = call->suffix;
    lw_node *bytes[2][4];
    if (!signs[0] || !signs[1])
        return false;
    for (unsigned n = 0; n < 2; n++)
        for (unsigned i = 0; i < 4; i++)
            bytes[n][i] = lw_emit_by(
                builder, signs[n] == 's' ? LW_OP_sshr : LW_OP_ushr,
                lw_emit_by(builder, LW_OP_shl, lw_component(call, n, 0), 24 - 8 * i), 24);
    return sum_products(call, bytes, signs[0] == 's' || signs[1] == 's');
}

const struct lw_builtin lw_integer_builtins[] = {
    {"min", .each = minimum},
    {"max", .each = maximum},
    {"clamp", .each = clamp},
    {"abs", .each = absolute},
    {"abs_diff", .each = distance},
    {"add_sat", .each = saturating, .variant = LW_OP_add},
    {"sub_sat", .each = saturating, .variant = LW_OP_sub},
    {"hadd", .each = average, .variant = LW_OP_and},
    {"rhadd", .each = average, .variant = LW_OP_or},
    {"mul_hi", .each = multiply_high},
    {"mad_hi", .each = multiply_high_add},
    {"mad_sat", .each = multiply_add_saturating},
    {"mul24", .each = lw_expand_opcode, .variant = LW_OP_mul},
    {"mad24", .each = lw_expand_opcode, .variant = LW_OP_mul_add},
    {"upsample", .each = upsample},
    {"dot_acc_sat", .whole = lw_integer_dot},
    {"dot_4x8packed_*", .whole = packed_dot},
    {"dot_acc_sat_4x8packed_*", .whole = packed_dot},
    {"llvm.umin.*", .each = minimum},
    {"llvm.umax.*", .each = maximum},
    {"llvm.smin.*", .each = minimum, .is_signed = true},
    {"llvm.smax.*", .each = maximum, .is_signed = true},
    {"llvm.abs.*", .each = absolute, .is_signed = true},
    {"llvm.uadd.sat.*", .each = saturating, .variant = LW_OP_add},
    {"llvm.usub.sat.*", .each = saturating, .variant = LW_OP_sub},
    {"llvm.sadd.sat.*", .each = saturating, .variant = LW_OP_add, .is_signed = true},
    {"llvm.ssub.sat.*", .each = saturating, .variant = LW_OP_sub, .is_signed = true},
    {"llvm.uadd.with.overflow.*", .whole = with_overflow, .variant = LW_OP_add},
    {"llvm.usub.with.overflow.*", .whole = with_overflow, .variant = LW_OP_sub},
    {"llvm.umul.with.overflow.*", .whole = with_overflow, .variant = LW_OP_mul},
    {"llvm.sadd.with.overflow.*", .whole = with_overflow, .variant = LW_OP_add, .is_signed = true},
    {"llvm.ssub.with.overflow.*", .whole = with_overflow, .variant = LW_OP_sub, .is_signed = true},
    {"llvm.smul.with.overflow.*", .whole = with_overflow, .variant = LW_OP_mul, .is_signed = true},
    {0},
};
