/* A line of the source starts with its number; all else is indented under it. */
#include "runtime/views/text.h"

#include "runtime/core/diagnostic.h"
#include "runtime/views/words.h"

#include <inttypes.h>

#define INDENT "       "
enum { TABLE_COLUMNS = 96 }; /* for the values of an operation */

static void print_sizes(FILE *out, const char *title, const uint64_t *sizes, unsigned count)
{
    for (unsigned d = 0; d < count; d++)
        fprintf(out, "%s%" PRIu64, d ? "," : title, sizes[d]);
}

void lw_start_text_trace(const struct lw_text_trace *trace)
{
    const struct lw_launch *launch = trace->launch;
    fprintf(trace->out, "kernel %s",
            lw_string(lw_program_code(launch->program), launch->kernel->name));
    print_sizes(trace->out, ", global ", launch->global_size, launch->dimensions);
    print_sizes(trace->out, ", local ", launch->local_size, launch->dimensions);
    fprintf(trace->out, ", width %u\n", launch->width);
}

static void follow_subgroup(struct lw_text_trace *trace, const struct lw_event *event)
{
    if (trace->subgroup.has_group &&
        lw_is_in_focus(&trace->subgroup, event->group, event->subgroup))
        return;
    trace->subgroup = (struct lw_focus){true, {0}, true, event->subgroup};
    memcpy(trace->subgroup.group, event->group, sizeof trace->subgroup.group);
    trace->line = NULL;
    print_sizes(trace->out, "group ", event->group, trace->launch->dimensions);
    fprintf(trace->out, ", subgroup %u\n", event->subgroup);
}

static const char *text_of(struct lw_text_trace *trace, const struct lw_site *site)
{
    struct lw_known_line *known = &trace->known[site->line % LW_KNOWN_LINES];
    if (!known->site || known->site->line != site->line || known->site->source != site->source)
        *known = (struct lw_known_line){
            site, lw_source_line(lw_program_code(trace->launch->program), site)};
    return known->text;
}

void lw_print_masked_line(FILE *out, const struct lw_event *event, unsigned width, uint32_t line,
                          const char *text)
{
    fprintf(out, "%5u  %s ", line, lw_hexadecimal(event->mask, width).text);
    lw_print_lane_picture(out, event->mask, event->present, width);
    fputs("  ", out);
    lw_print_source_line(out, text);
    fputc('\n', out);
}

static void print_line(struct lw_text_trace *trace, const struct lw_moment *moment)
{
    const struct lw_bytecode *code = lw_program_code(trace->launch->program);
    const struct lw_site *site = moment->site, *last = trace->line;
    if (!last || last->file != site->file || last->caller != site->caller) {
        fprintf(trace->out, INDENT "in %s", lw_string(code, site->function));
        if (!last || last->file != site->file)
            fprintf(trace->out, " (%s)", lw_string(code, site->file));
        if (site->caller)
            fprintf(trace->out, ", called at line %u", lw_bytecode_sites(code)[site->caller].line);
        fputc('\n', trace->out);
    }
    trace->line = site;

    lw_print_masked_line(trace->out, moment->event, trace->launch->width, site->line,
                         text_of(trace, site));
}

static void print_parties(const struct lw_text_trace *trace, const struct lw_moment *moment)
{
    const struct lw_site *sites = lw_bytecode_sites(lw_program_code(trace->launch->program));
    fputs(moment->kind == LW_AT_SPLIT ? INDENT "split: " : INDENT "rejoin: ", trace->out);
    for (size_t i = 0; i < moment->party_count; i++) {
        const struct lw_party *party = &moment->parties[i];
        fprintf(trace->out, "%s%s",
                i == 0               ? ""
                : party->destination ? ", "
                                     : " + ",
                lw_hexadecimal(party->lanes, trace->launch->width).text);
        if (party->destination && party->destination->opcode == LW_OP_exit)
            fputs(" to the end", trace->out);
        else if (party->destination)
            fprintf(trace->out, " to line %u", sites[party->destination->site].line);
    }
    fputc('\n', trace->out);
}

static bool is_uniform(const struct lw_row *row, uint64_t lanes)
{
    bool is_same = true;
    LW_EACH_BIT (lane, lanes)
        is_same &= row->values[lane] == row->values[__builtin_ctzll(lanes)];
    return is_same;
}

/* The rows that differ between lanes, in some lanes. */
static void print_table(const struct lw_text_trace *trace, const struct lw_moment *moment,
                        uint64_t lanes, int cell)
{
    fputs(INDENT "  lane  ", trace->out);
    LW_EACH_BIT (lane, lanes)
        fprintf(trace->out, " %*u", cell, lane);
    for (const struct lw_row *row = moment->rows; row < moment->rows + moment->row_count; row++) {
        if (is_uniform(row, moment->event->mask))
            continue;
        fprintf(trace->out, "\n" INDENT "  %-6s", lw_row_name(row).text);
        LW_EACH_BIT (lane, lanes)
            fprintf(trace->out, " %*s", cell, lw_row_value(row, lane, trace->launch->width).text);
    }
    fputc('\n', trace->out);
}

/* What is the same in all lanes is said once, beside the name. */
static void print_operation(const struct lw_text_trace *trace, const struct lw_moment *moment)
{
    uint64_t mask = moment->event->mask;
    unsigned width = trace->launch->width;
    int cell = 0;
    const char *separator = ": ";
    fprintf(trace->out, INDENT "%s", moment->name);
    for (const struct lw_row *row = moment->rows; row < moment->rows + moment->row_count; row++) {
        if (!is_uniform(row, mask)) {
            LW_EACH_BIT (lane, mask) {
                int length = (int)strlen(lw_row_value(row, lane, width).text);
                cell = length > cell ? length : cell > 2 ? cell : 2;
            }
        } else if (row->shown.role != LW_SHOWS_CLUSTER) {
            fprintf(trace->out, "%s%s = %s", separator, lw_row_name(row).text,
                    lw_row_value(row, __builtin_ctzll(mask), width).text);
            separator = ", ";
        }
    }
    fputc('\n', trace->out);

    int columns = LW_MAX_WIDTH;
    while (columns * (cell + 1) > TABLE_COLUMNS)
        columns /= 2;
    while (cell > 0 && mask) {
        uint64_t all = mask;
        for (int i = 0; i < columns; i++)
            mask &= mask - 1;
        print_table(trace, moment, all & ~mask, cell);
    }
}

void lw_write_text_moment(struct lw_text_trace *trace, const struct lw_moment *moment)
{
    follow_subgroup(trace, moment->event);
    switch (moment->kind) {
    case LW_AT_LINE:
        print_line(trace, moment);
        break;
    case LW_AT_SPLIT:
    case LW_AT_REJOIN:
        print_parties(trace, moment);
        break;
    case LW_AT_ITERATION:
        fprintf(trace->out, INDENT "iteration %" PRIu64 "\n", moment->iteration);
        break;
    case LW_AT_BARRIER_CALL:
        fprintf(trace->out, INDENT "%s barrier\n", moment->name);
        break;
    case LW_AT_OPERATION:
        print_operation(trace, moment);
        break;
    case LW_AT_FINDING:
        fprintf(trace->out, INDENT "finding: %s at line %u, lanes %s\n", moment->name,
                moment->site->line, lw_hexadecimal(moment->event->mask, trace->launch->width).text);
        break;
    case LW_AT_ACCESS:
        break;
    }
}
