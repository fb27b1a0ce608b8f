/* Blocks, edges and phis. A block is made when the first edge leads to it, so one that only a
 * constant branch could reach is left out, along with what it calls. A loop is unrolled by
 * forgetting its blocks once they are translated, so that its back edge makes new ones. */
#include "frontend/lower/translate.h"
#include "frontend/support/versions.h"

#define EACH_PHI(phi, source)                                                     \
    for (LLVMValueRef phi = LLVMGetFirstInstruction(source); LLVMIsAPHINode(phi); \
         phi = LLVMGetNextInstruction(phi))

/* Its phis are those of the source, a part at a time, with a pointer's region after its address. */
static struct lw_block *block_for(struct lw_translator *translator, LLVMBasicBlockRef source)
{
    struct lw_block *block = lw_map_get(&translator->blocks, source);
    if (block)
        return block;
    block = LW_NEW(struct lw_block, 1);
    lw_map_put(&translator->blocks, source, block);
    EACH_PHI (phi, source) {
        lw_leaves leaves = lw_leaves_of(translator, LLVMTypeOf(phi));
        for (unsigned i = 0; i < leaves.count; i++) {
            lw_new_phi(block, lw_machine_type(leaves.items[i].type));
            if (leaves.items[i].type.kind == LW_POINTER)
                lw_new_phi(block, LW_32);
        }
    }
    return block;
}

/* Once a block has all its edges, a phi with one value is that value. */
static lw_node *value_of_phi(lw_node *phi, bool is_complete)
{
    phi->replacement = is_complete ? lw_only_value(phi) : NULL;
    return lw_resolve(phi);
}

static void define_phis(struct lw_translator *translator, LLVMBasicBlockRef source,
                        bool is_complete)
{
    lw_node **next = translator->builder->block->phis.items;
    EACH_PHI (phi, source) {
        lw_leaves leaves = lw_leaves_of(translator, LLVMTypeOf(phi));
        struct lw_value value = lw_new_value(leaves.count);
        for (unsigned i = 0; i < leaves.count; i++) {
            value.parts[i].value = value_of_phi(*next++, is_complete);
            if (leaves.items[i].type.kind == LW_POINTER)
                value.parts[i].region = value_of_phi(*next++, is_complete);
        }
        lw_define(translator, phi, value);
    }
}

static void start_block(struct lw_builder *builder, struct lw_block *block)
{
    block->index = builder->function->blocks.count;
    LW_PUSH(builder->function->blocks, block);
    builder->block = block;
}

static void add_edge(struct lw_block *from, unsigned n, struct lw_block *to)
{
    from->successors[n] = to;
    LW_PUSH(to->predecessors, from);
}

static void end_block(struct lw_builder *builder, enum lw_opcode opcode)
{
    lw_emit_immediate(builder, opcode, LW_NONE, 0, NULL);
}

/* A phi mostly lists its blocks last first, so the search starts where this arrival would be. */
static LLVMValueRef incoming(LLVMValueRef phi, LLVMBasicBlockRef from, unsigned arrival)
{
    unsigned count = LLVMCountIncoming(phi), edge = count - 1 - arrival % count;
    while (LLVMGetIncomingBlock(phi, edge) != from)
        edge = (edge > 0 ? edge : count) - 1;
    return LLVMGetIncomingValue(phi, edge);
}

static void feed(lw_node *phi, lw_node *value)
{
    LW_PUSH(phi->operands, value);
}

static void jump(struct lw_translator *translator, LLVMValueRef terminator, unsigned successor)
{
    LLVMBasicBlockRef source = LLVMGetSuccessor(terminator, successor);
    struct lw_block *target = block_for(translator, source);
    add_edge(translator->builder->block, 0, target);
    lw_node **next = target->phis.items;
    EACH_PHI (phi, source) {
        struct lw_value value =
            lw_value_of(translator, incoming(phi, LLVMGetInstructionParent(terminator),
                                             target->predecessors.count - 1));
        lw_leaves leaves = lw_leaves_of(translator, LLVMTypeOf(phi));
        for (unsigned i = 0; i < leaves.count; i++) {
            feed(*next++, value.parts[i].value);
            if (leaves.items[i].type.kind == LW_POINTER)
                feed(*next++, value.parts[i].region);
        }
    }
    end_block(translator->builder, LW_OP_jump);
}

/* Sends the lanes that meet the condition to a successor, and goes on with the rest in a new block.
 * Returns whether there can be any. */
static bool jump_if(struct lw_translator *translator, lw_node *condition, LLVMValueRef terminator,
                    unsigned successor)
{
    struct lw_builder *builder = translator->builder;
    if (lw_equals(condition, false))
        return true;
    if (lw_is_constant(condition)) {
        jump(translator, terminator, successor);
        return false;
    }
    struct lw_block *from = builder->block, *sides = LW_NEW(struct lw_block, 2);
    lw_emit(builder, LW_OP_branch, condition);
    add_edge(from, 0, &sides[0]);
    add_edge(from, 1, &sides[1]);
    start_block(builder, &sides[0]);
    jump(translator, terminator, successor);
    start_block(builder, &sides[1]);
    return true;
}

