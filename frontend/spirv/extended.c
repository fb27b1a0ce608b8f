/* The extended instruction sets. GLSL.std.450 maps to names that lw_apply knows; OpenCL.std's own
 * names are nearly those of OpenCL C. Sets of debug information are passed over. */
#include "frontend/spirv/reader.h"

#include <spirv/unified1/GLSL.std.450.h>
#include <string.h>

enum { SET, NUMBER, ARGUMENTS }; /* the operands of OpExtInst */

static const struct {
    const char *name;
    bool is_signed;
} glsl[GLSLstd450Count] = {
#define PLAIN(number, name) [GLSLstd450##number] = {name, false}
#define SIGNED(number, name) [GLSLstd450##number] = {name, true}
    PLAIN(Round, "rint"),
    PLAIN(RoundEven, "rint"),
    PLAIN(Trunc, "trunc"),
    PLAIN(FAbs, "fabs"),
    SIGNED(SAbs, "abs"),
    PLAIN(FSign, "sign"),
    SIGNED(SSign, "sign"),
    PLAIN(Floor, "floor"),
    PLAIN(Ceil, "ceil"),
    PLAIN(Fract, "fract"),
    PLAIN(Radians, "radians"),
    PLAIN(Degrees, "degrees"),
    PLAIN(Sin, "sin"),
    PLAIN(Cos, "cos"),
    PLAIN(Tan, "tan"),
    PLAIN(Asin, "asin"),
    PLAIN(Acos, "acos"),
    PLAIN(Atan, "atan"),
    PLAIN(Sinh, "sinh"),
    PLAIN(Cosh, "cosh"),
    PLAIN(Tanh, "tanh"),
    PLAIN(Asinh, "asinh"),
    PLAIN(Acosh, "acosh"),
    PLAIN(Atanh, "atanh"),
    PLAIN(Atan2, "atan2"),
    PLAIN(Pow, "pow"),
    PLAIN(Exp, "exp"),
    PLAIN(Log, "log"),
    PLAIN(Exp2, "exp2"),
    PLAIN(Log2, "log2"),
    PLAIN(Sqrt, "sqrt"),
    PLAIN(InverseSqrt, "rsqrt"),
    PLAIN(Determinant, "determinant"),
    PLAIN(MatrixInverse, "inverse"),
    PLAIN(Modf, "modf"),
    PLAIN(ModfStruct, "modf"),
    PLAIN(FMin, "fmin"),
    PLAIN(UMin, "min"),
    SIGNED(SMin, "min"),
    PLAIN(FMax, "fmax"),
    PLAIN(UMax, "max"),
    SIGNED(SMax, "max"),
    PLAIN(FClamp, "clamp"),
    PLAIN(UClamp, "clamp"),
    SIGNED(SClamp, "clamp"),
    PLAIN(FMix, "mix"),
    PLAIN(Step, "step"),
    PLAIN(SmoothStep, "smoothstep"),
    PLAIN(Fma, "fma"),
    PLAIN(Frexp, "frexp"),
    PLAIN(FrexpStruct, "frexp"),
    SIGNED(Ldexp, "ldexp"),
    PLAIN(PackSnorm4x8, "pack_snorm"),
    PLAIN(PackUnorm4x8, "pack_unorm"),
    PLAIN(PackSnorm2x16, "pack_snorm"),
    PLAIN(PackUnorm2x16, "pack_unorm"),
    PLAIN(PackHalf2x16, "pack_half"),
    PLAIN(PackDouble2x32, "reinterpret"),
    PLAIN(UnpackSnorm2x16, "unpack_snorm"),
    PLAIN(UnpackUnorm2x16, "unpack_unorm"),
    PLAIN(UnpackHalf2x16, "unpack_half"),
    PLAIN(UnpackSnorm4x8, "unpack_snorm"),
    PLAIN(UnpackUnorm4x8, "unpack_unorm"),
    PLAIN(UnpackDouble2x32, "reinterpret"),
    PLAIN(Length, "fast_length"),
    PLAIN(Distance, "fast_distance"),
    PLAIN(Cross, "cross"),
    PLAIN(Normalize, "fast_normalize"),
    PLAIN(FaceForward, "faceforward"),
    PLAIN(Reflect, "reflect"),
    PLAIN(Refract, "refract"),
    PLAIN(FindILsb, "find_lsb"),
    SIGNED(FindSMsb, "find_msb"),
    PLAIN(FindUMsb, "find_msb"),
    PLAIN(NMin, "fmin"),
    PLAIN(NMax, "fmax"),
    PLAIN(NClamp, "clamp"),
};

/* modf and frexp, whose second result goes through a pointer or is the second member of a struct.
 */
