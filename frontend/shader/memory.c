/* Variables, addresses and accesses. To LLVM a variable with parts is so many bytes, and a value is
 * read and written a scalar at a time, each where its type's layout puts it. */
#include "frontend/shader/shader.h"

#include <inttypes.h>
#include <string.h>

enum {
    FEW_SCALARS = 64, /* more than these are moved as a block, where the layout allows */
    MAX_VALUE_SCALARS = 1 << 16,
};

static LLVMTypeRef bytes(const struct lw_shader *shader, uint64_t count)
{
    return LLVMArrayType2(LLVMInt8TypeInContext(shader->context), count);
}

static LLVMTypeRef stored_type(const struct lw_shader *shader, lw_data_type *type)
{
    return lw_has_parts(type)           ? bytes(shader, type->size)
           : type->kind == LW_DATA_BOOL ? LLVMIntTypeInContext(shader->context, 8 * type->size)
                                        : type->llvm;
}

lw_datum lw_new_local(struct lw_shader *shader, const char *name, lw_data_type *type)
{
    LLVMBasicBlockRef resumed = lw_enter_prologue(shader);
    LLVMValueRef variable = LLVMBuildAlloca(shader->builder, stored_type(shader, type), name);
    LLVMSetAlignment(variable, type->alignment);
    lw_leave_prologue(shader, resumed);
    lw_datum pointer = {variable, lw_pointer_type(type, LW_PRIVATE), false};
    lw_name_variable(shader, name, LW_OF_FUNCTION, pointer);
    return pointer;
}

void lw_leave_undefined(struct lw_shader *shader, const char *name, lw_datum pointer)
{
    static const char annotate[] = "llvm.var.annotation";
    const char *text =
        lw_format(LW_DECLARATION "%" PRIu64 " %s", pointer.type->element->size, name);
    LLVMValueRef label = LLVMBuildGlobalString(shader->builder, text, "");
    LLVMValueRef none = LLVMConstNull(LLVMTypeOf(label));
    LLVMValueRef function = LLVMGetIntrinsicDeclaration(
        shader->module, LLVMLookupIntrinsicID(annotate, strlen(annotate)),
        (LLVMTypeRef[]){pointer.type->llvm, LLVMTypeOf(label)}, 2);
    LLVMValueRef arguments[] = {pointer.llvm, label, none, LLVMConstNull(shader->int_type->llvm),
                                none};
    lw_build_call(shader->builder, function, arguments, LW_COUNT(arguments));
}

/* A constant as its scalars in the order of memory, with the padding between. */
struct image {
    LW_VECTOR(LLVMValueRef) fields;
    uint64_t size;
};

static void pad(struct lw_shader *shader, struct image *image, uint64_t size)
{
    if (size < image->size)
        lw_shader_fail(shader, "the members of an initialised variable are out of order");
    if (size > image->size)
        LW_PUSH(image->fields, LLVMConstNull(bytes(shader, size - image->size)));
    image->size = size;
}

static void draw(struct lw_shader *shader, struct image *image, lw_data_type *type,
                 LLVMValueRef constant, uint64_t offset)
{
    if (LLVMIsNull(constant) || LLVMIsUndef(constant))
        return;
    for (unsigned i = 0; lw_has_parts(type) && i < type->count; i++) {
        struct lw_member part = lw_part_of(type, i);
        draw(shader, image, part.type, LLVMGetAggregateElement(constant, i), offset + part.offset);
    }
    if (lw_has_parts(type))
        return;
    pad(shader, image, offset);
    LW_PUSH(image->fields, type->kind == LW_DATA_BOOL
                               ? LLVMConstInt(stored_type(shader, type), 1, false)
                               : constant);
    image->size += type->size;
}

lw_datum lw_new_static(struct lw_shader *shader, const char *name, lw_data_type *type,
                       enum lw_space space, LLVMValueRef initial)
{
    struct image image = {0};
    if (initial)
        draw(shader, &image, type, initial, 0);
    pad(shader, &image, type->size);
    LLVMValueRef contents =
        LLVMConstStructInContext(shader->context, image.fields.items, image.fields.count, true);
    LLVMValueRef variable =
        LLVMAddGlobalInAddressSpace(shader->module, LLVMTypeOf(contents), name, space);
    LLVMSetInitializer(variable, space == LW_LOCAL ? LLVMGetUndef(LLVMTypeOf(contents)) : contents);
    LLVMSetLinkage(variable, LLVMInternalLinkage);
    LLVMSetAlignment(variable, type->alignment);
    return (lw_datum){variable, lw_pointer_type(type, space), false};
}

static lw_datum step(struct lw_shader *shader, lw_datum pointer, lw_data_type *target,
                     LLVMTypeRef over, LLVMValueRef *indices, unsigned count)
{
    return (lw_datum){LLVMBuildGEP2(shader->builder, over, pointer.llvm, indices, count, ""),
                      lw_pointer_type(target, pointer.type->space),
                      pointer.is_packed || pointer.type->element->alignment < target->alignment};
}

static lw_datum point_at_part(struct lw_shader *shader, lw_datum pointer, uint64_t index)
{
    struct lw_member part = lw_part_of(pointer.type->element, index);
    LLVMValueRef offset = lw_whole_number(shader->ulong_type, (int64_t)part.offset).llvm;
    return step(shader, pointer, part.type, LLVMInt8TypeInContext(shader->context), &offset, 1);
}

