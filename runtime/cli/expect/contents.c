/* Without a tolerance the bits must be equal, so -0 is not 0; but any NaN matches any other. */
#include "runtime/cli/expect/contents.h"

#include "runtime/cli/data/show.h"
#include "runtime/cli/data/values.h"

#include <math.h>

enum { MOST_SHOWN = 8 };

struct lw_contents_check {
    const char *origin;
    struct lw_view actual;
    struct lw_array expected;
    bool *is_free;
    bool in_hex;
    enum { EXACT, ABSOLUTE, PERCENT, ULPS } measure;
    long double tolerance;
};

struct lw_contents_check *lw_expect_contents(const struct lw_job *job,
                                             const struct lw_phrase *phrase)
{
    struct lw_contents_check *check = lw_new(sizeof *check);
    const char *text = phrase->text;
    check->origin = lw_origin(phrase);
    check->actual = lw_need_view(&text, job);
    lw_need(&text, "=");
    const struct lw_values *values = lw_need_values(&text, phrase->file);
    if (lw_take(&text, "within")) {
        check->tolerance = lw_need_number(&text);
        check->measure = lw_take(&text, "%") ? PERCENT : lw_take(&text, "ulp") ? ULPS : ABSOLUTE;
        if (!(check->tolerance >= 0))
            lw_reject("a tolerance must be 0 or more");
    }
    lw_need_end(&text);

    check->in_hex = lw_has_hex(values);
    check->expected = lw_new_array(check->actual.array.layout, check->actual.array.count);
    check->is_free = lw_new(lw_scalar_count(&check->expected));
    lw_fill(&check->expected, values, check->is_free);
    return check;
}

static bool scalar_matches(const struct lw_contents_check *check, size_t scalar)
{
    const struct lw_number_type *type = lw_scalar_type(&check->expected, scalar);
    uint64_t actual_bits = lw_get_scalar(&check->actual.array, scalar);
    uint64_t expected_bits = lw_get_scalar(&check->expected, scalar);
    if (actual_bits == expected_bits || check->is_free[scalar])
        return true;
    long double actual = lw_number_value(type, actual_bits);
    long double expected = lw_number_value(type, expected_bits);
    if (check->measure == EXACT || !isfinite(actual) || !isfinite(expected))
        return isnan(actual) && isnan(expected);
    if (check->measure == ULPS && lw_is_real(type))
        return lw_ulps_apart(type, actual_bits, expected_bits) <= check->tolerance;
    return fabsl(actual - expected) <=
           check->tolerance * (check->measure == PERCENT ? fabsl(expected) / 100 : 1);
}

static bool element_matches(const struct lw_contents_check *check, size_t element)
{
    size_t fields = check->expected.layout->fields.count;
    for (size_t i = 0; i < fields; i++)
        if (!scalar_matches(check, element * fields + i))
            return false;
    return true;
}

bool lw_check_contents(const struct lw_contents_check *check, FILE *out)
{
    const struct lw_view *view = &check->actual;
    size_t wrong = 0, shown[MOST_SHOWN];
    for (size_t i = 0; i < view->array.count; i++)
        if (!element_matches(check, i) && wrong++ < MOST_SHOWN)
            shown[wrong - 1] = i;
    if (wrong == 0)
        return true;

    fprintf(out, "%s: %s differs in %zu of %zu element%s\n", check->origin, view->name, wrong,
            view->array.count, lw_plural(view->array.count));
    for (size_t i = 0; i < wrong && i < MOST_SHOWN; i++) {
        fprintf(out, "  %s[%zu] is ", view->name, view->first + shown[i]);
        lw_show_element(out, &view->array, shown[i], check->in_hex);
        fputs(", expected ", out);
        lw_show_element(out, &check->expected, shown[i], check->in_hex);
        fputc('\n', out);
    }
    if (wrong > MOST_SHOWN)
        fprintf(out, "  and %zu more\n", wrong - MOST_SHOWN);
    return false;
}
