/* Results are told in the order of the suite and without times, so two runs print the same. */
#include "runtime/cli/suite/reporting/console.h"

#include "runtime/cli/support/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"
#define UNWRAPPED(text) "\033[?7l" text "\033[?7h"

enum { DRAWINGS_PER_SECOND = 10 };

struct lw_console {
    const struct lw_suite *suite;
    const struct lw_request *request;
    size_t next;   /* the first test that is not yet told */
    size_t points; /* of TAP */

    bool has_terminal, has_progress_line;
    double last_drawing;
};

struct tally {
    size_t grades[LW_GRADES], ended, carried_over, missed_driver;
    const char *first_to_miss;
};

static struct tally tally_of(const struct lw_suite *suite)
{
    struct tally tally = {0};
    for (size_t i = 0; i < suite->tests.count; i++) {
        const struct lw_test *test = &suite->tests.items[i];
        tally.carried_over += test->state == LW_CARRIED_OVER;
        if (test->state != LW_ENDED)
            continue;
        tally.ended++;
        tally.grades[lw_grade_of(test)]++;
        if (lw_grade_of(test) == LW_PASS && test->result.has_missed_driver &&
            !tally.missed_driver++)
            tally.first_to_miss = test->name;
    }
    return tally;
}

static void clear_progress(void *object)
{
    struct lw_console *console = object;
    if (console->has_progress_line)
        fputs(CLEAR_LINE, stderr);
    console->has_progress_line = false;
}

static void draw_progress(struct lw_console *console, const struct lw_test *running, double now)
{
    if (console->has_progress_line && now - console->last_drawing < 1.0 / DRAWINGS_PER_SECOND)
        return;
    struct tally tally = tally_of(console->suite);
    unsigned seconds = (unsigned)now;
    fprintf(stderr, CLEAR_LINE UNWRAPPED("%zu of %zu done, %zu failed, %u:%02u  %s"), tally.ended,
            console->suite->tests.count - tally.carried_over,
            tally.grades[LW_FAILURE] + tally.grades[LW_UNEXPECTED_PASS], seconds / 60, seconds % 60,
            running->name);
    console->has_progress_line = true;
    console->last_drawing = now;
}

static void print_lines(const char *margin, const char *text)
{
    for (const char *end; *text; text = end + (*end != '\0')) {
        end = strchrnul(text, '\n');
        printf("%s %.*s\n", margin, (int)(end - text), text);
    }
}

/* A "#" in a name could start a directive that passes the test. */
static void print_tap_point(const struct lw_test *test, size_t number)
{
    printf("%s %zu - ", test->result.status == LW_EXIT_CLEAN ? "ok" : "not ok", number);
    for (const char *at = test->name; *at; at++)
        putchar(*at == '#' ? '?' : *at);
    puts(test->is_known_failure ? " # TODO known failure" : "");
}

static void tell(struct lw_console *console, const struct lw_test *test)
{
    static const char *const labels[LW_GRADES] = {[LW_PASS] = "pass",
                                                  [LW_FAILURE] = "FAIL",
                                                  [LW_KNOWN_FAILURE] = "known failure",
                                                  [LW_UNEXPECTED_PASS] = "UNEXPECTED PASS"};
    const struct lw_request *request = console->request;
    if (test->state != LW_ENDED)
        return;
    enum lw_grade grade = lw_grade_of(test);
    bool is_of_interest = lw_is_setback(test) || (grade == LW_PASS && *test->result.output);
    if (!is_of_interest && !request->in_tap && !request->is_verbose)
        return;
    clear_progress(console);
    if (request->in_tap)
        print_tap_point(test, ++console->points);
    else
        printf("%s %s\n", labels[grade], test->name);
    const char *margin = request->in_tap ? "#" : "   ";
    print_lines(margin, test->result.output);
    print_lines(margin, test->result.reason);
    if (grade == LW_PASS && test->result.has_missed_driver)
        print_lines(margin, "the driver was never loaded");
}

void lw_update_console(void *context, const struct lw_test *running, double seconds)
{
    struct lw_console *console = context;
    const struct lw_test *tests = console->suite->tests.items;
    while (console->next < console->suite->tests.count && tests[console->next].state != LW_WAITING)
        tell(console, &tests[console->next++]);
    int error = lw_flush_console();
    if (error || !running)
        clear_progress(console);
    else if (console->has_terminal)
        draw_progress(console, running, seconds);
    if (error && error != EPIPE && error != EINTR)
        lw_reject("the run is abandoned");
}

static void print_summary(const struct tally *tally)
{
    size_t known = tally->grades[LW_KNOWN_FAILURE], unexpected = tally->grades[LW_UNEXPECTED_PASS];
    printf("%zu passed, %zu failed", tally->grades[LW_PASS], tally->grades[LW_FAILURE]);
    if (known)
        printf(", %zu known failure%s", known, lw_plural(known));
    if (unexpected)
        printf(", %zu unexpected pass%s", unexpected, unexpected == 1 ? "" : "es");
    if (tally->carried_over)
        printf(", %zu not run again", tally->carried_over);
    putchar('\n');
}

void lw_close_console(struct lw_console *console)
{
    while (console->next < console->suite->tests.count)
        tell(console, &console->suite->tests.items[console->next++]);
    clear_progress(console);
    struct tally tally = tally_of(console->suite);
    lw_flush_console();
    if (tally.missed_driver)
        fprintf(
            stderr,
            "lanewise: the driver was never loaded by %zu command%s that passed, such as '%s'\n",
            tally.missed_driver, lw_plural(tally.missed_driver), tally.first_to_miss);
    size_t count = console->suite->tests.count - tally.carried_over;
    if (tally.ended < count)
        printf("%sstopped after %zu of %zu tests\n", console->request->in_tap ? "Bail out! " : "",
               tally.ended, count);
    else if (console->request->in_tap)
        printf("1..%zu\n", console->points);
    else
        print_summary(&tally);
    lw_flush_console();
}

struct lw_console *lw_new_console(const struct lw_suite *suite, const struct lw_request *request)
{
    const char *terminal = getenv("TERM");
    struct lw_console *console = lw_new(sizeof *console);
    *console = (struct lw_console){.suite = suite,
                                   .request = request,
                                   .has_terminal = isatty(STDERR_FILENO) &&
                                                   !(terminal && strcmp(terminal, "dumb") == 0)};
    return lw_defer(clear_progress, console);
}
