/* The intrinsics on whole vectors and matrices, and those that see bits as another type. */
#include "frontend/hlsl/parser.h"

#define INTRINSIC(name) static lw_datum name(lw_parser *parser, const struct lw_call *call)

static lw_data_type *within(lw_parser *parser, lw_data_type *type, enum lw_domain domain)
{
    lw_data_type *scalar = lw_scalar_of(type);
    bool is_real = scalar->kind == LW_DATA_REAL;
    if (domain == LW_INTEGERS && is_real)
        LW_ERROR(parser, "expected integers, not '%s'", lw_spelling(type));
    if ((domain >= LW_REALS && !is_real) ||
        (domain == LW_SHORT_REALS && scalar->size > sizeof(float)))
        scalar = parser->shader->float_type;
    else if (domain != LW_ANY_SCALAR && scalar->kind == LW_DATA_BOOL)
        scalar = parser->shader->int_type;
    return lw_reshaped(type, scalar);
}

lw_datum *lw_unify_arguments(lw_parser *parser, const struct lw_call *call, unsigned count,
                             enum lw_domain domain)
{
    lw_datum *values = LW_NEW(lw_datum, count);
    lw_data_type *type = call->arguments.items->type;
    for (unsigned i = 0; i < count; i++) {
        values[i] = lw_argument_value(parser, call, i);
        type = lw_common_type(parser, type, values[i].type);
    }
    if (*lw_scalar_of(type)->name) { /* all are literals */
        type = lw_settle(parser, values[0]).type;
        for (unsigned i = 1; i < count; i++)
            type = lw_common_type(parser, type, lw_settle(parser, values[i]).type);
    }
    type = within(parser, type, domain);
    for (unsigned i = 0; i < count; i++)
        values[i] = lw_convert_implicitly(parser, values[i], type);
    return values;
}

/* The first `count` arguments as vectors of one type, or as scalars if they have one component. */
static lw_datum *vectors(lw_parser *parser, const struct lw_call *call, unsigned count,
                         enum lw_domain domain)
{
    lw_datum *x = lw_unify_arguments(parser, call, count, domain);
    if (x->type->kind == LW_DATA_MATRIX)
        LW_ERROR(parser, "'%s' takes vectors, not '%s'", call->name->text, lw_spelling(x->type));
    for (unsigned i = 0; i < count && x[i].type->scalars == 1; i++)
        x[i] = lw_convert_implicitly(parser, x[i], lw_scalar_of(x[i].type));
    return x;
}

static lw_datum vector_argument(lw_parser *parser, const struct lw_call *call, unsigned index,
                                lw_data_type *scalar, unsigned count)
{
    return lw_argument_as(parser, call, index, lw_vector_type(scalar, count));
}

INTRINSIC(dot)
{
    const lw_datum *x = vectors(parser, call, 2, LW_NUMBERS);
    return lw_dot(parser->shader, x[0], x[1]);
}

INTRINSIC(measure)
{
    const lw_datum *x = vectors(parser, call, call->arguments.count, LW_SHORT_REALS);
    return lw_apply(parser->shader, call->name->text, lw_scalar_of(x->type), x,
                    call->arguments.count);
}

/* Unlike OpenCL's, it makes NaNs of a zero vector. */
INTRINSIC(normalise)
{
    lw_datum x = *vectors(parser, call, 1, LW_SHORT_REALS);
    return LW_OPERATE(x, "/", LW_CALL(parser->shader, "length", lw_scalar_of(x.type), x));
}

INTRINSIC(redirect)
{
    unsigned count = call->arguments.count;
    bool has_ratio = lw_spells(call->name, "refract");
    const lw_datum *given = vectors(parser, call, count - has_ratio, LW_SHORT_REALS);
    lw_datum x[] = {given[0], given[1],
                    has_ratio ? lw_argument_as(parser, call, 2, lw_scalar_of(given->type))
                              : given[count - 1]};
    return lw_apply(parser->shader, call->name->text, x->type, x, count);
}

INTRINSIC(cross)
{
    const lw_datum *x = vectors(parser, call, 2, LW_SHORT_REALS);
    lw_data_type *type = lw_vector_type(lw_scalar_of(x->type), 3);
    return LW_CALL(parser->shader, "cross", type, lw_convert_implicitly(parser, x[0], type),
                   lw_convert_implicitly(parser, x[1], type));
}

