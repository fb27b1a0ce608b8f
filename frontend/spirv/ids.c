/* The table of ids: what defines each, how it is decorated, and what it has become. */
#include "frontend/spirv/reader.h"

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>
#include <string.h>

const uint32_t *lw_decoration(const struct lw_reader *reader, uint32_t id, uint32_t member,
                              uint32_t kind)
{
    const struct lw_id *known = &reader->ids[id];
    for (uint32_t i = 0; i < known->decorations.count; i++)
        if (known->decorations.items[i].member == member &&
            known->decorations.items[i].kind == kind)
            return known->decorations.items[i].operands;
    return NULL;
}

bool lw_is_decorated(const struct lw_reader *reader, uint32_t id, uint32_t kind)
{
    return lw_decoration(reader, id, LW_WHOLE, kind);
}

uint32_t lw_decorating_number(const struct lw_reader *reader, uint32_t id, uint32_t kind)
{
    const uint32_t *number = lw_decoration(reader, id, LW_WHOLE, kind);
    return number ? *number : 0;
}

bool lw_has_attribute(const struct lw_reader *reader, uint32_t parameter,
                      SpvFunctionParameterAttribute attribute)
{
    const struct lw_id *known = &reader->ids[parameter];
    for (uint32_t i = 0; i < known->decorations.count; i++)
        if (known->decorations.items[i].kind == SpvDecorationFuncParamAttr &&
            *known->decorations.items[i].operands == attribute)
            return true;
    return false;
}

/* glslang follows a function's name with its signature, from a '(' on. */
const char *lw_id_name(const struct lw_reader *reader, uint32_t id)
{
    const char *name = (const char *)lw_decoration(reader, id, LW_WHOLE, LW_NAME_DECORATION);
    name = name ? name : reader->ids[id].op->label;
    return name ? lw_copy_text(name, strcspn(name, "(")) : "";
}

const uint32_t *lw_past_string(const uint32_t *string)
{
    return string + strlen((const char *)string) / sizeof *string + 1;
}

static void apply_group(struct lw_reader *reader, uint32_t group, uint32_t id, uint32_t member)
{
    for (uint32_t i = 0, count = reader->ids[group].decorations.count; i < count; i++) {
        struct lw_decoration decoration = reader->ids[group].decorations.items[i];
        decoration.member = member;
        if (decoration.kind != LW_NAME_DECORATION)
            LW_PUSH(reader->ids[id].decorations, decoration);
    }
}

static void note_decorations(struct lw_reader *reader, const struct lw_op *op)
{
    const uint32_t *words = op->operands;
    switch (op->opcode) {
    case SpvOpName:
        LW_PUSH(reader->ids[words[0]].decorations, {LW_WHOLE, LW_NAME_DECORATION, words + 1});
        break;
    case SpvOpMemberName:
        LW_PUSH(reader->ids[words[0]].decorations, {words[1], LW_NAME_DECORATION, words + 2});
        break;
    case SpvOpDecorate:
        LW_PUSH(reader->ids[words[0]].decorations, {LW_WHOLE, words[1], words + 2});
        break;
    case SpvOpMemberDecorate:
        LW_PUSH(reader->ids[words[0]].decorations, {words[1], words[2], words + 3});
        break;
    case SpvOpGroupDecorate:
        for (unsigned i = 1; i < op->count; i++)
            apply_group(reader, words[0], words[i], LW_WHOLE);
        break;
    case SpvOpGroupMemberDecorate:
        for (unsigned i = 1; i + 1 < op->count; i += 2)
            apply_group(reader, words[0], words[i], words[i + 1]);
        break;
    default:
        break;
    }
}

static const char *string_of(const struct lw_reader *reader, uint32_t id)
{
    const struct lw_op *op = reader->ids[id].op;
    bool is_string = op->opcode == SpvOpString || op->opcode == SpvOpExtInstImport;
    return is_string ? (const char *)op->operands : "";
}

/* Returns whether the instruction says where in the source the next ones are from. */
static bool read_line(struct lw_reader *reader, const struct lw_op *op,
                      struct lw_source_place *place)
{
    const uint32_t *words = op->operands;
    if (op->opcode == SpvOpLine) {
        *place = (struct lw_source_place){string_of(reader, words[0]), words[1], words[2]};
        return true;
    }
    if (op->opcode != SpvOpExtInst || words[1] != NonSemanticShaderDebugInfo100DebugLine ||
        strcmp(string_of(reader, words[0]), "NonSemantic.Shader.DebugInfo.100") != 0)
        return false;
    *place =
        (struct lw_source_place){string_of(reader, reader->ids[words[2]].op->operands[2]),
                                 lw_id_number(reader, words[3]), lw_id_number(reader, words[5])};
    return true;
}

