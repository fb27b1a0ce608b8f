/* Variables at module scope: a kernel's, a shader's, and the built-in ones of both. */
#include "frontend/spirv/reader.h"

#include <string.h>

enum { MAX_BLOCKS = 256, OPEN_BLOCKS = 32 }; /* in an array of them, and in one of no length */

/* The function of OpenCL C that gives each. A name of NULL stands for 0. */
static const struct {
    SpvBuiltIn builtin;
    const char *of_kernel, *of_shader;
} builtins[] = {
#define SAME(builtin, name) {SpvBuiltIn##builtin, name, name}
    SAME(NumWorkgroups, "get_num_groups"),
    SAME(WorkgroupSize, "get_local_size"),
    SAME(WorkgroupId, "get_group_id"),
    SAME(LocalInvocationId, "get_local_id"),
    SAME(GlobalInvocationId, "get_global_id"),
    SAME(LocalInvocationIndex, "get_local_linear_id"),
    SAME(WorkDim, "get_work_dim"),
    SAME(GlobalSize, "get_global_size"),
    SAME(EnqueuedWorkgroupSize, "get_enqueued_local_size"),
    SAME(GlobalOffset, "get_global_offset"),
    SAME(GlobalLinearId, "get_global_linear_id"),
    /* To a shader, a partial subgroup has the full size. */
    {SpvBuiltInSubgroupSize, "get_sub_group_size", "get_max_sub_group_size"},
    SAME(SubgroupMaxSize, "get_max_sub_group_size"),
    SAME(NumSubgroups, "get_num_sub_groups"),
    SAME(NumEnqueuedSubgroups, "get_enqueued_num_sub_groups"),
    SAME(SubgroupId, "get_sub_group_id"),
    SAME(SubgroupLocalInvocationId, "get_sub_group_local_id"),
    SAME(SubgroupEqMask, "get_sub_group_eq_mask"),
    SAME(SubgroupGeMask, "get_sub_group_ge_mask"),
    SAME(SubgroupGtMask, "get_sub_group_gt_mask"),
    SAME(SubgroupLeMask, "get_sub_group_le_mask"),
    SAME(SubgroupLtMask, "get_sub_group_lt_mask"),
    SAME(VertexIndex, "get_global_linear_id"),
    SAME(VertexId, "get_global_linear_id"),
    SAME(InstanceIndex, NULL),
    SAME(InstanceId, NULL),
    SAME(BaseVertex, NULL),
    SAME(BaseInstance, NULL),
    SAME(DrawIndex, NULL),
    SAME(DeviceIndex, NULL),
};

static lw_datum builtin_value(struct lw_reader *reader, SpvBuiltIn builtin, lw_data_type *type)
{
    bool is_mask = builtin >= SpvBuiltInSubgroupEqMask && builtin <= SpvBuiltInSubgroupLtMask;
    lw_data_type *scalar = lw_scalar_of(type);
    for (size_t i = 0; i < LW_COUNT(builtins); i++) {
        const char *name = reader->is_kernel ? builtins[i].of_kernel : builtins[i].of_shader;
        if (builtins[i].builtin != builtin)
            continue;
        bool has_dimensions =
            builtin <= SpvBuiltInGlobalOffset && builtin >= SpvBuiltInNumWorkgroups &&
            builtin != SpvBuiltInLocalInvocationIndex && builtin != SpvBuiltInWorkDim;
        if ((scalar->kind != LW_DATA_SIGNED && scalar->kind != LW_DATA_UNSIGNED) ||
            type->count != (is_mask          ? 4
                            : has_dimensions ? 3
                                             : 0) ||
            (is_mask && scalar->size != 4))
            break;
        return name ? lw_identify(reader->shader, name, type) : lw_whole_number(type, 0);
    }
    lw_shader_fail(reader->shader, "the built-in %s, of type %s, is not supported",
                   lw_spirv_name("BuiltIn", builtin), lw_type_name(type));
}

