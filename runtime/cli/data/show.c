/* JSON numbers are written here, because jansson's integers do not reach the top of a ulong. */
#include "runtime/cli/data/show.h"

#include <math.h>
#include <string.h>

enum { ROW_COLUMNS = 88, MOST_IN_A_ROW = 16 };

struct style {
    const char *quote; /* not empty in JSON */
    int width;
    bool in_hex;
};

static struct lw_number_text scalar_text(const struct lw_array *array, size_t scalar, bool in_hex)
{
    return lw_format_number(lw_scalar_type(array, scalar), lw_get_scalar(array, scalar), in_hex);
}

/* JSON has only square brackets, and no names. */
static void punctuate(FILE *out, const char *marks, struct style style)
{
    for (; *marks; marks++) {
        if (!*style.quote)
            fputc(*marks, out);
        else if (strchr("([{)]}", *marks))
            fputc(strchr("([{", *marks) ? '[' : ']', out);
    }
}

static void show(FILE *out, const struct lw_array *array, size_t element, struct style style)
{
    size_t fields = array->layout->fields.count;
    for (size_t i = 0, scalar = element * fields; i < fields; i++, scalar++) {
        const struct lw_scalar_field *field = &array->layout->fields.items[i];
        long double value = lw_number_value(field->type, lw_get_scalar(array, scalar));
        const char *quote = isfinite(value) ? "" : style.quote;
        fputs(i > 0 ? ", " : "", out);
        punctuate(out, field->before ? field->before : fields > 1 && i == 0 ? "(" : "", style);
        fprintf(out, "%s%*s%s", quote, style.width, scalar_text(array, scalar, style.in_hex).text,
                quote);
        punctuate(out,
                  field->after                    ? field->after
                  : fields > 1 && i + 1 == fields ? ")"
                                                  : "",
                  style);
    }
}

void lw_show_element(FILE *out, const struct lw_array *array, size_t element, bool in_hex)
{
    show(out, array, element, (struct style){"", 0, in_hex});
}

void lw_show_array(FILE *out, const char *name, size_t first, const struct lw_array *array,
                   bool in_hex)
{
    struct style style = {"", 0, in_hex};
    for (size_t i = 0; i < lw_scalar_count(array); i++) {
        int width = (int)strlen(scalar_text(array, i, in_hex).text);
        style.width = width > style.width ? width : style.width;
    }
    size_t fields = array->layout->fields.count, in_a_row = MOST_IN_A_ROW;
    size_t columns = fields == 1 ? style.width + 1U : fields * (style.width + 2) + 1;
    while (in_a_row > 1 && in_a_row * columns > ROW_COLUMNS)
        in_a_row /= 2;

    int digits = snprintf(NULL, 0, "%zu", first + (array->count - 1) / in_a_row * in_a_row);
    for (size_t i = 0; i < array->count; i++) {
        if (i % in_a_row == 0)
            fprintf(out, "%s[%*zu] =", name, digits, first + i);
        fputc(' ', out);
        show(out, array, i, style);
        if ((i + 1) % in_a_row == 0 || i + 1 == array->count)
            fputc('\n', out);
    }
}

void lw_show_json(FILE *out, const struct lw_array *array)
{
    fputc('[', out);
    for (size_t i = 0; i < array->count; i++) {
        fputs(i > 0 ? ", " : "", out);
        show(out, array, i, (struct style){"\"", 0, false});
    }
    fputc(']', out);
}
