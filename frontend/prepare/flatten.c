/* Copies a kernel into a new function, block by block in reconvergence order, and each function
 * that it calls in the place of the call. LLVM's inliner would merge the blocks where lanes rejoin.
 *
 * Phis and returned values go through new variables, which lw_promote turns back into values. That
 * leaves edges free to be sent through each loop's entrance and latch. */
#include "frontend/prepare/order.h"
#include "frontend/prepare/prepare.h"
#include "frontend/prepare/symbols.h"
#include "frontend/support/limits.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

/* How much of each variable of the source there may be before its calls share a copy. */
enum { UNSHARED_BYTES = 4096 };

struct copies {
    LLVMValueRef latest;
    uint64_t bytes;
};

struct flattener {
    struct lw_module *module;
    LLVMBuilderRef builder;
    LLVMValueRef function;
    LLVMValueRef prologue_end; /* variables go before this instruction */
    struct lw_map variables;   /* of the source: their copies */
    struct lw_map bound;       /* by LW_BIND_MARKER */
};

/* A jump into the middle of a loop goes by way of its top, where a selector says where it is bound.
 * Each loop thus has one entry. */
struct loop_copy {
    LLVMBasicBlockRef entrance, top, latch;
    LLVMValueRef selector;
    LW_VECTOR(const struct lw_source_block *) side_entries;
};

/* One inlined call. */
struct instance {
    struct flattener *flattener;
    const struct instance *caller;
    LLVMValueRef function;
    uint32_t call_site;
    const struct lw_order *order;
    struct lw_map values, phi_variables, locations, scopes;
    LLVMBasicBlockRef *blocks;
    struct loop_copy *loops;
    LLVMValueRef result;
    LLVMBasicBlockRef after;
};

static LLVMValueRef copy_function(struct instance *instance, const LLVMValueRef *arguments);

static LLVMBasicBlockRef new_block(struct flattener *flattener)
{
    return LLVMAppendBasicBlockInContext(flattener->module->context, flattener->function, "");
}

/* Blocks end up in the order in which they are started. */
static void start_block(struct flattener *flattener, LLVMBasicBlockRef block)
{
    LLVMMoveBasicBlockAfter(block, LLVMGetInsertBlock(flattener->builder));
    LLVMPositionBuilderAtEnd(flattener->builder, block);
}

static LLVMValueRef new_variable(struct flattener *flattener, LLVMTypeRef type, const char *name,
                                 LLVMValueRef initial)
{
    LLVMBuilderRef builder = flattener->builder;
    LLVMBasicBlockRef current = LLVMGetInsertBlock(builder);
    LLVMMetadataRef location = LLVMGetCurrentDebugLocation2(builder);
    LLVMPositionBuilderBefore(builder, flattener->prologue_end);
    LLVMValueRef variable = LLVMBuildAlloca(builder, type, name);
    if (initial)
        LLVMBuildStore(builder, initial, variable);
    LLVMPositionBuilderAtEnd(builder, current);
    LLVMSetCurrentDebugLocation2(builder, location);
    return variable;
}

/* No two calls of a function are under way at once, so all could share its variables. Small ones
 * are kept apart, since each call's may then go to registers on its own merits. */
static LLVMValueRef copy_variable(struct flattener *flattener, LLVMValueRef original,
                                  LLVMTypeRef type)
{
    struct copies *copies = lw_map_get(&flattener->variables, original);
    if (!copies)
        lw_map_put(&flattener->variables, original, copies = LW_NEW(struct copies, 1));
    if (copies->bytes < UNSHARED_BYTES) {
        /* LLVM tells copies apart by a number at the end, and the name ends at a dot. */
        const char *name = lw_name_of(original);
        copies->latest = new_variable(flattener, type, *name ? lw_format("%s.", name) : "", NULL);
        if (lw_is_array_or_struct(type))
            copies->bytes += LLVMABISizeOfType(flattener->module->layout, type);
    }
    return copies->latest;
}

static LLVMValueRef copy_of(const struct instance *instance, LLVMValueRef value)
{
    LLVMValueRef copy = lw_map_get(&instance->values, value);
    return copy ? copy : value;
}

