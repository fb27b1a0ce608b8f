/* Completion, for the scripts of the shells beside this file. The first line of the answer says
 * what is being typed:
 *
 *   words       one of the lines that follow; each may have a tab and a description
 *   files       a path
 *   folders     the path of a folder
 *   program N   a command line of its own, which starts N words after `lanewise`
 *
 * In `--option=value` the answer is about the value alone. */
#include "runtime/cli/help/help.h"

#include "runtime/cli/course/lesson.h"
#include "runtime/core/extensions.h"
#include "runtime/core/home.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What has been typed of a word. In a list with commas, the items before the last are kept. */
struct stem {
    const char *text;
    int kept;
};

static void offer(struct stem stem, const char *word, const char *description)
{
    const char *typed = stem.text + stem.kept;
    if (strncmp(word, typed, strlen(typed)) == 0)
        printf("%.*s%s%s%s\n", stem.kept, stem.text, word, *description ? "\t" : "", description);
}

static void offer_commands(struct stem stem)
{
    for (const struct lw_command *const *command = lw_commands; *command; command++)
        offer(stem, (*command)->name, (*command)->summary);
    for (const struct lw_inquiry *inquiry = lw_inquiries; inquiry->name && *stem.text == '-';
         inquiry++)
        offer(stem, inquiry->name, inquiry->summary);
}

static void offer_lessons(struct stem stem)
{
    lw_lessons lessons = lw_read_course(lw_defer(free, lw_home_path("lessons")));
    for (size_t i = 0; i < lessons.count; i++)
        offer(stem, lessons.items[i].name, lw_lesson_title(&lessons.items[i]));
}

static void offer_values(const struct lw_setting *setting, const char *text)
{
    const char *comma = strrchr(text, ',');
    struct stem stem = {text, comma ? (int)(comma + 1 - text) : 0};
    switch (setting->kind) {
    case LW_POWER_OF_TWO:
        for (uint64_t value = setting->lowest; value <= setting->highest; value *= 2)
            offer(stem, lw_sprintf("%" PRIu64, value), "");
        break;
    case LW_SIMD:
        for (int simd = LW_SIMD_PORTABLE; simd <= LW_SIMD_AVX512; simd++)
            offer(stem, lw_simd_names[simd], "");
        break;
    case LW_EXTENSIONS:
        for (const struct lw_extension *row = lw_extension_table; row->name; row++)
            offer(stem, row->name, "");
        break;
    case LW_KINDS:
    case LW_OPTIONAL_KINDS:
        offer(stem, "all", "");
        __attribute__((fallthrough));
    case LW_SUPPRESSIONS:
        for (unsigned kind = 0; kind < LW_FINDING_KINDS; kind++)
            if (lw_finding_kinds[kind].availability == LW_OPTIONAL ||
                setting->kind == LW_SUPPRESSIONS)
                offer(stem, lw_finding_kinds[kind].name, "");
        break;
    default:
        break;
    }
}

static void complete_value(const struct lw_option_note *option, const char *text)
{
    const struct lw_setting *setting = option ? option->setting : NULL;
    if (option && strcmp(option->placeholder, "FOLDER") == 0) {
        puts("folders");
    } else if (option && (strcmp(option->placeholder, "FILE") == 0 ||
                          (setting && setting->kind == LW_PATH))) {
        puts("files");
    } else {
        puts("words");
        if (setting)
            offer_values(setting, text);
    }
}

/* The option whose name is the first `length` letters of a word, if it takes a value. */
static const struct lw_option_note *taker(lw_option_notes options, const char *word, size_t length)
{
    for (size_t i = 0; i < options.count; i++) {
        const struct lw_option_note *option = &options.items[i];
        if (*option->placeholder && strlen(option->name) == length &&
            strncmp(option->name, word, length) == 0)
            return option;
    }
    return NULL;
}

static void complete_within(const struct lw_command *command, lw_strings words)
{
    lw_option_notes options = lw_describe_options(command->place);
    size_t last = words.count - 1, at = 1;
    const char *text = words.items[last];
    bool has_ended = false;
    for (; at < last && !has_ended; at++) {
        const char *word = words.items[at];
        if (command == &lw_exec_command && *word != '-')
            break;
        has_ended = strcmp(word, "--") == 0;
        const struct lw_option_note *option = taker(options, word, strlen(word));
        if (option && ++at == last) {
            complete_value(option, text);
            return;
        }
    }

    bool is_option = !has_ended && at == last && *text == '-';
    const char *equals = strchr(text, '=');
    if (is_option && equals) {
        complete_value(taker(options, text, equals - text), equals + 1);
    } else if (is_option) {
        puts("words");
        for (size_t i = 0; i < options.count; i++)
            offer((struct stem){text, 0}, options.items[i].name, options.items[i].help);
    } else if (command == &lw_exec_command) {
        printf("program %zu\n", at + 1);
    } else if (command == &lw_learn_command) {
        puts("words");
        offer_lessons((struct stem){text, 0});
    } else {
        puts("files");
    }
}

void lw_complete(lw_strings words)
{
    const struct lw_command *command = words.count > 1 ? lw_find_command(words.items[0]) : NULL;
    if (command) {
        complete_within(command, words);
        return;
    }
    puts("words");
    if (words.count == 1 || (words.count == 2 && strstr(words.items[0], "help")))
        offer_commands((struct stem){words.items[words.count - 1], 0});
}
