/* Known failures are matched against the whole suite, so that one list serves every shard. Tests
 * are dealt to shards in turn: neighbours, which tend to cost alike, go to different ones. */
#include "runtime/cli/suite/choosing/narrow.h"

#include "runtime/cli/suite/choosing/lists.h"
#include "runtime/cli/suite/printable.h"
#include "runtime/support/hash.h"

#include <ctype.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct pattern {
    const char *text;
    bool has_wildcard;
};

static struct pattern pattern_of(const char *text)
{
    return (struct pattern){lw_printable_name(text), strpbrk(text, "*?[")};
}

static bool fits(struct pattern pattern, const char *text)
{
    return lw_is_same_path(pattern.text, text) ||
           (pattern.has_wildcard && fnmatch(pattern.text, text, FNM_NOESCAPE) == 0);
}

/* Leading folders may be left out, so that it matters not from where the suite is run. */
static bool fits_path(struct pattern pattern, const char *path)
{
    for (const char *slash; !fits(pattern, path); path = slash + 1)
        if (!(slash = strchr(path, '/')))
            return false;
    return true;
}

static bool matches(struct pattern pattern, const struct lw_test *test)
{
    return (test->launch ? fits_path : fits)(pattern, test->name) || fits_path(pattern, test->path);
}

/* Sets a flag for each test that matches, and returns whether any does. */
static bool mark(const struct lw_suite *suite, const char *text, bool *flags)
{
    struct pattern pattern = pattern_of(text);
    bool has_matched = false;
    for (size_t i = 0; i < suite->tests.count; i++)
        if (matches(pattern, &suite->tests.items[i]))
            has_matched = flags[i] = true;
    return has_matched;
}

/* Returns NULL if the entry has no comment. */
static const char *without_comment(const char *entry)
{
    for (const char *at = entry + 1; (at = strchr(at, '#')); at++)
        if (isspace((unsigned char)at[-1]))
            return lw_trimmed(entry, at);
    return NULL;
}

static void mark_known_failures(struct lw_suite *suite, const char *path)
{
    lw_phrases entries = lw_read_entries(path);
    bool *is_known = lw_new(suite->tests.count * sizeof *is_known);
    for (size_t i = 0; i < entries.count; i++) {
        const char *entry = entries.items[i].text, *bare = without_comment(entry);
        if (!mark(suite, entry, is_known) && !(bare && mark(suite, bare, is_known)))
            fprintf(stderr, "%s: warning: no test matches '%s'\n", lw_origin(&entries.items[i]),
                    lw_printable_name(bare ? bare : entry));
    }
    for (size_t i = 0; i < suite->tests.count; i++)
        suite->tests.items[i].is_known_failure |= is_known[i];
}

static void keep_only(struct lw_suite *suite, lw_strings patterns)
{
    bool *is_kept = lw_new(suite->tests.count * sizeof *is_kept);
    for (size_t i = 0; i < patterns.count; i++)
        if (!mark(suite, patterns.items[i], is_kept))
            lw_reject("--only: no test matches '%s'; --list gives their names", patterns.items[i]);
    size_t count = 0;
    for (size_t i = 0; i < suite->tests.count; i++)
        if (is_kept[i])
            suite->tests.items[count++] = suite->tests.items[i];
    suite->tests.count = count;
}

static void read_shard(struct lw_suite *suite, const char *text)
{
    lw_blame("lanewise: --shard");
    suite->shard = lw_need_count(&text, "I/N, such as 2/8");
    lw_need(&text, "/");
    suite->shards = lw_need_count(&text, "the number of shards");
    lw_need_end(&text);
    if (suite->shard < 1 || suite->shard > suite->shards)
        lw_reject("in I/N, I goes from 1 to N");
    lw_blame(NULL);
}

static const char *fingerprint_of(const struct lw_suite *suite)
{
    uint64_t hash = LW_EMPTY_HASH;
    for (size_t i = 0; i < suite->tests.count; i++) {
        const char *name = suite->tests.items[i].name;
        hash = lw_extend_hash(hash, name, strlen(name) + 1);
    }
    return lw_sprintf("%016" PRIx64, hash);
}

static void keep_shard(struct lw_suite *suite)
{
    suite->fingerprint = fingerprint_of(suite);
    suite->whole_count = suite->tests.count;
    suite->tests.count = 0;
    for (size_t i = 0; i < suite->whole_count; i++)
        if (i % suite->shards == suite->shard - 1)
            suite->tests.items[suite->tests.count++] = suite->tests.items[i];
    if (suite->tests.count == 0)
        lw_reject("shard %" PRIu64 "/%" PRIu64 " is empty: the suite has only %zu test%s",
                  suite->shard, suite->shards, suite->whole_count, lw_plural(suite->whole_count));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct lw_test *)a)->name, ((const struct lw_test *)b)->name);
}

static void carry_over(struct lw_suite *suite, const struct lw_suite *earlier)
{
    size_t count = earlier->tests.count, size = sizeof(struct lw_test);
    struct lw_test *sorted = memcpy(lw_new(count * size), earlier->tests.items, count * size);
    qsort(sorted, count, size, compare_names);
    for (size_t i = 0; i < suite->tests.count; i++) {
        struct lw_test *test = &suite->tests.items[i];
        const struct lw_test *old = bsearch(test, sorted, count, size, compare_names);
        if (!old)
            continue;
        test->result = old->result;
        test->state = lw_is_setback(test) ? LW_WAITING : LW_CARRIED_OVER;
    }
}

void lw_narrow_suite(struct lw_suite *suite, const struct lw_request *request,
                     const struct lw_suite *earlier)
{
    suite->shard = earlier ? earlier->shard : 1;
    suite->shards = earlier ? earlier->shards : 1;
    if (request->shard)
        read_shard(suite, request->shard);
    for (size_t i = 0; i < request->known_failures.count; i++)
        mark_known_failures(suite, request->known_failures.items[i]);
    if (request->only.count)
        keep_only(suite, request->only);
    keep_shard(suite);
    if (earlier)
        carry_over(suite, earlier);
}
