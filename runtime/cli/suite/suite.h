/* A suite is a row of tests, in the order of the command line. choosing/ makes it, running/ gives
 * each test a result, and reporting/ tells them in that order, whichever ended first. */
#ifndef LW_SUITE_H
#define LW_SUITE_H

#include "runtime/cli/host/program.h"
#include "runtime/cli/launch/kernel_file.h"
#include "runtime/cli/launch/status.h"

struct lw_result {
    enum lw_exit_status status;
    const char *reason; /* of a failure, in a few words; empty if the output says it all */
    const char *output; /* an excerpt; empty if the test passed, unless views were asked for */
    double seconds;
    bool has_missed_driver;
};

/* Its name and path, and the texts of its result, are printable: see printable.h. */
struct lw_test {
    const char *name; /* no other test of the suite has it */
    const char *path; /* of the kernel file or the list */

    /* A test is a command, or a launch, or else fails with a complaint. */
    struct lw_host_program command;
    bool fails_in_words; /* a command that may print FAILED and yet end with status 0 */
    const struct lw_kernel_file *file;
    const struct lw_description *launch;
    const char *complaint;
    enum lw_exit_status complaint_status;

    bool is_known_failure;
    enum { LW_WAITING, LW_ENDED, LW_CARRIED_OVER /* from the run before a rerun */ } state;
    struct lw_result result;
};

struct lw_suite {
    LW_LIST(struct lw_test) tests;
    uint64_t shard, shards;  /* the tests are those of one shard, counted from 1 */
    size_t whole_count;      /* of the tests of all shards */
    const char *fingerprint; /* of their names */
};

enum lw_grade { LW_PASS, LW_FAILURE, LW_KNOWN_FAILURE, LW_UNEXPECTED_PASS, LW_GRADES };

static inline enum lw_grade lw_grade_of(const struct lw_test *test)
{
    if (test->result.status == LW_EXIT_CLEAN)
        return test->is_known_failure ? LW_UNEXPECTED_PASS : LW_PASS;
    return test->is_known_failure ? LW_KNOWN_FAILURE : LW_FAILURE;
}

/* Whether its result fails the suite. */
static inline bool lw_is_setback(const struct lw_test *test)
{
    return lw_grade_of(test) == LW_FAILURE || lw_grade_of(test) == LW_UNEXPECTED_PASS;
}

static inline bool lw_is_command(const struct lw_test *test)
{
    return test->command.words.count > 0;
}

#endif
