/* A page is Markdown that reads as well in a terminal as in a browser. Its answer is folded away
 * between a line that starts with <details> and one that starts with </details>. */
#include "runtime/cli/course/lesson.h"

#include "runtime/cli/support/system.h"
#include "runtime/support/output.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_HANDOUT = 256 << 20 };

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static lw_strings names_in(const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_visible, versionsort);
    if (count < 0)
        lw_reject("cannot read %s: %s", folder, strerror(errno));
    lw_strings names = {0};
    for (int i = 0; i < count; i++)
        LW_APPEND(names, ((struct dirent *)lw_defer(free, entries[i]))->d_name);
    free(entries);
    return names;
}

const char *lw_lesson_file(const struct lw_lesson *lesson, const char *name)
{
    return lw_sprintf("%s/%s", lesson->folder, name);
}

bool lw_is_lesson(const char *folder)
{
    const struct lw_lesson lesson = {.folder = folder};
    return access(lw_lesson_file(&lesson, LW_PAGE), F_OK) == 0 &&
           access(lw_lesson_file(&lesson, LW_EXERCISE), F_OK) == 0;
}

struct lw_lesson lw_lesson_in(const char *folder)
{
    return (struct lw_lesson){folder, basename(lw_defer(free, realpath(folder, NULL)))};
}

lw_lessons lw_read_course(const char *folder)
{
    lw_strings names = names_in(folder);
    lw_lessons lessons = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *path = lw_sprintf("%s/%s", folder, names.items[i]);
        if (lw_is_lesson(path))
            LW_APPEND(lessons, (struct lw_lesson){path, names.items[i]});
    }
    if (lessons.count == 0)
        lw_reject("%s has no lesson: a folder with " LW_PAGE " and " LW_EXERCISE, folder);
    return lessons;
}

const char *lw_lesson_title(const struct lw_lesson *lesson)
{
    const char *page = lw_read_text_file(lw_lesson_file(lesson, LW_PAGE));
    page += strspn(page, "# \n");
    return lw_trimmed(page, strchrnul(page, '\n'));
}

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static void print_example(FILE *out, const struct lw_lesson *lesson)
{
    char *rest = lw_read_text_file(lw_lesson_file(lesson, LW_EXAMPLE));
    for (unsigned line = 1; rest && *rest; line++)
        fprintf(out, "%5u | %s\n", line, strsep(&rest, "\n"));
}

static void print_part(FILE *out, const struct lw_lesson *lesson, bool wants_answer)
{
    bool is_answer = false, is_after_blank = false;
    for (char *rest = lw_read_text_file(lw_lesson_file(lesson, LW_PAGE)); rest && *rest;) {
        const char *line = strsep(&rest, "\n");
        if (starts_with(line, is_answer ? "</details>" : "<details>")) {
            is_answer = !is_answer;
        } else if (is_answer == wants_answer && (*line || !is_after_blank)) {
            is_after_blank = !*line;
            if (strcmp(line, "[" LW_EXAMPLE "](" LW_EXAMPLE ")") == 0)
                print_example(out, lesson);
            else
                fprintf(out, "%s\n", line);
        }
    }
}

void lw_print_page(FILE *out, const struct lw_lesson *lesson)
{
    print_part(out, lesson, false);
}

void lw_print_answer(FILE *out, const struct lw_lesson *lesson)
{
    print_part(out, lesson, true);
}

static void copy_if_absent(const char *from, const char *to)
{
    if (lstat(to, &(struct stat){0}) == 0) {
        printf("Kept your %s\n", to);
        return;
    }
    size_t size;
    const char *bytes = lw_read_file(from, LARGEST_HANDOUT, &size);
    if (lw_write_file(to, LW_REPLACING, bytes, size) < 0)
        lw_reject("cannot write to %s: %s", to, strerror(errno));
    printf("Wrote %s\n", to);
}

const char *lw_hand_out(const struct lw_lesson *lesson)
{
    bool is_inside = strcmp(basename(lw_absolute_path(".")), lesson->name) == 0;
    const char *prefix = is_inside ? "" : lw_sprintf("%s/", lesson->name);
    if (!is_inside && mkdir(lesson->name, 0777) != 0 && errno != EEXIST)
        lw_reject("cannot make the folder %s here: %s", lesson->name, strerror(errno));
    lw_strings names = names_in(lesson->folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i], *from = lw_lesson_file(lesson, name);
        struct stat status;
        if (strcmp(name, LW_PAGE) != 0 && strcmp(name, LW_SOLUTION) != 0 &&
            stat(from, &status) == 0 && S_ISREG(status.st_mode))
            copy_if_absent(from, lw_sprintf("%s%s", prefix, name));
    }
    return prefix;
}
