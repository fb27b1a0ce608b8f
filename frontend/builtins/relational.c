/* Tests of floating-point values, and the functions that choose between components. */
#include "frontend/builtins/real.h"

/* True is 1 in a scalar, and all ones in a vector. */
static void give_truth(struct lw_call *call, unsigned i, lw_node *truth)
{
    struct lw_builder *builder = call->builder;
    struct lw_scalar type = call->result_type;
    enum lw_type width = lw_machine_type(type);
    uint64_t ones = call->result.count > 1 ? lw_low_bits(type.bits) : 1;
    call->result.parts[i].value = lw_select(builder, truth, lw_constant(builder, width, ones),
                                            lw_constant(builder, width, 0));
}

static lw_node *top_bit(const struct lw_call *call, unsigned n, unsigned i)
{
    lw_node *top = lw_emit_by(call->builder, LW_OP_shl, lw_component(call, n, i),
                              lw_spare_bits(call->arguments[n].type));
    return lw_emit_by(call->builder, LW_OP_slt, top, 0);
}

enum { AS_GIVEN = 1 << 8, SWAPPED = 1 << 9, NEGATED = 1 << 10 }; /* added to an opcode */

/* Whether the comparison holds in either of the orders that the variant names. */
static bool compare(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    enum lw_opcode opcode = call->variant % AS_GIVEN;
    for (unsigned i = 0; i < call->result.count; i++) {
        lw_node *a = lw_unpacked(call, 0, i), *b = lw_unpacked(call, 1, i);
        lw_node *truth = lw_constant(builder, LW_BOOL, false);
        if (call->variant & AS_GIVEN)
            truth = lw_emit(builder, opcode, a, b);
        if (call->variant & SWAPPED)
            truth = lw_emit(builder, LW_OP_or, truth, lw_emit(builder, opcode, b, a));
        give_truth(call, i, call->variant & NEGATED ? lw_not(builder, truth) : truth);
    }
    return true;
}

/* In the order of their bits. */
enum category { ZERO, SUBNORMAL, NORMAL, INFINITE, SIGNALLING_NAN, QUIET_NAN, CLASS_COUNT };

static lw_node *is_in_classes(const struct lw_call *call, unsigned i, enum category first,
                              enum category last)
{
    struct lw_builder *builder = call->builder;
    struct lw_real_format format = lw_real_format(call->arguments[0].type.bits);
    uint64_t sign = format.sign, infinity = format.infinity,
             normal = (uint64_t)1 << format.fraction_bits;
    const uint64_t starts[] = {0, 1, normal, infinity, infinity + 1, infinity + normal / 2, sign};
    lw_node *magnitude = lw_emit_by(builder, LW_OP_and, lw_component(call, 0, i), sign - 1);
    return lw_emit_by(builder, LW_OP_ult, lw_emit_by(builder, LW_OP_sub, magnitude, starts[first]),
                      starts[last + 1] - starts[first]);
}

#define CLASSES(first, last) ((first) * CLASS_COUNT + (last))

static bool classify(struct lw_call *call)
{
    for (unsigned i = 0; i < call->result.count; i++)
        give_truth(
            call, i,
            is_in_classes(call, i, call->variant / CLASS_COUNT, call->variant % CLASS_COUNT));
    return true;
}

/* The second argument has a bit for each class of each sign. */
static bool classify_by_mask(struct lw_call *call)
{
    static const unsigned positions[CLASS_COUNT][2] = {{6, 5}, {7, 4}, {8, 3},
                                                       {9, 2}, {0, 0}, {1, 1}};
    struct lw_builder *builder = call->builder;
    uint64_t mask = lw_component(call, 1, 0)->detail.immediate;
    for (unsigned i = 0; i < call->result.count; i++) {
        lw_node *by_sign[2];
        for (unsigned sign = 0; sign < 2; sign++) {
            by_sign[sign] = lw_constant(builder, LW_BOOL, false);
            for (enum category c = ZERO; c < CLASS_COUNT; c++)
                if (mask >> positions[c][sign] & 1)
                    by_sign[sign] =
                        lw_emit(builder, LW_OP_or, by_sign[sign], is_in_classes(call, i, c, c));
        }
        call->result.parts[i].value =
            lw_select(builder, top_bit(call, 0, i), by_sign[1], by_sign[0]);
    }
    return true;
}

