/* Hiding an extension also hides those that need it. */
#include "runtime/core/extensions.h"

#include "runtime/support/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_CHAIN = 3 }; /* of needs; some go in a circle */

const struct lw_extension lw_extension_table[] = {
#define LW_EXTENSION(name, needs) {#name, #needs},
#include "runtime/core/extensions.def"
    {0},
};

static const struct lw_extension *find(const char *name, size_t length)
{
    for (const struct lw_extension *row = lw_extension_table; row->name; row++)
        if (lw_is_word(name, length, row->name))
            return row;
    return NULL;
}

/* Whether the list names this row; a NULL row stands for any name that is not in the table. */
static bool names(const char *list, const struct lw_extension *row)
{
    for (size_t length; *(list += strspn(list, ", ")); list += length) {
        length = strcspn(list, ", ");
        if (find(list, length) == row)
            return true;
    }
    return false;
}

bool lw_are_extensions(const char *list)
{
    return !names(list, NULL);
}

bool lw_is_feature(const struct lw_extension *extension)
{
    return extension->name[0] == '_';
}

/* Whether the list leaves out all of `needs`, and what those need in turn. */
static bool spares(const char *list, const char *needs, int depth)
{
    for (size_t length; depth > 0 && *(needs += strspn(needs, " ")); needs += length) {
        length = strcspn(needs, " ");
        const struct lw_extension *row = find(needs, length);
        if (!row || names(list, row) || !spares(list, row->needs, depth - 1))
            return false;
    }
    return true;
}

bool lw_has_extension(const struct lw_settings *settings, const char *name)
{
    return spares(settings->hidden_extensions, name, LONGEST_CHAIN);
}

char *lw_extension_names(const struct lw_settings *settings, bool with_features)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    for (const struct lw_extension *row = lw_extension_table; row->name; row++)
        if ((with_features || !lw_is_feature(row)) && lw_has_extension(settings, row->name))
            fprintf(out, "%s%s", ftell(out) > 0 ? " " : "", row->name);
    fclose(out);
    return text;
}
