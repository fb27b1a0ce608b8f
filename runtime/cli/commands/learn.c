/* lanewise learn: lists a course, or shows a lesson and hands out its files. A course is a folder
 * of lessons, in the order of their names; see docs/course.md. */
#include "runtime/cli/commands/commands.h"
#include "runtime/cli/course/lesson.h"
#include "runtime/cli/expect/verdict.h"
#include "runtime/core/home.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void list_course(lw_lessons lessons, const char *course)
{
    for (size_t i = 0; i < lessons.count; i++)
        printf("  %-26s %s\n", lessons.items[i].name, lw_lesson_title(&lessons.items[i]));
    printf("\nStart with: lanewise learn %s%s\n",
           course ? lw_sprintf("--course %s ", lw_shell_word(course)) : "",
           lw_shell_word(lessons.items->name));
}

/* A lesson "07-shuffles" is also called "7" and "shuffles". */
static bool is_called(const char *name, const char *word)
{
    char *title, *end;
    unsigned long number = strtoul(name, &title, 10);
    if (strcmp(name, word) == 0 || title == name)
        return strcmp(name, word) == 0;
    return strcmp(title + (*title == '-'), word) == 0 ||
           (isdigit((unsigned char)*word) && strtoul(word, &end, 10) == number && !*end);
}

static struct lw_lesson find_lesson(const char *course, const char *word)
{
    if (strchr(word, '/') && lw_is_lesson(word))
        return lw_lesson_in(word);
    lw_lessons lessons = lw_read_course(course);
    const char *name = lw_sprintf("%.*s", (int)strcspn(word, "/"), word); /* as a shell completes */
    for (size_t i = 0; i < lessons.count; i++)
        if (is_called(lessons.items[i].name, name))
            return lessons.items[i];
    if (!lw_is_lesson(word))
        lw_reject("there is no lesson '%s'; 'lanewise learn' lists them", word);
    return lw_lesson_in(word);
}

/* A mask may be drawn, lane 0 first. A slip in writing one is refused, so that it does not cost the
 * learner the question. */
static const char *read_answer(const char *answer, unsigned width)
{
    const char *masks = "";
    for (char *rest = lw_sprintf("%s", answer); rest;) {
        const char *item = strsep(&rest, ",");
        char *end;
        uint64_t mask = strtoull(item, &end, strcasestr(item, "0x") ? 16 : 10);
        bool fits = (width == LW_MAX_WIDTH || mask >> width == 0) &&
                    (!isalpha((unsigned char)*end) || strcmp(item, "none") == 0);
        if (*item && !item[strspn(item, "#._ ")]) {
            unsigned lane = 0;
            for (const char *mark = item; *mark; lane += *mark++ != ' ')
                mask |= (uint64_t)(*mark == '#') << lane % LW_MAX_WIDTH;
            fits = lane == width;
            item = lw_sprintf("0x%" PRIx64, mask);
        }
        if (!fits)
            lw_reject("'%s' is no mask of %u lanes; write one as 0x0f, or draw it as '####....'",
                      answer, width);
        masks = lw_sprintf("%s%s%s", masks, item, rest ? "," : "");
    }
    return masks;
}

/* The machine is the judge, so that a page cannot mark a right answer wrong. */
static bool is_right(const struct lw_lesson *lesson, const char *answer)
{
    const struct lw_kernel_file *file = lw_read_kernel_file(lw_lesson_file(lesson, LW_EXAMPLE));
    if (file->launches.count == 0)
        lw_reject("%s has no '//@ launch' line", file->path);
    struct lw_description launch = file->launches.items[0];
    unsigned line = lw_need_line(&(const char *){"PREDICT"}, file);
    struct lw_settings settings = lw_described_settings(&launch);
    answer = read_answer(answer, settings.width);
    struct lw_phrase claim = {
        .text = lw_sprintf("masks at %u = %s", line, answer), .file = file->path, .line = line};
    launch.expectations = (lw_phrases){&claim, 1};

    struct lw_built built = lw_build_file(lw_new_build_cache(), file, &launch, &settings, true);
    if (!built.code)
        lw_reject("the example does not build:\n%s", built.log);
    struct lw_job *job = lw_prepare(&built, &launch, &settings);
    const struct lw_checks *checks = lw_set_checks(job, lw_read_expectations(file, &launch), true);
    lw_run_job(job);
    return lw_check_job(checks, false, stdout);
}

static void start_lesson(const struct lw_lesson *lesson, const struct lw_request *request)
{
    const char *again = lw_shell_word(request->operands.items[0]);
    if (request->course)
        again = lw_sprintf("--course %s %s", lw_shell_word(request->course), again);
    lw_print_page(stdout, lesson);
    putchar('\n');
    const char *prefix = lw_hand_out(lesson);
    printf("\nCheck your prediction:  lanewise learn %s --answer MASKS\n"
           "Watch the example:      lanewise trace %s\n"
           "Grade the exercise:     lanewise test %s\n",
           again, lw_shell_word(lw_sprintf("%s" LW_EXAMPLE, prefix)),
           lw_shell_word(lw_sprintf("%s" LW_EXERCISE, prefix)));
}

static int perform(const struct lw_request *request)
{
    const char *course =
        request->course ? request->course : lw_defer(free, lw_home_path("lessons"));
    if (request->operands.count > 1)
        lw_reject("learn takes one lesson, but '%s' is a second; write masks as 0xff,0x0f",
                  request->operands.items[1]);
    if (request->operands.count == 0) {
        if (request->answer || request->shows_solution)
            lw_reject("name a lesson, as in 'lanewise learn 1'");
        list_course(lw_read_course(course), request->course);
        return LW_EXIT_CLEAN;
    }

    struct lw_lesson lesson = find_lesson(course, request->operands.items[0]);
    if (request->answer) {
        bool has_passed = is_right(&lesson, request->answer);
        puts(has_passed ? "Right." : "\nNot quite.");
        lw_print_answer(stdout, &lesson);
        return has_passed ? LW_EXIT_CLEAN : LW_EXIT_FAILED;
    }
    if (request->shows_solution)
        fputs(lw_read_text_file(lw_lesson_file(&lesson, LW_SOLUTION)), stdout);
    else
        start_lesson(&lesson, request);
    return LW_EXIT_CLEAN;
}

const struct lw_command lw_learn_command = {
    .name = "learn",
    .usage = "[LESSON]",
    .summary = "take the course on subgroups",
    .details = "Lists the lessons, or shows one and copies its kernels into a folder here. A file\n"
               "that is there already is never replaced. LESSON is a number, a name, or the path\n"
               "of a lesson's folder.\n",
    .examples = "  lanewise learn 2\n"
                "  lanewise learn 2 --answer 0x0f\n",
    .place = LW_IN_LEARN,
    .may_lack_operands = true,
    .perform = perform,
};
