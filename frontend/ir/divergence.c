/* Finds the values that may differ between the lanes of a wave; the rest stay scalar.
 *
 * A value varies if an operand does, if it is a phi where lanes that took different paths meet, or
 * if it is read after a loop that lanes leave at different times. To find where the lanes of a
 * varying branch meet, each side's path is followed in block order with a colour of its own. */
#include "frontend/ir/ir.h"

struct analysis {
    struct lw_function *function;
    bool changed;
    uint32_t *colours; /* by block; those below `first_colour` are left over from other branches */
    uint32_t first_colour, next_colour;
    uint32_t pending; /* coloured blocks not yet passed */
};

static void raise_flag(struct analysis *analysis, bool *flag)
{
    analysis->changed |= !*flag;
    *flag = true;
}

static void paint(struct analysis *analysis, struct lw_block *block, uint32_t colour)
{
    uint32_t *own = &analysis->colours[block->index];
    if (*own < analysis->first_colour) {
        *own = colour;
        analysis->pending++;
    } else if (*own != colour) {
        *own = analysis->next_colour++;
        raise_flag(analysis, &block->is_rejoin);
    }
}

/* Some lanes go round again while others wait outside, so any exit may be taken more than once. */
static void split_loop(struct analysis *analysis, struct lw_loop *loop)
{
    raise_flag(analysis, &loop->is_divergent);
    for (uint32_t i = loop->header->index; i < loop->latch->index; i++) {
        for (unsigned n = 0; n < 2; n++) {
            struct lw_block *exit = analysis->function->blocks.items[i]->successors[n];
            if (exit && !lw_in_loop(exit, loop)) {
                paint(analysis, exit, analysis->next_colour++);
                raise_flag(analysis, &exit->is_rejoin);
            }
        }
    }
}

static void follow_branch(struct analysis *analysis, const struct lw_block *branch)
{
    analysis->first_colour = analysis->next_colour;
    analysis->pending = 0;
    for (unsigned n = 0; n < 2; n++)
        paint(analysis, branch->successors[n], analysis->next_colour++);

    for (uint32_t i = branch->index + 1; analysis->pending > 1; i++) {
        const struct lw_block *block = analysis->function->blocks.items[i];
        uint32_t colour = analysis->colours[i];
        if (colour < analysis->first_colour)
            continue;
        analysis->pending--;
        for (unsigned n = 0; n < 2 && block->successors[n]; n++) {
            if (block->successors[n]->index > i)
                paint(analysis, block->successors[n], colour);
            else if (lw_in_loop(branch, block->loop))
                split_loop(analysis, block->loop);
        }
    }
}

static bool varies(const lw_node *node)
{
    if (node->opcode == LW_OP_PHI ? node->block->is_rejoin
                                  : lw_has_trait(node, LW_VARIES) || node->may_be_private)
        return true;
    for (uint32_t i = 0; i < node->operands.count; i++) {
        const lw_node *operand = lw_operand(node, i);
        if (operand->is_varying || lw_loop_left(operand->block, lw_use_block(node, i)))
            return true;
    }
    return false;
}

static void update(lw_node *node, void *context)
{
    struct analysis *analysis = context;
    if (node->is_varying || !varies(node))
        return;
    raise_flag(analysis, &node->is_varying);
    if (node->opcode == LW_OP_branch)
        follow_branch(analysis, node->block);
}

/* Lanes that rejoin late may come to any block at different times, and read memory at them. */
static void assume_the_best(lw_node *node, void *function)
{
    bool is_late = ((struct lw_function *)function)->unit->rejoins_late;
    node->block->is_rejoin |= is_late;
    node->is_varying = is_late && node->type != LW_NONE && !lw_has_trait(node, LW_PURE);
}

void lw_find_divergence(struct lw_function *function)
{
    struct analysis analysis = {
        .function = function,
        .colours = LW_NEW(uint32_t, function->blocks.count),
        .next_colour = 1,
    };
    lw_visit_nodes(function, assume_the_best, function);
    do {
        analysis.changed = false;
        lw_visit_nodes(function, update, &analysis);
    } while (analysis.changed);
}
