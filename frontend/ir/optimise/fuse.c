/* Makes one instruction of two, where the first has no other use. Across lanes that saves a
 * register written and read again, which is most of what an instruction costs; for scalars, a
 * dispatch. */
#include "frontend/ir/builder.h"

static const struct {
    enum lw_opcode fused, outer, inner;
} fusions[] = {
#define LW_OPCODE(name, operands, result, traits)
#define LW_FUSED(name, outer, inner) {LW_OP_##name, LW_OP_##outer, LW_OP_##inner},
#include "sim/bytecode/opcodes.def"
};

bool lw_commutes(unsigned opcode)
{
    for (size_t row = 0; row < LW_COUNT(fusions); row++)
        if (opcode == fusions[row].fused)
            return lw_commutes(fusions[row].inner);
    return opcode == LW_OP_fma || opcode == LW_OP_fms || opcode == LW_OP_fnma ||
           (opcode < LW_OPCODE_COUNT && lw_opcodes[opcode].traits & LW_COMMUTES);
}

static void count_uses(lw_node *node, void *context)
{
    uint32_t *uses = context;
    for (uint32_t i = 0; i < node->operands.count; i++)
        uses[lw_operand(node, i)->position]++;
}

static void rewrite(lw_node *node, enum lw_opcode opcode, lw_node *const operands[3])
{
    node->opcode = opcode;
    node->operands = (lw_nodes){0};
    for (unsigned i = 0; i < 3 && operands[i]; i++)
        LW_PUSH(node->operands, operands[i]);
}

static bool can_absorb(const lw_node *node, const lw_node *operand, const uint32_t *uses)
{
    return operand->block == node->block && uses[operand->position] == 1 &&
           operand->is_varying == node->is_varying;
}

/* Every outer opcode commutes. */
static void fuse_pair(lw_node *node, const uint32_t *uses)
{
    for (size_t row = 0; row < LW_COUNT(fusions); row++) {
        for (unsigned n = 0; n < 2 && node->opcode == fusions[row].outer; n++) {
            const lw_node *inner = lw_operand(node, n);
            if (inner->opcode == fusions[row].inner && can_absorb(node, inner, uses))
                rewrite(node, fusions[row].fused,
                        (lw_node *[]){lw_operand(inner, 0), lw_operand(inner, 1),
                                      lw_operand(node, !n)});
        }
    }
}

static lw_node *negated(const lw_node *node)
{
    uint64_t sign = lw_all_ones(node->type) / 2 + 1;
    return node->opcode == LW_OP_xor && lw_equals(lw_operand(node, 1), sign) ? lw_operand(node, 0)
                                                                             : NULL;
}

static void fuse_negation(lw_node *fma)
{
    lw_node *a = lw_operand(fma, 0), *b = lw_operand(fma, 1), *c = lw_operand(fma, 2);
    if (negated(c))
        rewrite(fma, LW_OP_fms, (lw_node *[]){a, b, negated(c)});
    else if (negated(a))
        rewrite(fma, LW_OP_fnma, (lw_node *[]){negated(a), b, c});
}

static void fuse_branch(lw_node *branch)
{
    static const struct {
        enum lw_opcode comparison, fused;
        bool is_opposite; /* a <= b is the opposite of b < a */
    } forms[] = {
        {LW_OP_eq, LW_OP_branch_eq, false},   {LW_OP_ne, LW_OP_branch_eq, true},
        {LW_OP_ult, LW_OP_branch_ult, false}, {LW_OP_ule, LW_OP_branch_ult, true},
        {LW_OP_slt, LW_OP_branch_slt, false}, {LW_OP_sle, LW_OP_branch_slt, true},
    };
    const lw_node *condition = lw_operand(branch, 0);
    struct lw_block **sides = branch->block->successors, *taken = sides[0];
    if (condition->opcode == LW_OP_xor && lw_equals(lw_operand(condition, 1), UINT64_MAX)) {
        branch->operands.items[0] = lw_operand(condition, 0);
        sides[0] = sides[1];
        sides[1] = taken;
    }
    for (size_t i = 0; i < LW_COUNT(forms) && !condition->is_varying; i++) {
        if (condition->opcode != forms[i].comparison)
            continue;
        bool swaps = forms[i].is_opposite;
        branch->operand_type = condition->operand_type;
        rewrite(branch, forms[i].fused,
                (lw_node *[3]){lw_operand(condition, swaps), lw_operand(condition, !swaps)});
        sides[0] = sides[swaps];
        sides[swaps] = taken;
    }
}

static void fuse_node(lw_node *node, void *uses)
{
    if (node->opcode == LW_OP_branch)
        fuse_branch(node);
    else if (node->opcode == LW_OP_fma)
        fuse_negation(node);
    else if (node->type != LW_BOOL)
        fuse_pair(node, uses);
}

void lw_fuse(struct lw_function *function)
{
    uint32_t *uses = LW_NEW(uint32_t, lw_number_nodes(function));
    lw_visit_nodes(function, count_uses, uses);
    lw_visit_nodes(function, fuse_node, uses);
}
