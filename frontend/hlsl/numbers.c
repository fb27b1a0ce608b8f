/* The values and types of numbers. In HLSL 2021, one with no suffix is a "literal", which takes the
 * type of what it meets. In 202x it has a type as in C. */
#include "frontend/hlsl/parser.h"

#include <errno.h>
#include <stdlib.h>

static lw_datum real_of(lw_parser *parser, lw_token *token)
{
    char *suffix;
    double value = strtod(token->text, &suffix);
    if (!*suffix && !parser->has_c_literals)
        return lw_real_number(parser->literal_float, value);
    if (!*suffix || lw_is_among(suffix, " f F "))
        return lw_real_number(parser->shader->float_type, strtof(token->text, NULL));
    if (!lw_is_among(suffix, " h H l L "))
        lw_error_at(parser, token, "'%s' is not a number", token->text);
    return lw_real_number(lw_scalar_type(parser, LW_DATA_REAL, strchr("hH", *suffix) ? 16 : 64),
                          value);
}

static lw_data_type *integer_type(lw_parser *parser, lw_token *token, const char *suffix,
                                  uint64_t value)
{
    bool is_decimal = *token->text != '0' || token->text + 1 == suffix;
    bool is_unsigned = strpbrk(suffix, "uU"), is_long;
    if (parser->has_c_literals) {
        is_long =
            strpbrk(suffix, "lL") || value > (is_decimal && !is_unsigned ? INT32_MAX : UINT32_MAX);
        is_unsigned |= value > (is_long ? INT64_MAX : INT32_MAX);
    } else if (*suffix) {
        /* One L is 32 bits, and unsigned unless it is decimal. DXC would drop what does not fit. */
        is_long = strstr(suffix, "ll") || strstr(suffix, "LL");
        is_unsigned |= !is_long && !is_decimal;
        if (!is_long && value > UINT32_MAX)
            lw_error_at(parser, token, "'%s' does not fit in 32 bits; end it in ll or ull",
                        token->text);
    } else {
        return parser->literal_int;
    }
    return lw_scalar_type(parser, is_unsigned ? LW_DATA_UNSIGNED : LW_DATA_SIGNED,
                          is_long ? 64 : 32);
}

lw_datum lw_number_of(lw_parser *parser, lw_token *token)
{
    const char *text = token->text;
    if (strpbrk(text, text[0] == '0' && (text[1] == 'x' || text[1] == 'X') ? ".pP" : ".eE"))
        return real_of(parser, token);
    char *suffix;
    errno = 0;
    uint64_t value = strtoull(text, &suffix, 0);
    if (errno)
        lw_error_at(parser, token, "'%s' does not fit in 64 bits", text);
    if (suffix[strspn(suffix, "uUlL")] || strlen(suffix) > strlen("ull"))
        lw_error_at(parser, token, "'%s' is not a number", text);
    return lw_whole_number(integer_type(parser, token, suffix, value), (int64_t)value);
}
