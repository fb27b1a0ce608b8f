/* A function finds a global by calling its handle, a function with no body. A shader's kernel binds
 * each handle to a parameter or to a variable of its own (see LW_BIND_MARKER), so that after
 * inlining these are as plain to the optimiser and the checks as OpenCL's. */
#include "frontend/shader/intrinsics.h"
#include "frontend/shader/kernel.h"
#include "frontend/support/map.h"

#include <string.h>

struct use {
    const struct lw_global *global;
    int parameter; /* or -1 */
    lw_datum pointer;
};

struct interface {
    LW_VECTOR(struct use) uses;
    LW_VECTOR(struct lw_kernel_parameter) parameters;
    LW_VECTOR(const char *) bindings, shapes, roles; /* of each parameter */
};

static bool is_buffer(const struct lw_global *global)
{
    return global->storage == LW_STORAGE_BUFFER || global->storage == LW_UNIFORM_BUFFER;
}

static lw_data_type *pointer_to(const struct lw_global *global)
{
    return lw_pointer_type(global->type, is_buffer(global)                 ? LW_GLOBAL
                                         : global->storage == LW_PER_GROUP ? LW_LOCAL
                                                                           : LW_PRIVATE);
}

struct lw_global *lw_add_global(struct lw_shader *shader, struct lw_global global)
{
    struct lw_global *kept = LW_NEW(struct lw_global, 1);
    *kept = global;
    kept->handle = lw_declare_function(shader, "lanewise.global", pointer_to(kept), NULL, 0);
    LW_PUSH(shader->globals, kept);
    return kept;
}

lw_datum lw_point_at_global(struct lw_shader *shader, const struct lw_global *global)
{
    return (lw_datum){lw_build_call(shader->builder, global->handle, NULL, 0), pointer_to(global),
                      false};
}

static void find_callees(LLVMValueRef function, struct lw_map *found)
{
    if (lw_map_get(found, function))
        return;
    lw_map_put(found, function, function);
    LW_EACH_IN_FUNCTION (instruction, function)
        if (LLVMIsACallInst(instruction))
            find_callees(LLVMGetCalledValue(instruction), found);
}

static bool is_kept(const struct lw_shader *shader, const struct lw_global *global)
{
    struct lw_field name;
    for (size_t i = 0; (name = lw_message_find(shader->request, LW_FIELD_KEPT, i)).data; i++)
        if (name.size > 0 && strcmp(name.data, global->name) == 0)
            return true;
    return false;
}

static enum lw_role role_of(const struct lw_global *global, bool is_used)
{
    if (!is_used)
        return LW_UNUSED_RESOURCE;
    if (is_buffer(global))
        return global->is_optional ? LW_OPTIONAL_RESOURCE : LW_RESOURCE;
    if (global->storage == LW_VERTEX_INPUT)
        return LW_ITEM_INPUT;
    return global->storage == LW_PER_GROUP ? LW_GROUP_OUTPUT : LW_ITEM_OUTPUT;
}

static int add_parameter(struct interface *interface, const struct lw_global *global, bool is_used)
{
    bool is_uniform = global->storage == LW_UNIFORM_BUFFER;
    bool is_const = is_uniform || global->is_read_only || global->storage == LW_VERTEX_INPUT;
    for (uint32_t i = 0; *global->binding && i < interface->bindings.count; i++) {
        if (strcmp(interface->bindings.items[i], global->binding) != 0)
            continue;
        if (!is_const)
            interface->parameters.items[i].qualifiers = NULL;
        return (int)i;
    }
    lw_data_type *type =
        is_buffer(global) ? global->type : lw_sequence_type(LW_DATA_ARRAY, global->type, 0, 0);
    LW_PUSH(interface->parameters,
            {.name = *global->name ? global->name : global->binding,
             .type = lw_pointer_type(type, is_uniform ? LW_CONSTANT : LW_GLOBAL),
             .type_name = lw_type_name(global->type),
             .qualifiers = is_const ? "const" : NULL});
    LW_PUSH(interface->bindings, global->binding);
    LW_PUSH(interface->shapes, lw_shape_text(type));
    LW_PUSH(interface->roles, lw_format("%d", role_of(global, is_used)));
    return (int)interface->parameters.count - 1;
}

