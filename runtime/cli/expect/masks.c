/* A visit starts when the subgroup comes to the line from another. Branches within the line, and
 * the functions that it calls, belong to the same visit. */
#include "runtime/cli/expect/masks.h"

#include "runtime/cli/data/values.h"
#include "runtime/core/diagnostic.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_SHOWN = 8 };

struct lw_mask_check {
    struct lw_observer observer;
    const struct lw_observer *next;
    const struct lw_expectation *expectation;
    const struct lw_bytecode *code;
    unsigned width;
    struct lw_array expected;
    bool *is_free;

    bool is_seen;    /* the subgroup exists */
    uint32_t caller; /* of the visit under way */
    bool is_visiting;
    size_t visits;
    uint64_t *masks; /* of as many visits as are expected, and MOST_SHOWN more */
};

static bool is_the_line(const struct lw_mask_check *check, const struct lw_site *site)
{
    return site->line == check->expectation->line &&
           lw_is_same_path(lw_string(check->code, site->file), check->expectation->phrase.file);
}

static void note_line(struct lw_mask_check *check, const struct lw_event *event)
{
    const struct lw_site *sites = lw_bytecode_sites(check->code);
    const struct lw_site *site = &sites[event->instruction->site];
    while (site != sites && !is_the_line(check, site))
        site = &sites[site->caller];

    bool is_there = site != sites;
    if (is_there && !(check->is_visiting && check->caller == site->caller) &&
        check->visits++ < check->expected.count + MOST_SHOWN)
        check->masks[check->visits - 1] = event->mask;
    check->is_visiting = is_there;
    check->caller = site->caller;
}

static void observe(void *context, const struct lw_event *event)
{
    struct lw_mask_check *check = context;
    const struct lw_expectation *expectation = check->expectation;
    if (event->instruction->opcode == LW_OP_line && event->subgroup == expectation->subgroup &&
        memcmp(event->group, expectation->group, sizeof expectation->group) == 0) {
        check->is_seen = true;
        note_line(check, event);
    }
    if (check->next)
        check->next->observe(check->next->context, event);
}

struct lw_mask_check *lw_expect_masks(struct lw_job *job, const struct lw_expectation *expectation)
{
    struct lw_mask_check *check = lw_new(sizeof *check);
    *check = (struct lw_mask_check){
        .observer = {.observe = observe, .context = check},
        .next = job->launch.observer,
        .expectation = expectation,
        .code = lw_program_code(job->launch.program),
        .width = job->launch.width,
    };
    const char *text = expectation->phrase.text;
    if (!lw_take(&text, "none")) {
        const struct lw_layout *layout = lw_layout_named("ulong");
        const struct lw_values *values = lw_need_values(&text, expectation->phrase.file);
        check->expected = lw_new_array(layout, lw_element_count(values, layout));
        check->is_free = lw_new(check->expected.count);
        lw_fill(&check->expected, values, check->is_free);
    }
    lw_need_end(&text);
    check->masks = lw_new((check->expected.count + MOST_SHOWN) * sizeof *check->masks);
    job->launch.observer = &check->observer;
    return check;
}

static void show_mask(FILE *out, const struct lw_mask_check *check, const char *title,
                      const uint64_t *mask)
{
    fprintf(out, "    %-9s", title);
    if (!mask) {
        fputs("no such visit\n", out);
        return;
    }
    fprintf(out, "%s ", lw_hexadecimal(*mask, check->width).text);
    lw_print_lane_picture(out, *mask, UINT64_MAX, check->width);
    fputc('\n', out);
}

bool lw_check_masks(const struct lw_mask_check *check, FILE *out)
{
    const char *origin = lw_origin(&check->expectation->phrase);
    if (!check->is_seen) {
        fprintf(out, "%s: the launch ran no such subgroup\n", origin);
        return false;
    }
    const uint64_t *expected = (const uint64_t *)check->expected.bytes;
    size_t count = check->expected.count, wrong = 0;
    for (size_t i = 0; (i < count || i < check->visits) && wrong < MOST_SHOWN; i++) {
        if (i < count && i < check->visits && (check->is_free[i] || check->masks[i] == expected[i]))
            continue;
        if (wrong++ == 0)
            fprintf(out, "%s: the masks at line %u differ%s\n", origin, check->expectation->line,
                    check->visits == count
                        ? ""
                        : lw_sprintf(", in %zu visit%s with %zu expected", check->visits,
                                     lw_plural(check->visits), count));
        fprintf(out, "  visit %zu\n", i + 1);
        show_mask(out, check, "is", i < check->visits ? &check->masks[i] : NULL);
        show_mask(out, check, "expected", i < count ? &expected[i] : NULL);
    }
    return wrong == 0;
}
