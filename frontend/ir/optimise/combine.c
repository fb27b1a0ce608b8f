/* Makes one access of two or four that lie side by side, as the components of a vector do. Lanes
 * that are consecutive then read memory once, in order, and transpose it in registers.
 *
 * Such a load writes a run of registers, and each component is a view of one of them. */
#include "frontend/ir/builder.h"

/* Whether `next` is component `n` of an access that starts with `first`. */
static bool continues(const lw_node *first, const lw_node *next, unsigned n)
{
    uint32_t bytes = n * first->detail.access.size;
    for (unsigned i = 0; next->opcode == first->opcode && i < LW_VALUE; i++)
        if (lw_operand(first, i) != lw_operand(next, i))
            return false;
    return next->opcode == first->opcode && next->site == first->site &&
           lw_can_continue(first->detail.access, next->detail.access, bytes) &&
           next->displacement == (int64_t)first->displacement + bytes;
}

/* Finds where the components are among the nodes, from `start`. Returns how many will be combined.
 */
static unsigned find_components(const lw_nodes *nodes, uint32_t start,
                                uint32_t places[LW_MAX_COMPONENTS])
{
    const lw_node *first = nodes->items[start];
    if ((first->opcode != LW_OP_load && first->opcode != LW_OP_store) || first->may_be_private ||
        first->is_volatile || !lw_operand(first, LW_INDEX)->is_varying)
        return 1;
    unsigned count = 0;
    places[count++] = start;
    for (uint32_t at = start + 1; at < nodes->count && count < LW_MAX_COMPONENTS; at++) {
        if (lw_has_trait(nodes->items[at], LW_PURE))
            continue;
        if (!continues(first, nodes->items[at], count))
            break;
        places[count++] = at;
    }
    return count == 3 ? 2 : count;
}

static void combine_loads(struct lw_builder *builder, lw_node *const *loads, unsigned count)
{
    lw_node *whole = LW_NEW(lw_node, 1);
    *whole = *loads[0];
    whole->opcode = count == 2 ? LW_OP_load_2 : LW_OP_load_4;
    LW_PUSH(builder->block->nodes, whole);
    for (unsigned i = 0; i < count; i++) {
        loads[i]->opcode = LW_OP_VIEW;
        loads[i]->home = whole;
        loads[i]->detail.immediate = i;
        loads[i]->operands = (lw_nodes){0};
        LW_PUSH(loads[i]->operands, whole);
    }
}

/* Takes the place of the last store, by when all the values are known. */
static void combine_stores(struct lw_builder *builder, lw_node *const *stores, unsigned count)
{
    lw_node *operands[LW_MAX_OPERANDS];
    for (unsigned i = 0; i < LW_VALUE; i++)
        operands[i] = lw_operand(stores[0], i);
    for (unsigned i = 0; i < count; i++) {
        lw_node *value = lw_operand(stores[i], LW_VALUE);
        operands[LW_VALUE + i] = value->is_varying ? value : lw_emit(builder, LW_OP_copy, value);
        operands[LW_VALUE + i]->is_varying = true;
    }
    lw_emit_with(builder, count == 2 ? LW_OP_store_2 : LW_OP_store_4, stores[0]->operand_type,
                 stores[0]->detail, operands)
        ->displacement = stores[0]->displacement;
}

void lw_combine_accesses(struct lw_function *function)
{
    LW_EACH_BLOCK (block, function) {
        lw_nodes nodes = block->nodes;
        block->nodes = (lw_nodes){0};
        for (uint32_t at = 0; at < nodes.count; at++) {
            uint32_t places[LW_MAX_COMPONENTS];
            unsigned count = find_components(&nodes, at, places);
            if (count <= 1) {
                LW_PUSH(block->nodes, nodes.items[at]);
                continue;
            }
            lw_node *accesses[LW_MAX_COMPONENTS];
            for (unsigned i = 0; i < count; i++)
                accesses[i] = nodes.items[places[i]];
            struct lw_builder builder = {
                .function = function, .block = block, .site = accesses[0]->site};
            if (accesses[0]->opcode == LW_OP_load)
                combine_loads(&builder, accesses, count);
            for (; at <= places[count - 1]; at++)
                if (nodes.items[at]->opcode != LW_OP_store)
                    LW_PUSH(block->nodes, nodes.items[at]);
            at--;
            if (accesses[0]->opcode == LW_OP_store)
                combine_stores(&builder, accesses, count);
        }
    }
}
