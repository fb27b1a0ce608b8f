/* Source types on top of the machine's 32 and 64 bits. An integer of another width is kept
 * zero-extended, and a half as its 16 bits. */
#ifndef LW_NUMERIC_H
#define LW_NUMERIC_H

#include "frontend/ir/builder.h"

enum lw_kind { LW_VOID, LW_BOOLEAN, LW_UNSIGNED, LW_SIGNED, LW_FLOATING, LW_POINTER };

struct lw_scalar {
    enum lw_kind kind;
    unsigned bits;
};

static inline enum lw_type lw_machine_type(struct lw_scalar type)
{
    return type.kind == LW_BOOLEAN ? LW_BOOL : type.bits > 32 ? LW_64 : LW_32;
}

static inline uint64_t lw_low_bits(unsigned count)
{
    return count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}

/* From the stored form to one that the machine's opcodes read rightly: a narrow signed integer is
 * sign-extended, and a half becomes a float. lw_pack goes back, wrapping or rounding to nearest. */
lw_node *lw_unpack(struct lw_builder *builder, lw_node *value, struct lw_scalar type);
lw_node *lw_pack(struct lw_builder *builder, lw_node *value, struct lw_scalar type);

/* A C cast between stored forms. To a boolean, it compares an integer with 0. */
lw_node *lw_convert(struct lw_builder *builder, lw_node *value, struct lw_scalar from,
                    struct lw_scalar to);

/* Zero-extends or truncates between the machine's two widths. */
lw_node *lw_resize(struct lw_builder *builder, lw_node *value, enum lw_type type);

/* A float for LW_32, and a double for LW_64. */
lw_node *lw_real(struct lw_builder *builder, enum lw_type type, double value);

/* Of unpacked integers. Division by 0 gives the dividend, as by 1. */
lw_node *lw_divide(struct lw_builder *builder, lw_node *a, lw_node *b, bool is_signed);
lw_node *lw_remainder(struct lw_builder *builder, lw_node *a, lw_node *b, bool is_signed);

#endif