/* Cuts the side that a product sums over, which is a matrix's rows if it is on the right. */
static lw_datum fit_factor(lw_parser *parser, lw_datum factor, lw_data_type *scalar, unsigned inner,
                           bool is_right)
{
    lw_data_type *type = factor.type;
    return lw_convert_implicitly(parser, factor,
                                 type->kind == LW_DATA_VECTOR
                                     ? lw_vector_type(scalar, inner)
                                     : lw_tight_matrix(scalar, is_right ? inner : type->count,
                                                       is_right ? type->element->count : inner,
                                                       true));
}

INTRINSIC(multiply)
{
    lw_datum a = lw_argument_value(parser, call, 0), b = lw_argument_value(parser, call, 1);
    lw_data_type *scalar =
        lw_scalar_of(within(parser, lw_common_type(parser, a.type, b.type), LW_NUMBERS));
    if (!lw_has_parts(a.type) || !lw_has_parts(b.type))
        return LW_OPERATE(a, "*", b);
    unsigned inner = a.type->kind == LW_DATA_MATRIX ? a.type->element->count : a.type->count;
    inner = inner < b.type->count ? inner : b.type->count;
    a = fit_factor(parser, a, scalar, inner, false);
    b = fit_factor(parser, b, scalar, inner, true);
    return a.type->kind == LW_DATA_VECTOR && b.type->kind == LW_DATA_VECTOR
               ? lw_dot(parser->shader, a, b)
               : lw_multiply(parser->shader, b, a);
}

INTRINSIC(transpose)
{
    lw_datum matrix = *lw_unify_arguments(parser, call, 1, LW_ANY_SCALAR);
    if (matrix.type->kind != LW_DATA_MATRIX)
        LW_ERROR(parser, "expected a matrix, not '%s'", lw_spelling(matrix.type));
    return lw_transpose(parser->shader, matrix);
}

INTRINSIC(determinant)
{
    lw_datum matrix = *lw_unify_arguments(parser, call, 1, LW_REALS);
    if (matrix.type->kind != LW_DATA_MATRIX || matrix.type->count != matrix.type->element->count)
        LW_ERROR(parser, "expected a square matrix, not '%s'", lw_spelling(matrix.type));
    return lw_determinant(parser->shader, matrix);
}

INTRINSIC(any_or_all)
{
    struct lw_shader *shader = parser->shader;
    lw_datum value = *lw_unify_arguments(parser, call, 1, LW_ANY_SCALAR);
    return lw_fold(shader, lw_spells(call->name, "any") ? LLVMOr : LLVMAnd,
                   lw_cast(shader, value, shader->bool_type));
}

INTRINSIC(choose)
{
    lw_datum condition = lw_argument_value(parser, call, 0), a = lw_argument_value(parser, call, 1);
    return lw_select_each(parser, condition, a, lw_argument_value(parser, call, 2));
}

/* Each scalar as one of the type, or as the `word`th of the two that it holds. */
static lw_datum reinterpret_each(lw_parser *parser, lw_datum value, lw_data_type *scalar,
                                 unsigned word)
{
    struct lw_shader *shader = parser->shader;
    lw_values scalars = {0};
    lw_list_scalars(parser, value, &scalars);
    for (lw_datum *x = scalars.items; x < scalars.items + scalars.count; x++)
        *x = x->type->size == scalar->size
                 ? lw_reinterpret(shader, *x, scalar)
                 : lw_extract(shader, lw_reinterpret(shader, *x, lw_vector_type(scalar, 2)), word);
    return lw_from_scalars(parser, lw_reshaped(value.type, scalar), scalars.items);
}

/* asuint, asfloat16 and the like. */
INTRINSIC(reinterpret)
{
    const char *name = call->name->text + strlen("as");
    lw_data_type *scalar =
        lw_numeric_type(parser, strchr(name, '6') ? lw_format("%s_t", name) : name, false);
    lw_datum value = lw_argument_value(parser, call, 0);
    lw_data_type *from =
        lw_scalar_of(within(parser, lw_common_type(parser, value.type, value.type), LW_NUMBERS));
    if (*from->name) /* a literal */
        from = lw_scalar_type(parser, from->kind, 8 * scalar->size);
    if (from->size != scalar->size)
        LW_ERROR(parser, "'%s' takes %u-bit scalars, not '%s'", call->name->text,
                 8 * (unsigned)scalar->size, lw_spelling(from));
    return reinterpret_each(parser, lw_cast(parser->shader, value, from), scalar, 0);
}

