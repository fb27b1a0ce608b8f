/* Functions and their control flow.
 *
 * A shader's merge instructions say where lanes rejoin, and the machine goes by the order of
 * blocks. So blocks are put in a reverse postorder that leaves a construct's merge block until last
 * and a loop's continue target until just before that. A kernel promises no structure, and has
 * often been optimised: there a loop is only what the graph makes one. */
#include "frontend/spirv/reader.h"
#include "frontend/support/map.h"

#include <string.h>

struct block {
    const struct lw_op *label, *terminator;
    const struct lw_op *merge; /* or NULL */
    LW_VECTOR(uint32_t) successors;
    bool is_placed, is_reachable;
    LW_VECTOR(const struct block *) ended_loops; /* that it is the merge block of */
};

struct body {
    struct lw_reader *reader;
    struct lw_map blocks; /* by id */
    LW_VECTOR(struct block *) postorder;
};

LLVMValueRef lw_id_function(struct lw_reader *reader, uint32_t id)
{
    struct lw_id *known = &reader->ids[id];
    if (known->value.llvm)
        return known->value.llvm;
    const struct lw_op *type = reader->ids[known->op->operands[1]].op;
    unsigned count = type->count - 1;
    lw_data_type **parameters = LW_NEW(lw_data_type *, count);
    for (unsigned i = 0; i < count; i++)
        parameters[i] = lw_id_type(reader, type->operands[i + 1]);
    /* The dot keeps a name from being taken for that of a built-in or an intrinsic. */
    const char *name = lw_id_name(reader, id);
    name = *name ? lw_copy_text(name, strcspn(name, ".")) : lw_format("%%%u", id);
    LLVMValueRef function =
        lw_declare_function(reader->shader, lw_format("%s.", name),
                            lw_id_type(reader, known->op->type), parameters, count);
    known->value = (lw_datum){function, reader->shader->void_type, false};
    lw_link(reader, id, function);
    LW_PUSH(reader->pending, known->op);
    return function;
}

/* The words of a case's literal. */
static unsigned literal_words(struct lw_reader *reader, const struct lw_op *choice)
{
    return lw_id_type(reader, reader->ids[choice->operands[0]].op->type)->size > 4 ? 2 : 1;
}

static void list_successors(struct lw_reader *reader, struct block *block)
{
    const struct lw_op *op = block->terminator;
    if (op->opcode == SpvOpBranch)
        LW_PUSH(block->successors, op->operands[0]);
    for (unsigned i = 1; op->opcode == SpvOpBranchConditional && i <= 2; i++)
        LW_PUSH(block->successors, op->operands[i]);
    for (unsigned i = 1; op->opcode == SpvOpSwitch && i < op->count;
         i += literal_words(reader, op) + 1)
        LW_PUSH(block->successors, op->operands[i]);
}

static bool is_line(const struct lw_op *op)
{
    return op->opcode == SpvOpLine || op->opcode == SpvOpNoLine;
}

static void find_blocks(struct body *body, const struct lw_op *op)
{
    while (op->opcode == SpvOpLabel) {
        struct block *block = LW_NEW(struct block, 1);
        block->label = op;
        lw_map_set(&body->blocks, op->id, block);
        for (op++; op->opcode != SpvOpLabel && op->opcode != SpvOpFunctionEnd; op++) {
            bool is_merge = op->opcode == SpvOpLoopMerge || op->opcode == SpvOpSelectionMerge;
            if (is_merge && !body->reader->is_kernel)
                block->merge = op;
            if (!is_line(op))
                block->terminator = op;
        }
        list_successors(body->reader, block);
    }
}

static struct block *block_of(const struct body *body, uint32_t id)
{
    return lw_map_find(&body->blocks, id);
}

static void reach(const struct body *body, struct block *block)
{
    if (block->is_reachable)
        return;
    block->is_reachable = true;
    for (uint32_t i = 0; i < block->successors.count; i++)
        reach(body, block_of(body, block->successors.items[i]));
}

