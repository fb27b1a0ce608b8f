/* The forms of `expect`. A name before "=", "[" or "as" is a buffer's, even if it is "mask". */
#include "runtime/cli/expect/expectation.h"

#include <string.h>

static void read_line(struct lw_expectation *expectation, const struct lw_kernel_file *file)
{
    if (lw_take(&expectation->phrase.text, "at"))
        expectation->line = lw_need_line(&expectation->phrase.text, file);
    else if (expectation->phrase.is_on_code)
        expectation->line = expectation->phrase.line;
}

static void read_masks(struct lw_expectation *expectation, const struct lw_kernel_file *file)
{
    const char **text = &expectation->phrase.text;
    expectation->kind = LW_EXPECT_MASKS;
    read_line(expectation, file);
    if (!expectation->line)
        lw_reject_token(*text, "'at' and a line's number or label");
    if (lw_take(text, "in")) {
        if (lw_take(text, "group"))
            for (unsigned d = 0; d < 3 && (d == 0 || lw_take(text, ",")); d++)
                expectation->group[d] = lw_need_count(text, "a group's id");
        if (lw_take(text, "subgroup"))
            expectation->subgroup = lw_need_count(text, "a subgroup's id");
    }
    lw_need(text, "=");
}

static enum lw_finding_kind finding_named(const char *name)
{
    const char *names = "";
    for (unsigned kind = 0; kind < LW_FINDING_KINDS; kind++) {
        if (strcmp(name, lw_finding_kinds[kind].name) == 0)
            return kind;
        names = lw_sprintf("%s, %s", names, lw_finding_kinds[kind].name);
    }
    lw_reject("cannot expect '%s'; there are NAME = VALUES, masks, output, no findings, note, "
              "build-error%s",
              name, names);
}

static struct lw_expectation read_expectation(const struct lw_kernel_file *file,
                                              struct lw_phrase phrase)
{
    struct lw_expectation expectation = {.kind = LW_EXPECT_VALUES, .phrase = phrase, .words = ""};
    const char *word = lw_take_word(&phrase.text, "-.:"), *rest = phrase.text;
    bool is_masks = strcmp(word, "masks") == 0;
    if (!(is_masks && phrase.is_on_code) &&
        (lw_take(&rest, "=") || lw_take(&rest, "[") || lw_take(&rest, "as")))
        return expectation;

    const char **text = &expectation.phrase.text;
    *text = phrase.text;
    if (is_masks) {
        read_masks(&expectation, file);
        return expectation;
    }
    if (strcmp(word, "no") == 0) {
        expectation.kind = LW_EXPECT_NO_FINDINGS;
        lw_need(text, "findings");
    } else if (strcmp(word, "output") == 0) {
        expectation.kind = LW_EXPECT_OUTPUT;
        if (!(expectation.words = lw_take_quoted(text)))
            lw_reject_token(*text, "a line in quotation marks");
    } else {
        expectation.kind = strcmp(word, "build-error") == 0 ? LW_EXPECT_BUILD_ERROR
                           : strcmp(word, "note") == 0      ? LW_EXPECT_NOTE
                                                            : LW_EXPECT_FINDING;
        if (expectation.kind == LW_EXPECT_FINDING)
            expectation.finding = finding_named(word);
        read_line(&expectation, file);
        const char *words = lw_take_quoted(text);
        expectation.words = words ? words : "";
    }
    lw_need_end(text);
    return expectation;
}

lw_expectations lw_read_expectations(const struct lw_kernel_file *file,
                                     const struct lw_description *description)
{
    lw_expectations expectations = {0};
    for (size_t i = 0; i < description->expectations.count; i++) {
        lw_blame(lw_origin(&description->expectations.items[i]));
        LW_APPEND(expectations, read_expectation(file, description->expectations.items[i]));
    }
    return expectations;
}

bool lw_expects(lw_expectations expectations, unsigned kind)
{
    for (size_t i = 0; i < expectations.count; i++)
        if (expectations.items[i].kind == kind)
            return true;
    return false;
}
