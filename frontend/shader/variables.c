/* Declares named variables in the module's debug information, if the build asks for that.
 *
 * SPIR-V keeps no blocks, so a variable's scope runs from its first use to the end of its function.
 * A later one of the same name hides it, until that one has been used for the last time. */
#include "frontend/shader/shader.h"

#include "frontend/support/map.h"
#include "frontend/symbols/metadata.h"

#include <limits.h>
#include <llvm-c/DebugInfo.h>
#include <string.h>

struct lw_named {
    const char *name;
    enum lw_standing standing;
    lw_datum pointer;
    LLVMValueRef before; /* an instruction by which the pointer is known */
    unsigned position;   /* from 1, among all */
    unsigned first_line, last_line;
};

static LLVMMetadataRef describe(struct lw_shader *shader, struct lw_map *known, lw_data_type *type);

static LLVMMetadataRef describe_struct(struct lw_shader *shader, struct lw_map *known,
                                       lw_data_type *type)
{
    LLVMMetadataRef *members = LW_NEW(LLVMMetadataRef, type->count);
    for (unsigned i = 0; i < type->count; i++) {
        struct lw_member member = type->members[i];
        members[i] = LLVMDIBuilderCreateMemberType(
            shader->debug, NULL, member.name, strlen(member.name), NULL, 0, 8 * member.type->size,
            0, 8 * member.offset, LLVMDIFlagZero, describe(shader, known, member.type));
    }
    return LLVMDIBuilderCreateStructType(shader->debug, NULL, type->name, strlen(type->name), NULL,
                                         0, 8 * type->size, 0, LLVMDIFlagZero, NULL, members,
                                         type->count, 0, NULL, "", 0);
}

static LLVMMetadataRef describe_afresh(struct lw_shader *shader, struct lw_map *known,
                                       lw_data_type *type)
{
    static const enum lw_dwarf_encoding encodings[LW_DATA_STRUCT] = {
        [LW_DATA_BOOL] = LW_DWARF_BOOLEAN,
        [LW_DATA_SIGNED] = LW_DWARF_SIGNED,
        [LW_DATA_UNSIGNED] = LW_DWARF_UNSIGNED,
        [LW_DATA_REAL] = LW_DWARF_FLOAT,
    };
    if (type->kind == LW_DATA_STRUCT)
        return describe_struct(shader, known, type);
    if (type->kind == LW_DATA_POINTER)
        return LLVMDIBuilderCreatePointerType(shader->debug, describe(shader, known, type->element),
                                              8 * type->size, 0, 0, "", 0);
    if (!lw_has_parts(type))
        return LLVMDIBuilderCreateBasicType(shader->debug, lw_type_name(type),
                                            strlen(lw_type_name(type)), 8 * type->size,
                                            encodings[type->kind], LLVMDIFlagZero);
    LLVMMetadataRef range = lw_debug_range(shader->context, type->count, type->stride);
    return (type->kind == LW_DATA_VECTOR ? LLVMDIBuilderCreateVectorType
                                         : LLVMDIBuilderCreateArrayType)(
        shader->debug, 8 * type->size, 0, describe(shader, known, type->element), &range, 1);
}

/* A struct that points to itself sees a pointer to void. */
static LLVMMetadataRef describe(struct lw_shader *shader, struct lw_map *known, lw_data_type *type)
{
    LLVMMetadataRef *description = lw_map_get(known, type);
    if (!description) {
        lw_map_put(known, type, description = LW_NEW(LLVMMetadataRef, 1));
        *description = describe_afresh(shader, known, type);
    }
    return *description;
}

void lw_name_variable(struct lw_shader *shader, const char *name, enum lw_standing standing,
                      lw_datum pointer)
{
    if (!*name || !lw_describes_variables(shader))
        return;
    struct lw_named *last =
        shader->named.count ? shader->named.items[shader->named.count - 1] : NULL;
    if (last && last->pointer.llvm == pointer.llvm && strcmp(last->name, name) == 0) {
        last->standing = standing;
        return;
    }
    /* A declaration needs an instruction to stand before, and this one does nothing. */
    LLVMBasicBlockRef resumed = standing == LW_OF_MODULE ? NULL : lw_enter_prologue(shader);
    LLVMValueRef before =
        LLVMBuildFreeze(shader->builder, LLVMConstNull(shader->int_type->llvm), "");
    if (resumed)
        lw_leave_prologue(shader, resumed);
    struct lw_named *named = LW_NEW(struct lw_named, 1);
    *named = (struct lw_named){
        name, standing, pointer, before, shader->named.count % UINT16_MAX + 1, UINT_MAX, 0};
    LW_PUSH(shader->named, named);
}

static void find_lines(struct lw_named *named, LLVMValueRef pointer)
{
    for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        unsigned line = LLVMGetDebugLocLine(user);
        bool is_in_prologue =
            LLVMGetInstructionParent(user) == LLVMGetInstructionParent(named->before);
        if ((line || is_in_prologue) && line < named->first_line)
            named->first_line = line;
        named->last_line = line > named->last_line ? line : named->last_line;
        if (LLVMIsAGetElementPtrInst(user))
            find_lines(named, user);
    }
}

static LLVMValueRef function_of(const struct lw_named *named)
{
    return LLVMGetBasicBlockParent(LLVMGetInstructionParent(named->before));
}

static void declare(struct lw_shader *shader, struct lw_map *known, const struct lw_named *named,
                    unsigned line)
{
    LLVMMetadataRef scope = LLVMGetSubprogram(function_of(named));
    LLVMMetadataRef type = describe(shader, known, named->pointer.type->element);
    size_t length = strlen(named->name);
    LLVMMetadataRef variable =
        named->standing == LW_OF_CALLER
            ? LLVMDIBuilderCreateParameterVariable(shader->debug, scope, named->name, length,
                                                   named->position, NULL, line, type, false,
                                                   LLVMDIFlagZero)
            : LLVMDIBuilderCreateAutoVariable(
                  shader->debug, scope, named->name, length, NULL, line, type, false,
                  named->standing == LW_OF_MODULE ? LLVMDIFlagArtificial : LLVMDIFlagZero, 0);
    LLVMDIBuilderInsertDeclareRecordBefore(
        shader->debug, named->pointer.llvm, variable,
        LLVMDIBuilderCreateExpression(shader->debug, NULL, 0),
        LLVMDIBuilderCreateDebugLocation(shader->context, 0, 0, scope, NULL), named->before);
}

void lw_declare_named_variables(struct lw_shader *shader)
{
    struct lw_map known = {0};
    struct lw_named **all = shader->named.items;
    for (uint32_t i = 0; i < shader->named.count; i++)
        if (all[i]->standing == LW_OF_FUNCTION)
            find_lines(all[i], all[i]->pointer.llvm);
    for (uint32_t i = 0; i < shader->named.count; i++) {
        declare(shader, &known, all[i],
                all[i]->standing == LW_OF_FUNCTION ? all[i]->first_line : 0);
        for (uint32_t j = 0; all[i]->standing == LW_OF_FUNCTION && j < shader->named.count; j++)
            if (all[j]->first_line > all[i]->first_line && all[j]->last_line &&
                all[j]->last_line < all[i]->last_line && strcmp(all[j]->name, all[i]->name) == 0 &&
                function_of(all[j]) == function_of(all[i]))
                declare(shader, &known, all[i], all[j]->last_line + 1);
    }
}
