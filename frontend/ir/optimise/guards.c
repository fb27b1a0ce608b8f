/* Comparisons such as `id < n` and `x == 0`, which nearly all waves pass or fail as a whole. Where
 * the varying part is known before the loop or the group starts, so is its range, and `within`
 * decides from that without looking at a lane.
 *
 * Every comparison with a uniform value asks whether x - low < count, unsigned. */
#include "frontend/ir/optimise/linear.h"

struct interval {
    lw_node *low, *count;
    bool is_excluded;
};

/* The values of x that make `x OP y` true, or `y OP x`. */
static struct interval interval_of(struct lw_builder *builder, enum lw_opcode opcode, lw_node *y,
                                   bool is_y_first)
{
    if (opcode == LW_OP_eq || opcode == LW_OP_ne)
        return (struct interval){y, lw_constant(builder, y->type, 1), opcode == LW_OP_ne};

    bool is_signed = opcode == LW_OP_slt || opcode == LW_OP_sle;
    bool is_strict = opcode == LW_OP_slt || opcode == LW_OP_ult;
    lw_node *least = lw_constant(builder, y->type, is_signed ? lw_all_ones(y->type) / 2 + 1 : 0);
    lw_node *below = lw_emit(builder, LW_OP_sub, y, least);
    if (is_strict != is_y_first) /* x < y, or its opposite y <= x */
        return (struct interval){least, below, !is_strict};
    return (struct interval){lw_emit_by(builder, LW_OP_add, y, 1), lw_not(builder, below),
                             !is_strict};
}

lw_node *lw_select_guard(struct lw_builder *builder, lw_node *comparison)
{
    if (comparison->opcode < LW_OP_eq || comparison->opcode > LW_OP_sle)
        return comparison;
    lw_node *a = lw_operand(comparison, 0), *b = lw_operand(comparison, 1), *bias;
    if (a->is_varying == b->is_varying)
        return comparison;

    lw_node *x = lw_split_bias(builder, a->is_varying ? a : b, &bias);
    const struct lw_block *here = comparison->block;
    bool is_older = here->index > 0 &&
                    (x->block->index == 0 || (here->loop && !lw_in_loop(x->block, here->loop)));
    if (!is_older)
        return comparison;
    struct interval interval =
        interval_of(builder, comparison->opcode, a->is_varying ? b : a, b->is_varying);
    lw_node *within =
        lw_emit(builder, LW_OP_within, x, lw_emit(builder, LW_OP_sub, bias, interval.low),
                interval.count, lw_emit(builder, LW_OP_survey, x));
    return interval.is_excluded ? lw_not(builder, within) : within;
}