/* All the tests come before any case, so each case runs once, with all of its lanes. */
static void translate_switch(struct lw_translator *translator, LLVMValueRef choice)
{
    lw_node *selector = lw_operand_value(translator, choice, 0).parts->value;
    if (selector->type == LW_BOOL)
        lw_refuse(translator, "a switch on a one-bit value is not supported");
    for (unsigned i = 1; i < LLVMGetNumSuccessors(choice); i++) {
        lw_node *label = lw_value_of(translator, lw_case_value(choice, i)).parts->value;
        if (!jump_if(translator, lw_emit(translator->builder, LW_OP_eq, selector, label), choice,
                     i))
            return;
    }
    jump(translator, choice, 0);
}

static void translate_terminator(struct lw_translator *translator, LLVMValueRef terminator)
{
    switch (LLVMGetInstructionOpcode(terminator)) {
    case LLVMRet:
        end_block(translator->builder, LW_OP_exit);
        break;
    case LLVMUnreachable:
        end_block(translator->builder, LW_OP_trap);
        break;
    case LLVMSwitch:
        translate_switch(translator, terminator);
        break;
    case LLVMBr:
        translator->builder->block->ends_in_written_jump =
            lw_has_metadata(translator->module, terminator, LW_WRITTEN_JUMP);
        if (!LLVMIsConditional(terminator))
            jump(translator, terminator, 0);
        else if (jump_if(translator,
                         lw_value_of(translator, LLVMGetCondition(terminator)).parts->value,
                         terminator, 0))
            jump(translator, terminator, 1);
        break;
    default:
        lw_refuse(translator, "a computed goto is not supported");
    }
}

/* Lanes can leave a block by a trap in the middle, after which the rest of it is dead. */
static void translate_block(struct lw_translator *translator, LLVMBasicBlockRef source)
{
    struct lw_builder *builder = translator->builder;
    LW_EACH_INSTRUCTION (instruction, source) {
        if (builder->block->terminator)
            return;
        if (LLVMIsAPHINode(instruction) || LLVMIsAAllocaInst(instruction))
            continue;
        uint32_t site = LLVMGetDebugLocLine(instruction);
        builder->site = site ? site : builder->site;
        if (LLVMIsATerminatorInst(instruction))
            translate_terminator(translator, instruction);
        else
            lw_define(translator, instruction, lw_translate(translator, instruction));
    }
}

static void translate_range(struct lw_translator *translator, LLVMBasicBlockRef first,
                            LLVMBasicBlockRef end, unsigned copies);

/* The test comes once more than the body, to leave. */
static void unroll(struct lw_translator *translator, struct lw_loop_ends loop, unsigned copies)
{
    LLVMBasicBlockRef body = LLVMGetNextBasicBlock(loop.header);
    LLVMBasicBlockRef end = LLVMGetNextBasicBlock(loop.latch);
    for (struct lw_block *header; (header = lw_map_get(&translator->blocks, loop.header));) {
        for (LLVMBasicBlockRef source = loop.header; source != end;
             source = LLVMGetNextBasicBlock(source))
            lw_map_put(&translator->blocks, source, NULL);
        start_block(translator->builder, header);
        define_phis(translator, loop.header, true);
        translate_block(translator, loop.header);
        translate_range(translator, body, end, copies);
    }
}

/* NULL unless the block starts a loop that has variables. */
static LLVMBasicBlockRef latch_of(const struct lw_translator *translator, LLVMBasicBlockRef block)
{
    LLVMValueRef phi = LLVMGetFirstInstruction(block);
    for (unsigned n = 0; LLVMIsAPHINode(phi) && n < LLVMCountIncoming(phi); n++)
        if (lw_position_of(translator, LLVMGetIncomingBlock(phi, n)) >=
            lw_position_of(translator, block))
            return LLVMGetIncomingBlock(phi, n);
    return NULL;
}

static void translate_range(struct lw_translator *translator, LLVMBasicBlockRef first,
                            LLVMBasicBlockRef end, unsigned copies)
{
    for (LLVMBasicBlockRef source = first; source != end; source = LLVMGetNextBasicBlock(source)) {
        struct lw_block *block = lw_map_get(&translator->blocks, source);
        if (!block)
            continue;
        struct lw_loop_ends loop = {source, latch_of(translator, source)};
        unsigned trips = loop.latch ? lw_count_trips(translator, loop, copies) : 0;
        if (trips > 0) {
            unroll(translator, loop, copies * trips);
            source = loop.latch;
            continue;
        }
        start_block(translator->builder, block);
        define_phis(translator, source, !loop.latch);
        translate_block(translator, source);
    }
}

void lw_translate_body(struct lw_translator *translator, LLVMValueRef function)
{
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(function);
    uint32_t *positions = LW_NEW(uint32_t, LLVMCountBasicBlocks(function)), count = 0;
    for (LLVMBasicBlockRef source = entry; source;
         source = LLVMGetNextBasicBlock(source), count++) {
        positions[count] = count;
        lw_map_put(&translator->positions, source, &positions[count]);
    }
    struct lw_block *set_up = translator->builder->block;
    start_block(translator->builder, set_up);
    add_edge(set_up, 0, block_for(translator, entry));
    end_block(translator->builder, LW_OP_jump);
    translate_range(translator, entry, NULL, 1);
}
