/* Finds a built-in by name, and runs its expansion. */
#include "frontend/builtins/builtins.h"

#include <string.h>

enum { MAX_ARGUMENTS = 4 }; /* of a component expansion */

bool lw_consume(const char **text, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0)
        return false;
    *text += length;
    return true;
}

static const struct lw_builtin *find(struct lw_call *call)
{
#define LIST_FAMILY(family) lw_##family##_builtins,
    static const struct lw_builtin *const families[] = {LW_BUILTIN_FAMILIES(LIST_FAMILY)};
    const struct lw_builtin *best = NULL;
    for (size_t i = 0; i < LW_COUNT(families); i++) {
        for (const struct lw_builtin *row = families[i]; row->name; row++) {
            const char *pattern = row->name, *rest = call->name;
            while (*pattern && *pattern == *rest)
                pattern++, rest++;
            if (*pattern == '*' ? best && rest <= call->suffix : *pattern != *rest)
                continue;
            best = row;
            call->suffix = rest;
            if (*pattern != '*')
                return row;
        }
    }
    return best;
}

static void expand_components(struct lw_call *call, lw_component_expansion *expand)
{
    for (unsigned i = 0; i < call->result.count; i++) {
        lw_node *operands[MAX_ARGUMENTS] = {0};
        for (unsigned n = 0; n < call->count && n < MAX_ARGUMENTS; n++)
            operands[n] = lw_unpacked(call, n, i);
        call->result.parts[i].value = lw_pack(
            call->builder, expand(call, call->arguments[0].type, operands), call->result_type);
    }
}

/* Every built-in that depends on how work-items are grouped says so in its name. */
static bool sees_groups(const char *name)
{
    return strstr(name, "group") || strstr(name, "local") || strstr(name, "barrier");
}

bool lw_expand_builtin(struct lw_call *call)
{
    const struct lw_builtin *builtin = find(call);
    if (!builtin)
        return false;
    if (sees_groups(call->name))
        call->builder->function->kernel->flags |= LW_KERNEL_SEES_GROUPS;
    call->variant = builtin->variant;
    for (unsigned n = 0; builtin->is_signed && n < call->count; n++)
        if (call->arguments[n].type.kind == LW_UNSIGNED)
            call->arguments[n].type.kind = LW_SIGNED;
    if (builtin->whole)
        return builtin->whole(call);
    expand_components(call, builtin->each);
    return true;
}

lw_node *lw_expand_opcode(const struct lw_call *call, struct lw_scalar type,
                          lw_node *const *operands)
{
    (void)type;
    return lw_emit_plain(call->builder, call->variant, operands);
}

bool lw_return(struct lw_call *call, lw_node *value)
{
    struct lw_scalar type = value->type == LW_BOOL
                                ? (struct lw_scalar){LW_BOOLEAN, 1}
                                : (struct lw_scalar){LW_UNSIGNED, value->type == LW_64 ? 64 : 32};
    call->result.parts->value = lw_convert(call->builder, value, type, call->result_type);
    return true;
}
