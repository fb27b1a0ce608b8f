/* Markers that show observers a subgroup operation as the source has it: its arguments, its result,
 * and which lanes feed which. What the operation is can be read from its expansion. */
#include "frontend/builtins/builtins.h"

#include <string.h>

static void show(const struct lw_call *call, lw_node *value, struct lw_shown shown)
{
    union lw_detail detail = {0};
    detail.shown = shown;
    lw_emit_with(call->builder, LW_OP_show, value->type, detail, &value);
}

static void show_value(const struct lw_call *call, enum lw_shown_role role, unsigned position,
                       struct lw_value value, struct lw_scalar type)
{
    enum lw_notation notation = type.kind == LW_FLOATING ? LW_AS_REAL
                                : type.kind == LW_SIGNED ? LW_AS_SIGNED
                                                         : LW_AS_UNSIGNED;
    /* Only the functions of ballots have a uint4 that is not their data. */
    bool is_ballot = value.count == 4 && strstr(call->name, "ballot");
    if (is_ballot)
        show(call, lw_ballot_bits(call->builder, value),
             (struct lw_shown){role, position, 0, 1, LW_AS_MASK, 64});
    for (unsigned i = 0; !is_ballot && type.kind != LW_POINTER && i < value.count; i++)
        show(call, value.parts[i].value,
             (struct lw_shown){role, position, i, value.count, notation, type.bits});
}

/* The last node from `first` on that works across lanes, or NULL. */
static const lw_node *find_crossing(const struct lw_block *block, uint32_t first)
{
    for (uint32_t i = block->nodes.count; i-- > first;) {
        unsigned opcode = block->nodes.items[i]->opcode;
        if (opcode == LW_OP_ballot || opcode == LW_OP_shuffle || opcode == LW_OP_subgroup_scan ||
            opcode == LW_OP_group_scan)
            return block->nodes.items[i];
    }
    return NULL;
}

static enum lw_flow show_flow(const struct lw_call *call, const lw_node *crossing)
{
    static const enum lw_flow scans[] = {[LW_REDUCE] = LW_FROM_ALL,
                                         [LW_INCLUSIVE] = LW_FROM_THROUGH,
                                         [LW_EXCLUSIVE] = LW_FROM_BEFORE};
    if (!crossing)
        return LW_FROM_OWN;
    if (crossing->opcode == LW_OP_ballot)
        return LW_FROM_ALL;
    bool is_shuffle = crossing->opcode == LW_OP_shuffle;
    if (crossing->opcode != LW_OP_group_scan)
        show(call, lw_operand(crossing, is_shuffle ? 1 : 2),
             (struct lw_shown){is_shuffle ? LW_SHOWS_SOURCE : LW_SHOWS_CLUSTER, 0, 0, 1,
                               LW_AS_SIGNED, 32});
    return is_shuffle ? LW_FROM_SOURCE : scans[crossing->detail.scan.mode];
}

void lw_mark_operation(const struct lw_call *call, uint32_t first_node)
{
    const lw_node *crossing = find_crossing(call->builder->block, first_node);
    if (!crossing && !strstr(call->name, "ballot"))
        return;
    for (unsigned n = 0; n < call->count; n++)
        show_value(call, LW_SHOWS_ARGUMENT, n, call->arguments[n].value, call->arguments[n].type);

    union lw_detail detail = {0};
    detail.operation.flow = show_flow(call, crossing);
    detail.operation.name = lw_intern(call->builder->function->unit, call->name);
    /* The mangling gives no sign for the result. */
    struct lw_scalar type = call->result_type;
    if (type.kind == LW_UNSIGNED && call->count > 0 && call->arguments[0].type.kind == LW_SIGNED)
        type.kind = LW_SIGNED;
    show_value(call, LW_SHOWS_RESULT, 0, call->result, type);
    lw_emit_with(call->builder, LW_OP_operation, LW_NONE, detail, NULL);
}
