/* What loops need because lanes, and subgroups, do not leave them together. */
#include "frontend/ir/builder.h"

struct closing {
    struct lw_function *function;
    struct lw_map merges; /* the latest for each value */
};

/* Instructions overwrite the lanes that have left a loop. A value that those lanes will need is
 * therefore merged into a register of its own, in the last block that they all pass. */
static lw_node *value_at(struct closing *closing, lw_node *value, struct lw_block *use)
{
    struct lw_loop *loop = lw_loop_left(value->block, use);
    if (!loop)
        return value;
    struct lw_block *last = use;
    while (!lw_in_loop(last, loop))
        last = last->dominator;

    lw_node *merge = lw_map_get(&closing->merges, value);
    if (merge && merge->block == last && merge->outlives == loop)
        return merge;
    struct lw_builder builder = {.function = closing->function, .block = last, .site = value->site};
    merge = lw_emit(&builder, LW_OP_merge, value_at(closing, value, last));
    merge->outlives = loop;
    lw_map_put(&closing->merges, value, merge);
    return merge;
}

static void close_operands(lw_node *node, void *closing)
{
    for (uint32_t i = 0; i < node->operands.count; i++)
        node->operands.items[i] = value_at(closing, lw_operand(node, i), lw_use_block(node, i));
}

void lw_close_loops(struct lw_function *function)
{
    lw_visit_nodes(function, close_operands, &(struct closing){.function = function});
}

struct slice {
    uint32_t mark;
    lw_nodes nodes;
};

static void add_operands(struct slice *slice, const lw_node *node)
{
    for (uint32_t i = 0; i < node->operands.count; i++) {
        lw_node *operand = lw_operand(node, i);
        if (operand->mark != slice->mark) {
            operand->mark = slice->mark;
            LW_PUSH(slice->nodes, operand);
        }
    }
}

static void add_condition(lw_node *node, void *slice)
{
    if (node->opcode == LW_OP_branch)
        add_operands(slice, node);
}

static void add_stored(lw_node *node, void *slice)
{
    if (node->opcode == LW_OP_store && node->block->loop)
        add_operands(slice, node);
}

/* A loop in which an atomic or a volatile load can decide a branch may be waiting for another
 * subgroup. The value may come by way of memory, so once a load decides, all that is stored does.
 */
void lw_add_yields(struct lw_function *function)
{
    struct slice slice = {.mark = lw_new_mark(function)};
    bool has_stores = false;
    lw_visit_nodes(function, add_condition, &slice);
    LW_EACH_NODE (node, slice.nodes) {
        add_operands(&slice, node);
        if (node->opcode == LW_OP_load && node->block->loop && !has_stores) {
            has_stores = true;
            lw_visit_nodes(function, add_stored, &slice);
        }
        if (node->opcode != LW_OP_atomic && !node->is_volatile)
            continue;
        for (struct lw_loop *loop = node->block->loop; loop && !loop->polls; loop = loop->parent) {
            loop->polls = true;
            function->kernel->flags |= LW_KERNEL_POLLS;
            lw_emit_with(&(struct lw_builder){.function = function,
                                              .block = loop->latch,
                                              .site = node->site},
                         LW_OP_yield, LW_NONE, (union lw_detail){0}, NULL);
        }
    }
}