/* Buffers that go unused come last, and are parameters only so that a launch may name them. */
static struct interface find_interface(struct lw_shader *shader, LLVMValueRef function)
{
    struct interface interface = {0};
    struct lw_map callees = {0};
    find_callees(function, &callees);
    for (uint32_t i = 0; i < shader->globals.count; i++) {
        const struct lw_global *global = shader->globals.items[i];
        bool is_inner = global->storage == LW_PER_INVOCATION || global->storage == LW_PER_GROUP;
        bool is_copied = is_inner && is_kept(shader, global);
        if (is_copied || lw_map_get(&callees, global->handle))
            LW_PUSH(interface.uses,
                    {.global = global,
                     .parameter =
                         !is_inner || is_copied ? add_parameter(&interface, global, true) : -1});
    }
    for (uint32_t i = 0; i < shader->globals.count; i++) {
        const struct lw_global *global = shader->globals.items[i];
        if ((is_buffer(global) || global->storage == LW_VERTEX_INPUT) &&
            !lw_map_get(&callees, global->handle))
            add_parameter(&interface, global, false);
    }
    return interface;
}

static lw_datum parameter_of(struct lw_shader *shader, const struct interface *interface,
                             const struct use *use)
{
    return (lw_datum){LLVMGetParam(shader->function, use->parameter),
                      interface->parameters.items[use->parameter].type, false};
}

static lw_datum linear_group_id(struct lw_shader *shader)
{
    lw_data_type *type = lw_vector_type(shader->ulong_type, 3);
    lw_datum ids = lw_identify(shader, "get_group_id", type);
    lw_datum counts = lw_identify(shader, "get_num_groups", type), id = lw_extract(shader, ids, 2);
    for (int d = 1; d >= 0; d--)
        id = lw_binary(shader, LLVMAdd,
                       lw_binary(shader, LLVMMul, id, lw_extract(shader, counts, d)),
                       lw_extract(shader, ids, d));
    return id;
}

/* This invocation's or this group's element of the parameter. */
static lw_datum own_element(struct lw_shader *shader, const struct interface *interface,
                            const struct use *use)
{
    return lw_point_into(shader, parameter_of(shader, interface, use),
                         use->global->storage == LW_PER_GROUP
                             ? linear_group_id(shader)
                             : lw_identify(shader, "get_global_linear_id", shader->ulong_type));
}

/* The members of a block that has no name of its own are known by theirs. */
static void name_global(struct lw_shader *shader, const struct use *use)
{
    lw_data_type *type = use->global->type;
    lw_name_variable(shader, use->global->name, LW_OF_MODULE, use->pointer);
    if (type->kind != LW_DATA_STRUCT || strcmp(type->name, use->global->name) != 0)
        return;
    for (unsigned i = 0; i < type->count; i++)
        lw_name_variable(
            shader, type->members[i].name, LW_OF_MODULE,
            lw_point_into(shader, use->pointer, lw_whole_number(shader->uint_type, i)));
}

static void bind(struct lw_shader *shader, const struct interface *interface, struct use *use)
{
    const struct lw_global *global = use->global;
    if (is_buffer(global))
        use->pointer =
            lw_reinterpret(shader, parameter_of(shader, interface, use), pointer_to(global));
    else if (global->storage == LW_PER_GROUP)
        use->pointer =
            lw_new_static(shader, lw_format("%s.%s", lw_name_of(shader->function), global->name),
                          global->type, LW_LOCAL, NULL);
    else
        use->pointer = lw_new_local(shader, global->name, global->type);
    name_global(shader, use);

    LLVMTypeRef type = LLVMFunctionType(shader->void_type->llvm, NULL, 0, true);
    lw_build_call_by_name(shader->builder, shader->module, LW_BIND_MARKER, type,
                          (LLVMValueRef[]){global->handle, use->pointer.llvm}, 2);
}

enum moment { AT_START, AT_END };