static void place(struct body *body, struct block *block)
{
    if (block->is_placed)
        return;
    block->is_placed = true;
    if (block->merge)
        place(body, block_of(body, block->merge->operands[0]));
    if (block->merge && block->merge->opcode == SpvOpLoopMerge) {
        LW_PUSH(block_of(body, block->merge->operands[0])->ended_loops, block);
        place(body, block_of(body, block->merge->operands[1]));
    }
    /* A switch's default is its first successor, and usually its last case. */
    if (block->terminator->opcode == SpvOpSwitch)
        place(body, block_of(body, block->successors.items[0]));
    for (uint32_t i = block->successors.count; i-- > 0;)
        place(body, block_of(body, block->successors.items[i]));
    LW_PUSH(body->postorder, block);
}

/* It never stays in memory, so it has the type of the value, and no layout. */
static LLVMValueRef phi_variable(struct lw_reader *reader, const struct lw_op *phi)
{
    lw_datum *variable = &reader->ids[phi->id].variable;
    if (!variable->llvm)
        *variable = lw_new_local(reader->shader, "",
                                 lw_opaque_type(lw_id_type(reader, phi->type)->llvm, ""));
    return variable->llvm;
}

static lw_datum read_phi(struct lw_reader *reader, const struct lw_op *phi)
{
    lw_data_type *type = lw_id_type(reader, phi->type);
    return (lw_datum){
        LLVMBuildLoad2(reader->shader->builder, type->llvm, phi_variable(reader, phi), ""), type,
        false};
}

static void feed_phis(const struct body *body, const struct block *from, const struct block *to)
{
    struct lw_reader *reader = body->reader;
    for (const struct lw_op *op = to->label + 1; op < to->terminator; op++)
        for (unsigned i = 0; op->opcode == SpvOpPhi && i < op->count; i += 2)
            if (op->operands[i + 1] == from->label->id)
                LLVMBuildStore(reader->shader->builder, lw_argument(reader, op, i).llvm,
                               phi_variable(reader, op));
}

static void translate_switch(struct lw_reader *reader, const struct lw_op *op)
{
    lw_datum selector = lw_argument(reader, op, 0);
    LLVMValueRef choice = LLVMBuildSwitch(reader->shader->builder, selector.llvm,
                                          reader->ids[op->operands[1]].block, 0);
    for (unsigned i = 2, words = literal_words(reader, op); i < op->count; i += words + 1) {
        int64_t literal = 0;
        memcpy(&literal, op->operands + i, words * sizeof *op->operands);
        LLVMAddCase(choice, lw_whole_number(selector.type, literal).llvm,
                    reader->ids[op->operands[i + words]].block);
    }
}

static void translate_terminator(struct lw_reader *reader, const struct lw_op *op)
{
    LLVMBuilderRef builder = reader->shader->builder;
    switch (op->opcode) {
    case SpvOpBranch:
        LLVMBuildBr(builder, reader->ids[op->operands[0]].block);
        break;
    case SpvOpBranchConditional:
        LLVMBuildCondBr(builder, lw_argument(reader, op, 0).llvm,
                        reader->ids[op->operands[1]].block, reader->ids[op->operands[2]].block);
        break;
    case SpvOpSwitch:
        translate_switch(reader, op);
        break;
    case SpvOpReturn:
        LLVMBuildRetVoid(builder);
        break;
    case SpvOpReturnValue:
        LLVMBuildRet(builder, lw_argument(reader, op, 0).llvm);
        break;
    case SpvOpUnreachable:
        LLVMBuildUnreachable(builder);
        break;
    default:
        lw_translate_op(reader, op); /* which refuses it */
    }
}

static lw_datum translate_call(struct lw_reader *reader, const struct lw_op *op)
{
    LLVMValueRef callee = lw_id_function(reader, op->operands[0]);
    LLVMValueRef *arguments = LW_NEW(LLVMValueRef, op->count);
    for (unsigned n = 1; n < op->count; n++)
        arguments[n - 1] = lw_argument(reader, op, n).llvm;
    return (lw_datum){lw_build_call(reader->shader->builder, callee, arguments, op->count - 1),
                      lw_id_type(reader, op->type), false};
}