static lw_datum split(struct lw_shader *shader, const char *name, lw_data_type *type,
                      const lw_datum *x)
{
    bool is_whole = strcmp(name, "modf") == 0;
    lw_datum slot =
        lw_new_local(shader, "", is_whole ? x->type : lw_reshaped(x->type, shader->int_type));
    lw_datum first = LW_CALL(shader, name, x->type, x[0], slot), second = lw_read(shader, slot);
    if (type->kind == LW_DATA_STRUCT)
        return lw_compose(shader, type,
                          (lw_datum[]){first, lw_cast(shader, second, type->members[1].type)});
    lw_write(shader, x[1], lw_cast(shader, second, x[1].type->element));
    return first;
}

static lw_datum glsl_function(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    uint32_t number = op->operands[NUMBER];
    const char *name = number < GLSLstd450Count ? glsl[number].name : NULL;
    if (!name)
        lw_shader_fail(reader->shader, "instruction %u of GLSL.std.450 is not supported", number);
    lw_datum *x = lw_arguments(reader, op, ARGUMENTS);
    if (strcmp(name, "modf") == 0 || strcmp(name, "frexp") == 0)
        return split(reader->shader, name, type, x);
    for (unsigned n = 0; n < op->count - ARGUMENTS; n++)
        x[n] = lw_signed_as(x[n], glsl[number].is_signed);
    return lw_apply(reader->shader, name, type, x, op->count - ARGUMENTS);
}

static bool cut_prefix(const char **name, const char *prefix)
{
    bool has_it = strncmp(*name, prefix, strlen(prefix)) == 0;
    *name += has_it ? strlen(prefix) : 0;
    return has_it;
}

static bool cut_suffix(const char **name, const char *suffix)
{
    size_t length = strlen(*name) - strlen(suffix);
    bool has_it = strlen(*name) > strlen(suffix) && strcmp(*name + length, suffix) == 0;
    if (has_it)
        *name = lw_copy_text(*name, length);
    return has_it;
}

/* vloadn and its kin end in a literal: the count of a load, or the rounding of a store. */
static lw_datum vector_access(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type,
                              const char *name)
{
    bool is_load = type->kind != LW_DATA_VOID, rounds = cut_suffix(&name, "_r");
    lw_datum x[3];
    for (unsigned n = 0; n < 3U - is_load; n++)
        x[n] = lw_argument(reader, op, ARGUMENTS + n);
    if (cut_suffix(&name, "n"))
        name = lw_format("%s%u", name, (unsigned)(is_load ? type : x->type)->scalars);
    if (rounds)
        name = lw_format("%s%s", name, lw_rounding_suffix(op->operands[op->count - 1]));
    return lw_call_builtin(reader->shader, name, type, x, 3 - is_load);
}

/* With the promotions that a C compiler applies to a variadic call. */
static lw_datum print(struct lw_shader *shader, lw_datum *x, unsigned count)
{
    LLVMValueRef *values = LW_NEW(LLVMValueRef, count);
    for (unsigned n = 0; n < count; n++) {
        if (x[n].type->kind == LW_DATA_REAL)
            x[n] = lw_cast(shader, x[n], lw_basic_type(shader->context, LW_DATA_REAL, 64));
        else if (x[n].type->kind <= LW_DATA_UNSIGNED && x[n].type->size < shader->int_type->size)
            x[n] = lw_cast(shader, x[n], shader->int_type);
        values[n] = x[n].llvm;
    }
    LLVMTypeRef format = x->type->llvm,
                type = LLVMFunctionType(shader->int_type->llvm, &format, 1, true);
    return (lw_datum){
        lw_build_call_by_name(shader->builder, shader->module, "printf", type, values, count),
        shader->int_type, false};
}

static lw_datum opencl_function(struct lw_reader *reader, const struct lw_op *op,
                                lw_data_type *type)
{
    const char *name = lw_spirv_name("OpenCL", op->operands[NUMBER]);
    if (name[0] == 'v')
        return vector_access(reader, op, type, name);
    unsigned count = op->count - ARGUMENTS;
    lw_datum *x = lw_arguments(reader, op, ARGUMENTS);
    if (strcmp(name, "printf") == 0)
        return print(reader->shader, x, count);

    bool is_unsigned = cut_prefix(&name, "u_");
    cut_prefix(&name, "s_");
    cut_suffix(&name, "_common");
    for (unsigned n = 0; n < count; n++)
        x[n] = lw_signed_as(x[n], !is_unsigned && !(n == 1 && strcmp(name, "upsample") == 0));
    return lw_call_builtin(reader->shader, strcmp(name, "fclamp") == 0 ? "clamp" : name, type, x,
                           count);
}

lw_datum lw_extended_op(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    if (op->opcode != SpvOpExtInst)
        return (lw_datum){0};
    const char *set = (const char *)reader->ids[op->operands[SET]].op->operands;
    if (strcmp(set, "GLSL.std.450") == 0)
        return glsl_function(reader, op, type);
    if (strcmp(set, "OpenCL.std") == 0)
        return opencl_function(reader, op, type);
    if (!strstr(set, "DebugInfo") && !cut_prefix(&set, "NonSemantic."))
        lw_shader_fail(reader->shader, "the instruction set %s is not supported", set);
    return lw_nothing(reader);
}
