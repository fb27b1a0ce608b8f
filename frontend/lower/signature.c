/* A kernel's parameters and attributes, from the metadata that clang gives it. */
#include "frontend/lower/translate.h"

#include <stdlib.h>
#include <string.h>

typedef LW_VECTOR(LLVMValueRef) metadata_items;

/* The operands of a kernel's metadata node; none if it has no such node. */
static metadata_items read_metadata(const struct lw_module *module, LLVMValueRef kernel,
                                    const char *name)
{
    unsigned kind = lw_metadata_kind(module->context, name);
    size_t count;
    LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(kernel, &count);
    metadata_items items = {0};
    for (size_t i = 0; i < count; i++) {
        if (LLVMValueMetadataEntriesGetKind(entries, i) != kind)
            continue;
        LLVMValueRef node =
            LLVMMetadataAsValue(module->context, LLVMValueMetadataEntriesGetMetadata(entries, i));
        items.count = LLVMGetMDNodeNumOperands(node);
        items.items = LW_NEW(LLVMValueRef, items.count);
        LLVMGetMDNodeOperands(node, items.items);
    }
    LLVMDisposeValueMetadataEntries(entries);
    return items;
}

static const char *text_at(metadata_items items, unsigned index)
{
    unsigned length = 0;
    const char *text = index < items.count ? LLVMGetMDString(items.items[index], &length) : NULL;
    return lw_copy_text(text, length);
}

uint32_t lw_layout_of(const struct lw_module *module, LLVMValueRef global, unsigned index)
{
    return lw_intern(module->unit, text_at(read_metadata(module, global, LW_LAYOUTS_NOTE), index));
}

static uint32_t number_at(metadata_items items, unsigned index)
{
    LLVMValueRef number = index < items.count ? LLVMIsAConstantInt(items.items[index]) : NULL;
    return number ? LLVMConstIntGetZExtValue(number) : 0;
}

static const char *hinted_type(struct lw_translator *translator, metadata_items hint)
{
    static const char *const names[][4] = {{"char", "short", "int", "long"},
                                           {"", "half", "float", "double"}};
    LLVMTypeRef type = LLVMTypeOf(hint.items[0]);
    struct lw_scalar scalar = lw_element_type(translator, type);
    bool is_real = scalar.kind == LW_FLOATING;
    return lw_format("%s%s%.0u", is_real || number_at(hint, 1) ? "" : "u",
                     names[is_real][__builtin_ctz((scalar.bits + 7) / 8)],
                     (unsigned)lw_member_count(type));
}

static void read_attributes(struct lw_translator *translator, LLVMValueRef source,
                            struct lw_kernel *kernel)
{
    static const char *const names[] = {"reqd_work_group_size", "intel_reqd_sub_group_size",
                                        "work_group_size_hint", "vec_type_hint"};
    enum { REQUIRED_SIZE, REQUIRED_WIDTH, SIZE_HINT, TYPE_HINT };
    metadata_items items[LW_COUNT(names)];
    const char *text = "";
    for (size_t i = 0; i < LW_COUNT(names); i++) {
        items[i] = read_metadata(translator->module, source, names[i]);
        if (items[i].count == 0)
            continue;
        const char *arguments = i == TYPE_HINT ? hinted_type(translator, items[i])
                                : i == REQUIRED_WIDTH
                                    ? lw_format("%u", number_at(items[i], 0))
                                    : lw_format("%u,%u,%u", number_at(items[i], 0),
                                                number_at(items[i], 1), number_at(items[i], 2));
        text = lw_format("%s%s%s(%s)", text, *text ? " " : "", names[i], arguments);
    }
    kernel->attributes = lw_intern(translator->module->unit, text);
    for (unsigned i = 0; i < 3 && items[REQUIRED_SIZE].count; i++)
        if ((kernel->required_size[i] = number_at(items[REQUIRED_SIZE], i)) == 0)
            lw_refuse(translator, "the required work-group size cannot be 0");
    uint32_t width = kernel->required_width = number_at(items[REQUIRED_WIDTH], 0);
    if (width != 0 && (width < 4 || width > 64 || __builtin_popcount(width) != 1))
        lw_refuse(translator, "the subgroup size must be 4, 8, 16, 32 or 64, not %u", width);

    LLVMAttributeRef attribute = lw_function_attribute(source, "uniform-work-group-size");
    unsigned length;
    if (attribute && LLVMGetStringAttributeValue(attribute, &length)[0] == 't')
        kernel->flags |= LW_KERNEL_UNIFORM_GROUPS;
}

static lw_node *argument_bytes(struct lw_builder *builder, unsigned index, struct lw_leaf leaf)
{
    return lw_input(builder, lw_machine_type(leaf.type),
                    (struct lw_input){.kind = LW_INPUT_ARGUMENT,
                                      .source = index,
                                      .size = (leaf.type.bits + 7) / 8,
                                      .value = leaf.offset});
}

