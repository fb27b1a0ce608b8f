/* Writes the blocks out in order. A block that only jumps forward is skipped, since lanes that
 * would meet there meet at its target. A jump to the next block is dropped if nothing else leads
 * forward to it, since then no lane can be waiting there. A jump back to a short test is replaced
 * by a copy of the test. */
#include "frontend/ir/ir.h"

enum { LONGEST_COPIED_TEST = 4 };

struct placement {
    struct lw_block *landing; /* the block itself, unless it is skipped */
    uint32_t ways_in;         /* forward edges that land here */
    uint32_t address;
};

struct emitter {
    struct lw_function *function;
    struct placement *placements; /* by block */
};

static struct lw_block *landing(const struct emitter *emitter, const struct lw_block *block)
{
    return block ? emitter->placements[block->index].landing : NULL;
}

static void find_landings(struct emitter *emitter)
{
    for (uint32_t i = emitter->function->blocks.count; i-- > 0;) {
        struct lw_block *block = emitter->function->blocks.items[i], *next = block->successors[0];
        bool is_header = block->loop && block->loop->header == block;
        bool is_skipped = i > 0 && !is_header && block->nodes.count == 0 &&
                          block->terminator->opcode == LW_OP_jump && next->index > i;
        emitter->placements[i].landing = is_skipped ? landing(emitter, next) : block;
        for (unsigned n = 0; !is_skipped && n < 2; n++)
            if (block->successors[n] && block->successors[n]->index > i)
                emitter->placements[landing(emitter, block->successors[n])->index].ways_in++;
    }
}

static struct lw_instruction *add_instruction(struct lw_function *function, const lw_node *node)
{
    struct lw_instruction instruction = {
        .opcode = node->opcode,
        .type = node->operand_type,
        .varying = node->is_varying && node->type != LW_NONE ? LW_VARYING_RESULT : 0,
        .result = node->offset,
        .detail = node->detail,
        .displacement = node->displacement,
        .site = node->site,
        .is_fleeting = node->is_fleeting,
    };
    for (uint32_t i = 0; i < node->operands.count; i++) {
        instruction.operand[i] = lw_operand(node, i)->offset;
        instruction.varying |= lw_operand(node, i)->is_varying << i;
    }
    if (lw_has_trait(node, LW_SUSPENDS))
        function->kernel->flags |= LW_KERNEL_SUSPENDS;
    LW_PUSH(function->unit->instructions, instruction);
    function->kernel->instructions.count++;
    return &function->unit->instructions.items[function->unit->instructions.count - 1];
}

static bool falls_through(const struct emitter *emitter, const struct lw_block *block)
{
    const struct lw_block *next = landing(emitter, block->successors[0]);
    if (block->terminator->opcode != LW_OP_jump || next->index <= block->index ||
        emitter->placements[next->index].ways_in > 1)
        return false;
    for (uint32_t i = block->index + 1; i < next->index; i++)
        if (emitter->placements[i].landing->index == i)
            return false;
    return true;
}

/* The header's instructions, if they are few and end in a branch. Returns whether they were. */
static bool copy_test(struct emitter *emitter, const struct lw_block *header)
{
    struct lw_function *function = emitter->function;
    struct lw_unit *unit = function->unit;
    uint32_t first =
        function->kernel->instructions.first + emitter->placements[header->index].address;
    for (uint32_t last = first;
         last < unit->instructions.count && last < first + LONGEST_COPIED_TEST; last++) {
        const struct lw_opcode_info *info = &lw_opcodes[unit->instructions.items[last].opcode];
        if (!(info->traits & LW_ENDS_BLOCK))
            continue;
        if (info->operands == 0)
            return false;
        for (uint32_t i = first; i <= last; i++, function->kernel->instructions.count++)
            LW_PUSH(unit->instructions, unit->instructions.items[i]);
        return true;
    }
    return false;
}

/* Follows the blocks that only this way of a branch leads to. A function that is called on the way
 * has jumps of its own. */
static uint32_t written_jump(const struct lw_function *function, const struct lw_block *branch,
                             unsigned n)
{
    const struct lw_site *sites = function->unit->sites.items;
    for (const struct lw_block *block = branch->successors[n];
         block->predecessors.count == 1 && block->terminator->opcode == LW_OP_jump;
         block = block->successors[0]) {
        uint32_t site = block->terminator->site;
        if (block->ends_in_written_jump &&
            sites[site].caller == sites[branch->terminator->site].caller)
            return site;
    }
    return 0;
}

/* Targets are the indices of blocks until all have their addresses. Block 0 stands for none. */
static void add_block(struct emitter *emitter, const struct lw_block *block)
{
    struct lw_function *function = emitter->function;
    const struct lw_block *next = block->successors[0];
    emitter->placements[block->index].address = function->kernel->instructions.count;
    LW_EACH_NODE (node, block->nodes)
        if (node->opcode != LW_OP_VIEW &&
            (node->opcode != LW_OP_copy || node->offset != lw_operand(node, 0)->offset))
            add_instruction(function, node);
    if (block->index == 0) {
        add_instruction(function, block->terminator)->opcode = LW_OP_exit;
        return;
    }
    if (falls_through(emitter, block) ||
        (next && next->index <= block->index && copy_test(emitter, next)))
        return;
    struct lw_instruction *terminator = add_instruction(function, block->terminator);
    for (unsigned n = 0; n < 2 && block->successors[n]; n++) {
        terminator->detail.target[n] = landing(emitter, block->successors[n])->index;
        if (terminator->opcode == LW_OP_branch)
            terminator->branch.jumps[n] = written_jump(function, block, n);
    }
}

void lw_emit_bytecode(struct lw_function *function)
{
    struct lw_unit *unit = function->unit;
    struct lw_kernel *kernel = function->kernel;
    kernel->inputs = (struct lw_range){unit->inputs.count, function->inputs.count};
    LW_EACH_NODE (node, function->inputs)
        LW_PUSH(unit->inputs, {node->input.kind, node->offset, node->input.source, node->input.size,
                               node->detail.immediate});

    struct emitter emitter = {function, LW_NEW(struct placement, function->blocks.count)};
    find_landings(&emitter);
    kernel->instructions = (struct lw_range){unit->instructions.count, 0};
    LW_EACH_BLOCK (block, function)
        if (landing(&emitter, block) == block)
            add_block(&emitter, block);

    kernel->body = emitter.placements[landing(&emitter, function->blocks.items[1])->index].address;
    for (uint32_t i = 0; i < kernel->instructions.count; i++) {
        struct lw_instruction *instruction =
            &unit->instructions.items[kernel->instructions.first + i];
        int32_t *targets = instruction->detail.target;
        for (unsigned n = 0; n < 2 && lw_opcodes[instruction->opcode].traits & LW_ENDS_BLOCK; n++)
            if (targets[n] != 0)
                targets[n] = (int32_t)(emitter.placements[targets[n]].address - i);
    }
}
