/* Finds variables by their scopes, and reads them from the machine's memory. */
#include "runtime/debugger/values/datum.h"

#include "runtime/views/moment.h"

#include <ctype.h>

const char *lw_number_name(struct lw_source_type type)
{
    static const char *const names[][4] = {{"char", "short", "int", "long"},
                                           {"uchar", "ushort", "uint", "ulong"},
                                           {"", "half", "float", "double"}};
    return names[type.kind - LW_SOURCE_SIGNED][__builtin_ctz(type.size)];
}

struct lw_source_type lw_plain_type(const struct lw_bytecode *code, uint32_t row)
{
    const struct lw_source_type *types = lw_bytecode_source_types(code);
    while (types[row].kind == LW_SOURCE_TYPEDEF)
        row = types[row].element;
    return types[row];
}

bool lw_is_signed_type(const struct lw_bytecode *code, struct lw_source_type type)
{
    if (type.kind == LW_SOURCE_ENUM)
        return lw_plain_type(code, type.element).kind != LW_SOURCE_UNSIGNED;
    return type.kind == LW_SOURCE_SIGNED;
}

int64_t lw_integer_of(const struct lw_bytecode *code, struct lw_source_type type, uint64_t bits)
{
    unsigned spare = lw_is_signed_type(code, type) ? 64 - 8 * type.size : 0;
    return (int64_t)(bits << spare) >> spare;
}

static bool is_declared(const struct lw_bytecode *code, const struct lw_source_symbol *symbol,
                        uint32_t line)
{
    return symbol->line <= line || symbol->kind != LW_NAMES_VARIABLE ||
           lw_is_program_symbol(code, symbol);
}

/* One scope of a shader may have several variables of a name. */
static bool is_superseded(const struct lw_bytecode *code, const struct lw_source_symbol *symbol,
                          uint32_t line)
{
    const struct lw_source_symbol *symbols = lw_bytecode_symbols(code);
    for (const struct lw_source_symbol *other = symbols; other < symbols + code->symbols.count;
         other++)
        if (other->scope == symbol->scope && other->name == symbol->name && other->line <= line &&
            (other->line == symbol->line ? other > symbol : other->line > symbol->line))
            return true;
    return false;
}

const struct lw_source_symbol *lw_next_symbol(struct lw_frame frame,
                                              const struct lw_source_symbol *after)
{
    const struct lw_bytecode *code = frame.replay->code;
    const struct lw_source_symbol *symbols = lw_bytecode_symbols(code);
    const struct lw_source_symbol *symbol = after ? after + 1 : symbols;
    const struct lw_site *site = &frame.replay->sites[frame.site];
    for (uint32_t scope = after ? after->scope : site->scope; scope;
         scope = lw_bytecode_scopes(code)[scope].parent, symbol = symbols)
        for (; symbol < symbols + code->symbols.count; symbol++)
            if (symbol->scope == scope && is_declared(code, symbol, site->line) &&
                !is_superseded(code, symbol, site->line))
                return symbol;
    return NULL;
}

bool lw_is_program_symbol(const struct lw_bytecode *code, const struct lw_source_symbol *symbol)
{
    return lw_bytecode_scopes(code)[symbol->scope].parent == 0;
}

void lw_fetch(struct lw_frame frame, unsigned lane, uint64_t address, size_t size,
              struct lw_bytes to)
{
    const struct lw_subgroup *subgroup = frame.subgroup;
    struct lw_spot spot = lw_event_peek(&subgroup->event, lane, address, size, to.values);
    if (!spot.name && size > 1) { /* some of it may be inside */
        size_t half = size / 2;
        lw_fetch(frame, lane, address, half, to);
        lw_fetch(frame, lane, address + half, size - half,
                 (struct lw_bytes){to.values + half, to.known + half});
        return;
    }
    for (size_t i = 0; i < size; i++) {
        to.known[i] = spot.name && (spot.space != LW_PRIVATE ||
                                    subgroup->writers[spot.private_offset + i] >> lane & 1);
        to.values[i] = to.known[i] ? to.values[i] : 0;
    }
}

struct lw_datum lw_load_datum(struct lw_frame frame, struct lw_datum datum)
{
    if (!datum.is_place)
        return datum;
    datum.is_place = false;
    if (datum.type.kind == LW_SOURCE_ARRAY) {
        datum.type =
            (struct lw_source_type){LW_SOURCE_POINTER, .size = sizeof(uint64_t),
                                    .element = datum.type.element, .stride = datum.type.stride};
        datum.row = 0;
        return datum;
    }
    if (!lw_is_scalar(datum.type) || datum.type.size > sizeof(uint64_t))
        lw_reject("only a scalar can be computed with; choose a component or a field");
    LW_EACH_BIT (lane, frame.subgroup->event.present & ~datum.unknown) {
        uint64_t bits = 0;
        bool known[sizeof bits];
        lw_fetch(frame, lane, datum.lanes[lane], datum.type.size,
                 (struct lw_bytes){(unsigned char *)&bits, known});
        datum.lanes[lane] = bits;
        datum.unknown |= (uint64_t)(memchr(known, false, datum.type.size) != NULL) << lane;
    }
    return datum;
}

