/* Options, on the command line and in the `launch` lines of kernel files. */
#ifndef LW_OPTIONS_H
#define LW_OPTIONS_H

#include "runtime/cli/launch/description.h"

/* Where options are written. */
enum lw_place {
    LW_IN_EXEC = 1 << 0,
    LW_IN_RUN = 1 << 1,
    LW_IN_TEST = 1 << 2,
    LW_IN_FILE = 1 << 3,
    LW_IN_SWEEP = 1 << 4,
    LW_IN_LEARN = 1 << 5,
    LW_IN_COMMAND = LW_IN_EXEC | LW_IN_RUN | LW_IN_TEST | LW_IN_SWEEP | LW_IN_LEARN,
    LW_RUNS = LW_IN_RUN | LW_IN_FILE | LW_IN_SWEEP,
    LW_BUILDS = LW_RUNS | LW_IN_TEST,
};

struct lw_request {
    struct lw_description launch;
    lw_strings operands;
    uint64_t launch_number; /* counted from 1 */
    bool in_json, shows_bytecode, in_tap, is_verbose, tries_each_simd, wants_help;
    uint64_t seeds; /* for each order of a sweep; 0 for the default */
    bool is_exact;
    const char *swept_capture, *course, *answer;
    bool shows_solution;
    uint64_t jobs; /* of a suite; 0 for the default */
    const char *timeout, *binaries, *shard, *results, *rerun, *junit;
    lw_strings only, known_failures;
    bool merges, lists_tests;
    bool is_for_views; /* a run that checks no expectations, and prints no buffer unasked */
};

/* Adds to the request. `source` says where the words are from. In `exec`, the first operand ends
 * the options. */
void lw_read_options(struct lw_request *request, lw_strings words, enum lw_place place,
                     const struct lw_phrase *source);

/* Adds one of the settings, such as "--width=8", as if the user had given it. */
void lw_add_option(struct lw_request *request, const char *word);

struct lw_option_note {
    const char *name, *placeholder;
    const char *help;                 /* with the default */
    const struct lw_setting *setting; /* NULL for a command's own option */
};

typedef LW_LIST(struct lw_option_note) lw_option_notes;

/* The command's own options come first. */
lw_option_notes lw_describe_options(enum lw_place place);

#endif