static LLVMValueRef phi_variable(struct instance *instance, LLVMValueRef phi)
{
    LLVMValueRef variable = lw_map_get(&instance->phi_variables, phi);
    if (!variable) {
        variable = new_variable(instance->flattener, LLVMTypeOf(phi), "", NULL);
        lw_map_put(&instance->phi_variables, phi, variable);
    }
    return variable;
}

static uint32_t current_site(const struct flattener *flattener)
{
    LLVMMetadataRef location = LLVMGetCurrentDebugLocation2(flattener->builder);
    return location ? LLVMDILocationGetLine(location) : 0;
}

/* An instruction with no place of its own takes that of the one before. */
static void follow_location(struct instance *instance, LLVMValueRef instruction)
{
    struct lw_module *module = instance->flattener->module;
    LLVMMetadataRef original = LLVMInstructionGetDebugLoc(instruction);
    if (!original || LLVMDILocationGetLine(original) == 0)
        return;
    LLVMMetadataRef location = lw_map_get(&instance->locations, original);
    if (!location) {
        LLVMMetadataRef scope = LLVMDILocationGetScope(original);
        uint32_t site = lw_source_site(module, instruction, instance->call_site);
        if (module->symbols)
            module->unit->sites.items[site].scope = lw_scope_of(module, &instance->scopes, scope);
        location = LLVMDIBuilderCreateDebugLocation(module->context, site, 0, scope, NULL);
        lw_map_put(&instance->locations, original, location);
    }
    LLVMSetCurrentDebugLocation2(module->builder, location);
}

/* Where an edge lands that is bound for `to`, from a block whose innermost loop around `to` is
 * `inside`: at the entrance of the next loop in, if there is one. */
static LLVMBasicBlockRef way_in(const struct instance *instance, const struct lw_source_block *to,
                                const struct lw_source_loop *inside)
{
    LLVMBasicBlockRef landing = instance->blocks[to->position];
    for (const struct lw_source_loop *loop = to->loop; loop != inside; loop = loop->parent)
        landing = instance->loops[loop->index].entrance;
    return landing;
}

static LLVMValueRef selector_value(const struct instance *instance, uint32_t position)
{
    return LLVMConstInt(LLVMInt32TypeInContext(instance->flattener->module->context), position,
                        false);
}

static void select_side_entry(struct instance *instance, const struct lw_source_loop *loop,
                              const struct lw_source_block *to)
{
    struct loop_copy *copy = &instance->loops[loop->index];
    if (!copy->selector) {
        LLVMValueRef none = selector_value(instance, 0);
        copy->selector = new_variable(instance->flattener, LLVMTypeOf(none), "", none);
    }
    LLVMBuildStore(instance->flattener->builder, selector_value(instance, to->position),
                   copy->selector);
    for (uint32_t i = 0; i < copy->side_entries.count; i++)
        if (copy->side_entries.items[i] == to)
            return;
    LW_PUSH(copy->side_entries, to);
}

/* Returns the block that an edge is to lead to. A side entry adds one after the current block. */
static LLVMBasicBlockRef copy_edge(struct instance *instance, const struct lw_source_block *from,
                                   LLVMBasicBlockRef target)
{
    const struct lw_source_block *to = lw_map_get(&instance->order->by_block, target);
    if (to->position <= from->position)
        return instance->loops[to->loop->index].latch;

    LLVMBasicBlockRef detour = NULL;
    const struct lw_source_loop *loop = to->loop;
    for (; loop && !lw_loop_spans(loop, from->position); loop = loop->parent) {
        if (loop->first == to->position)
            continue;
        if (!detour)
            start_block(instance->flattener, detour = new_block(instance->flattener));
        select_side_entry(instance, loop, to);
    }
    if (!detour)
        return way_in(instance, to, loop);
    LLVMBuildBr(instance->flattener->builder, way_in(instance, to, loop));
    return detour;
}

