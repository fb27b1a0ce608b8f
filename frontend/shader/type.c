/* Makes types, and spells them. Sizes saturate, so that a huge type fails a limit and cannot wrap.
 */
#include "frontend/shader/type.h"

#include "frontend/support/arena.h"

#include <ctype.h>
#include <inttypes.h>

#define HUGE_SIZE ((uint64_t)1 << 48)

static uint64_t product(uint64_t a, uint64_t b)
{
    return b != 0 && a > HUGE_SIZE / b ? HUGE_SIZE : a * b;
}

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static struct lw_data_type *new_leaf(enum lw_data_kind kind, LLVMTypeRef llvm, unsigned size)
{
    struct lw_data_type *type = LW_NEW(struct lw_data_type, 1);
    *type = (struct lw_data_type){.kind = kind,
                                  .llvm = llvm,
                                  .name = "",
                                  .size = size,
                                  .alignment = larger(size, 1),
                                  .scalars = 1,
                                  .is_plain = kind != LW_DATA_BOOL};
    return type;
}

lw_data_type *lw_basic_type(LLVMContextRef context, enum lw_data_kind kind, unsigned bits)
{
    LLVMTypeRef llvm = kind == LW_DATA_VOID   ? LLVMVoidTypeInContext(context)
                       : kind == LW_DATA_BOOL ? LLVMInt1TypeInContext(context)
                       : kind != LW_DATA_REAL ? LLVMIntTypeInContext(context, bits)
                       : bits == 16           ? LLVMHalfTypeInContext(context)
                       : bits == 32           ? LLVMFloatTypeInContext(context)
                                              : LLVMDoubleTypeInContext(context);
    return new_leaf(kind, llvm, bits / 8);
}

lw_data_type *lw_opaque_type(LLVMTypeRef llvm, const char *name)
{
    struct lw_data_type *type = new_leaf(LW_DATA_OPAQUE, llvm, sizeof(uint64_t));
    type->name = name;
    return type;
}

struct lw_data_type *lw_pointer_type(lw_data_type *element, enum lw_space space)
{
    LLVMTypeRef llvm = LLVMPointerTypeInContext(LLVMGetTypeContext(element->llvm), space);
    struct lw_data_type *type = new_leaf(LW_DATA_POINTER, llvm, sizeof(uint64_t));
    type->element = element;
    type->space = space;
    return type;
}

lw_data_type *lw_sequence_type(enum lw_data_kind kind, lw_data_type *element, uint64_t count,
                               uint64_t stride)
{
    bool is_vector = kind == LW_DATA_VECTOR, is_dense = stride == 0 || stride == element->size;
    struct lw_data_type *type = new_leaf(
        kind,
        is_vector ? LLVMVectorType(element->llvm, count) : LLVMArrayType2(element->llvm, count), 0);
    type->element = element;
    type->count = count;
    type->stride = stride ? stride : element->size;
    type->scalars = product(count, element->scalars);
    type->is_plain = element->is_plain && is_dense;
    if (count > 0)
        type->size = product(count - 1, type->stride) + larger(type->stride, element->size);
    type->alignment = element->alignment;
    if (is_vector && is_dense)
        type->size = type->alignment = element->size * (count == 3 ? 4 : count);
    return type;
}

lw_data_type *lw_vector_type(lw_data_type *scalar, unsigned count)
{
    return lw_sequence_type(LW_DATA_VECTOR, scalar, count, 0);
}

lw_data_type *lw_struct_type(LLVMContextRef context, const char *name, struct lw_member *members,
                             unsigned count, enum lw_packing packing)
{
    struct lw_data_type *type = new_leaf(LW_DATA_STRUCT, NULL, 0);
    LLVMTypeRef *fields = LW_NEW(LLVMTypeRef, count);
    type->scalars = 0;
    type->is_plain = packing != LW_PACKED;
    for (unsigned i = 0; i < count; i++) {
        lw_data_type *member = members[i].type;
        uint64_t alignment = packing == LW_PACKED ? 1 : member->alignment;
        uint64_t natural = lw_round_up(type->size, alignment);
        if (packing != LW_AS_PLACED)
            members[i].offset = natural;
        fields[i] = member->llvm;
        type->is_plain &= member->is_plain && members[i].offset == natural;
        type->size = larger(type->size, members[i].offset + member->size);
        type->alignment = larger(type->alignment, alignment);
        type->scalars += member->scalars;
    }
    type->llvm = LLVMStructTypeInContext(context, fields, count, false);
    type->name = name;
    type->size = lw_round_up(type->size, type->alignment);
    type->count = count;
    type->members = members;
    return type;
}