/* A binary that has lines is placed by them alone. A line lasts to the end of its block. */
static void follow_lines(struct lw_reader *reader)
{
    struct lw_op *first = reader->module.ops.items, *end = first + reader->module.ops.count;
    struct lw_source_place place = {reader->shader->place.file, 0, 0}, ignored;
    bool has_lines = false;
    for (const struct lw_op *op = first; op < end; op++)
        has_lines |= read_line(reader, op, &ignored);
    for (struct lw_op *op = first; has_lines && op < end; op++) {
        read_line(reader, op, &place);
        if (op->opcode == SpvOpNoLine || op->opcode == SpvOpLabel || op->opcode == SpvOpFunctionEnd)
            place.line = 0;
        op->place = place;
    }
}

void lw_index_ids(struct lw_reader *reader)
{
    reader->ids = LW_NEW(struct lw_id, reader->module.bound + 1);
    for (uint32_t i = 0; i < reader->module.ops.count; i++) {
        const struct lw_op *op = &reader->module.ops.items[i];
        reader->ids[op->id].op = op;
        reader->is_kernel |=
            op->opcode == SpvOpCapability && op->operands[0] == SpvCapabilityKernel;
        note_decorations(reader, op);
    }
    if (!reader->module.is_text)
        follow_lines(reader);
}

lw_datum lw_translate_op(struct lw_reader *reader, const struct lw_op *op)
{
    static lw_op_family *const families[] = {
        lw_constant_op, lw_memory_op, lw_arithmetic_op,    lw_composite_op,
        lw_group_op,    lw_image_op,  lw_synchronising_op, lw_extended_op,
    };
    lw_data_type *type = op->type ? lw_id_type(reader, op->type) : reader->shader->void_type;
    for (size_t i = 0; i < LW_COUNT(families); i++) {
        lw_datum value = families[i](reader, op, type);
        if (!value.type)
            continue;
        bool is_pointer = type->kind == LW_DATA_POINTER && value.type->kind == LW_DATA_POINTER;
        if (op->type && value.llvm && !is_pointer && LLVMTypeOf(value.llvm) != type->llvm)
            lw_shader_fail(reader->shader, "the result of Op%s cannot be of type %s",
                           lw_op_name(op->opcode), lw_type_name(type));
        /* A pointer knows more of its memory than its declared type does. */
        if (!is_pointer)
            value.type = type;
        return value;
    }
    lw_shader_fail(reader->shader, "Op%s is not supported", lw_op_name(op->opcode));
}

/* What is not a constant belongs to one place in one function, and is translated for each use. */
lw_datum lw_id_value(struct lw_reader *reader, uint32_t id)
{
    struct lw_id *known = &reader->ids[id];
    if (known->value.llvm)
        return known->value;
    if (known->held.llvm)
        return lw_read(reader->shader, known->held);
    lw_datum value = known->op->opcode == SpvOpVariable ? lw_variable_pointer(reader, known->op)
                                                        : lw_translate_op(reader, known->op);
    if (!value.llvm)
        lw_shader_fail(reader->shader, "an operand has no value");
    if (LLVMIsConstant(value.llvm))
        known->value = value;
    return value;
}

uint64_t lw_id_number(struct lw_reader *reader, uint32_t id)
{
    LLVMValueRef value = lw_id_value(reader, id).llvm;
    if (!LLVMIsAConstantInt(value))
        lw_shader_fail(reader->shader,
                       "an operand must be a constant integer with a defined value");
    return LLVMConstIntGetZExtValue(value);
}

lw_datum lw_argument(struct lw_reader *reader, const struct lw_op *op, unsigned n)
{
    return lw_id_value(reader, op->operands[n]);
}

lw_datum *lw_arguments(struct lw_reader *reader, const struct lw_op *op, unsigned first)
{
    lw_datum *values = LW_NEW(lw_datum, op->count - first);
    for (unsigned n = first; n < op->count; n++)
        values[n - first] = lw_argument(reader, op, n);
    return values;
}
