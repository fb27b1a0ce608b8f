/* Collects a program's tables, and packs them as bytecode. */
#include "frontend/support/unit.h"

#include <stdarg.h>
#include <string.h>

struct lw_unit *lw_unit_create(FILE *log)
{
    struct lw_unit *unit = LW_NEW(struct lw_unit, 1);
    unit->log = log;
    lw_intern(unit, "");
    lw_add_site(unit, (struct lw_site){0});
    return unit;
}

uint32_t lw_intern(struct lw_unit *unit, const char *text)
{
    size_t size = strlen(text) + 1;
    uint64_t hash = lw_hash_text(text);
    uint32_t *offset = lw_map_find(&unit->interned, hash);
    if (offset && strcmp(unit->strings.items + *offset, text) == 0)
        return *offset;

    offset = LW_NEW(uint32_t, 1);
    *offset = unit->strings.count;
    lw_map_set(&unit->interned, hash, offset);
    LW_RESERVE(unit->strings, size);
    memcpy(unit->strings.items + *offset, text, size);
    unit->strings.count += size;
    return *offset;
}

uint32_t lw_add_site(struct lw_unit *unit, struct lw_site site)
{
    LW_PUSH(unit->sites, site);
    return unit->sites.count - 1;
}

static void print_place(const struct lw_unit *unit, const struct lw_site *site)
{
    if (site->line)
        fprintf(unit->log, "%s:%u:%u: ", unit->strings.items + site->file, site->line,
                site->column ? site->column : 1);
}

void lw_fail(struct lw_unit *unit, uint32_t site, const char *format, ...)
{
    const struct lw_site *place = &unit->sites.items[site];
    print_place(unit, place);
    fputs("error: ", unit->log);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(unit->log, format, arguments);
    va_end(arguments);
    fputc('\n', unit->log);

    enum { MOST_NOTES = 16 };
    for (int notes = 0; place->caller && notes < MOST_NOTES;
         notes++, place = &unit->sites.items[place->caller]) {
        print_place(unit, &unit->sites.items[place->caller]);
        fprintf(unit->log, "note: in this call of '%s'\n", unit->strings.items + place->function);
    }
    longjmp(unit->failure, 1);
}

struct lw_bytecode *lw_unit_pack(const struct lw_unit *unit, size_t *size)
{
    struct lw_bytecode header = {.program_variables = unit->program_variables};
    *size = sizeof header;
#define PLACE_TABLE(name, type)                               \
    header.name = (struct lw_range){*size, unit->name.count}; \
    *size += (unit->name.count * sizeof(type) + 7) / 8 * 8;
    LW_TABLES(PLACE_TABLE)

    struct lw_bytecode *code = lw_allocate(*size);
    *code = header;
#define COPY_TABLE(name, type) \
    if (unit->name.count)      \
        memcpy((char *)code + header.name.first, unit->name.items, unit->name.count * sizeof(type));
    LW_TABLES(COPY_TABLE)
    return code;
}
