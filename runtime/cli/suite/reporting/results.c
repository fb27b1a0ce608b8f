/* A file that is read must have just the tests that its shard is dealt, in their order. So a set of
 * files that has each shard once has each test once. */
#include "runtime/cli/suite/reporting/results.h"

#include "runtime/cli/suite/printable.h"
#include "runtime/support/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { FORMAT = 1, MOST_SHARDS_NAMED = 20 };

static const char *const grade_names[LW_GRADES] = {[LW_PASS] = "pass",
                                                   [LW_FAILURE] = "fail",
                                                   [LW_KNOWN_FAILURE] = "known-failure",
                                                   [LW_UNEXPECTED_PASS] = "unexpected-pass"};

struct part {
    const char *path;
    struct lw_suite suite;
};

static json_t *test_json(const struct lw_test *test)
{
    const struct lw_result *result = &test->result;
    return json_pack("{ss ss ss si sf sb ss ss}", "name", test->name, "file", test->path, "outcome",
                     grade_names[lw_grade_of(test)], "status", result->status, "seconds",
                     result->seconds, "missed_driver", result->has_missed_driver, "reason",
                     result->reason, "output", result->output);
}

void lw_print_results(FILE *out, const struct lw_suite *suite)
{
    fprintf(out,
            "{\"lanewise_results\": %d, \"suite\": \"%s\", \"suite_size\": %zu, \"shard\": %" PRIu64
            ", \"shards\": %" PRIu64 ", \"tests\": [",
            FORMAT, suite->fingerprint, suite->whole_count, suite->shard, suite->shards);
    for (size_t i = 0; i < suite->tests.count; i++) {
        fputs(i ? ",\n" : "\n", out);
        lw_print_json(out, test_json(&suite->tests.items[i]), JSON_REAL_PRECISION(6));
    }
    fputs("\n]}\n", out);
}

static const char *printable_text(const char *text)
{
    return lw_printable_text(text, strlen(text));
}

static struct lw_test read_test(json_t *object)
{
    const char *name, *path, *outcome, *reason, *output;
    int status, has_missed_driver;
    double seconds;
    json_error_t error;
    if (json_unpack_ex(object, &error, 0, "{ss ss ss si sF sb ss ss}", "name", &name, "file", &path,
                       "outcome", &outcome, "status", &status, "seconds", &seconds, "missed_driver",
                       &has_missed_driver, "reason", &reason, "output", &output) != 0)
        lw_reject("a test is damaged: %s", lw_printable_name(error.text));
    struct lw_test test = {.name = lw_printable_name(name),
                           .path = lw_printable_name(path),
                           .is_known_failure =
                               strcmp(outcome, grade_names[LW_KNOWN_FAILURE]) == 0 ||
                               strcmp(outcome, grade_names[LW_UNEXPECTED_PASS]) == 0,
                           .state = LW_ENDED,
                           .result = {status, lw_printable_name(reason), printable_text(output),
                                      seconds, has_missed_driver}};
    if (status < LW_EXIT_CLEAN || status > LW_EXIT_BAD_INPUT ||
        strcmp(outcome, grade_names[lw_grade_of(&test)]) != 0)
        lw_reject("the outcome of '%s' does not fit its status", test.name);
    return test;
}

struct lw_suite lw_read_results(const char *path)
{
    json_error_t error;
    json_t *root = lw_parse_json(lw_read_text_file(path), &error), *tests;
    json_int_t format = json_integer_value(json_object_get(root, "lanewise_results"));
    if (format == 0)
        lw_reject("%s is not a whole file of the kind that --results writes", path);
    lw_blame(path);
    if (format != FORMAT)
        lw_reject("the results are in format %" JSON_INTEGER_FORMAT ", but this Lanewise reads %d",
                  format, FORMAT);

    const char *fingerprint;
    json_int_t size, shard, shards;
    if (json_unpack_ex(root, &error, 0, "{ss sI sI sI so}", "suite", &fingerprint, "suite_size",
                       &size, "shard", &shard, "shards", &shards, "tests", &tests) != 0)
        lw_reject("the file is damaged: %s", lw_printable_name(error.text));
    if (shard < 1 || shard > shards || shard > size ||
        json_array_size(tests) != (size_t)((size - shard) / shards + 1) ||
        fingerprint[strspn(fingerprint, "0123456789abcdef")])
        lw_reject("the file is damaged: its tests are not those of its shard");

    struct lw_suite suite = {
        .shard = shard, .shards = shards, .whole_count = size, .fingerprint = fingerprint};
    for (size_t i = 0; i < json_array_size(tests); i++)
        LW_APPEND(suite.tests, read_test(json_array_get(tests, i)));
    lw_blame(NULL);
    return suite;
}

static int compare_shards(const void *left, const void *right)
{
    const struct part *a = left, *b = right;
    return (a->suite.shard > b->suite.shard) - (a->suite.shard < b->suite.shard);
}

static void check_alike(const struct part *a, const struct part *b)
{
    if (strcmp(a->suite.fingerprint, b->suite.fingerprint) != 0 ||
        a->suite.whole_count != b->suite.whole_count)
        lw_reject("%s and %s are of different suites; give each shard the same paths, in the same "
                  "order",
                  a->path, b->path);
    if (a->suite.shards != b->suite.shards)
        lw_reject("%s is one of %" PRIu64 " shards, but %s is one of %" PRIu64, a->path,
                  a->suite.shards, b->path, b->suite.shards);
    if (a->suite.shard == b->suite.shard)
        lw_reject("shard %" PRIu64 "/%" PRIu64 " is repeated: it is in %s and in %s",
                  a->suite.shard, a->suite.shards, a->path, b->path);
}

/* The parts are in order, and none is repeated. */
static void check_complete(const struct part *parts, size_t count)
{
    uint64_t shards = parts->suite.shards, missing = shards - count;
    const char *names = "";
    for (uint64_t shard = 1, found = 0; shard - found <= MIN(missing, MOST_SHARDS_NAMED); shard++) {
        if (found < count && parts[found].suite.shard == shard)
            found++;
        else
            names =
                lw_sprintf("%s%s%" PRIu64 "/%" PRIu64, names, *names ? ", " : "", shard, shards);
    }
    if (missing)
        lw_reject("%" PRIu64 " shard%s missing: %s%s", missing, missing == 1 ? " is" : "s are",
                  names, missing > MOST_SHARDS_NAMED ? ", ..." : "");
}

struct lw_suite lw_merge_results(lw_strings paths)
{
    struct part *parts = lw_new(paths.count * sizeof *parts);
    for (size_t i = 0; i < paths.count; i++)
        parts[i] = (struct part){paths.items[i], lw_read_results(paths.items[i])};
    qsort(parts, paths.count, sizeof *parts, compare_shards);
    for (size_t i = 1; i < paths.count; i++)
        check_alike(&parts[i - 1], &parts[i]);
    check_complete(parts, paths.count);

    struct lw_suite whole = {.shard = 1,
                             .shards = 1,
                             .whole_count = parts->suite.whole_count,
                             .fingerprint = parts->suite.fingerprint};
    for (size_t round = 0; whole.tests.count < whole.whole_count; round++)
        for (size_t i = 0; i < paths.count && round < parts[i].suite.tests.count; i++)
            LW_APPEND(whole.tests, parts[i].suite.tests.items[round]);
    return whole;
}
