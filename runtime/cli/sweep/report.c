/* A dependence reads like a compiler's error, with a note for each further clue. */
#include "runtime/cli/sweep/report.h"

#include "runtime/core/report.h"
#include "runtime/support/json.h"

void lw_print_dependence(FILE *out, const struct lw_dependence *dependence)
{
    const struct lw_clue *first = dependence->clues.items;
    lw_print_at(out, first->code, first->site, dependence->kind, dependence->message);
    lw_print_detail(out, lw_sprintf("with %s: %s", dependence->options, dependence->what));
    if (first->remark)
        lw_print_detail(out, first->remark);
    for (const struct lw_clue *clue = first + 1; clue < first + dependence->clues.count; clue++)
        lw_print_at(out, clue->code, clue->site, NULL, clue->remark);
}

void lw_print_dependence_json(FILE *out, const char *kernel, const struct lw_dependence *dependence)
{
    const struct lw_clue *first = dependence->clues.items;
    const struct lw_site *site = &lw_bytecode_sites(first->code)[first->site];
    json_t *object =
        json_pack("{ss ss? so si ss ss so ss}", "kind", dependence->kind, "kernel", kernel, "file",
                  lw_text_json(lw_string(first->code, site->file)), "line", (int)site->line,
                  "severity", "error", "message", dependence->message, "difference",
                  lw_text_json(dependence->what), "options", dependence->options);
    lw_print_json(out, object, 0);
    fputc('\n', out);
}
