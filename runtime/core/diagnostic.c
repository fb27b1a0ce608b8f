/* Source text is the user's, so its control characters never reach the terminal. */
#include "runtime/core/diagnostic.h"

#include "runtime/support/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDEST_QUOTE = 160, LANES_IN_A_WORD = 8 };

enum style { PLAIN, BOLD, WARNING, ERROR, NOTE, MARK };

const char *const lw_severity_names[] = {"warning", "error", "fatal"};

static void set_style(FILE *out, enum style style)
{
    static const char *const codes[] = {"0", "0;1", "1;35", "1;31", "1;36", "1;32"};
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    if (!(refusal && *refusal) && terminal && strcmp(terminal, "dumb") != 0 && isatty(fileno(out)))
        fprintf(out, "\033[%sm", codes[style]);
}

static void print_text(FILE *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length && text[i]; i++)
        fputc(text[i] == '\t' ? ' ' : (unsigned char)text[i] < ' ' ? '?' : text[i], out);
}

static void print_place(FILE *out, const struct lw_bytecode *code, const struct lw_site *site)
{
    print_text(out, lw_string(code, site->file), SIZE_MAX);
    fprintf(out, ":%u", site->line);
    if (site->column)
        fprintf(out, ":%u", site->column);
}

const char *lw_source_line(const struct lw_bytecode *code, const struct lw_site *site)
{
    const char *text = lw_string(code, site->source);
    for (uint32_t line = site->line; line > 1 && *text; line--) {
        text += strcspn(text, "\r\n");
        text += text[0] == '\r' && text[1] == '\n' ? 2 : *text != '\0';
    }
    return text;
}

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

void lw_print_source_line(FILE *out, const char *line)
{
    line += strspn(line, " \t");
    size_t length = 0;
    while (!strchr("\r\n", line[length]) &&
           (length < WIDEST_QUOTE || continues_character(line[length])))
        length++;
    print_text(out, line, length);
    if (!strchr("\r\n", line[length]))
        fputs("...", out);
}

/* Of a long line, such as that of a program joined from strings, the part around the column. */
void lw_quote_site(FILE *out, const struct lw_bytecode *code, const struct lw_site *site)
{
    const char *line = lw_source_line(code, site);
    size_t length = strcspn(line, "\r\n"), at = site->column ? site->column - 1 : 0;
    if (site->line == 0 || at >= length)
        return;
    size_t first = length > WIDEST_QUOTE && at > WIDEST_QUOTE / 2 ? at - WIDEST_QUOTE / 2 : 0;
    size_t end = length - first > WIDEST_QUOTE ? first + WIDEST_QUOTE : length;
    while (first < at && continues_character(line[first]))
        first++;
    while (continues_character(line[end]))
        end++;
    fprintf(out, "%5u | %s", site->line, first ? "..." : "");
    print_text(out, line + first, end - first);
    fprintf(out, "%s\n      | %s", end < length ? "..." : "", first ? "   " : "");
    for (size_t i = first; i < at; i++)
        if (!continues_character(line[i]))
            fputc(' ', out);
    set_style(out, MARK);
    fputc('^', out);
    set_style(out, PLAIN);
    fputc('\n', out);
}

static void print_calls(FILE *out, const struct lw_bytecode *code, const struct lw_site *site)
{
    for (const struct lw_site *sites = lw_bytecode_sites(code); site->caller;
         site = &sites[site->caller]) {
        fprintf(out, "  in %s, called at ", lw_string(code, site->function));
        print_place(out, code, &sites[site->caller]);
        fputc('\n', out);
    }
}

static void print_verdict(FILE *out, const struct lw_finding_info *info, const char *message)
{
    set_style(out, info->severity == LW_WARNING ? WARNING : ERROR);
    fprintf(out, "%s: ", lw_severity_names[info->severity]);
    set_style(out, BOLD);
    print_text(out, message, SIZE_MAX);
    set_style(out, PLAIN);
    fprintf(out, " [%s]\n", info->name);
}

void lw_print_headline(FILE *out, enum lw_finding_kind kind, const char *message)
{
    flockfile(out);
    fputs("lanewise: ", out);
    print_verdict(out, &lw_finding_kinds[kind], message);
    funlockfile(out);
}

struct lw_word lw_hexadecimal(uint64_t mask, unsigned width)
{
    struct lw_word word;
    snprintf(word.text, sizeof word.text, "0x%0*" PRIx64, (int)width / 4, mask);
    return word;
}

void lw_print_lane_picture(FILE *out, uint64_t mask, uint64_t present, unsigned width)
{
    char picture[LW_MAX_WIDTH + LW_MAX_WIDTH / LANES_IN_A_WORD], *end = picture;
    for (unsigned lane = 0; lane < width; lane++) {
        if (lane % LANES_IN_A_WORD == 0)
            *end++ = ' ';
        *end++ = "_.#"[mask >> lane & 1 ? 2 : present >> lane & 1];
    }
    fwrite(picture, 1, end - picture, out);
}

static void print_lanes(FILE *out, const struct lw_finding *finding)
{
    fputs("  lanes", out);
    lw_print_lane_picture(out, finding->lanes, UINT64_MAX, finding->width);
    fprintf(out, "  %s\n", lw_hexadecimal(finding->lanes, finding->width).text);
}

static void print_note(FILE *out, const struct lw_bytecode *code, const struct lw_site *own,
                       uint32_t at, const char *message)
{
    const struct lw_site *site = at || !own ? &lw_bytecode_sites(code)[at] : own;
    set_style(out, BOLD);
    print_place(out, code, site);
    fputs(": ", out);
    set_style(out, NOTE);
    fputs("note: ", out);
    set_style(out, PLAIN);
    print_text(out, message, SIZE_MAX);
    fputc('\n', out);
    if (site != own) {
        lw_quote_site(out, code, site);
        print_calls(out, code, site);
    }
}

static void print_fault(FILE *out, const struct lw_bytecode *code, const struct lw_site *site,
                        const struct lw_finding_info *info, const char *message)
{
    set_style(out, BOLD);
    print_place(out, code, site);
    fputs(": ", out);
    print_verdict(out, info, message);
    lw_quote_site(out, code, site);
    print_calls(out, code, site);
}

void lw_print_at(FILE *out, const struct lw_bytecode *code, uint32_t site, const char *kind,
                 const char *message)
{
    if (kind)
        print_fault(out, code, &lw_bytecode_sites(code)[site],
                    &(struct lw_finding_info){.name = kind, .severity = LW_ERROR}, message);
    else
        print_note(out, code, NULL, site, message);
}

void lw_print_detail(FILE *out, const char *text)
{
    fputs("  ", out);
    print_text(out, text, SIZE_MAX);
    fputc('\n', out);
}

void lw_print_finding(FILE *out, const struct lw_launch *launch, const struct lw_finding *finding)
{
    const struct lw_bytecode *code = lw_program_code(launch->program);
    const struct lw_site *site = &lw_bytecode_sites(code)[finding->site];
    flockfile(out);
    print_fault(out, code, site, &lw_finding_kinds[finding->kind], finding->message);
    fprintf(out,
            "  in kernel %s, group (%" PRIu64 ", %" PRIu64 ", %" PRIu64 "), subgroup %u; %" PRIu64
            " time%s in the launch\n",
            lw_string(code, launch->kernel->name), finding->group[0], finding->group[1],
            finding->group[2], finding->subgroup, finding->count, lw_plural(finding->count));
    print_lanes(out, finding);
    for (size_t i = 0; i < finding->note_count; i++)
        print_note(out, code, site, finding->notes[i].site, finding->notes[i].message);
    funlockfile(out);
}
