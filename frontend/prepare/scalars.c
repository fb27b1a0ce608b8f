/* Turns variables that are only loaded and stored whole into SSA values. Each load looks back
 * through the predecessors until it meets a store, so a variable costs as much as it is long-lived.
 * LLVM's mem2reg walks the rest of the function for each, which is quadratic once calls are
 * inlined.
 *
 * Blocks are taken in order, so all but a loop's latch are finished by the time that they are
 * asked. */
#include "frontend/prepare/prepare.h"

struct block {
    LLVMBasicBlockRef block;
    uint32_t position;
    LW_VECTOR(struct block *) predecessors;
    struct block *latch;     /* if it is a loop's header */
    uint32_t outermost_loop; /* the position where that starts, or else the block's own */
};

struct variable {
    LLVMValueRef memory;
    LW_VECTOR(uint32_t) stores; /* the positions of their blocks, rising */
    uint32_t earliest;          /* no store reaches a block before this one */
    struct lw_map values;       /* by block: the latest */
};

struct open_phi {
    LLVMValueRef phi;
    struct variable *variable;
    struct block *latch;
};

struct promotion {
    LLVMBuilderRef builder;
    LW_VECTOR(struct block *) blocks;
    struct lw_map variables;
    LW_VECTOR(struct open_phi) open_phis;
};

static void describe_blocks(struct promotion *promotion, LLVMValueRef function)
{
    struct lw_map by_block = {0};
    for (LLVMBasicBlockRef source = LLVMGetFirstBasicBlock(function); source;
         source = LLVMGetNextBasicBlock(source)) {
        struct block *block = LW_NEW(struct block, 1);
        *block = (struct block){.block = source, .position = promotion->blocks.count};
        LW_PUSH(promotion->blocks, block);
        lw_map_put(&by_block, source, block);
    }
    uint32_t loop_start = UINT32_MAX;
    for (uint32_t i = promotion->blocks.count; i-- > 0;) {
        struct block *block = promotion->blocks.items[i];
        LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->block);
        for (unsigned n = 0; n < LLVMGetNumSuccessors(terminator); n++) {
            struct block *next = lw_map_get(&by_block, LLVMGetSuccessor(terminator, n));
            if (next->position > i)
                LW_PUSH(next->predecessors, block);
            else
                next->latch = block;
            loop_start = next->position < loop_start ? next->position : loop_start;
        }
        block->outermost_loop = loop_start < i ? loop_start : i;
    }
}

static bool is_promotable(LLVMValueRef memory)
{
    for (LLVMUseRef use = LLVMGetFirstUse(memory); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        LLVMValueRef value =
            LLVMIsAStoreInst(user) ? LLVMGetOperand(user, 0) : LLVMIsALoadInst(user);
        if (!value || value == memory || LLVMGetVolatile(user) ||
            LLVMTypeOf(value) != LLVMGetAllocatedType(memory))
            return false;
    }
    return true;
}

static struct variable *accessed(const struct promotion *promotion, LLVMValueRef instruction)
{
    LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
    if (opcode != LLVMLoad && opcode != LLVMStore)
        return NULL;
    return lw_map_get(&promotion->variables, LLVMGetOperand(instruction, opcode == LLVMStore));
}

static void find_stores(const struct promotion *promotion, const struct block *block)
{
    LW_EACH_INSTRUCTION (instruction, block->block) {
        struct variable *variable =
            LLVMIsAStoreInst(instruction) ? accessed(promotion, instruction) : NULL;
        if (!variable)
            continue;
        if (variable->stores.count == 0)
            variable->earliest = block->outermost_loop;
        LW_PUSH(variable->stores, block->position);
    }
}

static bool is_stored_in_loop(const struct variable *variable, const struct block *header)
{
    uint32_t low = 0, high = variable->stores.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (variable->stores.items[middle] < header->position)
            low = middle + 1;
        else
            high = middle;
    }
    return low < variable->stores.count && variable->stores.items[low] <= header->latch->position;
}

static LLVMValueRef value_in(struct promotion *promotion, struct variable *variable,
                             struct block *block)
{
    LLVMValueRef value = lw_map_get(&variable->values, block);
    LLVMTypeRef type = LLVMGetAllocatedType(variable->memory);
    if (value)
        return value;
    if (block->position < variable->earliest || block->predecessors.count == 0)
        return LLVMGetUndef(type);

    value = value_in(promotion, variable, block->predecessors.items[0]);
    bool needs_phi = block->latch && is_stored_in_loop(variable, block);
    for (uint32_t i = 1; i < block->predecessors.count; i++)
        needs_phi |= value_in(promotion, variable, block->predecessors.items[i]) != value;
    if (needs_phi) {
        LLVMPositionBuilderBefore(promotion->builder, LLVMGetFirstInstruction(block->block));
        value = LLVMBuildPhi(promotion->builder, type, "");
        for (uint32_t i = 0; i < block->predecessors.count; i++) {
            struct block *from = block->predecessors.items[i];
            LLVMAddIncoming(value, &(LLVMValueRef){value_in(promotion, variable, from)},
                            &from->block, 1);
        }
        if (block->latch)
            LW_PUSH(promotion->open_phis, {value, variable, block->latch});
    }
    lw_map_put(&variable->values, block, value);
    return value;
}

static void rewrite_block(struct promotion *promotion, struct block *block)
{
    LW_EACH_INSTRUCTION (instruction, block->block) {
        struct variable *variable = accessed(promotion, instruction);
        if (!variable)
            continue;
        if (LLVMIsAStoreInst(instruction))
            lw_map_put(&variable->values, block, LLVMGetOperand(instruction, 0));
        else
            LLVMReplaceAllUsesWith(instruction, value_in(promotion, variable, block));
        LLVMInstructionEraseFromParent(instruction);
    }
}

/* Returns whether there was any to promote. */
static bool promote_some(struct promotion *promotion)
{
    LLVMBasicBlockRef prologue = promotion->blocks.items[0]->block;
    promotion->variables = (struct lw_map){0};
    LW_EACH_INSTRUCTION (memory, prologue) {
        if (!LLVMIsAAllocaInst(memory) || !is_promotable(memory))
            continue;
        struct variable *variable = LW_NEW(struct variable, 1);
        *variable = (struct variable){.memory = memory, .earliest = UINT32_MAX};
        lw_map_put(&promotion->variables, memory, variable);
    }
    if (promotion->variables.count == 0)
        return false;

    for (uint32_t i = 0; i < promotion->blocks.count; i++)
        find_stores(promotion, promotion->blocks.items[i]);
    for (uint32_t i = 0; i < promotion->blocks.count; i++)
        rewrite_block(promotion, promotion->blocks.items[i]);
    while (promotion->open_phis.count > 0) {
        struct open_phi open = promotion->open_phis.items[--promotion->open_phis.count];
        LLVMAddIncoming(open.phi, &(LLVMValueRef){value_in(promotion, open.variable, open.latch)},
                        &open.latch->block, 1);
    }
    LW_EACH_INSTRUCTION (memory, prologue)
        if (lw_map_get(&promotion->variables, memory))
            LLVMInstructionEraseFromParent(memory);
    return true;
}

void lw_promote_scalars(struct lw_module *module, LLVMValueRef function)
{
    struct promotion promotion = {.builder = module->builder};
    describe_blocks(&promotion, function);
    /* A variable whose address was kept in one of this round's may be free in the next. */
    while (promote_some(&promotion))
        ;
}