static bool is_transferred(const struct use *use, enum moment moment)
{
    if (use->global->storage == LW_VERTEX_INPUT)
        return moment == AT_START;
    return !is_buffer(use->global) &&
           (moment == AT_START ? use->global->initial != NULL : use->parameter >= 0);
}

/* Initialises a variable, or copies it out. */
static void transfer(struct lw_shader *shader, const struct interface *interface,
                     const struct use *use, enum moment moment)
{
    const struct lw_global *global = use->global;
    if (moment == AT_END)
        lw_copy(shader, own_element(shader, interface, use), use->pointer);
    else if (global->storage == LW_VERTEX_INPUT)
        lw_copy(shader, use->pointer, own_element(shader, interface, use));
    else
        lw_write(shader, use->pointer, (lw_datum){global->initial, global->type, false});
}

/* A group's variables are the work of its first invocation. */
static void transfer_all(struct lw_shader *shader, const struct interface *interface,
                         enum moment moment)
{
    LW_VECTOR(const struct use *) of_group = {0};
    for (uint32_t i = 0; i < interface->uses.count; i++) {
        const struct use *use = &interface->uses.items[i];
        if (!is_transferred(use, moment))
            continue;
        if (use->global->storage == LW_PER_GROUP)
            LW_PUSH(of_group, use);
        else
            transfer(shader, interface, use, moment);
    }
    if (of_group.count == 0)
        return;

    struct lw_ordering ordering =
        lw_fixed_ordering(shader, LW_ORDER_ACQ_REL, LW_SCOPE_WORK_GROUP, LW_FENCE_LOCAL);
    LLVMBasicBlockRef work = lw_new_block(shader), after = lw_new_block(shader);
    if (moment == AT_END)
        lw_wait_at_barrier(shader, LW_SCOPE_WORK_GROUP, ordering);
    lw_datum id = lw_identify(shader, "get_local_linear_id", shader->uint_type);
    LLVMBuildCondBr(shader->builder, LLVMBuildIsNull(shader->builder, id.llvm, ""), work, after);
    LLVMPositionBuilderAtEnd(shader->builder, work);
    for (uint32_t i = 0; i < of_group.count; i++)
        transfer(shader, interface, of_group.items[i], moment);
    LLVMBuildBr(shader->builder, after);
    LLVMPositionBuilderAtEnd(shader->builder, after);
    if (moment == AT_START)
        lw_wait_at_barrier(shader, LW_SCOPE_WORK_GROUP, ordering);
}

/* A uniform block is all there, and stays as it is, unless a storage block shares its binding. */
static void promise_contents(struct lw_shader *shader, const struct lw_kernel_parameter *parameter,
                             unsigned index)
{
    uint64_t size = parameter->type->element->size;
    if (parameter->type->space == LW_CONSTANT && parameter->qualifiers && size > 0)
        LLVMAddAttributeAtIndex(
            shader->function, index + 1,
            LLVMCreateEnumAttribute(shader->context, lw_attribute_kind("dereferenceable"), size));
}

void lw_add_shader(struct lw_shader *shader, const struct lw_entry_point *entry)
{
    struct interface interface = find_interface(shader, entry->function);
    unsigned count = interface.parameters.count;
    lw_begin_kernel(shader, entry, interface.parameters.items, count);
    for (unsigned i = 0; i < count; i++)
        promise_contents(shader, &interface.parameters.items[i], i);
    lw_describe_kernel(shader, LW_STAGE_NOTE,
                       &(const char *){entry->size[0] ? "compute" : "vertex"}, 1);
    lw_describe_kernel(shader, LW_BINDINGS_NOTE, interface.bindings.items, count);
    lw_describe_kernel(shader, LW_SHAPES_NOTE, interface.shapes.items, count);
    lw_describe_kernel(shader, LW_ROLES_NOTE, interface.roles.items, count);

    for (uint32_t i = 0; i < interface.uses.count; i++)
        bind(shader, &interface, &interface.uses.items[i]);
    transfer_all(shader, &interface, AT_START);
    lw_build_call(shader->builder, entry->function, NULL, 0);
    transfer_all(shader, &interface, AT_END);
    LLVMBuildRetVoid(shader->builder);
}
