/* A lesson is a folder with a page and three kernel files. */
#ifndef LW_LESSON_H
#define LW_LESSON_H

#include "runtime/support/text.h"

#define LW_PAGE "README.md"
#define LW_EXAMPLE "example.cl"
#define LW_EXERCISE "exercise.cl"
#define LW_SOLUTION "solution.cl"

struct lw_lesson {
    const char *folder, *name;
};

typedef LW_LIST(struct lw_lesson) lw_lessons;

bool lw_is_lesson(const char *folder);
struct lw_lesson lw_lesson_in(const char *folder);

/* There is at least one. */
lw_lessons lw_read_course(const char *folder);

const char *lw_lesson_file(const struct lw_lesson *lesson, const char *name);
const char *lw_lesson_title(const struct lw_lesson *lesson);

/* The page without its answer, and with the example in place of the link to it. */
void lw_print_page(FILE *out, const struct lw_lesson *lesson);
void lw_print_answer(FILE *out, const struct lw_lesson *lesson);

/* Copies the learner's files into a folder of the lesson's name, unless they are there, and says
 * which on standard output. That folder is the working directory, or is in it. Returns what goes
 * before their names. */
const char *lw_hand_out(const struct lw_lesson *lesson);

#endif