lw_data_type *lw_with_matrix_layout(lw_data_type *type, uint64_t stride, bool is_transposed)
{
    if (type->kind == LW_DATA_ARRAY)
        return lw_sequence_type(LW_DATA_ARRAY,
                                lw_with_matrix_layout(type->element, stride, is_transposed),
                                type->count, type->stride);
    if (type->kind != LW_DATA_MATRIX)
        return type;
    lw_data_type *scalar = lw_scalar_of(type);
    lw_data_type *vector =
        lw_sequence_type(LW_DATA_VECTOR, scalar, type->element->count, is_transposed ? stride : 0);
    return lw_sequence_type(LW_DATA_MATRIX, vector, type->count,
                            is_transposed ? scalar->size : stride);
}

lw_data_type *lw_with_natural_layout(lw_data_type *type)
{
    if (!lw_has_parts(type))
        return type;
    if (type->kind != LW_DATA_STRUCT)
        return lw_sequence_type(type->kind, lw_with_natural_layout(type->element), type->count, 0);
    struct lw_member *members = LW_NEW(struct lw_member, type->count);
    for (unsigned i = 0; i < type->count; i++)
        members[i] = (struct lw_member){type->members[i].name,
                                        lw_with_natural_layout(type->members[i].type), 0};
    return lw_struct_type(LLVMGetTypeContext(type->llvm), type->name, members, type->count,
                          LW_PADDED);
}

struct lw_member lw_part_of(lw_data_type *type, uint64_t index)
{
    if (type->kind == LW_DATA_STRUCT)
        return type->members[index];
    return (struct lw_member){"", type->element, index * type->stride};
}

lw_data_type *lw_scalar_of(lw_data_type *type)
{
    while (lw_has_parts(type) && type->kind != LW_DATA_STRUCT)
        type = type->element;
    return type;
}

lw_data_type *lw_reshaped(lw_data_type *shape, lw_data_type *scalar)
{
    if (lw_scalar_of(shape) == shape)
        return scalar;
    return lw_sequence_type(shape->kind, lw_reshaped(shape->element, scalar), shape->count, 0);
}

lw_data_type *lw_with_sign(lw_data_type *type, bool is_signed)
{
    lw_data_type *scalar = lw_scalar_of(type);
    if (scalar->kind != (is_signed ? LW_DATA_UNSIGNED : LW_DATA_SIGNED))
        return type;
    return lw_reshaped(
        type, new_leaf(is_signed ? LW_DATA_SIGNED : LW_DATA_UNSIGNED, scalar->llvm, scalar->size));
}

/* A scalar or a handle, as the number that memory holds. */
static const char *number_name(lw_data_type *type)
{
    static const char *const integers[] = {"uchar", "ushort", "uint", "ulong"};
    static const char *const reals[] = {"", "half", "float", "double"};
    unsigned rank = __builtin_ctz(type->size);
    return type->kind == LW_DATA_REAL ? reals[rank]
                                      : integers[rank] + (type->kind == LW_DATA_SIGNED);
}

const char *lw_type_name(lw_data_type *type)
{
    switch (type->kind) {
    case LW_DATA_VOID:
        return "void";
    case LW_DATA_BOOL:
        return "bool";
    case LW_DATA_POINTER:
        return lw_format("%s*", lw_type_name(type->element));
    case LW_DATA_VECTOR:
        return lw_format("%s%" PRIu64, lw_type_name(type->element), type->count);
    case LW_DATA_MATRIX:
    case LW_DATA_ARRAY:
        return lw_format("%s[%.0" PRIu64 "]", lw_type_name(type->element), type->count);
    case LW_DATA_OPAQUE:
    case LW_DATA_STRUCT:
        return *type->name ? type->name : "struct";
    default:
        return number_name(type);
    }
}

/* A name that a shape cannot hold is left out. */
static const char *member_name(const char *name)
{
    for (const char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) && *c != '_')
            return "";
    return name;
}

const char *lw_shape_text(lw_data_type *type)
{
    if (!lw_has_parts(type))
        return number_name(type);
    if (type->kind != LW_DATA_STRUCT)
        return lw_format(type->kind == LW_DATA_VECTOR ? "(%" PRIu64 "*%" PRIu64 " %s)"
                                                      : "[%" PRIu64 "*%" PRIu64 " %s]",
                         type->count, type->stride, lw_shape_text(type->element));
    const char *text = "";
    for (const struct lw_member *member = type->members; member < type->members + type->count;
         member++)
        text = lw_format("%s %s@%" PRIu64 " %s", text, member_name(member->name), member->offset,
                         lw_shape_text(member->type));
    return lw_format("{%s}", text);
}
