/* The geometric functions. But for the fast_ forms, a vector is scaled by a power of two before it
 * is squared, so that a result in range never overflows or underflows on the way. */
#include "frontend/builtins/real.h"

enum { CAREFUL, FAST };

static lw_nodes vector_argument(const struct lw_call *call, unsigned n)
{
    unsigned count = call->arguments[n].value.count;
    lw_nodes v = {LW_NEW(lw_node *, count), count, count};
    for (unsigned i = 0; i < count; i++)
        v.items[i] = lw_unpacked(call, n, i);
    return v;
}

static bool give(struct lw_call *call, unsigned i, lw_node *value)
{
    call->result.parts[i].value = lw_pack(call->builder, value, call->result_type);
    return true;
}

static lw_node *sum_products(struct lw_builder *builder, lw_nodes a, lw_nodes b)
{
    lw_node *sum = lw_emit(builder, LW_OP_fmul, a.items[0], b.items[0]);
    for (uint32_t i = 1; i < a.count; i++)
        sum = lw_emit(builder, LW_OP_fma, a.items[i], b.items[i], sum);
    return sum;
}

static lw_node *plain_length(struct lw_builder *builder, lw_nodes v)
{
    return lw_emit(builder, LW_OP_sqrt, sum_products(builder, v, v));
}

static bool dot(struct lw_call *call)
{
    if (call->result_type.kind != LW_FLOATING)
        return lw_integer_dot(call);
    return give(call, 0,
                sum_products(call->builder, vector_argument(call, 0), vector_argument(call, 1)));
}

/* Both products are rounded, so that a vector crossed with itself is exactly 0. */
static bool cross(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_node **a = vector_argument(call, 0).items, **b = vector_argument(call, 1).items;
    for (unsigned i = 0; i < 3; i++) {
        unsigned j = (i + 1) % 3, k = (i + 2) % 3;
        give(call, i,
             lw_emit(builder, LW_OP_fsub, lw_emit(builder, LW_OP_fmul, a[j], b[k]),
                     lw_emit(builder, LW_OP_fmul, a[k], b[j])));
    }
    return call->result.count == 3 || give(call, 3, lw_like(builder, a[0], 0));
}

/* Compared as integers, so that a NaN wins. */
static lw_node *largest_magnitude(struct lw_builder *builder, lw_nodes v)
{
    lw_node *largest = lw_fabs(builder, v.items[0]);
    for (uint32_t i = 1; i < v.count; i++)
        largest = lw_emit(builder, LW_OP_smax, largest, lw_fabs(builder, v.items[i]));
    return largest;
}

/* A power of two near a magnitude, which is normal and has a normal reciprocal. */
static lw_node *unit_near(struct lw_builder *builder, lw_node *magnitude)
{
    struct lw_real_format format = lw_format_of(magnitude);
    uint64_t least = lw_low_bits(format.fraction_bits) + 1;
    lw_node *unit = lw_emit_by(builder, LW_OP_and, magnitude, format.infinity);
    return lw_emit_by(builder, LW_OP_smin, lw_emit_by(builder, LW_OP_smax, unit, least),
                      2 * format.one - least);
}

static lw_node *invert_unit(struct lw_builder *builder, lw_node *unit)
{
    return lw_emit(builder, LW_OP_sub, lw_constant(builder, unit->type, 2 * lw_format_of(unit).one),
                   unit);
}

static lw_nodes multiply(struct lw_builder *builder, lw_nodes v, lw_node *factor)
{
    lw_nodes product = {0};
    LW_EACH_NODE (component, v)
        LW_PUSH(product, lw_emit(builder, LW_OP_fmul, component, factor));
    return product;
}

static bool give_length(struct lw_call *call, lw_nodes v)
{
    struct lw_builder *builder = call->builder;
    if (v.count == 1)
        return give(call, 0, lw_fabs(builder, v.items[0]));
    if (call->variant == FAST ||
        call->result_type.bits == 16) /* floats hold the squares of halves */
        return give(call, 0, plain_length(builder, v));
    lw_node *unit = unit_near(builder, largest_magnitude(builder, v));
    lw_node *units = plain_length(builder, multiply(builder, v, invert_unit(builder, unit)));
    return give(call, 0, lw_emit(builder, LW_OP_fmul, units, unit));
}

static bool length(struct lw_call *call)
{
    return give_length(call, vector_argument(call, 0));
}

static bool distance(struct lw_call *call)
{
    lw_nodes v = vector_argument(call, 0), origin = vector_argument(call, 1);
    for (uint32_t i = 0; i < v.count; i++)
        v.items[i] = lw_emit(call->builder, LW_OP_fsub, v.items[i], origin.items[i]);
    return give_length(call, v);
}

/* What to divide by to normalise: a vector of zeros stays as it is. */
static lw_node *divisor_of(struct lw_builder *builder, lw_nodes v)
{
    lw_node *size = plain_length(builder, v);
    return lw_select(builder, lw_emit_real(builder, LW_OP_feq, size, 0), lw_like(builder, size, 1),
                     size);
}

/* If any component is infinite, those count as 1 and the others as 0. */
static bool normalise(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_nodes v = vector_argument(call, 0);
    lw_node *largest = largest_magnitude(builder, v);
    struct lw_real_format format = lw_format_of(largest);
    lw_nodes scaled = multiply(
        builder, v,
        lw_select(builder, lw_emit_real(builder, LW_OP_feq, largest, INFINITY),
                  lw_like(builder, largest, 0), invert_unit(builder, unit_near(builder, largest))));
    for (uint32_t i = 0; i < v.count; i++)
        scaled.items[i] = lw_select(
            builder, lw_is_nan(builder, scaled.items[i]),
            lw_emit_by(builder, LW_OP_and, v.items[i], format.sign | format.one), scaled.items[i]);
    lw_node *divisor =
        lw_select(builder, lw_is_nan(builder, largest), largest, divisor_of(builder, scaled));
    for (uint32_t i = 0; i < v.count; i++)
        give(call, i, lw_emit(builder, LW_OP_fdiv, scaled.items[i], divisor));
    return true;
}

static bool normalise_fast(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_nodes v = vector_argument(call, 0);
    v = multiply(
        builder, v,
        lw_emit(builder, LW_OP_fdiv, lw_like(builder, v.items[0], 1), divisor_of(builder, v)));
    for (uint32_t i = 0; i < v.count; i++)
        give(call, i, v.items[i]);
    return true;
}

const struct lw_builtin lw_geometric_builtins[] = {
    {"dot", .whole = dot},
    {"cross", .whole = cross},
    {"length", .whole = length, .variant = CAREFUL},
    {"fast_length", .whole = length, .variant = FAST},
    {"distance", .whole = distance, .variant = CAREFUL},
    {"fast_distance", .whole = distance, .variant = FAST},
    {"normalize", .whole = normalise},
    {"fast_normalize", .whole = normalise_fast},
    {0},
};