/* Each function that reads a built-in has a variable of its own for it. */
static lw_datum builtin_pointer(struct lw_reader *reader, const struct lw_op *op,
                                SpvBuiltIn builtin)
{
    struct lw_shader *shader = reader->shader;
    lw_datum *variable = &reader->ids[op->id].variable;
    if (!shader->function)
        lw_shader_fail(shader, "the address of a built-in is not a constant");
    if (variable->llvm &&
        LLVMGetBasicBlockParent(LLVMGetInstructionParent(variable->llvm)) == shader->function)
        return *variable;
    lw_data_type *type = lw_id_type(reader, op->type)->element;
    *variable = lw_new_local(shader, lw_id_name(reader, op->id), type);
    LLVMBasicBlockRef resumed = lw_enter_prologue(shader);
    lw_write(shader, *variable, builtin_value(reader, builtin, type));
    lw_leave_prologue(shader, resumed);
    return *variable;
}

static LLVMValueRef initial_value(struct lw_reader *reader, const struct lw_op *op)
{
    LLVMValueRef value = op->count > 1 ? lw_argument(reader, op, 1).llvm : NULL;
    if (value && !LLVMIsConstant(value))
        lw_shader_fail(reader->shader, "the initialiser of '%s' is not supported",
                       lw_id_name(reader, op->id));
    return value;
}

void lw_link(const struct lw_reader *reader, uint32_t id, LLVMValueRef global)
{
    const uint32_t *name = lw_decoration(reader, id, LW_WHOLE, SpvDecorationLinkageAttributes);
    LLVMSetLinkage(global, LLVMInternalLinkage);
    if (!name)
        return;
    SpvLinkageType linkage = *lw_past_string(name);
    const char *symbol = (const char *)name;
    LLVMValueRef holder = LLVMGetNamedFunction(reader->shader->module, symbol);
    holder = holder ? holder : LLVMGetNamedGlobal(reader->shader->module, symbol);
    if (holder && LLVMGetLinkage(holder) == LLVMInternalLinkage)
        LLVMSetValueName2(holder, "", 0);
    LLVMSetValueName2(global, symbol, strlen(symbol));
    LLVMSetLinkage(global,
                   linkage == SpvLinkageTypeLinkOnceODR ? LLVMWeakODRLinkage : LLVMExternalLinkage);
    if (linkage == SpvLinkageTypeImport && LLVMIsAGlobalVariable(global))
        LLVMSetInitializer(global, NULL);
}

static lw_datum kernel_variable(struct lw_reader *reader, const struct lw_op *op)
{
    lw_data_type *type = lw_id_type(reader, op->type);
    if (type->space == LW_PRIVATE || type->space == LW_GENERIC)
        lw_shader_fail(reader->shader, "a kernel cannot have a variable of storage class %s",
                       lw_spirv_name("StorageClass", op->operands[0]));
    lw_datum pointer = lw_new_static(reader->shader, lw_id_name(reader, op->id), type->element,
                                     type->space, initial_value(reader, op));
    const uint32_t *alignment = lw_decoration(reader, op->id, LW_WHOLE, SpvDecorationAlignment);
    if (alignment && __builtin_popcount(*alignment) == 1 && *alignment > type->element->alignment)
        LLVMSetAlignment(pointer.llvm, *alignment);
    LLVMSetGlobalConstant(pointer.llvm, type->space == LW_CONSTANT);
    lw_link(reader, op->id, pointer.llvm);
    return pointer;
}

static bool is_read_only(const struct lw_reader *reader, uint32_t variable,
                         const struct lw_op *block)
{
    unsigned i = 0;
    while (i < block->count && lw_decoration(reader, block->id, i, SpvDecorationNonWritable))
        i++;
    return i == block->count || lw_is_decorated(reader, variable, SpvDecorationNonWritable);
}

static void declare_blocks(struct lw_reader *reader, const struct lw_op *op,
                           struct lw_global global)
{
    const struct lw_op *block = reader->ids[reader->ids[op->type].op->operands[1]].op;
    bool is_array = global.type->kind == LW_DATA_ARRAY;
    uint64_t count = is_array ? global.type->count : 1;
    if (is_array) {
        block = reader->ids[block->operands[0]].op;
        global.type = global.type->element;
        global.is_optional = count == 0;
        count = count ? count : OPEN_BLOCKS;
    }
    if (count > MAX_BLOCKS || block->opcode != SpvOpTypeStruct)
        return; /* refused if it is used */

