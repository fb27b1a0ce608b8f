/* A value that a JSON number cannot be trusted to hold is a string: a mask, NaN, an infinity, or an
 * integer past 2^53. */
#include "runtime/views/json.h"

#include "runtime/support/json.h"
#include "runtime/views/words.h"

#include <errno.h>
#include <stdlib.h>

enum { FORMAT = 1, EXACT_BITS = 53 };

json_t *lw_sizes_json(const uint64_t *sizes, unsigned count)
{
    json_t *array = json_array();
    for (unsigned d = 0; d < count; d++)
        array = lw_with_item(array, json_integer((json_int_t)sizes[d]));
    return array;
}

json_t *lw_launch_record(const struct lw_launch *launch)
{
    return json_pack(
        "{ss si so so so si}", "event", "launch", "format", FORMAT, "kernel",
        lw_text_json(lw_string(lw_program_code(launch->program), launch->kernel->name)), "global",
        lw_sizes_json(launch->global_size, launch->dimensions), "local",
        lw_sizes_json(launch->local_size, launch->dimensions), "width", launch->width);
}

static json_t *mask_json(const struct lw_launch *launch, uint64_t mask)
{
    return json_string_nocheck(lw_hexadecimal(mask, launch->width).text);
}

static json_t *value_json(const struct lw_launch *launch, const struct lw_row *row, unsigned lane)
{
    struct lw_word word = lw_row_value(row, lane, launch->width);
    if (strcmp(word.text, "-0") == 0) /* which would be read as an integer, and lose its sign */
        return json_real(-0.0);
    errno = 0;
    json_t *number = json_loads(word.text, JSON_DECODE_ANY, NULL);
    if (!number && errno == ENOMEM)
        return NULL;
    if (number && llabs(json_integer_value(number) / 2) < 1LL << (EXACT_BITS - 1))
        return number;
    json_decref(number);
    return json_string_nocheck(word.text);
}

static json_t *describe_operation(const struct lw_launch *launch, const struct lw_moment *moment)
{
    static const char *const flows[] = {[LW_FROM_OWN] = "own",
                                        [LW_FROM_SOURCE] = "from",
                                        [LW_FROM_ALL] = "all",
                                        [LW_FROM_THROUGH] = "inclusive",
                                        [LW_FROM_BEFORE] = "exclusive"};
    json_t *rows = json_object();
    for (const struct lw_row *row = moment->rows; row < moment->rows + moment->row_count; row++) {
        json_t *values = json_array();
        for (unsigned lane = 0; lane < launch->width; lane++)
            values =
                lw_with_item(values, moment->event->mask >> lane & 1 ? value_json(launch, row, lane)
                                                                     : json_null());
        rows = lw_with_member(rows, lw_row_name(row).text, values);
    }
    return json_pack("{ss ss so}", "name", moment->name, "flow",
                     flows[moment->event->instruction->detail.operation.flow], "values", rows);
}

static json_t *describe_parties(const struct lw_launch *launch, const struct lw_moment *moment)
{
    const struct lw_site *sites = lw_bytecode_sites(lw_program_code(launch->program));
    json_t *ways = json_array();
    for (size_t i = 0; i < moment->party_count; i++) {
        const struct lw_instruction *to = moment->parties[i].destination;
        json_t *way = json_pack("{so}", "mask", mask_json(launch, moment->parties[i].lanes));
        if (to && to->opcode != LW_OP_exit)
            way = lw_with_member(way, "line", json_integer(sites[to->site].line));
        ways = lw_with_item(ways, way);
    }
    return json_pack("{so}", "ways", ways);
}

static json_t *describe_line(const struct lw_launch *launch, const struct lw_moment *moment)
{
    const struct lw_bytecode *code = lw_program_code(launch->program);
    const struct lw_site *sites = lw_bytecode_sites(code);
    json_t *callers = json_array();
    for (uint32_t caller = moment->site->caller; caller; caller = sites[caller].caller)
        callers = lw_with_item(callers, json_integer(sites[caller].line));
    bool is_whole = (unsigned)__builtin_popcountll(moment->event->present) == launch->width;
    json_t *line =
        json_pack("{so so so*}", "function", lw_text_json(lw_string(code, moment->site->function)),
                  "callers", callers, "continued", moment->is_continued ? json_true() : NULL);
    return is_whole ? line
                    : lw_with_member(line, "present", mask_json(launch, moment->event->present));
}

static json_t *describe(const struct lw_launch *launch, const struct lw_moment *moment)
{
    switch (moment->kind) {
    case LW_AT_LINE:
        return describe_line(launch, moment);
    case LW_AT_SPLIT:
    case LW_AT_REJOIN:
        return describe_parties(launch, moment);
    case LW_AT_ITERATION:
        return json_pack("{sI si}", "iteration", (json_int_t)moment->iteration, "depth",
                         moment->event->instruction->detail.nesting.depth);
    case LW_AT_OPERATION:
        return describe_operation(launch, moment);
    default:
        return json_pack("{ss}", moment->kind == LW_AT_FINDING ? "kind" : "scope", moment->name);
    }
}

json_t *lw_moment_record(const struct lw_launch *launch, const struct lw_moment *moment)
{
    static const char *const names[] = {
        [LW_AT_LINE] = "line",
        [LW_AT_SPLIT] = "split",
        [LW_AT_REJOIN] = "rejoin",
        [LW_AT_ITERATION] = "iteration",
        [LW_AT_BARRIER_CALL] = "barrier",
        [LW_AT_OPERATION] = "operation",
        [LW_AT_FINDING] = "finding",
    };
    const struct lw_event *event = moment->event;
    json_t *record = json_pack(
        "{ss so si so si so}", "event", names[moment->kind], "group",
        lw_sizes_json(event->group, launch->dimensions), "subgroup", event->subgroup, "file",
        lw_text_json(lw_string(lw_program_code(launch->program), moment->site->file)), "line",
        moment->site->line, "mask", mask_json(launch, event->mask));
    return lw_with_members(record, describe(launch, moment));
}

/* Fifteen digits give back the word of any float, and of most doubles. */
static int precision_for(json_t *value)
{
    enum { SHORT = 15, FULL = 17 };
    int precision = SHORT;
    char text[32];
    if (json_is_real(value)) {
        snprintf(text, sizeof text, "%.*g", SHORT, json_real_value(value));
        return strtod(text, NULL) == json_real_value(value) ? SHORT : FULL;
    }
    for (size_t i = 0; precision == SHORT && i < json_array_size(value); i++)
        precision = precision_for(json_array_get(value, i));
    for (void *at = json_object_iter(value); precision == SHORT && at;
         at = json_object_iter_next(value, at))
        precision = precision_for(json_object_iter_value(at));
    return precision;
}

static int write_escaped(const char *text, size_t size, void *out)
{
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '<')
            fputs("\\u003c", out);
        else
            putc_unlocked(text[i], out);
    }
    return 0;
}

bool lw_write_record(FILE *out, json_t *record)
{
    bool is_written =
        json_dump_callback(record, write_escaped, out,
                           JSON_COMPACT | JSON_REAL_PRECISION(precision_for(record))) == 0;
    fputc('\n', out);
    json_decref(record);
    return is_written;
}