INTRINSIC(split_double)
{
    lw_data_type *type = call->arguments.items->type;
    type =
        lw_reshaped(lw_common_type(parser, type, type), lw_scalar_type(parser, LW_DATA_REAL, 64));
    lw_datum value = lw_argument_as(parser, call, 0, type);
    for (unsigned word = 0; word < 2; word++)
        lw_assign(parser, call->arguments.items[1 + word],
                  lw_rvalue(reinterpret_each(parser, value, parser->shader->uint_type, word)));
    return lw_no_value(parser);
}

static lw_data_type *four_bytes(lw_parser *parser, bool is_signed)
{
    return lw_vector_type(lw_scalar_type(parser, is_signed ? LW_DATA_SIGNED : LW_DATA_UNSIGNED, 8),
                          4);
}

static lw_datum bytes_of(lw_parser *parser, lw_datum word, bool is_signed, unsigned bits)
{
    lw_data_type *type = four_bytes(parser, is_signed);
    word = lw_convert_implicitly(parser, word, parser->shader->uint_type);
    return lw_cast(parser->shader, lw_reinterpret(parser->shader, word, type),
                   lw_scalar_type(parser, type->element->kind, bits));
}

INTRINSIC(unpack)
{
    const char *name = call->name->text;
    return bytes_of(parser, lw_argument_value(parser, call, 0), strstr(name, "_s8"),
                    strstr(name, "16") ? 16 : 32);
}

INTRINSIC(pack)
{
    struct lw_shader *shader = parser->shader;
    lw_data_type *type = four_bytes(parser, strstr(call->name->text, "_s8"));
    lw_datum value = vector_argument(parser, call, 0, shader->int_type, 4);
    value = strstr(call->name->text, "clamp")
                ? LW_CALL(shader, lw_format("convert_%s_sat", lw_type_name(type)), type, value)
                : lw_cast(shader, value, type);
    return lw_reinterpret(shader, value, shader->uint_type);
}

INTRINSIC(dot_bytes)
{
    bool is_signed = strstr(call->name->text, "_i8");
    lw_datum a = bytes_of(parser, lw_argument_value(parser, call, 0), is_signed, 32);
    lw_datum b = bytes_of(parser, lw_argument_value(parser, call, 1), is_signed, 32);
    lw_datum start = lw_argument_as(parser, call, 2, a.type->element);
    return LW_OPERATE(lw_dot(parser->shader, a, b), "+", start);
}

INTRINSIC(dot_halves)
{
    struct lw_shader *shader = parser->shader;
    lw_datum x[2], start = lw_argument_as(parser, call, 2, shader->float_type);
    for (unsigned i = 0; i < 2; i++)
        x[i] = lw_cast(shader, vector_argument(parser, call, i, shader->half_type, 2), start.type);
    return LW_OPERATE(lw_dot(shader, x[0], x[1]), "+", start);
}

INTRINSIC(add_pairs)
{
    struct lw_shader *shader = parser->shader;
    lw_datum x[2];
    unsigned count = call->arguments.items->type->scalars == LW_MAX_SIDE ? LW_MAX_SIDE : 2;
    for (unsigned i = 0; i < 2; i++)
        x[i] = lw_reinterpret(shader, vector_argument(parser, call, i, shader->uint_type, count),
                              lw_vector_type(shader->ulong_type, count / 2));
    return lw_reinterpret(shader, LW_OPERATE(x[0], "+", x[1]),
                          lw_vector_type(shader->uint_type, count));
}

/* The factor is DXC's. */
INTRINSIC(colour_to_bytes)
{
    struct lw_shader *shader = parser->shader;
    lw_operand colour = lw_rvalue(vector_argument(parser, call, 0, shader->float_type, 4));
    lw_datum scaled = LW_OPERATE(lw_fetch(parser, lw_select_member(parser, colour, "zyxw")), "*",
                                 lw_real_number(shader->float_type, 255.001953));
    return lw_convert_implicitly(parser, scaled, lw_vector_type(shader->int_type, 4));
}

INTRINSIC(distance_vector)
{
    struct lw_shader *shader = parser->shader;
    const lw_datum *x = vectors(parser, call, 2, LW_NUMBERS);
    lw_data_type *type = lw_vector_type(lw_scalar_of(x->type), 4);
    lw_datum a = lw_convert_implicitly(parser, x[0], type),
             b = lw_convert_implicitly(parser, x[1], type);
    return lw_compose(shader, type,
                      (lw_datum[]){lw_whole_number(type->element, 1),
                                   lw_extract(shader, LW_OPERATE(a, "*", b), 1),
                                   lw_extract(shader, a, 2), lw_extract(shader, b, 3)});
}

