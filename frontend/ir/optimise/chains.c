/* Lines instructions up for the machine's chains (sim/simd/chain.h), in which each is handed the
 * result of the one before. */
#include "frontend/ir/ir.h"

/* Places a node, after those of its operands that have waited for it. The last of those comes
 * directly before it. */
static void place(lw_nodes *nodes, lw_node *node, uint32_t waiting)
{
    node->mark = 0;
    for (uint32_t i = 0; i < node->operands.count; i++)
        if (lw_operand(node, i)->mark == waiting)
            place(nodes, lw_operand(node, i), waiting);
    LW_PUSH(*nodes, node);
}

/* Whether a node would follow one of its varying operands, if it were placed now. */
static bool is_handed(const lw_nodes *nodes, const lw_node *node)
{
    for (uint32_t i = 0; node->opcode != LW_OP_load && i < node->operands.count; i++) {
        const lw_node *operand = lw_operand(node, i);
        if (operand->is_varying && nodes->count > 0 && operand == nodes->items[nodes->count - 1])
            return true;
    }
    return false;
}

static void find_readers(lw_node *node, void *context)
{
    const lw_node **readers = context;
    for (uint32_t i = 0; i < node->operands.count; i++) {
        const lw_node *operand = lw_operand(node, i), **reader = &readers[operand->position];
        *reader = !*reader || *reader == node ? node : operand;
    }
}

/* By position: the one node that reads each, or the node itself if several do. */
static const lw_node **sole_readers(struct lw_function *function)
{
    const lw_node **readers = LW_NEW(const lw_node *, lw_number_nodes(function));
    lw_visit_nodes(function, find_readers, readers);
    return readers;
}

static bool is_arithmetic(const lw_node *node)
{
    return node->is_varying && (lw_has_trait(node, LW_FOLDS) || node->opcode == LW_OP_select);
}

static bool is_plain_load(const lw_node *node)
{
    return node->opcode == LW_OP_load && !node->is_volatile;
}

/* Whether a node can be put off until its reader. Its operands keep their registers meanwhile, so
 * the wait is bounded, from the start of the first node that is waiting for this one. */
static bool can_wait(lw_node *node, const lw_node *reader, uint32_t waiting)
{
    enum { LONGEST_WAIT = 24 };
    node->start = node->position;
    for (uint32_t i = 0; i < node->operands.count; i++)
        if (lw_operand(node, i)->mark == waiting && lw_operand(node, i)->start < node->start)
            node->start = lw_operand(node, i)->start;
    if (!reader || reader == node || reader->block != node->block || !is_arithmetic(reader) ||
        reader->position - node->start > LONGEST_WAIT)
        return false;
    return is_arithmetic(node) || (node->is_varying && is_plain_load(node));
}

/* Arithmetic that is not handed anything where it is waits for its only reader. So does a load,
 * until anything comes that could write memory. */
void lw_form_chains(struct lw_function *function)
{
    const lw_node **readers = sole_readers(function);
    uint32_t waiting = lw_new_mark(function);
    LW_EACH_BLOCK (block, function) {
        lw_nodes nodes = block->nodes, loads = {0};
        block->nodes = (lw_nodes){0};
        LW_EACH_NODE (node, nodes) {
            if (!lw_has_trait(node, LW_PURE) && !is_plain_load(node) &&
                node->opcode != LW_OP_VIEW) {
                LW_EACH_NODE (load, loads)
                    if (load->mark == waiting)
                        place(&block->nodes, load, waiting);
                loads.count = 0;
            }
            if (can_wait(node, readers[node->position], waiting) &&
                !is_handed(&block->nodes, node)) {
                node->mark = waiting;
                if (node->opcode == LW_OP_load)
                    LW_PUSH(loads, node);
            } else {
                place(&block->nodes, node, waiting);
            }
        }
    }
}

void lw_mark_handovers(struct lw_function *function)
{
    const lw_node **readers = sole_readers(function);
    LW_EACH_BLOCK (block, function) {
        for (uint32_t i = 1; i < block->nodes.count; i++) {
            lw_node *giver = block->nodes.items[i - 1], *taker = block->nodes.items[i];
            giver->is_fleeting = readers[giver->position] == taker && !giver->home;
            if (!lw_commutes(taker->opcode) || lw_operand(taker, 0) == giver)
                continue;
            lw_node **operands = taker->operands.items, *second = lw_operand(taker, 1);
            if (second == giver || (second->is_varying && !operands[0]->is_varying)) {
                operands[1] = operands[0];
                operands[0] = second;
            }
        }
    }
}
