/* A new finding comes first, as it is likely the cause of the rest; then memory, in the order of
 * the parameters; then what was printed, whose lines OpenCL leaves in any order. */
#include "runtime/cli/sweep/difference.h"

#include "runtime/cli/data/show.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct lw_site *site_of(const struct lw_job *job, const struct lw_finding *finding)
{
    return &lw_bytecode_sites(lw_program_code(job->launch.program))[finding->site];
}

static const struct lw_finding *new_finding(const struct lw_job *usual, const struct lw_job *varied)
{
    for (size_t i = 0; i < varied->findings.count; i++) {
        const struct lw_finding *finding = &varied->findings.items[i];
        bool is_known = lw_finding_kinds[finding->kind].severity == LW_WARNING;
        for (size_t j = 0; j < usual->findings.count; j++) {
            const struct lw_finding *old = &usual->findings.items[j];
            is_known |= old->kind == finding->kind &&
                        site_of(usual, old)->line == site_of(varied, finding)->line;
        }
        if (!is_known)
            return finding;
    }
    return NULL;
}

static long double value_of(const struct lw_array *array, size_t scalar)
{
    return lw_number_value(lw_scalar_type(array, scalar), lw_get_scalar(array, scalar));
}

/* A sum that cancels keeps the error of its terms, of which its neighbours give the measure. */
static long double mean_magnitude(const struct lw_array *array)
{
    long double total = 0;
    size_t count = 0;
    for (size_t i = 0; i < lw_scalar_count(array); i++) {
        if (lw_is_real(lw_scalar_type(array, i)) && isfinite(value_of(array, i))) {
            total += fabsl(value_of(array, i));
            count++;
        }
    }
    return count ? total / count : 0;
}

enum likeness { SAME, CLOSE, DIFFERENT };

/* Reals are close if they agree in half of their type's digits. */
static enum likeness compare_scalars(const struct lw_array *a, const struct lw_array *b,
                                     size_t scalar, long double floor)
{
    const struct lw_number_type *type = lw_scalar_type(a, scalar);
    if (lw_get_scalar(a, scalar) == lw_get_scalar(b, scalar))
        return SAME;
    long double x = value_of(a, scalar), y = value_of(b, scalar);
    if (!lw_is_real(type) || !isfinite(x) || !isfinite(y))
        return isnan(x) && isnan(y) ? SAME : DIFFERENT;
    long double tolerance = type->size == 2 ? 0x1p-5L : type->size == 4 ? 0x1p-12L : 0x1p-26L;
    return fabsl(x - y) <= tolerance * fmaxl(floor, fabsl(x)) ? CLOSE : DIFFERENT;
}

static int order_elements(const struct lw_array *a, size_t i, const struct lw_array *b, size_t j)
{
    size_t fields = a->layout->fields.count;
    for (size_t field = 0; field < fields; field++) {
        uint64_t x = lw_get_scalar(a, i * fields + field), y = lw_get_scalar(b, j * fields + field);
        if (x != y)
            return x < y ? -1 : 1;
    }
    return 0;
}

static int order_indices(const void *i, const void *j, void *array)
{
    return order_elements(array, *(const size_t *)i, array, *(const size_t *)j);
}

static const size_t *sorted_indices(struct lw_array array)
{
    size_t *indices = lw_new(array.count * sizeof *indices);
    for (size_t i = 0; i < array.count; i++)
        indices[i] = i;
    qsort_r(indices, array.count, sizeof *indices, order_indices, &array);
    return indices;
}

static bool is_shuffle_of(const struct lw_array *a, const struct lw_array *b)
{
    const size_t *in_a = sorted_indices(*a), *in_b = sorted_indices(*b);
    for (size_t i = 0; i < a->count; i++)
        if (order_elements(a, in_a[i], b, in_b[i]) != 0)
            return false;
    return true;
}

static const char *describe_element(const struct lw_view *usual, const struct lw_view *varied,
                                    size_t element, size_t wrong)
{
    struct lw_note *note = lw_new_note();
    fprintf(note->out, "%s[%zu] is ", usual->name, usual->first + element);
    lw_show_element(note->out, &varied->array, element, false);
    fputs(" and not ", note->out);
    lw_show_element(note->out, &usual->array, element, false);
    if (wrong > 1)
        fprintf(note->out, "; %zu of %zu elements differ", wrong, usual->array.count);
    fflush(note->out);
    return note->text;
}

static void compare_output(const struct lw_view *usual, const struct lw_view *varied,
                           unsigned allowances, struct lw_difference *difference)
{
    const struct lw_array *a = &usual->array, *b = &varied->array;
    if (memcmp(a->bytes, b->bytes, lw_array_size(a)) == 0)
        return;
    long double floor = mean_magnitude(a);
    size_t fields = a->layout->fields.count, wrong = 0, first = 0;
    bool is_rounded = false;
    for (size_t element = 0; element < a->count; element++) {
        enum likeness worst = SAME;
        for (size_t field = 0; field < fields; field++) {
            enum likeness likeness = compare_scalars(a, b, element * fields + field, floor);
            worst = likeness > worst ? likeness : worst;
        }
        if (worst == CLOSE && allowances & LW_ALLOWS_ROUNDING)
            is_rounded = true;
        else if (worst != SAME && wrong++ == 0)
            first = element;
    }
    if (wrong == 0) {
        difference->excused |= is_rounded ? LW_ALLOWS_ROUNDING : 0;
    } else if (allowances & LW_ALLOWS_SHUFFLING && is_shuffle_of(a, b)) {
        difference->excused |= LW_ALLOWS_SHUFFLING;
    } else {
        difference->kind = LW_IN_MEMORY;
        difference->element = first;
        difference->what = describe_element(usual, varied, first, wrong);
    }
}

static int order_lines(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static lw_strings sorted_lines(struct lw_note *printed)
{
    fflush(printed->out);
    lw_strings lines = {0};
    for (char *rest = lw_sprintf("%s", printed->text); rest && *rest;)
        LW_APPEND(lines, strsep(&rest, "\n"));
    if (lines.count)
        qsort(lines.items, lines.count, sizeof *lines.items, order_lines);
    return lines;
}

static const char *describe_printing(const struct lw_trial *usual, const struct lw_trial *varied)
{
    lw_strings a = sorted_lines(usual->printed), b = sorted_lines(varied->printed);
    for (size_t i = 0; i < a.count || i < b.count; i++) {
        int order = i == a.count ? 1 : i == b.count ? -1 : strcmp(a.items[i], b.items[i]);
        if (order != 0)
            return lw_sprintf("the kernel %s \"%s\"", order > 0 ? "also prints" : "does not print",
                              order > 0 ? b.items[i] : a.items[i]);
    }
    return NULL;
}

struct lw_difference lw_compare_trials(const struct lw_trial *usual, const struct lw_trial *varied,
                                       const bool *ignored, unsigned allowances)
{
    const struct lw_finding *finding = new_finding(usual->job, varied->job);
    if (finding)
        return (struct lw_difference){
            .kind = LW_IN_FINDINGS,
            .what = lw_sprintf("%s [%s]", finding->message, lw_finding_kinds[finding->kind].name),
            .finding = finding,
        };

    struct lw_difference difference = {0};
    for (; difference.output < usual->outputs.count; difference.output++) {
        if (!ignored[difference.output])
            compare_output(&usual->outputs.items[difference.output],
                           &varied->outputs.items[difference.output], allowances, &difference);
        if (difference.kind != LW_NO_DIFFERENCE)
            return difference;
    }
    if ((difference.what = describe_printing(usual, varied)))
        difference.kind = LW_IN_PRINTING;
    return difference;
}
