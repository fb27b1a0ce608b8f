/* A pointer is shown by its allocation and its offset in bytes, which are the same in every run. */
#include "runtime/debugger/values/format.h"

#include "runtime/support/text.h"
#include "runtime/views/words.h"

#include <inttypes.h>

enum { MOST_SCALARS = 256, FURTHEST_OVERRUN = 1024, LINE_COLUMNS = 88, MOST_CELLS_IN_ROW = 16 };

struct formatter {
    struct lw_frame frame;
    FILE *out;
    char style;
    unsigned scalars; /* so far */
    /* Where the value is: in these bytes, or if there are none, at the lane's address. */
    struct lw_bytes bytes;
    unsigned lane;
    uint64_t address;
};

/* One that has run a little past the end of its allocation is still shown by that. */
static void format_pointer(const struct formatter *formatter, uint64_t address)
{
    const struct lw_event *event = &formatter->frame.subgroup->event;
    for (uint64_t past = 0; past < FURTHEST_OVERRUN && past < address; past++) {
        struct lw_spot spot = lw_event_peek(event, 0, address - past, 1, NULL);
        if (spot.name) {
            fprintf(formatter->out, "<%s%s%.0" PRIu64 ">", spot.name, spot.offset + past ? "+" : "",
                    spot.offset + past);
            return;
        }
    }
    fprintf(formatter->out, "0x%" PRIx64, address);
}

static const char *enumerator(const struct lw_bytecode *code, struct lw_source_type type,
                              uint64_t bits)
{
    for (uint32_t i = 0; type.kind == LW_SOURCE_ENUM && i < type.count; i++) {
        const struct lw_source_member *member = &lw_bytecode_members(code)[type.members + i];
        if ((member->value ^ bits) << (64 - 8 * type.size) == 0)
            return lw_string(code, member->name);
    }
    return type.kind != LW_SOURCE_BOOL ? NULL : bits ? "true" : "false";
}

static void format_scalar(const struct formatter *formatter, struct lw_source_type type,
                          uint64_t bits)
{
    const struct lw_bytecode *code = formatter->frame.replay->code;
    char style = formatter->style;
    if (style == 'x') {
        fprintf(formatter->out, "0x%0*" PRIx64, 2 * (int)type.size, bits);
    } else if (style == 't') {
        for (int bit = 63 - __builtin_clzll(bits | 1); bit >= 0; bit--)
            fputc(bits >> bit & 1 ? '1' : '0', formatter->out);
    } else if (!style && type.kind == LW_SOURCE_POINTER) {
        format_pointer(formatter, bits);
    } else if (!style && enumerator(code, type, bits)) {
        fputs(enumerator(code, type, bits), formatter->out);
    } else {
        bool is_signed = style ? style == 'd' : lw_is_signed_type(code, type);
        struct lw_row row = {{.notation = type.kind == LW_SOURCE_REAL ? LW_AS_REAL
                                          : is_signed                 ? LW_AS_SIGNED
                                                                      : LW_AS_UNSIGNED,
                              .bits = 8 * type.size},
                             {bits}};
        fputs(lw_row_value(&row, 0, 0).text, formatter->out);
    }
}

static void format_stored_scalar(const struct formatter *formatter, struct lw_source_type type,
                                 uint64_t offset)
{
    uint64_t bits = 0;
    bool known[sizeof bits];
    if (formatter->bytes.values) {
        memcpy(&bits, formatter->bytes.values + offset, type.size);
        memcpy(known, formatter->bytes.known + offset, type.size);
    } else {
        lw_fetch(formatter->frame, formatter->lane, formatter->address + offset, type.size,
                 (struct lw_bytes){(unsigned char *)&bits, known});
    }
    if (memchr(known, false, type.size))
        fputc('?', formatter->out);
    else
        format_scalar(formatter, type, bits);
}

static void format_part(struct formatter *formatter, struct lw_source_type type, uint64_t offset)
{
    const struct lw_bytecode *code = formatter->frame.replay->code;
    if (type.kind == LW_SOURCE_OPAQUE || type.size == 0) {
        fputs(type.kind == LW_SOURCE_ARRAY ? "{...}" : "<opaque>", formatter->out);
        return;
    }
    if (lw_is_scalar(type)) {
        formatter->scalars++;
        format_stored_scalar(formatter, type, offset);
        return;
    }
    fputc('{', formatter->out);
    for (uint32_t i = 0; i < type.count; i++) {
        fputs(i ? ", " : "", formatter->out);
        if (formatter->scalars >= MOST_SCALARS) {
            fputs("...", formatter->out);
            break;
        }
        struct lw_source_member member = {0, type.element, (int64_t)i * type.stride};
        if (type.kind == LW_SOURCE_STRUCT || type.kind == LW_SOURCE_UNION)
            member = lw_bytecode_members(code)[type.members + i];
        if (member.name)
            fprintf(formatter->out, "%s = ", lw_string(code, member.name));
        format_part(formatter, lw_plain_type(code, member.type), offset + member.value);
    }
    fputc('}', formatter->out);
}

static const char *format_whole(struct formatter formatter, struct lw_source_type type)
{
    struct lw_note *note = lw_new_note();
    formatter.out = note->out;
    format_part(&formatter, type, 0);
    fflush(note->out);
    return note->text;
}

const char *lw_format_bytes(struct lw_frame frame, struct lw_source_type type,
                            struct lw_bytes bytes, char style)
{
    return format_whole((struct formatter){frame, .style = style, .bytes = bytes}, type);
}

