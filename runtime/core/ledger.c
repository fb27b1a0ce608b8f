/* A line of the report file ends with its count, padded with spaces so that a larger one can be
 * written over it. The file is thus complete at all times, even if the program crashes. */
#include "runtime/core/ledger.h"

#include "runtime/support/output.h"
#include "sim/system/fork.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TAIL_WIDTH = 21 }; /* the longest count, and a brace */

struct account {
    char *key;
    pid_t process; /* a forked child starts afresh */
    json_t *finding;
    uint64_t count, occasions;
    int64_t line_end; /* in the report file, or 0 */
};

LW_FORK_SAFE_MUTEX(lock)
static void *tree;
static atomic_bool has_lost_finding;

bool lw_has_lost_finding(void)
{
    return has_lost_finding;
}

static void lose_finding(const char *path, int error)
{
    if (*path && !atomic_exchange(&has_lost_finding, true))
        fprintf(stderr, "lanewise: cannot write to %s: %s\n", path, strerror(error));
}

struct tail {
    char text[TAIL_WIDTH + sizeof "\n"];
};

static struct tail tail_for(uint64_t count)
{
    struct tail tail;
    int length = snprintf(tail.text, sizeof tail.text, "%" PRIu64 "}", count);
    snprintf(tail.text + length, sizeof tail.text - length, "%*s\n", TAIL_WIDTH - length, "");
    return tail;
}

static void record(struct account *entry, const char *path)
{
    char *object = json_dumps(entry->finding, 0), *line = NULL;
    int size = object ? asprintf(&line, "%.*s, \"count\": %s", (int)strlen(object) - 1, object,
                                 tail_for(entry->count).text)
                      : -1;
    if (size < 0 || (entry->line_end = lw_write_file(path, LW_APPENDING, line, size)) < 0)
        lose_finding(path, size < 0 ? ENOMEM : errno);
    free(size < 0 ? NULL : line);
    free(object);
}

/* The file may have been replaced, so the old count is looked for first. */
static void update(const struct account *entry, const char *path, uint64_t old_count)
{
    struct tail found = {0};
    off_t at = entry->line_end - TAIL_WIDTH - 1;
    int file = open(path, O_RDWR | O_CLOEXEC);
    if (file < 0)
        return;
    if (pread(file, found.text, TAIL_WIDTH + 1, at) > 0 &&
        strcmp(found.text, tail_for(old_count).text) == 0 &&
        pwrite(file, tail_for(entry->count).text, TAIL_WIDTH, at) < 0)
        lose_finding(path, errno);
    close(file);
}

static int compare(const void *left, const void *right)
{
    const struct account *a = left, *b = right;
    return a->process != b->process ? a->process - b->process : strcmp(a->key, b->key);
}

static void free_entry(void *object)
{
    struct account *entry = object;
    free(entry->key);
    json_decref(entry->finding);
    free(entry);
}

static void add(struct account draft, json_t *finding, const char *report)
{
    struct account *entry = malloc(sizeof *entry);
    if (!entry) {
        lose_finding(report, ENOMEM);
        return;
    }
    *entry = draft;
    entry->key = strdup(draft.key);
    entry->finding = json_incref(finding);
    json_object_del(entry->finding, "count");
    if (*report)
        record(entry, report);
    if (!entry->key || !tsearch(entry, &tree, compare)) {
        lose_finding(report, ENOMEM);
        free_entry(entry);
    }
}

bool lw_enter_finding(const char *key, json_t *finding, const char *report)
{
    if (!key || !finding) {
        lose_finding(report, ENOMEM);
        return true;
    }
    struct account draft = {.key = (char *)key,
                            .process = getpid(),
                            .count = json_integer_value(json_object_get(finding, "count")),
                            .occasions = 1};
    pthread_mutex_lock(&lock);
    struct account **node = tfind(&draft, &tree, compare);
    if (node) {
        (*node)->count += draft.count;
        (*node)->occasions++;
        if ((*node)->line_end > 0)
            update(*node, report, (*node)->count - draft.count);
    } else {
        add(draft, finding, report);
    }
    pthread_mutex_unlock(&lock);
    return !node;
}

static const char *field(const struct account *entry, const char *name)
{
    const char *text = json_string_value(json_object_get(entry->finding, name));
    return text ? text : "";
}

static void print_total(const void *node, VISIT visit, int depth)
{
    (void)depth;
    const struct account *entry = *(const struct account *const *)node;
    if ((visit != postorder && visit != leaf) || entry->occasions < 2 || entry->process != getpid())
        return;
    fprintf(stderr, "lanewise: %" PRIu64 " times in all", entry->count);
    if (*field(entry, "kernel"))
        fprintf(stderr, ", in %" PRIu64 " launches of %s: line %" JSON_INTEGER_FORMAT,
                entry->occasions, field(entry, "kernel"),
                json_integer_value(json_object_get(entry->finding, "line")));
    else
        fprintf(stderr, ": %s", field(entry, "message"));
    fprintf(stderr, " [%s]\n", field(entry, "kind"));
}

/* Another thread may be waiting to write the report, and must not hold up the exit. */
__attribute__((destructor)) static void print_totals(void)
{
    if (pthread_mutex_trylock(&lock) != 0)
        return;
    twalk(tree, print_total);
    tdestroy(tree, free_entry);
    tree = NULL;
    pthread_mutex_unlock(&lock);
}
