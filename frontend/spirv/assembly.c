/* Assembly text. SPIRV-Tools assembles it and forgets where each instruction stood and what its
 * result was called, so the text is also read here, as bare tokens. */
#include "frontend/spirv/binary.h"

#include <ctype.h>
#include <string.h>

#define SPACES " \t\r\n"

struct origin {
    unsigned line;
    const char *label;
};

typedef LW_VECTOR(struct origin) origins;

static char *token_end(char *text)
{
    if (*text == ';')
        return strchrnul(text, '\n');
    for (bool is_quoted = false; *text && (is_quoted || !strchr(SPACES ";", *text)); text++) {
        is_quoted ^= *text == '"';
        text += text[0] == '\\' && text[1];
    }
    return text;
}

/* An assembler that lacks the name of a word takes its number, after a '!'. */
static void spell_as_number(char *token, size_t length, const char *name, unsigned number)
{
    if (length == strlen(name) && strncmp(token, name, length) == 0)
        memcpy(token, lw_format("!%-*u", (int)length, number), length);
}

static origins find_origins(char *text)
{
    origins found = {0};
    const char *name = NULL, *label = NULL;
    unsigned line = 1;
    for (char *end; *text; text = end) {
        end = strchr(SPACES, *text) ? text + 1 : token_end(text);
        if (*text == '%') {
            name = isdigit((unsigned char)text[1]) ? NULL : lw_copy_text(text + 1, end - text - 1);
        } else if (*text == '=') {
            label = name;
        } else if (strncmp(text, "Op", 2) == 0 && isupper((unsigned char)text[2])) {
            LW_PUSH(found, {line, label});
            label = NULL;
        }
        spell_as_number(text, end - text, "MaximallyReconvergesKHR", LW_MAXIMALLY_RECONVERGES);
        for (; text < end; text++)
            line += *text == '\n';
    }
    return found;
}

struct lw_spirv lw_assemble_spirv(struct lw_shader *shader, const char *text)
{
    char *copy = lw_copy_text(text, strlen(text));
    origins found = find_origins(copy);
    size_t count;
    const uint32_t *words = lw_run_assembler(shader, copy, &count);
    struct lw_spirv module = lw_split_spirv(shader, words, count);
    module.is_text = true;
    for (uint32_t i = 0; i < module.ops.count && i < found.count; i++) {
        module.ops.items[i].place.line = found.items[i].line;
        module.ops.items[i].label = found.items[i].label;
    }
    lw_check_spirv(shader, &module, words);
    return module;
}