static void open_loop(struct instance *instance, const struct lw_source_loop *loop)
{
    LLVMBuilderRef builder = instance->flattener->builder;
    const struct loop_copy *copy = &instance->loops[loop->index];
    start_block(instance->flattener, copy->entrance);
    LLVMBuildBr(builder, copy->top);
    start_block(instance->flattener, copy->top);
    if (!copy->selector) {
        LLVMBuildBr(builder, instance->blocks[loop->first]);
        return;
    }
    LLVMValueRef none = selector_value(instance, 0);
    LLVMValueRef bound_for = LLVMBuildLoad2(builder, LLVMTypeOf(none), copy->selector, "");
    LLVMBuildStore(builder, none, copy->selector);
    LLVMValueRef choice = LLVMBuildSwitch(builder, bound_for, instance->blocks[loop->first], 0);
    for (uint32_t i = 0; i < copy->side_entries.count; i++) {
        const struct lw_source_block *to = copy->side_entries.items[i];
        LLVMAddCase(choice, selector_value(instance, to->position), way_in(instance, to, loop));
    }
}

static LLVMValueRef clone(struct instance *instance, LLVMValueRef instruction)
{
    LLVMValueRef copy = LLVMInstructionClone(instruction);
    for (int i = 0; i < LLVMGetNumOperands(instruction); i++)
        LLVMSetOperand(copy, i, copy_of(instance, LLVMGetOperand(instruction, i)));
    if (instance->flattener->module->unit->is_as_written)
        lw_mark_indices(instance->flattener->module, copy);
    LLVMInsertIntoBuilder(instance->flattener->builder, copy);
    LLVMInstructionSetDebugLoc(copy, LLVMGetCurrentDebugLocation2(instance->flattener->builder));
    return copy;
}

static void feed_phis(struct instance *instance, LLVMBasicBlockRef from, LLVMBasicBlockRef to)
{
    for (LLVMValueRef phi = LLVMGetFirstInstruction(to); LLVMIsAPHINode(phi);
         phi = LLVMGetNextInstruction(phi))
        for (unsigned i = 0; i < LLVMCountIncoming(phi); i++)
            if (LLVMGetIncomingBlock(phi, i) == from)
                LLVMBuildStore(instance->flattener->builder,
                               copy_of(instance, LLVMGetIncomingValue(phi, i)),
                               phi_variable(instance, phi));
}

static void copy_terminator(struct instance *instance, const struct lw_source_block *from,
                            LLVMValueRef terminator)
{
    LLVMBuilderRef builder = instance->flattener->builder;
    if (LLVMIsAReturnInst(terminator)) {
        if (instance->result)
            LLVMBuildStore(builder, copy_of(instance, LLVMGetOperand(terminator, 0)),
                           instance->result);
        LLVMBuildBr(builder, instance->after);
        return;
    }
    unsigned count = LLVMGetNumSuccessors(terminator);
    LLVMBasicBlockRef certain = lw_certain_successor(terminator);
    for (unsigned i = 0; i < count; i++)
        feed_phis(instance, from->block, LLVMGetSuccessor(terminator, i));
    LLVMValueRef copy = clone(instance, terminator);
    for (unsigned i = 0; i < count; i++)
        LLVMSetSuccessor(
            copy, i,
            copy_edge(instance, from, certain ? certain : LLVMGetSuccessor(terminator, i)));
}

