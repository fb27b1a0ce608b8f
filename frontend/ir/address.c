/* Splits an address into base + displacement + index * scale, by reading it as a sum of terms.
 * The uniform terms make the base. Most often one varying term is left, a widened 32-bit index,
 * and then no 64-bit arithmetic is done across lanes at all. */
#include "frontend/ir/builder.h"

enum { MAX_DEPTH = 6 };

struct term {
    lw_node *node;
    uint64_t factor;
};

struct sum {
    uint64_t constant;
    LW_VECTOR(struct term) uniform, varying;
};

static void add_terms(struct sum *sum, lw_node *node, uint64_t factor, unsigned depth)
{
    if (lw_is_constant(node)) {
        sum->constant += node->detail.immediate * factor;
        return;
    }
    if (depth < MAX_DEPTH && lw_has_trait(node, LW_FOLDS) && node->operands.count == 2) {
        lw_node *a = lw_operand(node, 0), *b = lw_operand(node, 1);
        uint64_t k = b->detail.immediate;
        if ((node->opcode == LW_OP_add || node->opcode == LW_OP_sub) &&
            (node->is_varying || lw_is_constant(b))) {
            add_terms(sum, a, factor, depth + 1);
            add_terms(sum, b, node->opcode == LW_OP_add ? factor : -factor, depth + 1);
            return;
        }
        if ((node->opcode == LW_OP_mul || node->opcode == LW_OP_shl) && node->is_varying &&
            lw_is_constant(b)) {
            add_terms(sum, a, node->opcode == LW_OP_mul ? factor * k : factor << k % 64, depth);
            return;
        }
    }
    if (node->is_varying)
        LW_PUSH(sum->varying, {node, factor});
    else
        LW_PUSH(sum->uniform, {node, factor});
}

static uint32_t age(const struct term *term)
{
    return term->node->block ? term->node->block->index + 1 : 0;
}

/* Adds the terms from the oldest on, so that as much as can be is outside the loop. */
static lw_node *add_up(struct lw_builder *builder, struct term *terms, uint32_t count,
                       int64_t divisor)
{
    lw_node *total = lw_constant(builder, LW_64, 0);
    for (uint32_t done = 0; done < count; done++) {
        struct term *oldest = &terms[done];
        for (uint32_t i = done; i < count; i++)
            if (age(&terms[i]) < age(oldest))
                oldest = &terms[i];
        struct term term = *oldest;
        *oldest = terms[done];
        total = lw_emit(builder, LW_OP_add, total,
                        lw_emit_by(builder, LW_OP_mul, term.node, (int64_t)term.factor / divisor));
    }
    return total;
}

static uint32_t common_factor(const struct sum *sum)
{
    uint64_t common = 0;
    for (uint32_t i = 0; i < sum->varying.count; i++) {
        uint64_t factor = sum->varying.items[i].factor;
        for (uint64_t other = (int64_t)factor < 0 ? -factor : factor; other != 0;) {
            uint64_t remainder = common % other;
            common = other;
            other = remainder;
        }
    }
    return common != 0 && common <= INT32_MAX ? common : 1;
}

void lw_select_address(struct lw_builder *builder, lw_node *access)
{
    struct sum sum = {0};
    add_terms(&sum, lw_operand(access, 1), 1, 0);

    access->displacement = (int32_t)sum.constant;
    access->operands.items[1] =
        lw_emit_by(builder, LW_OP_add, add_up(builder, sum.uniform.items, sum.uniform.count, 1),
                   sum.constant - access->displacement);
    if (sum.varying.count == 0)
        return;

    struct lw_access *form = &access->detail.access;
    form->scale = common_factor(&sum);
    lw_node *index = add_up(builder, sum.varying.items, sum.varying.count, form->scale);
    form->index = !index->is_varying              ? LW_NO_INDEX /* all factors were 0 */
                  : index->opcode == LW_OP_swiden ? LW_INDEX_S32
                  : index->opcode == LW_OP_uwiden ? LW_INDEX_U32
                                                  : LW_INDEX_64;
    access->operands.items[2] =
        form->index == LW_INDEX_S32 || form->index == LW_INDEX_U32 ? lw_operand(index, 0) : index;
}