    bool is_storage = op->operands[0] == SpvStorageClassStorageBuffer ||
                      lw_is_decorated(reader, block->id, SpvDecorationBufferBlock);
    global.storage = is_storage ? LW_STORAGE_BUFFER : LW_UNIFORM_BUFFER;
    global.is_read_only = is_read_only(reader, op->id, block);
    if (op->operands[0] == SpvStorageClassPushConstant)
        global.binding = "push";
    else if (lw_is_decorated(reader, op->id, SpvDecorationBinding))
        global.binding =
            lw_format("%u:%u", lw_decorating_number(reader, op->id, SpvDecorationDescriptorSet),
                      lw_decorating_number(reader, op->id, SpvDecorationBinding));
    for (unsigned i = 0; i < count; i++) {
        struct lw_global one = global;
        if (is_array) {
            one.name = lw_format("%s.%u", global.name, i);
            one.binding = lw_format("%s.%u", global.binding, i);
        }
        LW_PUSH(reader->ids[op->id].globals, lw_add_global(reader->shader, one));
    }
}

static bool is_builtin_input(const struct lw_reader *reader, const struct lw_op *op)
{
    return op->operands[0] != SpvStorageClassOutput &&
           lw_is_decorated(reader, op->id, SpvDecorationBuiltIn);
}

void lw_declare_shader_variable(struct lw_reader *reader, const struct lw_op *op)
{
    SpvStorageClass storage = op->operands[0];
    if (storage == SpvStorageClassUniformConstant || is_builtin_input(reader, op))
        return;
    struct lw_global global = {.name = lw_id_name(reader, op->id),
                               .binding = "",
                               .type = lw_id_type(reader, op->type)->element,
                               .initial = initial_value(reader, op)};
    if (!*global.name) /* a block with no instance name */
        global.name = lw_scalar_of(global.type)->name;
    if (lw_id_type(reader, op->type)->space == LW_GLOBAL) {
        declare_blocks(reader, op, global);
        return;
    }
    global.storage = storage == SpvStorageClassWorkgroup ? LW_PER_GROUP
                     : storage == SpvStorageClassInput   ? LW_VERTEX_INPUT
                     : storage == SpvStorageClassOutput  ? LW_VERTEX_OUTPUT
                                                         : LW_PER_INVOCATION;
    if (lw_is_decorated(reader, op->id, SpvDecorationLocation) &&
        !lw_is_decorated(reader, op->id, SpvDecorationComponent))
        global.binding = lw_format("%s:%u", storage == SpvStorageClassInput ? "in" : "out",
                                   lw_decorating_number(reader, op->id, SpvDecorationLocation));
    /* All of an output is copied out, and a shader need not write all of it. */
    if (storage == SpvStorageClassOutput && !global.initial)
        global.initial = LLVMConstNull(global.type->llvm);
    LW_PUSH(reader->ids[op->id].globals, lw_add_global(reader->shader, global));
}

lw_datum lw_variable_pointer(struct lw_reader *reader, const struct lw_op *op)
{
    const struct lw_id *known = &reader->ids[op->id];
    if (is_builtin_input(reader, op))
        return builtin_pointer(reader, op,
                               *lw_decoration(reader, op->id, LW_WHOLE, SpvDecorationBuiltIn));
    if (reader->is_kernel)
        return kernel_variable(reader, op);
    lw_data_type *type = lw_id_type(reader, op->type)->element;
    if (known->globals.count == 0 || known->globals.items[0]->type != type ||
        !reader->shader->function)
        lw_shader_fail(
            reader->shader,
            "this use of '%s' is not supported: a resource must be a block, or one of an "
            "array of at most %d",
            lw_id_name(reader, op->id), MAX_BLOCKS);
    return lw_point_at_global(reader->shader, known->globals.items[0]);
}

lw_datum lw_choose_block(struct lw_reader *reader, uint32_t id, lw_datum index)
{
    struct lw_shader *shader = reader->shader;
    const struct lw_id *known = &reader->ids[id];
    lw_data_type *type = lw_pointer_type(known->globals.items[0]->type, LW_GLOBAL);
    lw_datum pointer = {LLVMConstNull(type->llvm), type, false}; /* past the end */
    for (uint32_t i = 0; i < known->globals.count; i++) {
        lw_datum is_it = lw_compare(shader, LLVMIntEQ, index, lw_whole_number(index.type, i));
        if (!LLVMIsNull(is_it.llvm))
            pointer = lw_choose(shader, is_it, lw_point_at_global(shader, known->globals.items[i]),
                                pointer);
    }
    return pointer;
}