/* Completes the parameter's row, and returns its value. An image is the number of its region. */
static struct lw_value bind_parameter(struct lw_translator *translator, LLVMValueRef kernel,
                                      unsigned index, struct lw_parameter *parameter)
{
    struct lw_builder *builder = translator->builder;
    const char *strings = translator->module->unit->strings.items;
    const char *name = strings + parameter->name, *type_name = strings + parameter->base_type_name;
    LLVMTypeRef type = LLVMTypeOf(LLVMGetParam(kernel, index)),
                by_value = lw_by_value_type(kernel, index);
    struct lw_leaf word = {{LW_UNSIGNED, 64}, 0};

    if (by_value) {
        parameter->size = LLVMABISizeOfType(translator->module->layout, by_value);
        parameter->region = lw_add_variable(builder, name, LW_CONSTANT, 0);
        return lw_single(lw_region_pointer(builder, parameter->region, LW_CONSTANT));
    }
    if (LLVMGetTypeKind(type) == LLVMPointerTypeKind) {
        if (parameter->space == LW_PRIVATE || parameter->space >= LW_GENERIC)
            lw_refuse(translator, "kernel parameter '%s' points to private or generic memory",
                      name);
        parameter->kind = parameter->space == LW_LOCAL ? LW_LOCAL_BUFFER : LW_BUFFER;
        parameter->region = lw_add_variable(builder, name, parameter->space, 0);
        struct lw_part pointer = lw_region_pointer(builder, parameter->region, parameter->space);
        LLVMAttributeRef fixed =
            LLVMGetEnumAttributeAtIndex(kernel, index + 1, lw_attribute_kind("dereferenceable"));
        if (fixed && parameter->shape)
            parameter->size = LLVMGetEnumAttributeValue(fixed);
        if (parameter->kind == LW_BUFFER)
            pointer.value = argument_bytes(builder, index, word);
        return lw_single(pointer);
    }
    if (LLVMGetTypeKind(type) == LLVMTargetExtTypeKind) {
        if (strcmp(type_name, "sampler_t") == 0) {
            parameter->kind = LW_SAMPLER;
            word.type.bits = 32;
            return lw_single((struct lw_part){
                .value = lw_resize(builder, argument_bytes(builder, index, word), LW_64)});
        }
        if (strncmp(type_name, "image", strlen("image")) != 0)
            lw_refuse(translator,
                      "parameter '%s' is a pipe or a queue, which the device does not have", name);
        parameter->kind = LW_IMAGE;
        parameter->region = lw_add_variable(builder, name, LW_GLOBAL, 0);
        return lw_single((struct lw_part){.value = lw_constant(builder, LW_64, parameter->region)});
    }

    parameter->size = LLVMABISizeOfType(translator->module->layout, type);
    lw_leaves leaves = lw_leaves_of(translator, type);
    struct lw_value value = lw_new_value(leaves.count);
    for (unsigned i = 0; i < leaves.count; i++)
        value.parts[i].value = argument_bytes(builder, index, leaves.items[i]);
    return value;
}

void lw_translate_signature(struct lw_translator *translator, LLVMValueRef source,
                            LLVMValueRef flat)
{
    struct lw_module *module = translator->module;
    struct lw_unit *unit = module->unit;
    struct lw_kernel *kernel = translator->builder->function->kernel;
    kernel->name = lw_intern(unit, lw_name_of(source));
    translator->builder->site = kernel->site = lw_source_site(module, source, 0);
    kernel->parameters = (struct lw_range){unit->parameters.count, LLVMCountParams(source)};
    read_attributes(translator, source, kernel);

    metadata_items names = read_metadata(module, source, "kernel_arg_name"),
                   types = read_metadata(module, source, "kernel_arg_type"),
                   base_types = read_metadata(module, source, "kernel_arg_base_type"),
                   accesses = read_metadata(module, source, "kernel_arg_access_qual"),
                   qualifiers = read_metadata(module, source, "kernel_arg_type_qual"),
                   spaces = read_metadata(module, source, "kernel_arg_addr_space"),
                   bindings = read_metadata(module, source, LW_BINDINGS_NOTE),
                   shapes = read_metadata(module, source, LW_SHAPES_NOTE),
                   roles = read_metadata(module, source, LW_ROLES_NOTE);
    const char *stage = text_at(read_metadata(module, source, LW_STAGE_NOTE), 0);
    if (*stage)
        kernel->flags |=
            LW_KERNEL_SHADER |
            (strcmp(stage, "vertex") == 0 ? LW_KERNEL_VERTEX : LW_KERNEL_UNIFORM_GROUPS);
    for (unsigned i = 0; i < kernel->parameters.count; i++) {
        struct lw_parameter parameter = {
            .name = lw_intern(unit, text_at(names, i)),
            .type_name = lw_intern(unit, text_at(types, i)),
            .base_type_name = lw_intern(unit, text_at(base_types, i)),
            .access_qualifier = lw_intern(unit, text_at(accesses, i)),
            .type_qualifiers = lw_intern(unit, text_at(qualifiers, i)),
            .layout = lw_layout_of(translator->module, source, i),
            .kind = LW_BY_VALUE,
            .space = number_at(spaces, i),
            .binding = lw_intern(unit, text_at(bindings, i)),
            .shape = lw_intern(unit, text_at(shapes, i)),
            .role = strtoul(text_at(roles, i), NULL, 10),
        };
        lw_define(translator, LLVMGetParam(flat, i),
                  bind_parameter(translator, source, i, &parameter));
        LW_PUSH(unit->parameters, parameter);
    }
}