static bool sign_bit(struct lw_call *call)
{
    for (unsigned i = 0; i < call->result.count; i++)
        give_truth(call, i, top_bit(call, 0, i));
    return true;
}

/* The variant is the opcode that combines the components' top bits. */
static bool any_or_all(struct lw_call *call)
{
    lw_node *truth = top_bit(call, 0, 0);
    for (unsigned i = 1; i < call->arguments[0].value.count; i++)
        truth = lw_emit(call->builder, call->variant, truth, top_bit(call, 0, i));
    return lw_return(call, truth);
}

static bool select_components(struct lw_call *call)
{
    for (unsigned i = 0; i < call->result.count; i++) {
        lw_node *takes_second = call->result.count > 1 ? top_bit(call, 2, i)
                                                       : lw_emit_by(call->builder, LW_OP_ne,
                                                                    lw_component(call, 2, i), 0);
        call->result.parts[i].value = lw_select(call->builder, takes_second,
                                                lw_component(call, 1, i), lw_component(call, 0, i));
    }
    return true;
}

static bool select_bits(struct lw_call *call)
{
    for (unsigned i = 0; i < call->result.count; i++)
        call->result.parts[i].value = lw_blend(call->builder, lw_component(call, 0, i),
                                               lw_component(call, 1, i), lw_component(call, 2, i));
    return true;
}

/* One of `count` components, from `first` on, of the vectors laid end to end. Each bit of the index
 * halves the choice, and a constant index folds to no work at all. */
static lw_node *pick(const struct lw_call *call, lw_node *index, unsigned first, unsigned count)
{
    struct lw_builder *builder = call->builder;
    unsigned length = call->arguments[0].value.count, half = count / 2;
    if (count == 1)
        return lw_component(call, first / length, first % length);
    lw_node *is_high =
        lw_emit_by(builder, LW_OP_ne, lw_emit_by(builder, LW_OP_and, index, half), 0);
    return lw_select(builder, is_high, pick(call, index, first + half, half),
                     pick(call, index, first, half));
}

static bool shuffle(struct lw_call *call)
{
    unsigned vectors = call->count - 1;
    for (unsigned i = 0; i < call->result.count; i++)
        call->result.parts[i].value =
            pick(call, lw_resize(call->builder, lw_component(call, vectors, i), LW_32), 0,
                 vectors * call->arguments[0].value.count);
    return true;
}

const struct lw_builtin lw_relational_builtins[] = {
    {"isequal", .whole = compare, .variant = LW_OP_feq | AS_GIVEN},
    {"isnotequal", .whole = compare, .variant = LW_OP_fne | AS_GIVEN},
    {"isless", .whole = compare, .variant = LW_OP_flt | AS_GIVEN},
    {"islessequal", .whole = compare, .variant = LW_OP_fle | AS_GIVEN},
    {"isgreater", .whole = compare, .variant = LW_OP_flt | SWAPPED},
    {"isgreaterequal", .whole = compare, .variant = LW_OP_fle | SWAPPED},
    {"islessgreater", .whole = compare, .variant = LW_OP_flt | AS_GIVEN | SWAPPED},
    {"isordered", .whole = compare, .variant = LW_OP_fle | AS_GIVEN | SWAPPED},
    {"isunordered", .whole = compare, .variant = LW_OP_fle | AS_GIVEN | SWAPPED | NEGATED},
    {"isfinite", .whole = classify, .variant = CLASSES(ZERO, NORMAL)},
    {"isnormal", .whole = classify, .variant = CLASSES(NORMAL, NORMAL)},
    {"isinf", .whole = classify, .variant = CLASSES(INFINITE, INFINITE)},
    {"isnan", .whole = classify, .variant = CLASSES(SIGNALLING_NAN, QUIET_NAN)},
    {"llvm.is.fpclass.*", .whole = classify_by_mask},
    {"signbit", .whole = sign_bit},
    {"any", .whole = any_or_all, .variant = LW_OP_or},
    {"all", .whole = any_or_all, .variant = LW_OP_and},
    {"select", .whole = select_components},
    {"bitselect", .whole = select_bits},
    {"shuffle", .whole = shuffle},
    {"shuffle2", .whole = shuffle},
    {0},
};