static void translate_block(const struct body *body, const struct block *block)
{
    struct lw_reader *reader = body->reader;
    LLVMPositionBuilderAtEnd(reader->shader->builder, reader->ids[block->label->id].block);
    for (const struct lw_op *op = block->label + 1; op < block->terminator; op++) {
        lw_move_to(reader->shader, op->place);
        if (op->opcode == SpvOpPhi)
            reader->ids[op->id].value = read_phi(reader, op);
        else if (op->opcode == SpvOpFunctionCall)
            reader->ids[op->id].value = translate_call(reader, op);
        else if (!is_line(op) && op->opcode != SpvOpLoopMerge && op->opcode != SpvOpSelectionMerge)
            reader->ids[op->id].value = lw_translate_op(reader, op);
    }
    lw_move_to(reader->shader, block->terminator->place);
    for (uint32_t i = 0; i < block->successors.count; i++)
        feed_phis(body, block, block_of(body, block->successors.items[i]));
    translate_terminator(reader, block->terminator);
}

/* A block that only a merge instruction leads to is left out, but may still end a loop. */
static void translate_body(struct lw_reader *reader, const struct lw_op *first)
{
    struct lw_shader *shader = reader->shader;
    struct body body = {.reader = reader};
    find_blocks(&body, first);
    reach(&body, block_of(&body, first->id));
    place(&body, block_of(&body, first->id));

    LLVMBasicBlockRef start = LLVMGetInsertBlock(shader->builder);
    for (uint32_t i = body.postorder.count; i-- > 0;) {
        const struct block *block = body.postorder.items[i];
        for (uint32_t j = 0; j < block->ended_loops.count; j++)
            if (reader->ids[block->ended_loops.items[j]->label->id].block)
                lw_end_loop(shader, reader->ids[block->ended_loops.items[j]->label->id].block);
        if (block->is_reachable)
            reader->ids[block->label->id].block =
                block->label == first ? start : lw_new_block(shader);
    }
    for (uint32_t i = body.postorder.count; i-- > 0;)
        if (body.postorder.items[i]->is_reachable)
            translate_block(&body, body.postorder.items[i]);
}

/* GLSL passes a pointer to a copy, unless the parameter is const. */
static void name_parameters(struct lw_reader *reader, const struct lw_op *op,
                            const struct lw_op *end)
{
    for (; op < end && lw_describes_variables(reader->shader); op++) {
        if (op->opcode != SpvOpFunctionParameter)
            continue;
        lw_datum value = reader->ids[op->id].value, pointer = value;
        if (reader->is_kernel || value.type->kind != LW_DATA_POINTER) {
            pointer = lw_new_local(reader->shader, "", value.type);
            lw_write(reader->shader, pointer, value);
        }
        lw_name_variable(reader->shader, lw_id_name(reader, op->id), LW_OF_CALLER, pointer);
    }
}

void lw_define_function(struct lw_reader *reader, const struct lw_op *op)
{
    struct lw_shader *shader = reader->shader;
    LLVMValueRef function = lw_id_function(reader, op->id);
    const struct lw_op *start = op, *placed = op;
    while (placed->place.line == 0 && placed->opcode != SpvOpFunctionEnd)
        placed++;
    shader->place = placed->place;

    for (unsigned count = 0; op->opcode != SpvOpLabel && op->opcode != SpvOpFunctionEnd; op++) {
        if (op->opcode != SpvOpFunctionParameter)
            continue;
        lw_data_type *type = lw_id_type(reader, op->type);
        if (type->kind == LW_DATA_POINTER &&
            lw_has_attribute(reader, op->id, SpvFunctionParameterAttributeByVal))
            lw_pass_by_value(shader, function, count, type->element);
        reader->ids[op->id].value = (lw_datum){LLVMGetParam(function, count++), type, false};
    }
    if (op->opcode == SpvOpFunctionEnd)
        return;
    if (reader->is_kernel)
        LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                                LLVMCreateStringAttribute(shader->context, LW_UNSTRUCTURED,
                                                          strlen(LW_UNSTRUCTURED), "", 0));
    lw_begin_function(shader, function);
    name_parameters(reader, start, op);
    translate_body(reader, op);
}