struct lw_cells lw_format_datum(struct lw_frame frame, struct lw_datum datum, char style)
{
    struct lw_cells cells = {0};
    bool known[sizeof(uint64_t)];
    memset(known, true, sizeof known);
    if (!style && datum.is_mask)
        style = 'x';
    LW_EACH_BIT (lane, frame.subgroup->event.present) {
        struct formatter formatter = {frame, .style = style, .lane = lane,
                                      .address = datum.lanes[lane]};
        if (!datum.is_place)
            formatter.bytes = (struct lw_bytes){(unsigned char *)&datum.lanes[lane], known};
        cells.lanes[lane] = datum.unknown >> lane & 1 ? "?" : format_whole(formatter, datum.type);
    }
    return cells;
}

const char *lw_common_cell(const struct lw_cells *cells, uint64_t lanes)
{
    const char *first = cells->lanes[__builtin_ctzll(lanes)];
    LW_EACH_BIT (lane, lanes)
        if (strcmp(cells->lanes[lane], first) != 0)
            return NULL;
    return first;
}

void lw_print_cells(struct lw_frame frame, const char *title, const struct lw_cells *cells)
{
    const struct lw_event *event = &frame.subgroup->event;
    const char *common = lw_common_cell(cells, event->present);
    printf("%s =%s%s\n", title, common ? " " : "", common ? common : "");
    if (common)
        return;

    int widest = 0;
    LW_EACH_BIT (lane, event->present)
        if ((int)strlen(cells->lanes[lane]) > widest)
            widest = (int)strlen(cells->lanes[lane]);
    unsigned columns = MOST_CELLS_IN_ROW, count = __builtin_popcountll(event->present);
    while (columns > 1 && columns * (widest + 3) > LINE_COLUMNS)
        columns /= 2;
    for (unsigned lane = 0; lane < count; lane++) {
        bool is_active = event->mask >> lane & 1;
        bool ends_row = (lane + 1) % columns == 0 || lane + 1 == count;
        if (lane % columns == 0)
            printf("  lane %2u:", lane);
        printf(" %*s%s%s%s", 1 + (columns > 1 ? widest - (int)strlen(cells->lanes[lane]) : 0),
               is_active ? "" : "(", cells->lanes[lane],
               !is_active ? ")"
               : ends_row ? ""
                          : " ",
               ends_row ? "\n" : "");
    }
}

static const char *declare(const struct lw_bytecode *code, struct lw_source_type type,
                           const char *declarator, bool expands);

static const char *list_members(const struct lw_bytecode *code, struct lw_source_type type)
{
    const char *text = "";
    for (uint32_t i = 0; i < type.count; i++) {
        const struct lw_source_member *member = &lw_bytecode_members(code)[type.members + i];
        const char *name = lw_string(code, member->name);
        if (type.kind == LW_SOURCE_ENUM)
            text = lw_sprintf("%s    %s = %" PRId64 ",\n", text, name, member->value);
        else
            text = lw_sprintf(
                "%s    %s;\n", text,
                declare(code, lw_bytecode_source_types(code)[member->type], name, false));
    }
    return lw_sprintf(" {\n%s}", text);
}

/* As C would declare `declarator` to have the type. */
static const char *declare(const struct lw_bytecode *code, struct lw_source_type type,
                           const char *declarator, bool expands)
{
    struct lw_source_type element = lw_bytecode_source_types(code)[type.element];
    const char *name = lw_string(code, type.name);
    switch (type.kind) {
    case LW_SOURCE_POINTER:
        return declare(code, element,
                       lw_sprintf(element.kind == LW_SOURCE_ARRAY ? "(*%s)" : "*%s", declarator),
                       expands);
    case LW_SOURCE_ARRAY:
        return declare(code, element, lw_sprintf("%s[%.0u]", declarator, type.count), expands);
    case LW_SOURCE_TYPEDEF:
        if (expands)
            return declare(code, element, declarator, true);
        break;
    case LW_SOURCE_VECTOR:
        name = lw_sprintf("%s%u", declare(code, element, "", true), type.count);
        break;
    case LW_SOURCE_ENUM:
    case LW_SOURCE_STRUCT:
    case LW_SOURCE_UNION:
        name = lw_sprintf("%s%s%s%s",
                          type.kind == LW_SOURCE_ENUM    ? "enum"
                          : type.kind == LW_SOURCE_UNION ? "union"
                                                         : "struct",
                          *name ? " " : "", name, expands ? list_members(code, type) : "");
        break;
    case LW_SOURCE_BOOL:
        name = "bool";
        break;
    case LW_SOURCE_OPAQUE:
        break;
    default:
        name = lw_number_name(type);
    }
    return lw_sprintf("%s%s%s", name, *declarator ? " " : "", declarator);
}

const char *lw_format_type(const struct lw_bytecode *code, struct lw_datum datum, bool expands)
{
    return declare(code, datum.row ? lw_bytecode_source_types(code)[datum.row] : datum.type, "",
                   expands);
}

const char *lw_format_lanes(uint64_t lanes)
{
    const char *text = lw_sprintf("lane%s", lw_plural(__builtin_popcountll(lanes)));
    for (const char *separator = " "; lanes; separator = ", ") {
        unsigned first = __builtin_ctzll(lanes), last = first;
        while (last < 63 && lanes >> (last + 1) & 1)
            last++;
        text = last == first ? lw_sprintf("%s%s%u", text, separator, first)
                             : lw_sprintf("%s%s%u..%u", text, separator, first, last);
        lanes &= ~(uint64_t)1 << last;
    }
    return text;
}
