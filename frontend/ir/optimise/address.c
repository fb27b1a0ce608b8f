/* Puts an address in the form of struct lw_access, by reading it as a sum of terms.
 *
 * The uniform terms make the base. Most often one varying term is left, a widened 32-bit index, and
 * that is split in the same way. So `a[(y + 1) * width + x - 1]` and its neighbours all have one
 * index, which depends on the local ids alone, and differ only in scalars. */
#include "frontend/ir/optimise/linear.h"
#include "frontend/ir/ranges.h"

/* A constant that divides a factor. */
static int64_t constant_part(const lw_node *factor)
{
    if (lw_is_constant(factor))
        return (int64_t)factor->detail.immediate;
    if (factor->opcode == LW_OP_shl && lw_is_constant(lw_operand(factor, 1)))
        return (int64_t)((uint64_t)1 << lw_operand(factor, 1)->detail.immediate % 64);
    return 1;
}

/* Divides the factors by their greatest common constant, and returns it. */
static uint32_t extract_scale(struct lw_builder *builder, lw_terms list)
{
    uint64_t scale = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        uint64_t part = constant_part(list.items[i].factor);
        for (uint64_t other = (int64_t)part < 0 ? -part : part; other != 0;) {
            uint64_t remainder = scale % other;
            scale = other;
            other = remainder;
        }
    }
    if (scale <= 1 || scale > INT32_MAX)
        return 1;
    for (uint32_t i = 0; i < list.count; i++) {
        lw_node *factor = list.items[i].factor;
        lw_node *rest =
            lw_is_constant(factor) ? lw_constant(builder, LW_64, 1) : lw_operand(factor, 0);
        list.items[i].factor =
            lw_emit_by(builder, LW_OP_mul, rest, constant_part(factor) / (int64_t)scale);
    }
    return scale;
}

/* Says how the machine is to read an index, and returns what it then reads. */
static lw_node *set_kind(lw_node *access, lw_node *index)
{
    enum lw_index kind = index->opcode == LW_OP_swiden   ? LW_INDEX_S32
                         : index->opcode == LW_OP_uwiden ? LW_INDEX_U32
                                                         : LW_INDEX_64;
    access->detail.access.index = kind;
    return kind == LW_INDEX_64 ? index : lw_operand(index, 0);
}

/* With no index, the bias can stand for the last offset that was added to a pointer, and spare the
 * instructions that scale it. Returns what is left of the base. */
static lw_node *make_bias(lw_node *access, lw_node *base)
{
    if (base->opcode != LW_OP_add)
        return base;
    unsigned n = !lw_is_constant(lw_operand(base, 1)); /* a constant is a variable's address */
    lw_node *offset = lw_operand(base, n);
    bool is_product = offset->opcode == LW_OP_mul && lw_is_constant(lw_operand(offset, 1));
    int64_t scale = constant_part(is_product ? lw_operand(offset, 1) : offset);
    if (scale < 1 || scale > INT32_MAX)
        return base;
    access->detail.access.scale = scale;
    access->operands.items[LW_BIAS] = set_kind(access, scale > 1 ? lw_operand(offset, 0) : offset);
    return lw_operand(base, !n);
}

/* An index into a small table, worked out anew for each access, is quicker to bound than to survey.
 * The checks want to know exactly what is touched. */
static lw_node *to_survey(struct lw_builder *builder, lw_node *index)
{
    bool is_fresh = index->block->index > 0 && index->block->loop == builder->block->loop;
    return is_fresh && lw_bound(index) <= UINT8_MAX && !builder->function->unit->is_as_written
               ? lw_constant(builder, LW_32, lw_bound(index))
               : index;
}

void lw_select_address(struct lw_builder *builder, lw_node *access)
{
    struct lw_access *form = &access->detail.access;
    struct lw_sum sum = lw_split_terms(builder, lw_operand(access, LW_BASE));
    form->scale = extract_scale(builder, sum.varying);
    lw_node *index = lw_add_up(builder, sum.varying, LW_64);

    access->displacement = (int32_t)sum.constant;
    lw_node *base = lw_emit_by(builder, LW_OP_add, lw_add_up(builder, sum.uniform, LW_64),
                               sum.constant - access->displacement);
    bool has_index = index->is_varying; /* there may be no such terms, or their factors be 0 */
    access->operands.items[LW_BASE] =
        has_index || builder->function->unit->is_as_written ? base : make_bias(access, base);
    if (!has_index)
        return;

    index = set_kind(access, index);
    if (form->index != LW_INDEX_64)
        index = lw_split_bias(builder, index, &access->operands.items[LW_BIAS]);
    access->operands.items[LW_INDEX] = index;
    access->operands.items[LW_SURVEY] = lw_emit(
        builder, LW_OP_survey, access->opcode == LW_OP_load ? to_survey(builder, index) : index);
}
