/* Puts an address in the form of struct lw_access, by reading it as a sum of terms.
 *
 * The uniform terms make the base. Most often one varying term is left, a widened 32-bit index, and
 * that is split in the same way. So `a[(y + 1) * width + x - 1]` and its neighbours all have one
 * index, which depends on the local ids alone, and differ only in scalars. */
#include "frontend/ir/builder.h"

enum { MAX_DEPTH = 6 };

struct term {
    lw_node *node, *factor; /* the factor is uniform */
};

typedef LW_VECTOR(struct term) terms;

struct sum {
    struct lw_builder *builder;
    uint64_t constant;
    terms uniform, varying;
};

static void add_terms(struct sum *sum, lw_node *node, lw_node *factor, unsigned depth);

/* Returns whether the node is a sum or a multiple, whose terms have then been added. */
static bool add_operands(struct sum *sum, const lw_node *node, lw_node *factor, unsigned depth)
{
    struct lw_builder *builder = sum->builder;
    if (depth == MAX_DEPTH || !lw_has_trait(node, LW_FOLDS) || node->operands.count != 2)
        return false;
    lw_node *a = lw_operand(node, 0), *b = lw_operand(node, 1);
    if (!node->is_varying && !(node->opcode == LW_OP_add && lw_is_constant(b)))
        return false;

    if (node->opcode == LW_OP_add || node->opcode == LW_OP_sub) {
        add_terms(sum, a, factor, depth + 1);
        add_terms(sum, b,
                  lw_emit_by(builder, LW_OP_mul, factor, node->opcode == LW_OP_add ? 1 : -1),
                  depth + 1);
    } else if ((node->opcode == LW_OP_mul || node->opcode == LW_OP_shl) && !b->is_varying) {
        add_terms(sum, a, lw_emit(builder, node->opcode, factor, b), depth + 1);
    } else if (node->opcode == LW_OP_mul && !a->is_varying) {
        add_terms(sum, b, lw_emit(builder, LW_OP_mul, factor, a), depth + 1);
    } else {
        return false;
    }
    return true;
}

static void add_terms(struct sum *sum, lw_node *node, lw_node *factor, unsigned depth)
{
    if (lw_is_constant(node) && lw_is_constant(factor))
        sum->constant += node->detail.immediate * factor->detail.immediate;
    else if (add_operands(sum, node, factor, depth))
        return;
    else if (node->is_varying)
        LW_PUSH(sum->varying, {node, factor});
    else
        LW_PUSH(sum->uniform, {node, factor});
}

static struct sum split(struct lw_builder *builder, lw_node *node)
{
    struct sum sum = {.builder = builder};
    add_terms(&sum, node, lw_constant(builder, node->type, 1), 0);
    return sum;
}

static uint32_t age(const lw_node *node)
{
    return node->block ? node->block->index + 1 : 0;
}

/* Adds the terms from the oldest on, so that as much as can be is outside the loop. */
static lw_node *add_up(struct lw_builder *builder, terms list, enum lw_type type)
{
    lw_nodes products = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        lw_node *product = lw_emit(builder, LW_OP_mul, list.items[i].node, list.items[i].factor);
        LW_PUSH(products, product);
        uint32_t at = i;
        for (; at > 0 && age(products.items[at - 1]) > age(product); at--)
            products.items[at] = products.items[at - 1];
        products.items[at] = product;
    }
    lw_node *total = lw_constant(builder, type, 0);
    LW_EACH_NODE (product, products)
        total = lw_emit(builder, LW_OP_add, total, product);
    return total;
}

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
static uint32_t extract_scale(struct lw_builder *builder, terms list)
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

/* The sum is modulo 2^32 here as in the machine, so the split holds even where it overflows. */
static lw_node *split_bias(struct lw_builder *builder, lw_node *access, lw_node *index)
{
    struct sum sum = split(builder, index);
    lw_node *varying = add_up(builder, sum.varying, LW_32);
    if (!varying->is_varying)
        return index;
    access->operands.items[LW_BIAS] =
        lw_emit_by(builder, LW_OP_add, add_up(builder, sum.uniform, LW_32), sum.constant);
    return varying;
}

void lw_select_address(struct lw_builder *builder, lw_node *access)
{
    struct lw_access *form = &access->detail.access;
    struct sum sum = split(builder, lw_operand(access, LW_BASE));
    form->scale = extract_scale(builder, sum.varying);
    lw_node *index = add_up(builder, sum.varying, LW_64);

    access->displacement = (int32_t)sum.constant;
    access->operands.items[LW_BASE] =
        lw_emit_by(builder, LW_OP_add, add_up(builder, sum.uniform, LW_64),
                   sum.constant - access->displacement);
    if (!index->is_varying) /* there were no such terms, or their factors were 0 */
        return;

    form->index = index->opcode == LW_OP_swiden   ? LW_INDEX_S32
                  : index->opcode == LW_OP_uwiden ? LW_INDEX_U32
                                                  : LW_INDEX_64;
    if (form->index != LW_INDEX_64)
        index = split_bias(builder, access, lw_operand(index, 0));
    access->operands.items[LW_INDEX] = index;
    access->operands.items[LW_SURVEY] = lw_emit(builder, LW_OP_survey, index);
}
