/* Replaces a divergent branch by selects, where both arms are a little pure arithmetic. Nothing in
 * such an arm can see its mask. If the arms have line markers, those stay behind with the branch,
 * which only observed waves then take. */
#include "frontend/ir/builder.h"

enum { BUDGET = 10 }; /* instructions across lanes: about the cost of a split and a rejoin */

/* Blocks that follow one another with no way in or out, up to the block where the arms meet. */
struct arm {
    struct lw_block *first, *last;
    bool has_markers;
};

static unsigned cost_of(const lw_node *node)
{
    if (!lw_has_trait(node, LW_PURE))
        return BUDGET + 1;
    if (lw_has_trait(node, LW_FOLDS) || node->opcode == LW_OP_select)
        return node->is_varying * (lw_has_trait(node, LW_SLOW) ? BUDGET / 2 : 1);
    return BUDGET;
}

/* The next block of an arm, past any branch that has only markers left in it; or NULL. */
static struct lw_block *next_in_arm(const struct lw_block *block)
{
    return block->terminator->opcode == LW_OP_branch ? block->marked_join : block->successors[0];
}

static struct arm follow(struct lw_block *first, unsigned *cost)
{
    struct arm arm = {.first = first};
    for (struct lw_block *block = first; block; block = next_in_arm(block)) {
        LW_EACH_NODE (node, block->nodes) {
            arm.has_markers |= node->opcode == LW_OP_line;
            *cost += node->opcode == LW_OP_line ? 0 : cost_of(node);
        }
        if (*cost > BUDGET || block->loop != first->loop || block->phis.count > 0)
            break;
        arm.has_markers |= block->marked_join != NULL;
        if (block->terminator->opcode == LW_OP_jump &&
            block->successors[0]->predecessors.count > 1) {
            arm.last = block;
            break;
        }
    }
    return arm;
}

static uint32_t edge_from(const struct lw_block *join, const struct lw_block *from)
{
    uint32_t edge = 0;
    while (join->predecessors.items[edge] != from)
        edge++;
    return edge;
}

/* An emptied block is left with no predecessors. */
static void absorb(struct lw_block *into, struct arm arm)
{
    for (struct lw_block *block = arm.first; block != arm.last->successors[0];
         block = block->successors[0]) {
        LW_EACH_NODE (node, block->nodes) {
            node->block = into;
            LW_PUSH(into->nodes, node);
        }
        block->predecessors.count = 0;
    }
}

static void merge_edges(struct lw_builder *builder, struct lw_block *join, const struct arm arms[2])
{
    lw_node *condition = lw_operand(builder->block->terminator, 0);
    uint32_t kept = edge_from(join, arms[0].last), dropped = edge_from(join, arms[1].last);
    uint32_t last = --join->predecessors.count;
    LW_EACH_NODE (phi, join->phis) {
        phi->operands.items[kept] =
            lw_select(builder, condition, lw_operand(phi, kept), lw_operand(phi, dropped));
        phi->operands.items[dropped] = phi->operands.items[last];
        phi->operands.count = last;
        if (last == 1)
            phi->replacement = phi->operands.items[0];
    }
    if (last == 1)
        join->phis.count = 0;
    join->predecessors.items[kept] = builder->block;
    join->predecessors.items[dropped] = join->predecessors.items[last];
}

static void lift_work(struct lw_block *into, struct arm arm)
{
    for (struct lw_block *block = arm.first; block != arm.last->successors[0];
         block = next_in_arm(block)) {
        uint32_t kept = 0;
        LW_EACH_NODE (node, block->nodes) {
            if (node->opcode == LW_OP_line) {
                block->nodes.items[kept++] = node;
            } else {
                node->block = into;
                LW_PUSH(into->nodes, node);
            }
        }
        block->nodes.count = kept;
    }
}

static bool keep_only_markers(struct lw_builder *builder, struct lw_block *join,
                              const struct arm arms[2])
{
    if (join->predecessors.count > 2)
        return false;
    lift_work(builder->block, arms[0]);
    lift_work(builder->block, arms[1]);
    uint32_t taken = edge_from(join, arms[0].last);
    LW_EACH_NODE (phi, join->phis)
        phi->replacement = lw_select(builder, lw_operand(builder->block->terminator, 0),
                                     lw_operand(phi, taken), lw_operand(phi, !taken));
    join->phis.count = 0;
    builder->block->marked_join = join;
    return true;
}

static bool speculate(struct lw_function *function, struct lw_block *block)
{
    if (block->terminator->opcode != LW_OP_branch || !block->terminator->is_varying)
        return false;
    unsigned cost = 0;
    struct arm arms[2] = {follow(block->successors[0], &cost), follow(block->successors[1], &cost)};
    if (!arms[0].last || !arms[1].last ||
        arms[0].last->successors[0] != arms[1].last->successors[0])
        return false;

    struct lw_block *join = arms[0].last->successors[0];
    struct lw_builder builder = {
        .function = function, .block = block, .site = block->terminator->site};
    if (arms[0].has_markers || arms[1].has_markers)
        return keep_only_markers(&builder, join, arms);
    absorb(block, arms[0]);
    absorb(block, arms[1]);
    merge_edges(&builder, join, arms);
    block->successors[0] = join;
    block->successors[1] = NULL;
    lw_emit_immediate(&builder, LW_OP_jump, LW_NONE, 0, NULL);
    return true;
}

bool lw_speculate(struct lw_function *function)
{
    bool changed = false;
    for (uint32_t i = function->blocks.count; i-- > 0;) /* inner branches first */
        changed |= speculate(function, function->blocks.items[i]);

    uint32_t kept = 0;
    LW_EACH_BLOCK (block, function) {
        if (kept == 0 || block->predecessors.count > 0) {
            block->index = kept;
            function->blocks.items[kept++] = block;
        }
    }
    function->blocks.count = kept;
    return changed;
}
