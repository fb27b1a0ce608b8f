/* Node creation, with value numbering and loop-invariant code motion. */
#include "frontend/ir/builder.h"

#include <assert.h>
#include <string.h>

static uint64_t hash_node(const lw_node *node)
{
    uint64_t hash = lw_mix(node->opcode << 4 | node->operand_type, node->input.source);
    hash = lw_mix(lw_mix(hash, node->input.kind), node->detail.immediate);
    for (uint32_t i = 0; i < node->operands.count; i++)
        hash = lw_mix(hash, (uintptr_t)node->operands.items[i]);
    return hash | 1;
}

static bool are_equal(const lw_node *a, const lw_node *b)
{
    if (!a || a->opcode != b->opcode || a->operand_type != b->operand_type ||
        a->operands.count != b->operands.count || a->detail.immediate != b->detail.immediate ||
        memcmp(&a->input, &b->input, sizeof a->input) != 0)
        return false;
    for (uint32_t i = 0; i < a->operands.count; i++)
        if (a->operands.items[i] != b->operands.items[i])
            return false;
    return true;
}

static lw_node *duplicate(const lw_node *draft)
{
    lw_node *node = LW_NEW(lw_node, 1);
    *node = *draft;
    node->operands.items = LW_NEW(lw_node *, draft->operands.count);
    for (uint32_t i = 0; i < draft->operands.count; i++)
        node->operands.items[i] = draft->operands.items[i];
    return node;
}

static lw_node *append(const lw_node *draft, struct lw_block *block)
{
    lw_node *node = duplicate(draft);
    node->block = block;
    if (lw_has_trait(node, LW_ENDS_BLOCK))
        block->terminator = node;
    else
        LW_PUSH(block->nodes, node);
    return node;
}

static bool is_same_in_all_groups(const lw_node *node)
{
    if (node->opcode == LW_OP_geometry)
        return node->detail.immediate < LW_GROUP_ID || node->detail.immediate >= LW_DIMENSIONS;
    for (uint32_t i = 0; i < node->operands.count; i++)
        if (node->operands.items[i]->block && node->operands.items[i]->block->index > 0)
            return false;
    return true;
}

static struct lw_block *hoist(const struct lw_builder *builder, const lw_node *node)
{
    if (is_same_in_all_groups(node))
        return builder->function->blocks.items[0];
    struct lw_block *block = builder->block;
    for (; block->loop; block = block->loop->preheader)
        for (uint32_t i = 0; i < node->operands.count; i++)
            if (lw_in_loop(node->operands.items[i]->block, block->loop))
                return block;
    return block;
}

static lw_node *add_pure(struct lw_builder *builder, const lw_node *draft)
{
    lw_node *node = lw_simplify(builder, draft);
    if (node)
        return node;
    if (!builder->known)
        return append(draft, builder->block);

    struct lw_block *block = hoist(builder, draft);
    uint64_t hash = hash_node(draft);
    node = lw_map_find(builder->known, hash);
    if (are_equal(node, draft) && lw_dominates(node->block, block))
        return node;
    node = append(draft, block);
    lw_map_set(builder->known, hash, node);
    return node;
}

lw_node *lw_emit_with(struct lw_builder *builder, enum lw_opcode opcode, enum lw_type type,
                      union lw_detail detail, lw_node *const *operands)
{
    const struct lw_opcode_info *info = &lw_opcodes[opcode];
    lw_node *resolved[LW_MAX_OPERANDS] = {0};
    lw_node draft = {
        .opcode = opcode,
        .operand_type = type,
        .type = lw_result_type(opcode, type),
        .operands = {resolved, info->operands, info->operands},
        .detail = detail,
        .site = builder->site,
        .is_varying = info->traits & LW_VARIES,
    };
    for (unsigned i = 0; i < info->operands; i++) {
        resolved[i] = lw_resolve(operands[i]);
        draft.is_varying |= resolved[i]->is_varying;
    }
    assert(!(info->traits & LW_COMMUTES) || info->operands >= 2);
    if (info->traits & LW_COMMUTES && lw_is_constant(resolved[0])) {
        resolved[0] = resolved[1];
        resolved[1] = lw_resolve(operands[0]);
    }
    return info->traits & LW_PURE ? add_pure(builder, &draft) : append(&draft, builder->block);
}

lw_node *lw_emit_plain(struct lw_builder *builder, enum lw_opcode opcode, lw_node *const *operands)
{
    return lw_emit_with(builder, opcode, operands[0]->type, (union lw_detail){0}, operands);
}

lw_node *lw_emit_by(struct lw_builder *builder, enum lw_opcode opcode, lw_node *a,
                    uint64_t constant)
{
    return lw_emit(builder, opcode, a, lw_constant(builder, a->type, constant));
}

lw_node *lw_emit_immediate(struct lw_builder *builder, enum lw_opcode opcode, enum lw_type type,
                           uint64_t immediate, lw_node *operand)
{
    return lw_emit_with(builder, opcode, type, (union lw_detail){.immediate = immediate},
                        (lw_node *[LW_MAX_OPERANDS]){operand});
}

lw_node *lw_input(struct lw_builder *builder, enum lw_type type, struct lw_input input)
{
    struct lw_function *function = builder->function;
    lw_node draft = {
        .opcode = LW_OP_INPUT,
        .operand_type = type,
        .type = type,
        .detail.immediate = input.value,
        .input = {input.kind, input.source, input.size},
    };
    uint64_t hash = hash_node(&draft);
    lw_node *node = lw_map_find(&function->inputs_by_hash, hash);
    if (!are_equal(node, &draft)) {
        node = duplicate(&draft);
        lw_map_set(&function->inputs_by_hash, hash, node);
        LW_PUSH(function->inputs, node);
    }
    return node;
}

lw_node *lw_constant(struct lw_builder *builder, enum lw_type type, uint64_t bits)
{
    if (type == LW_BOOL && bits)
        bits = UINT64_MAX;
    return lw_input(
        builder, type,
        (struct lw_input){.kind = LW_INPUT_CONSTANT, .value = bits & lw_all_ones(type)});
}

lw_node *lw_not(struct lw_builder *builder, lw_node *a)
{
    return lw_emit_by(builder, LW_OP_xor, a, UINT64_MAX);
}

lw_node *lw_select(struct lw_builder *builder, lw_node *condition, lw_node *a, lw_node *b)
{
    if (a->type != LW_BOOL)
        return lw_emit(builder, LW_OP_select, a, b, condition);
    return lw_emit(builder, LW_OP_or, lw_emit(builder, LW_OP_and, condition, a),
                   lw_emit(builder, LW_OP_and, lw_not(builder, condition), b));
}

lw_node *lw_new_phi(struct lw_block *block, enum lw_type type)
{
    lw_node *phi = LW_NEW(lw_node, 1);
    *phi = (lw_node){.opcode = LW_OP_PHI, .operand_type = type, .type = type, .block = block};
    LW_PUSH(block->phis, phi);
    return phi;
}
