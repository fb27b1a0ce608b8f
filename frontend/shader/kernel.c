/* Kernels and their metadata. The entry point stays a function that others may call. */
#include "frontend/shader/kernel.h"

#include <string.h>

static void set_metadata(struct lw_shader *shader, const char *key, LLVMMetadataRef *items,
                         unsigned count)
{
    LLVMGlobalSetMetadata(shader->function, lw_metadata_kind(shader->context, key),
                          LLVMMDNodeInContext2(shader->context, items, count));
}

void lw_describe_kernel(struct lw_shader *shader, const char *key, const char *const *texts,
                        unsigned count)
{
    LLVMMetadataRef *items = LW_NEW(LLVMMetadataRef, count);
    for (unsigned i = 0; i < count; i++)
        items[i] = LLVMMDStringInContext2(shader->context, texts[i], strlen(texts[i]));
    set_metadata(shader, key, items, count);
}

static void set_numbers(struct lw_shader *shader, const char *key, const uint32_t *numbers,
                        unsigned count)
{
    LLVMMetadataRef *items = LW_NEW(LLVMMetadataRef, count);
    for (unsigned i = 0; i < count; i++)
        items[i] = LLVMValueAsMetadata(lw_whole_number(shader->uint_type, numbers[i]).llvm);
    set_metadata(shader, key, items, count);
}

/* The `layout` of sim/bytecode/bytecode.h. */
static const char *layout_of(lw_data_type *type)
{
    while (type->kind == LW_DATA_ARRAY)
        type = type->element;
    if (!type->is_plain || type->size == 0 || type->kind == LW_DATA_MATRIX)
        return "";
    if (type->kind != LW_DATA_STRUCT)
        return type->kind == LW_DATA_VECTOR ? lw_type_name(type) : lw_shape_text(type);
    const char *text = "";
    for (unsigned i = 0; i < type->count; i++) {
        lw_data_type *member = type->members[i].type, *element = member;
        while (element->kind == LW_DATA_ARRAY)
            element = element->element;
        const char *layout = layout_of(element);
        if (!*layout || member->size == 0)
            return "";
        text = lw_format("%s%s%s", text, i ? ", " : "", layout);
        if (member != element)
            text = lw_format("%s[%zu]", text, (size_t)(member->size / element->size));
    }
    return lw_format("{%s}", text);
}

static void describe_parameters(struct lw_shader *shader,
                                const struct lw_kernel_parameter *parameters, unsigned count)
{
    enum { NAME, TYPE, BASE_TYPE, ACCESS, QUALIFIERS, LAYOUT, KEYS };
    static const char *const keys[KEYS] = {"kernel_arg_name",      "kernel_arg_type",
                                           "kernel_arg_base_type", "kernel_arg_access_qual",
                                           "kernel_arg_type_qual", LW_LAYOUTS_NOTE};
    const char **texts = LW_NEW(const char *, KEYS *count);
    uint32_t *spaces = LW_NEW(uint32_t, count);
    for (unsigned i = 0; i < count; i++) {
        const struct lw_kernel_parameter *parameter = &parameters[i];
        lw_data_type *type = parameter->is_by_value ? parameter->type->element : parameter->type;
        const char *type_name = parameter->type_name ? parameter->type_name : lw_type_name(type);
        const char *row[KEYS] = {
            [NAME] = parameter->name,
            [TYPE] = type_name,
            [BASE_TYPE] = type_name,
            [ACCESS] = parameter->access ? parameter->access : "none",
            [QUALIFIERS] = parameter->qualifiers ? parameter->qualifiers : "",
            [LAYOUT] = layout_of(type->kind == LW_DATA_POINTER ? type->element : type),
        };
        for (unsigned key = 0; key < KEYS; key++)
            texts[key * count + i] = row[key];
        spaces[i] = parameter->access ? LW_GLOBAL : type->space;
    }
    for (unsigned key = 0; key < KEYS; key++)
        lw_describe_kernel(shader, keys[key], texts + key * count, count);
    set_numbers(shader, "kernel_arg_addr_space", spaces, count);
}

void lw_pass_by_value(struct lw_shader *shader, LLVMValueRef function, unsigned parameter,
                      lw_data_type *type)
{
    LLVMTypeRef bytes = LLVMArrayType2(LLVMInt8TypeInContext(shader->context), type->size);
    unsigned kind = lw_attribute_kind("byval");
    LLVMAddAttributeAtIndex(function, parameter + 1,
                            LLVMCreateTypeAttribute(shader->context, kind, bytes));
}

/* Moves whatever else has the name out of its way. */
static void claim_name(struct lw_shader *shader, const char *name)
{
    LLVMValueRef holder = LLVMGetNamedFunction(shader->module, name);
    if (holder && LLVMGetFunctionCallConv(holder) == LLVMSPIRKERNELCallConv)
        lw_shader_fail(shader, "two entry points are called '%s'", name);
    if (!holder && !(holder = LLVMGetNamedGlobal(shader->module, name)))
        return;
    const char *other = lw_format(LLVMIsAFunction(holder) ? "%s.body" : "module.%s", name);
    LLVMSetValueName2(holder, other, strlen(other));
    if (!LLVMIsDeclaration(holder))
        LLVMSetLinkage(holder, LLVMInternalLinkage);
}

LLVMValueRef lw_begin_kernel(struct lw_shader *shader, const struct lw_entry_point *entry,
                             const struct lw_kernel_parameter *parameters, unsigned count)
{
    lw_data_type **types = LW_NEW(lw_data_type *, count);
    for (unsigned i = 0; i < count; i++)
        types[i] = parameters[i].type;
    claim_name(shader, entry->name);
    LLVMValueRef kernel = lw_declare_function(shader, entry->name, shader->void_type, types, count);
    LLVMSetFunctionCallConv(kernel, LLVMSPIRKERNELCallConv);
    for (unsigned i = 0; i < count; i++)
        if (parameters[i].is_by_value)
            lw_pass_by_value(shader, kernel, i, types[i]->element);

    unsigned length = 0;
    const char *file = LLVMGetDebugLocFilename(entry->function, &length);
    shader->place =
        (struct lw_source_place){length ? lw_copy_text(file, length) : shader->place.file,
                                 LLVMGetDebugLocLine(entry->function), 0};
    lw_begin_function(shader, kernel);
    describe_parameters(shader, parameters, count);
    if (entry->size[0])
        set_numbers(shader, "reqd_work_group_size", entry->size, 3);
    if (entry->size_hint[0])
        set_numbers(shader, "work_group_size_hint", entry->size_hint, 3);
    if (entry->width)
        set_numbers(shader, "intel_reqd_sub_group_size", &entry->width, 1);
    return kernel;
}

void lw_add_kernel(struct lw_shader *shader, const struct lw_entry_point *entry,
                   const struct lw_kernel_parameter *parameters, unsigned count)
{
    LLVMValueRef *arguments = LW_NEW(LLVMValueRef, count);
    LLVMGetParams(lw_begin_kernel(shader, entry, parameters, count), arguments);
    lw_build_call(shader->builder, entry->function, arguments, count);
    LLVMBuildRetVoid(shader->builder);
}