struct lw_datum lw_retype(const struct lw_bytecode *code, struct lw_datum datum, uint32_t row)
{
    datum.type = lw_plain_type(code, row);
    datum.row = row;
    datum.is_place = true;
    return datum;
}

struct lw_datum lw_symbol_datum(struct lw_frame frame, const struct lw_source_symbol *symbol)
{
    struct lw_datum datum = {{LW_SOURCE_POINTER, .size = sizeof(uint64_t)},
                             .is_place = true,
                             .unknown = symbol->region ? 0 : UINT64_MAX};
    uint64_t address = lw_event_region_address(&frame.subgroup->event, symbol->region);
    for (unsigned lane = 0; lane < LW_MAX_WIDTH; lane++)
        datum.lanes[lane] = address;
    return lw_retype(frame.replay->code, symbol->is_indirect ? lw_load_datum(frame, datum) : datum,
                     symbol->type);
}

/* Also looks inside members that have no name. Adds to *offset. */
static const struct lw_source_member *find_member(const struct lw_bytecode *code,
                                                  struct lw_source_type type, const char *name,
                                                  uint64_t *offset)
{
    if (type.kind != LW_SOURCE_STRUCT && type.kind != LW_SOURCE_UNION &&
        type.kind != LW_SOURCE_ENUM)
        return NULL;
    for (uint32_t i = 0; i < type.count; i++) {
        const struct lw_source_member *member = &lw_bytecode_members(code)[type.members + i];
        const struct lw_source_member *found =
            !member->name ? find_member(code, lw_plain_type(code, member->type), name, offset)
            : strcmp(lw_string(code, member->name), name) == 0 ? member
                                                               : NULL;
        if (found) {
            *offset += member->value;
            return found;
        }
    }
    return NULL;
}

/* Returns a number past any vector's end if the name is not that of one component. */
static uint64_t component_named(const char *name)
{
    static const char letters[] = "xyzwrgba", digits[] = "0123456789abcdef";
    bool is_numbered = tolower((unsigned char)name[0]) == 's' && name[1] && !name[2];
    const char *found = is_numbered           ? strchr(digits, tolower((unsigned char)name[1]))
                        : name[0] && !name[1] ? strchr(letters, name[0])
                                              : NULL;
    return !found ? UINT64_MAX : (uint64_t)(is_numbered ? found - digits : (found - letters) % 4);
}

struct lw_datum lw_select_member(const struct lw_bytecode *code, struct lw_datum datum,
                                 const char *name)
{
    uint64_t offset = 0;
    uint32_t row = datum.type.element;
    if (datum.type.kind == LW_SOURCE_VECTOR) {
        if (component_named(name) >= datum.type.count)
            lw_reject("'%s' is not one component of a vector of %u", name, datum.type.count);
        offset = component_named(name) * datum.type.stride;
    } else {
        const struct lw_source_member *member = find_member(code, datum.type, name, &offset);
        if (!member || datum.type.kind == LW_SOURCE_ENUM)
            lw_reject("there is no field '%s'", name);
        row = member->type;
    }
    for (unsigned lane = 0; lane < LW_MAX_WIDTH; lane++)
        datum.lanes[lane] += offset;
    return lw_retype(code, datum, row);
}

struct lw_datum lw_named_datum(struct lw_frame frame, const char *name)
{
    const struct lw_bytecode *code = frame.replay->code;
    uint64_t value = 0;
    for (const struct lw_source_symbol *symbol = NULL; (symbol = lw_next_symbol(frame, symbol));)
        if (symbol->name && strcmp(lw_string(code, symbol->name), name) == 0)
            return lw_symbol_datum(frame, symbol);

    for (uint32_t row = 0; row < code->source_types.count; row++) {
        struct lw_datum datum = {lw_bytecode_source_types(code)[row], .row = row};
        if (datum.type.kind != LW_SOURCE_ENUM || !find_member(code, datum.type, name, &value))
            continue;
        for (unsigned lane = 0; lane < LW_MAX_WIDTH; lane++)
            datum.lanes[lane] = value & UINT64_MAX >> (64 - 8 * datum.type.size);
        return datum;
    }
    if (code->symbols.count == 0)
        lw_reject("the program does not describe its variables, as a binary that was built "
                  "outside the debugger does not");
    lw_reject("there is no variable '%s' in scope at line %u", name,
              frame.replay->sites[frame.site].line);
}
