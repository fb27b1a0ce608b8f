/* Linear scan over the frame. A value owns its register from its first write to its last read in
 * block order, with no holes: while one arm of a branch runs, the lanes of the other still need
 * theirs. The register freed last is reused first, since it is the likeliest to be in cache. */
#include "frontend/ir/ir.h"

/* Classes of register: scalars, varying ones of 4, 8, 16 and 32 bytes a lane, and walks. */
enum { SCALAR, WALK = 5, CLASSES, CACHE_LINE = 64 };

struct allocator {
    struct lw_function *function;
    lw_nodes *starting, *ending; /* by position */
    uint32_t mark;               /* of the values that have a register */
    uint32_t forever;            /* a position past all code */
    lw_nodes owners;
    LW_VECTOR(uint32_t) spare[CLASSES];
    uint32_t bytes[CLASSES];
};

static lw_node *owner_of(lw_node *node)
{
    return node->home ? node->home : node;
}

static uint32_t size_of(const lw_node *node)
{
    if (node->opcode == LW_OP_start_walk)
        return LW_WALK_REGISTER_BYTES;
    return lw_register_bytes(node->type, node->is_varying) * lw_components(node->opcode);
}

static unsigned class_of(const lw_node *node)
{
    if (node->opcode == LW_OP_start_walk)
        return WALK;
    return size_of(node) == LW_SCALAR_BYTES ? SCALAR
                                            : __builtin_ctz(size_of(node) / LW_WAVE_LANES) - 1;
}

static void cover(struct allocator *allocator, lw_node *node, uint32_t position)
{
    lw_node *owner = owner_of(node);
    if (owner->mark != allocator->mark) {
        owner->mark = allocator->mark;
        owner->start = owner->end = position;
        LW_PUSH(allocator->owners, owner);
    }
    if (position < owner->start)
        owner->start = position;
    if (position > owner->end)
        owner->end = position;
}

/* Most instructions read a lane before they write it, and may write over an operand. Not these, and
 * not over a view, whose lanes lie differently from those of a result that fills its register. */
static bool reads_late(const lw_node *node, const lw_node *operand)
{
    return node->opcode == LW_OP_survey || lw_has_trait(node, LW_ACCESSES) ||
           operand->opcode == LW_OP_VIEW;
}

static void measure(lw_node *node, void *context)
{
    struct allocator *allocator = context;
    if (node->type != LW_NONE)
        cover(allocator, node, node->position);
    /* Lanes that rejoin late may wait anywhere while others run anywhere else. */
    if (allocator->function->unit->rejoins_late && node->type != LW_NONE &&
        (node->opcode == LW_OP_merge || !node->is_varying || node->block->index == 0)) {
        cover(allocator, node, 0);
        cover(allocator, node, allocator->forever);
    }
    if (node->outlives)
        cover(allocator, node, node->outlives->header->start - 1);
    if (node->opcode == LW_OP_PHI) {
        if (node->block->loop && node->block->loop->header == node->block)
            cover(allocator, node, node->block->loop->latch->end);
        return;
    }
    for (uint32_t i = 0; i < node->operands.count; i++) {
        lw_node *operand = lw_operand(node, i);
        uint32_t position = node->position;
        for (const struct lw_loop *loop = node->block->loop;
             loop && !lw_in_loop(operand->block, loop); loop = loop->parent)
            position = loop->latch->end;
        if (operand->block && operand->block->index == 0 && node->block->index > 0)
            position = allocator->forever;
        cover(allocator, operand, position + reads_late(node, operand));
    }
}

static void take(struct allocator *allocator, lw_node *owner)
{
    unsigned class = class_of(owner);
    if (allocator->spare[class].count > 0) {
        owner->offset = allocator->spare[class].items[--allocator->spare[class].count];
    } else {
        owner->offset = allocator->bytes[class];
        allocator->bytes[class] += size_of(owner);
    }
}

/* A result may take the register of an operand that it is the last to read. */
static void scan(struct allocator *allocator, uint32_t positions)
{
    for (uint32_t position = 0; position < positions; position++) {
        LW_EACH_NODE (owner, allocator->ending[position])
            LW_PUSH(allocator->spare[class_of(owner)], owner->offset);
        LW_EACH_NODE (owner, allocator->starting[position])
            take(allocator, owner);
    }
}

static void inherit_register(lw_node *node, void *context)
{
    (void)context;
    node->offset = owner_of(node)->offset;
    if (node->opcode == LW_OP_VIEW)
        node->offset += node->detail.immediate * size_of(node);
}

void lw_allocate_registers(struct lw_function *function)
{
    uint32_t forever = lw_number_nodes(function), positions = forever + 2;
    struct allocator allocator = {
        .function = function,
        .forever = forever,
        .starting = LW_NEW(lw_nodes, positions),
        .ending = LW_NEW(lw_nodes, positions),
        .mark = lw_new_mark(function),
        .bytes[SCALAR] = LW_SCALAR_BYTES, /* so that offset 0 is always in the frame */
    };
    lw_visit_nodes(function, measure, &allocator);

    function->inputs.count = 0;
    LW_EACH_NODE (owner, allocator.owners) {
        if (owner->opcode == LW_OP_INPUT) {
            LW_PUSH(function->inputs, owner);
            take(&allocator, owner);
            continue;
        }
        LW_PUSH(allocator.starting[owner->start], owner);
        LW_PUSH(allocator.ending[owner->end + (owner->end == owner->start)], owner);
    }
    scan(&allocator, positions);

    uint32_t bases[CLASSES + 1] = {0};
    for (unsigned class = 0; class < CLASSES; class ++)
        bases[class + 1] = (bases[class] + allocator.bytes[class] + CACHE_LINE - 1) & -CACHE_LINE;
    function->kernel->frame_bytes = bases[CLASSES];
    LW_EACH_NODE (owner, allocator.owners)
        owner->offset += bases[class_of(owner)];
    lw_visit_nodes(function, inherit_register, NULL);
}
