/* Each kernel file or list is a <testsuite>. JUnit knows no expected failures, so a known failure
 * is skipped, and an unexpected pass fails. */
#include "runtime/cli/suite/reporting/junit.h"

#include <string.h>

static void print_escaped(FILE *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        const char *entity = text[i] == '&'   ? "&amp;"
                             : text[i] == '<' ? "&lt;"
                             : text[i] == '>' ? "&gt;"
                             : text[i] == '"' ? "&quot;"
                                              : NULL;
        if (entity)
            fputs(entity, out);
        else
            putc(text[i], out);
    }
}

/* Takes the first line of the text. */
static void print_attribute(FILE *out, const char *name, const char *text)
{
    fprintf(out, " %s=\"", name);
    print_escaped(out, text, strcspn(text, "\n"));
    putc('"', out);
}

static void print_counts(FILE *out, const struct lw_test *first, const struct lw_test *end)
{
    size_t failures = 0, skipped = 0;
    double seconds = 0;
    for (const struct lw_test *test = first; test < end; test++) {
        failures += lw_is_setback(test);
        skipped += lw_grade_of(test) == LW_KNOWN_FAILURE;
        seconds += test->result.seconds;
    }
    fprintf(out, " tests=\"%td\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\" time=\"%.3f\">\n",
            end - first, failures, skipped, seconds);
}

static void print_case(FILE *out, const struct lw_test *test)
{
    const struct lw_result *result = &test->result;
    enum lw_grade grade = lw_grade_of(test);
    fputs("    <testcase", out);
    print_attribute(out, "classname", test->path);
    print_attribute(out, "name", test->name);
    fprintf(out, " time=\"%.3f\"", result->seconds);
    if (grade == LW_PASS) {
        fputs("/>\n", out);
        return;
    }
    const char *element = grade == LW_KNOWN_FAILURE ? "skipped" : "failure";
    fprintf(out, ">\n      <%s", element);
    print_attribute(out, "message",
                    grade == LW_KNOWN_FAILURE     ? "known failure"
                    : grade == LW_UNEXPECTED_PASS ? "unexpected pass of a known failure"
                    : *result->reason             ? result->reason
                                                  : result->output);
    putc('>', out);
    print_escaped(out, result->output, strlen(result->output));
    fprintf(out, "</%s>\n    </testcase>\n", element);
}

void lw_print_junit(FILE *out, const struct lw_suite *suite)
{
    const struct lw_test *test = suite->tests.items, *end = test + suite->tests.count;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"lanewise\"", out);
    print_counts(out, test, end);
    while (test < end) {
        const struct lw_test *next = test;
        while (next < end && strcmp(next->path, test->path) == 0)
            next++;
        fputs("  <testsuite", out);
        print_attribute(out, "name", test->path);
        print_counts(out, test, next);
        while (test < next)
            print_case(out, test++);
        fputs("  </testsuite>\n", out);
    }
    fputs("</testsuites>\n", out);
}