lw_datum lw_point_into(struct lw_shader *shader, lw_datum pointer, lw_datum index)
{
    lw_data_type *type = pointer.type->element;
    if (type->kind == LW_DATA_STRUCT)
        return point_at_part(shader, pointer, LLVMConstIntGetZExtValue(index.llvm));
    /* The array's length is there for the check of the index. */
    LLVMValueRef indices[] = {lw_whole_number(shader->int_type, 0).llvm, index.llvm};
    return step(shader, pointer, type->element,
                LLVMArrayType2(bytes(shader, type->stride), type->count), indices, 2);
}

lw_datum lw_point_past(struct lw_shader *shader, lw_datum pointer, lw_datum index)
{
    uint64_t stride = lw_step_of(pointer.type);
    pointer.llvm =
        LLVMBuildGEP2(shader->builder, bytes(shader, stride), pointer.llvm, &index.llvm, 1, "");
    return pointer;
}

static void check_scalars(struct lw_shader *shader, lw_data_type *type)
{
    if (type->scalars > MAX_VALUE_SCALARS)
        lw_shader_fail(shader, "a value may have at most %d scalars", MAX_VALUE_SCALARS);
}

static bool is_one_access(struct lw_shader *shader, lw_data_type *type)
{
    check_scalars(shader, type);
    return !lw_has_parts(type) || (type->is_plain && type->scalars > FEW_SCALARS);
}

static LLVMValueRef aligned(LLVMValueRef access, lw_datum pointer)
{
    lw_data_type *type = pointer.type->element;
    LLVMSetAlignment(access, pointer.is_packed || lw_has_parts(type) ? 1 : type->alignment);
    return access;
}

lw_datum lw_read(struct lw_shader *shader, lw_datum pointer)
{
    lw_data_type *type = pointer.type->element;
    if (!is_one_access(shader, type)) {
        lw_datum *parts = LW_NEW(lw_datum, type->count);
        for (unsigned i = 0; i < type->count; i++)
            parts[i] = lw_read(shader, point_at_part(shader, pointer, i));
        return lw_compose(shader, type, parts);
    }
    bool is_bool = type->kind == LW_DATA_BOOL;
    LLVMValueRef value =
        aligned(LLVMBuildLoad2(shader->builder, is_bool ? stored_type(shader, type) : type->llvm,
                               pointer.llvm, ""),
                pointer);
    return (lw_datum){is_bool ? LLVMBuildIsNotNull(shader->builder, value, "") : value, type,
                      false};
}

static uint64_t bytes_of_scalars(lw_data_type *type)
{
    if (type->kind != LW_DATA_STRUCT)
        return lw_has_parts(type) ? type->count * bytes_of_scalars(type->element) : type->size;
    uint64_t sum = 0;
    for (unsigned i = 0; i < type->count; i++)
        sum += bytes_of_scalars(type->members[i].type);
    return sum;
}

/* A buffer's padding is not ours to touch. */
static bool is_all_ours(lw_datum pointer)
{
    lw_data_type *type = pointer.type->element;
    return pointer.type->space == LW_PRIVATE || pointer.type->space == LW_LOCAL ||
           bytes_of_scalars(type) == type->size;
}

void lw_write(struct lw_shader *shader, lw_datum pointer, lw_datum value)
{
    lw_data_type *type = pointer.type->element;
    if (type->scalars > FEW_SCALARS && LLVMIsNull(value.llvm) && is_all_ours(pointer)) {
        LLVMBuildMemSet(shader->builder, pointer.llvm,
                        LLVMConstNull(LLVMInt8TypeInContext(shader->context)),
                        lw_whole_number(shader->ulong_type, (int64_t)type->size).llvm, 1);
    } else if (!is_one_access(shader, type)) {
        for (unsigned i = 0; i < type->count; i++)
            lw_write(shader, point_at_part(shader, pointer, i), lw_extract(shader, value, i));
    } else {
        if (type->kind == LW_DATA_BOOL)
            value.llvm = LLVMBuildZExt(shader->builder, value.llvm, stored_type(shader, type), "");
        aligned(LLVMBuildStore(shader->builder, value.llvm, pointer.llvm), pointer);
    }
}

void lw_copy(struct lw_shader *shader, lw_datum to, lw_datum from)
{
    lw_data_type *type = to.type->element;
    if (type->scalars <= FEW_SCALARS) {
        lw_write(shader, to, lw_read(shader, from));
    } else if (is_all_ours(to) && is_all_ours(from) &&
               strcmp(lw_shape_text(type), lw_shape_text(from.type->element)) == 0) {
        LLVMBuildMemCpy(shader->builder, to.llvm, 1, from.llvm, 1,
                        lw_whole_number(shader->ulong_type, (int64_t)type->size).llvm);
    } else {
        check_scalars(shader, type);
        for (unsigned i = 0; i < type->count; i++)
            lw_copy(shader, point_at_part(shader, to, i), point_at_part(shader, from, i));
    }
}

lw_datum lw_buffer_size(struct lw_shader *shader, lw_datum pointer)
{
    return LW_CALL(shader, "__buffer_size", shader->ulong_type, pointer);
}
