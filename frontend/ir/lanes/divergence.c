/* Finds the values that may differ between the lanes of a wave; the rest stay scalar.
 *
 * A value varies if an operand does, if it is a phi where lanes that took different paths meet, or
 * if it is read after a loop that lanes leave at different times. To find where the lanes of a
 * varying branch meet, each side's path is followed in block order with a colour of its own. No
 * other colour can enter the blocks that a coloured one dominates, so the walk leaps over those. */
#include "frontend/ir/ir.h"

typedef LW_VECTOR(struct lw_block *) blocks;

struct place {
    /* Where a colour goes next: the block's dominance frontier along forward edges; and, of the
     * blocks that it dominates, the latches of its loops and the last that has no successor. */
    blocks leaps;
    bool has_end;
    struct place *colour; /* while the block is pending: the place where its colour was born */
    uint32_t bearers;     /* pending blocks of the colour that was born here */
};

struct analysis {
    struct lw_function *function;
    bool changed;
    struct place *places; /* by block */
    blocks pending;       /* coloured and not yet passed, latest first */
    uint32_t colour_count;
};

/* Lets `from` and its dominators leap to `to`, up to but not including `limit`. */
static void add_leaps(struct place *places, const struct lw_block *from,
                      const struct lw_block *limit, struct lw_block *to)
{
    for (; from != limit; from = from->dominator) {
        blocks *leaps = &places[from->index].leaps;
        if (leaps->count > 0 && leaps->items[leaps->count - 1] == to)
            return;
        LW_PUSH(*leaps, to);
    }
}

static struct place *find_leaps(const struct lw_function *function)
{
    struct place *places = LW_NEW(struct place, function->blocks.count);
    for (uint32_t i = function->blocks.count; i-- > 0;) {
        struct lw_block *block = function->blocks.items[i];
        for (uint32_t n = 0; n < block->predecessors.count; n++)
            if (block->predecessors.items[n]->index < i)
                add_leaps(places, block->predecessors.items[n], block->dominator, block);
        if (block->loop && block->loop->latch == block && block->loop->header != block)
            add_leaps(places, block->dominator, block->loop->header, block);
        for (const struct lw_block *above = block->successors[0] ? NULL : block->dominator;
             above && !places[above->index].has_end; above = above->dominator) {
            places[above->index].has_end = true;
            LW_PUSH(places[above->index].leaps, block);
        }
    }
    return places;
}

static void raise_flag(struct analysis *analysis, bool *flag)
{
    analysis->changed |= !*flag;
    *flag = true;
}

static void set_colour(struct analysis *analysis, struct place *place, struct place *colour)
{
    if (place->colour)
        analysis->colour_count -= --place->colour->bearers == 0;
    if (colour)
        analysis->colour_count += colour->bearers++ == 0;
    place->colour = colour;
}

/* Without a colour, the block starts one. So does a block where two meet. */
static void paint(struct analysis *analysis, struct lw_block *block, struct place *colour)
{
    struct place *place = &analysis->places[block->index];
    if (!place->colour) {
        LW_PUSH(analysis->pending, block);
        struct lw_block **at = &analysis->pending.items[analysis->pending.count - 1];
        for (; at > analysis->pending.items && at[-1]->index < block->index; at--)
            at[0] = at[-1];
        *at = block;
    } else if (place->colour != colour) {
        raise_flag(analysis, &block->is_rejoin);
        colour = NULL;
    }
    set_colour(analysis, place, colour ? colour : place);
}

static void drop_pending(struct analysis *analysis)
{
    while (analysis->pending.count > 0)
        set_colour(analysis,
                   &analysis->places[analysis->pending.items[--analysis->pending.count]->index],
                   NULL);
}

/* Some lanes go round again while others wait outside, so any exit may be taken more than once.
 * The walk starts afresh from the exits, which is the same for every branch of the loop. */
static void split_loop(struct analysis *analysis, struct lw_loop *loop)
{
    drop_pending(analysis);
    if (loop->is_divergent)
        return;
    raise_flag(analysis, &loop->is_divergent);
    for (uint32_t i = loop->latch->index; i-- > loop->header->index;) {
        for (unsigned n = 0; n < 2; n++) {
            struct lw_block *exit = analysis->function->blocks.items[i]->successors[n];
            if (exit && !lw_in_loop(exit, loop)) {
                paint(analysis, exit, NULL);
                raise_flag(analysis, &exit->is_rejoin);
            }
        }
    }
}

static void follow_branch(struct analysis *analysis, const struct lw_block *branch)
{
    for (unsigned n = 0; n < 2; n++)
        paint(analysis, branch->successors[n], NULL);
    while (analysis->colour_count > 1) {
        const struct lw_block *block = analysis->pending.items[--analysis->pending.count];
        struct place *place = &analysis->places[block->index], *colour = place->colour;
        set_colour(analysis, place, NULL);
        if (block->loop && block->loop->latch == block && lw_in_loop(branch, block->loop))
            split_loop(analysis, block->loop);
        else
            for (uint32_t i = 0; i < place->leaps.count; i++)
                paint(analysis, place->leaps.items[i], colour);
    }
    drop_pending(analysis);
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
    struct analysis analysis = {.function = function, .places = find_leaps(function)};
    lw_visit_nodes(function, assume_the_best, function);
    do {
        analysis.changed = false;
        lw_visit_nodes(function, update, &analysis);
    } while (analysis.changed);
}