static LLVMValueRef copy_call(struct instance *instance, LLVMValueRef call)
{
    struct flattener *flattener = instance->flattener;
    struct lw_unit *unit = flattener->module->unit;
    LLVMValueRef callee = lw_callee_of(call);
    if (strcmp(lw_name_of(callee), LW_BIND_MARKER) == 0 && LLVMGetNumArgOperands(call) == 2) {
        lw_map_put(&flattener->bound, LLVMGetOperand(call, 0),
                   copy_of(instance, LLVMGetOperand(call, 1)));
        return NULL;
    }
    if (lw_map_get(&flattener->bound, callee))
        return lw_map_get(&flattener->bound, callee);
    if (!LLVMIsAFunction(callee) || LLVMIsDeclaration(callee))
        return clone(instance, call);

    uint32_t site = current_site(flattener);
    unsigned depth = 0;
    for (const struct instance *outer = instance; outer; outer = outer->caller, depth++)
        if (outer->function == callee)
            lw_fail(unit, site, "recursive call of '%s': OpenCL does not allow recursion",
                    lw_name_of(callee));
    if (depth > LW_MAX_CALL_DEPTH)
        lw_fail(unit, site, "calls are limited to %d levels", LW_MAX_CALL_DEPTH);
    if (LLVMGetCalledFunctionType(call) != LLVMGlobalGetValueType(callee))
        lw_fail(unit, site, "call of '%s' does not match its definition", lw_name_of(callee));

    LLVMValueRef *arguments = LW_NEW(LLVMValueRef, LLVMCountParams(callee));
    for (unsigned i = 0; i < LLVMCountParams(callee); i++)
        arguments[i] = copy_of(instance, LLVMGetOperand(call, i));
    LLVMMetadataRef location = LLVMGetCurrentDebugLocation2(flattener->builder);
    LLVMValueRef result = copy_function(
        &(struct instance){
            .flattener = flattener, .caller = instance, .function = callee, .call_site = site},
        arguments);
    LLVMSetCurrentDebugLocation2(flattener->builder, location);
    return result;
}

static LLVMValueRef copy_instruction(struct instance *instance, LLVMValueRef instruction)
{
    struct flattener *flattener = instance->flattener;
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMCall:
        return copy_call(instance, instruction);
    case LLVMPHI:
        return LLVMBuildLoad2(flattener->builder, LLVMTypeOf(instruction),
                              phi_variable(instance, instruction), "");
    case LLVMAlloca: {
        LLVMValueRef count = LLVMGetOperand(instruction, 0);
        if (!LLVMIsAConstantInt(count))
            lw_fail(flattener->module->unit, current_site(flattener),
                    "private memory of variable size is not supported");
        LLVMTypeRef type = LLVMGetAllocatedType(instruction);
        if (LLVMConstIntGetZExtValue(count) != 1)
            type = LLVMArrayType2(type, LLVMConstIntGetZExtValue(count));
        LLVMValueRef variable = copy_variable(flattener, instruction, type);
        LLVMSetAlignment(variable, LLVMGetAlignment(instruction));
        return variable;
    }
    default:
        return clone(instance, instruction);
    }
}

/* 0 for a jump that the source only implies. */
static unsigned written_line(const struct lw_module *module, LLVMValueRef instruction)
{
    return lw_has_metadata(module, instruction, LW_IMPLIED_JUMP) ? 0
                                                                 : LLVMGetDebugLocLine(instruction);
}

/* Returns whether the instruction is the annotation of a declaration. */
static bool copy_declaration(struct instance *instance, LLVMValueRef instruction)
{
    struct lw_module *module = instance->flattener->module;
    const char *text = lw_declared_text(instruction);
    if (text && module->unit->is_as_written) {
        follow_location(instance, instruction);
        lw_mark_declaration(module, copy_of(instance, LLVMGetOperand(instruction, 0)), text);
    }
    return text;
}

static void copy_block(struct instance *instance, const struct lw_source_block *block)
{
    struct flattener *flattener = instance->flattener;
    struct lw_module *module = flattener->module;
    unsigned marked_line = 0;
    start_block(flattener, instance->blocks[block->position]);
    LW_EACH_INSTRUCTION (instruction, block->block) {
        if (module->symbols)
            lw_declare_variables(module, &instance->scopes, &instance->values, instruction);
        if (copy_declaration(instance, instruction))
            continue;
        follow_location(instance, instruction);
        unsigned line = module->marks_lines ? written_line(module, instruction) : 0;
        if (line != 0 && line != marked_line) {
            lw_call_marker(module, LW_LINE_MARKER, NULL);
            marked_line = line;
        }
        LLVMBasicBlockRef before = LLVMGetInsertBlock(flattener->builder);
        if (LLVMIsATerminatorInst(instruction))
            copy_terminator(instance, block, instruction);
        else
            lw_map_put(&instance->values, instruction, copy_instruction(instance, instruction));
        /* A debugger stops where a call returns, which is in a block of its own. */
        if (module->symbols && LLVMGetInsertBlock(flattener->builder) != before)
            marked_line = 0;
    }
}