INTRINSIC(lighting)
{
    struct lw_shader *shader = parser->shader;
    lw_datum x[3], zero = lw_real_number(shader->float_type, 0), one = lw_real_number(zero.type, 1);
    for (unsigned i = 0; i < 3; i++)
        x[i] = lw_argument_as(parser, call, i, zero.type);
    lw_datum is_behind = LW_OPERATE(x[0], "<", zero);
    lw_datum is_dull = LW_OPERATE(is_behind, "||", LW_OPERATE(x[1], "<", zero));
    lw_datum gloss =
        lw_choose(shader, is_dull, zero, LW_CALL(shader, "pow", zero.type, x[1], x[2]));
    return lw_compose(shader, lw_vector_type(zero.type, 4),
                      (lw_datum[]){one, lw_choose(shader, is_behind, zero, x[0]), gloss, one});
}

/* Sums of absolute differences between the bytes of a reference that are not 0 and those of a
 * window that slides over the source. */
INTRINSIC(masked_differences)
{
    struct lw_shader *shader = parser->shader;
    lw_datum reference = bytes_of(parser, lw_argument_value(parser, call, 0), false, 32), sums[4];
    lw_datum source = lw_reinterpret(shader, vector_argument(parser, call, 1, shader->uint_type, 2),
                                     shader->ulong_type);
    for (int i = 0; i < 4; i++) {
        lw_datum window =
            LW_OPERATE(source, ">>", lw_whole_number(shader->int_type, 8 * (int64_t)i));
        lw_datum differences = LW_CALL(shader, "abs_diff", reference.type, reference,
                                       bytes_of(parser, window, false, 32));
        sums[i] =
            lw_fold(shader, LLVMAdd, lw_select_each(parser, reference, differences, reference));
    }
    lw_datum start = vector_argument(parser, call, 2, shader->uint_type, 4);
    return LW_OPERATE(start, "+", lw_compose(shader, start.type, sums));
}

static const struct row {
    const char *names;
    unsigned arity;
    lw_datum (*emit)(lw_parser *parser, const struct lw_call *call);
} rows[] = {
    {" dot ", 2, dot},
    {" length ", 1, measure},
    {" distance ", 2, measure},
    {" normalize ", 1, normalise},
    {" reflect ", 2, redirect},
    {" refract faceforward ", 3, redirect},
    {" cross ", 2, cross},
    {" mul ", 2, multiply},
    {" transpose ", 1, transpose},
    {" determinant ", 1, determinant},
    {" any all ", 1, any_or_all},
    {" select ", 3, choose},
    {" asfloat asint asuint asfloat16 asint16 asuint16 ", 1, reinterpret},
    {" asuint ", 3, split_double},
    {" unpack_s8s16 unpack_u8u16 unpack_s8s32 unpack_u8u32 ", 1, unpack},
    {" pack_s8 pack_u8 pack_clamp_s8 pack_clamp_u8 ", 1, pack},
    {" dot4add_i8packed dot4add_u8packed ", 3, dot_bytes},
    {" dot2add ", 3, dot_halves},
    {" AddUint64 ", 2, add_pairs},
    {" D3DCOLORtoUBYTE4 ", 1, colour_to_bytes},
    {" dst ", 2, distance_vector},
    {" lit ", 3, lighting},
    {" msad4 ", 3, masked_differences},
};

/* The one of that arity, if there are several. */
static const struct row *row_of(const char *name, unsigned arity)
{
    const struct row *found = NULL;
    for (const struct row *row = rows; row < rows + LW_COUNT(rows); row++)
        if ((!found || row->arity == arity) && lw_is_among(name, row->names))
            found = row;
    return found;
}

unsigned lw_intrinsic_arity(const char *name)
{
    const struct row *row = row_of(name, 0);
    return row ? row->arity : lw_elementwise_arity(name);
}

lw_datum lw_call_intrinsic(lw_parser *parser, const struct lw_call *call)
{
    const struct row *row = row_of(call->name->text, call->arguments.count);
    if (row) {
        lw_count_arguments(parser, call, row->arity, row->arity);
        return row->emit(parser, call);
    }
    lw_datum result = lw_call_elementwise(parser, call);
    return result.type ? result : lw_call_wave_intrinsic(parser, call);
}
