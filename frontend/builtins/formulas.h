/* Facts about scalar types, and small formulas, that several families of built-ins share. */
#ifndef LW_FORMULAS_H
#define LW_FORMULAS_H

#include "frontend/ir/memory.h"

/* How much narrower a type is than the register that holds it. */
static inline unsigned lw_spare_bits(struct lw_scalar type)
{
    return (type.bits > 32 ? 64 : 32) - type.bits;
}

/* Of an integer type. */
static inline uint64_t lw_highest(struct lw_scalar type)
{
    return lw_low_bits(type.bits - (type.kind == LW_SIGNED));
}

/* The significant bits of a floating-point type, the implicit one included. */
static inline unsigned lw_precision(struct lw_scalar type)
{
    return type.bits == 64 ? 53 : type.bits == 32 ? 24 : 11;
}

static inline enum lw_opcode lw_opcode_for(struct lw_scalar type, enum lw_opcode on_unsigned,
                                           enum lw_opcode on_signed, enum lw_opcode on_floating)
{
    return type.kind == LW_FLOATING ? on_floating
           : type.kind == LW_SIGNED ? on_signed
                                    : on_unsigned;
}

/* Of an unpacked signed integer, as an unsigned one. */
static inline lw_node *lw_magnitude(struct lw_builder *builder, lw_node *a)
{
    return lw_emit(builder, LW_OP_smax, a,
                   lw_emit(builder, LW_OP_sub, lw_constant(builder, a->type, 0), a));
}

/* The bits of b where the mask has ones, and those of a elsewhere. */
static inline lw_node *lw_blend(struct lw_builder *builder, lw_node *a, lw_node *b, lw_node *mask)
{
    return lw_emit(builder, LW_OP_xor, a,
                   lw_emit(builder, LW_OP_and, lw_emit(builder, LW_OP_xor, a, b), mask));
}

/* The first two words of a ballot, as one. */
static inline lw_node *lw_ballot_bits(struct lw_builder *builder, struct lw_value ballot)
{
    lw_node *low = lw_resize(builder, ballot.parts[0].value, LW_64);
    lw_node *high = lw_resize(builder, ballot.parts[1].value, LW_64);
    return lw_emit(builder, LW_OP_or, low, lw_emit_by(builder, LW_OP_shl, high, 32));
}

/* The target `index` strides on. The index is unsigned. */
static inline struct lw_target lw_index_target(struct lw_builder *builder, struct lw_target target,
                                               lw_node *index, uint64_t stride)
{
    lw_node *offset = lw_emit_by(builder, LW_OP_mul, lw_resize(builder, index, LW_64), stride);
    target.pointer.value = lw_emit(builder, LW_OP_add, target.pointer.value, offset);
    return target;
}

/* The rest are in conversion.c. */

/* The mode that a name ends with, such as _rtz. */
enum lw_rounding lw_named_rounding(const char *name, enum lw_rounding otherwise);

/* Clamps an unpacked integer to the range of another type, and keeps its own. */
lw_node *lw_saturate(struct lw_builder *builder, lw_node *value, struct lw_scalar from,
                     struct lw_scalar to);

/* lw_convert to a floating-point type, in any rounding mode. */
lw_node *lw_round_to_real(struct lw_builder *builder, lw_node *value, struct lw_scalar from,
                          struct lw_scalar to, enum lw_rounding rounding);

#endif
