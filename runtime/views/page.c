/* Nothing of the user's is written as HTML: it is all in records, which have no '<'. */
#include "runtime/views/page.h"

#include "runtime/core/report.h"

#define EMBED(name, path)                                                       \
    extern const char name[] __attribute__((visibility("hidden")));             \
    __asm__(".pushsection .rodata\n" #name ":\n.incbin \"" path "\"\n.byte 0\n" \
            ".popsection")

EMBED(lw_page_body, "runtime/views/page/body.html");
EMBED(lw_page_style, "runtime/views/page/style.css");
EMBED(lw_page_model, "runtime/views/page/model.js");
EMBED(lw_page_drawing, "runtime/views/page/drawing.js");
EMBED(lw_page_script, "runtime/views/page/page.js");

static bool is_first_of_file(const struct lw_site *sites, uint32_t index)
{
    for (uint32_t i = index; i-- > 1;)
        if (sites[i].file == sites[index].file)
            return false;
    return true;
}

static void add_record(struct lw_page *page, json_t *record)
{
    page->is_short |= !lw_write_record(page->out, record);
}

void lw_start_page(struct lw_page *page)
{
    fprintf(page->out,
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n<title>Lanewise</title>\n"
            "<style>\n%s</style>\n%s<script id=\"records\" type=\"application/x-ndjson\">\n",
            lw_page_style, lw_page_body);
    add_record(page, lw_launch_record(page->launch));

    const struct lw_bytecode *code = lw_program_code(page->launch->program);
    const struct lw_site *sites = lw_bytecode_sites(code);
    for (uint32_t i = 1; i < code->sites.count; i++)
        if (is_first_of_file(sites, i))
            add_record(page, json_pack("{ss so so}", "event", "source", "file",
                                       lw_text_json(lw_string(code, sites[i].file)), "text",
                                       lw_text_json(lw_string(code, sites[i].source))));
}

void lw_add_to_page(struct lw_page *page, const struct lw_moment *moment)
{
    if (++page->moments <= LW_MOST_PAGE_RECORDS)
        add_record(page, lw_moment_record(page->launch, moment));
}

void lw_finish_page(struct lw_page *page, const struct lw_profile *profile,
                    const struct lw_findings *findings)
{
    json_t *list = json_array();
    for (size_t i = 0; i < findings->count; i++)
        list = lw_with_item(list, lw_finding_json(page->launch, &findings->items[i]));
    uint64_t left_out =
        page->moments > LW_MOST_PAGE_RECORDS ? page->moments - LW_MOST_PAGE_RECORDS : 0;
    add_record(page, lw_profile_record(profile));
    add_record(page, json_pack("{ss so sI}", "event", "end", "findings", list, "left_out",
                               (json_int_t)left_out));
    fprintf(page->out, "</script>\n<script>\n%s%s%s</script>\n</html>\n", lw_page_model,
            lw_page_drawing, lw_page_script);
}