static void bind_parameter(struct instance *instance, unsigned index, LLVMValueRef argument)
{
    struct lw_module *module = instance->flattener->module;
    LLVMValueRef parameter = LLVMGetParam(instance->function, index);
    LLVMTypeRef by_value = lw_by_value_type(instance->function, index);
    if (by_value) {
        LLVMValueRef own = copy_variable(instance->flattener, parameter, by_value);
        LLVMBuildMemCpy(module->builder, own, LLVMGetAlignment(own), argument, 1,
                        LLVMConstInt(LLVMInt64TypeInContext(module->context),
                                     LLVMABISizeOfType(module->layout, by_value), false));
        argument = own;
    }
    lw_map_put(&instance->values, parameter, argument);
}

static void plan_blocks(struct instance *instance)
{
    struct flattener *flattener = instance->flattener;
    const struct lw_order *order = instance->order =
        lw_order_of(flattener->module, instance->function);
    instance->blocks = LW_NEW(LLVMBasicBlockRef, order->blocks.count);
    for (uint32_t i = 0; i < order->blocks.count; i++)
        instance->blocks[i] = new_block(flattener);
    instance->loops = LW_NEW(struct loop_copy, order->loop_count);
    for (uint32_t i = 0; i < order->loop_count; i++) {
        instance->loops[i].entrance = new_block(flattener);
        instance->loops[i].top = new_block(flattener);
        instance->loops[i].latch = new_block(flattener);
    }
    instance->after = new_block(flattener);
}

/* Continues from the current block, and leaves a new one open. Returns the function's value. */
static LLVMValueRef copy_function(struct instance *instance, const LLVMValueRef *arguments)
{
    struct flattener *flattener = instance->flattener;
    plan_blocks(instance);
    LLVMTypeRef type = LLVMGetReturnType(LLVMGlobalGetValueType(instance->function));
    if (LLVMGetTypeKind(type) != LLVMVoidTypeKind)
        instance->result = new_variable(flattener, type, "", NULL);
    if (instance->result && flattener->module->symbols)
        lw_declare_result(flattener->module, &instance->scopes, instance->function,
                          instance->result);
    for (unsigned i = 0; i < LLVMCountParams(instance->function); i++)
        bind_parameter(instance, i, arguments[i]);
    LLVMBuildBr(flattener->builder, instance->blocks[0]);

    for (uint32_t i = 0; i < instance->order->blocks.count; i++) {
        const struct lw_source_block *block = instance->order->blocks.items[i];
        if (block->loop && block->loop->first == i)
            open_loop(instance, block->loop);
        copy_block(instance, block);
        for (const struct lw_source_loop *loop = block->loop; loop && loop->last == i;
             loop = loop->parent) {
            start_block(flattener, instance->loops[loop->index].latch);
            LLVMBuildBr(flattener->builder, instance->loops[loop->index].top);
        }
    }
    start_block(flattener, instance->after);
    return instance->result ? LLVMBuildLoad2(flattener->builder, type, instance->result, "") : NULL;
}

LLVMValueRef lw_flatten(struct lw_module *module, LLVMValueRef kernel)
{
    struct flattener flattener = {
        .module = module,
        .builder = module->builder,
        .function = LLVMAddFunction(module->module, "", LLVMGlobalGetValueType(kernel)),
    };
    LLVMBasicBlockRef prologue = new_block(&flattener), body = new_block(&flattener);
    LLVMSetCurrentDebugLocation2(module->builder, NULL);
    LLVMPositionBuilderAtEnd(module->builder, prologue);
    flattener.prologue_end = LLVMBuildBr(module->builder, body);
    LLVMPositionBuilderAtEnd(module->builder, body);

    LLVMValueRef *parameters = LW_NEW(LLVMValueRef, LLVMCountParams(kernel));
    LLVMGetParams(flattener.function, parameters);
    if (module->symbols)
        lw_start_symbols(module);
    copy_function(&(struct instance){.flattener = &flattener, .function = kernel}, parameters);
    LLVMBuildRetVoid(module->builder);
    if (module->symbols)
        lw_keep_symbols(module, flattener.function);
    return flattener.function;
}
