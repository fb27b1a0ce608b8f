/* Recursive descent that evaluates as it reads, in all lanes at once. Reading memory cannot fail,
 * so both sides of `&&`, `||` and `?:` are evaluated. */
#include "runtime/debugger/values/expression.h"

#include "runtime/support/text.h"
#include "runtime/views/moment.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

enum { DEEPEST = 64, MOST_REPEATED_BYTES = 1 << 20 };

struct reader {
    struct lw_frame frame;
    const char *text;
    unsigned depth;
};

static struct lw_datum read_expression(struct reader *reader);

static struct lw_datum integer(int64_t value)
{
    return lw_uniform_datum(LW_SOURCE_SIGNED, value == (int32_t)value ? 4 : 8, value);
}

static struct lw_datum read_number(struct reader *reader)
{
    const char *start = reader->text;
    char *integer_end, *real_end;
    bool is_binary = strncasecmp(start, "0b", 2) == 0;
    double real = strtod(start, &real_end);
    errno = 0;
    uint64_t value = strtoull(start + (is_binary ? 2 : 0), &integer_end, is_binary ? 2 : 0);
    if (real_end > integer_end) {
        reader->text = real_end + (tolower((unsigned char)*real_end) == 'f');
        return lw_real_datum(reader->text == real_end ? 8 : 4, real);
    }
    if (errno == ERANGE)
        lw_reject("%.*s is too large", (int)(integer_end - start), start);
    reader->text = integer_end + strspn(integer_end, "uUlL");
    const char *suffix = lw_trimmed(integer_end, reader->text);
    bool may_be_unsigned = start[0] == '0' || strpbrk(suffix, "uU");
    bool is_long = strpbrk(suffix, "lL") || value > (may_be_unsigned ? UINT32_MAX : INT32_MAX);
    bool is_unsigned = strpbrk(suffix, "uU") || value > (is_long ? INT64_MAX : INT32_MAX);
    return lw_uniform_datum(is_unsigned ? LW_SOURCE_UNSIGNED : LW_SOURCE_SIGNED, is_long ? 8 : 4,
                            value);
}

static struct lw_datum lane_numbers(void)
{
    struct lw_datum datum = integer(0);
    for (unsigned lane = 0; lane < LW_MAX_WIDTH; lane++)
        datum.lanes[lane] = lane;
    return datum;
}

static struct lw_datum machine_variable(struct lw_frame frame, const char *name)
{
    const struct lw_event *event = &frame.subgroup->event;
    if (strcmp(name, "$lane") == 0)
        return lane_numbers();
    if (strcmp(name, "$subgroup") == 0)
        return integer(event->subgroup);
    if (strcmp(name, "$group") == 0)
        return integer((int64_t)frame.replay->group_id);
    if (strcmp(name, "$active") == 0)
        return integer(__builtin_popcountll(event->mask));
    if (strcmp(name, "$mask") != 0)
        lw_reject("there is no %s; there are $lane, $mask, $active, $subgroup and $group", name);
    struct lw_datum mask =
        lw_uniform_datum(LW_SOURCE_UNSIGNED, frame.replay->launch.width > 32 ? 8 : 4, event->mask);
    mask.is_mask = true;
    return mask;
}

/* The same in each lane. */
static uint64_t need_constant(struct lw_frame frame, struct lw_datum datum, uint64_t lowest,
                              uint64_t highest, const char *what)
{
    datum = lw_convert_datum(frame, datum, (struct lw_source_type){LW_SOURCE_SIGNED, .size = 8});
    uint64_t active = frame.subgroup->event.mask, value = datum.lanes[__builtin_ctzll(active)];
    bool is_sound = !(datum.unknown & active) && lowest <= value && value <= highest;
    LW_EACH_BIT (lane, active)
        is_sound &= datum.lanes[lane] == value;
    if (!is_sound)
        lw_reject("%s must be the same in all active lanes, from %u to %u", what, (unsigned)lowest,
                  (unsigned)highest);
    return value;
}

static struct lw_datum read_call(struct reader *reader, const char *name)
{
    static const struct {
        const char *name;
        unsigned geometry; /* LW_GEOMETRY_COUNT for none */
        bool adds_local_id;
    } functions[] = {
        {"get_global_id", LW_GROUP_START, true},  {"get_local_id", LW_GEOMETRY_COUNT, true},
        {"get_group_id", LW_GROUP_ID, false},     {"get_global_size", LW_GLOBAL_SIZE, false},
        {"get_local_size", LW_LOCAL_SIZE, false}, {"get_num_groups", LW_GROUP_COUNT, false},
    };
    bool is_lane = strcmp(name, "get_sub_group_local_id") == 0;
    if (is_lane || strcmp(name, "get_sub_group_id") == 0) {
        lw_need(&reader->text, ")");
        return machine_variable(reader->frame, is_lane ? "$lane" : "$subgroup");
    }
    size_t i = 0;
    while (strcmp(functions[i].name, name) != 0)
        if (++i == LW_COUNT(functions))
            lw_reject("'%s' cannot be called; only functions such as get_global_id can", name);

    const struct lw_event *event = &reader->frame.subgroup->event;
    unsigned d = need_constant(reader->frame, read_expression(reader), 0, 2, "a dimension");
    unsigned geometry = functions[i].geometry;
    lw_need(&reader->text, ")");
    struct lw_datum datum =
        lw_uniform_datum(LW_SOURCE_UNSIGNED, 8,
                         geometry < LW_GEOMETRY_COUNT ? lw_event_geometry(event, geometry + d) : 0);
    LW_EACH_BIT (lane, functions[i].adds_local_id ? event->present : 0)
        datum.lanes[lane] += lw_event_local_id(event, d, lane);
    return datum;
}

static struct lw_datum read_primary(struct reader *reader)
{
    if (lw_take(&reader->text, "(")) {
        struct lw_datum inner = read_expression(reader);
        lw_need(&reader->text, ")");
        return inner;
    }
    if (isdigit((unsigned char)reader->text[reader->text[0] == '.']))
        return read_number(reader);
    const char *name = lw_take_word(&reader->text, "$");
    if (!*name)
        lw_reject_token(reader->text, "an expression");
    if (lw_take(&reader->text, "("))
        return read_call(reader, name);
    if (strcmp(name, "true") == 0 || strcmp(name, "false") == 0)
        return lw_uniform_datum(LW_SOURCE_BOOL, 1, *name == 't');
    return *name == '$' ? machine_variable(reader->frame, name)
                        : lw_named_datum(reader->frame, name);
}

static struct lw_datum follow(struct lw_frame frame, struct lw_datum pointer)
{
    pointer = lw_load_datum(frame, pointer);
    if (pointer.type.kind != LW_SOURCE_POINTER)
        lw_reject("only a pointer or an array can be indexed or followed");
    return lw_retype(frame.replay->code, pointer, pointer.type.element);
}

static struct lw_datum read_postfix(struct reader *reader)
{
    struct lw_frame frame = reader->frame;
    struct lw_datum datum = read_primary(reader);
    for (;;) {
        if (lw_take(&reader->text, "[")) {
            if (datum.type.kind == LW_SOURCE_VECTOR)
                datum.type.kind = LW_SOURCE_ARRAY;
            datum = follow(frame, lw_apply(frame, '+', datum, read_expression(reader)));
            lw_need(&reader->text, "]");
        } else if (lw_take(&reader->text, ".") || lw_take(&reader->text, "->")) {
            if (datum.type.kind == LW_SOURCE_POINTER || datum.type.kind == LW_SOURCE_ARRAY)
                datum = follow(frame, datum);
            datum = lw_select_member(frame.replay->code, datum, lw_take_word(&reader->text, ""));
        } else {
            return datum;
        }
    }
}

static bool take_cast(struct reader *reader, struct lw_source_type *type)
{
    const char *rest = reader->text, *name = lw_take(&rest, "(") ? lw_take_word(&rest, "") : "";
    if (!*name || !lw_take(&rest, ")"))
        return false;
    for (unsigned kind = LW_SOURCE_SIGNED; kind <= LW_SOURCE_REAL; kind++) {
        for (uint32_t size = 1; size <= sizeof(uint64_t); size *= 2) {
            *type = (struct lw_source_type){kind, .size = size};
            if (strcmp(lw_number_name(*type), name) == 0) {
                reader->text = rest;
                return true;
            }
        }
    }
    return false;
}

static struct lw_datum address_of(struct lw_datum place)
{
    if (!place.is_place || !place.row)
        lw_reject("only a variable, or a part of one, has an address");
    place.type = (struct lw_source_type){LW_SOURCE_POINTER, .size = 8, .element = place.row,
                                         .stride = place.type.size};
    place.row = 0;
    place.is_place = false;
    return place;
}

static struct lw_datum read_unary(struct reader *reader)
{
    struct lw_frame frame = reader->frame;
    struct lw_source_type type;
    struct lw_datum datum;
    if (++reader->depth > DEEPEST)
        lw_reject("the expression is nested more than %d deep", DEEPEST);
    if (lw_take(&reader->text, "-"))
        datum = lw_apply(frame, '*', read_unary(reader), integer(-1));
    else if (lw_take(&reader->text, "~"))
        datum = lw_apply(frame, '^', read_unary(reader), integer(-1));
    else if (lw_take(&reader->text, "!"))
        datum = lw_apply(frame, LW_PAIR('=', '='), read_unary(reader), integer(0));
    else if (lw_take(&reader->text, "*"))
        datum = follow(frame, read_unary(reader));
    else if (lw_take(&reader->text, "&"))
        datum = address_of(read_unary(reader));
    else if (take_cast(reader, &type))
        datum = lw_convert_datum(frame, read_unary(reader), type);
    else
        datum = read_postfix(reader);
    reader->depth--;
    return datum;
}

static struct lw_datum repeat(struct lw_frame frame, struct lw_datum first, struct lw_datum times)
{
    uint32_t size = address_of(first).type.stride;
    uint32_t count = need_constant(frame, times, 1, MOST_REPEATED_BYTES / (size ? size : 1),
                                   "the count after @");
    first.type = (struct lw_source_type){LW_SOURCE_ARRAY, .size = size * count,
                                         .element = first.row, .count = count, .stride = size};
    first.row = 0;
    return first;
}

/* Of the operators that bind at least as tightly as `level`. */
static struct lw_datum read_binary(struct reader *reader, unsigned level)
{
    static const struct {
        char token[3];
        unsigned level;
    } operators[] = {{"||", 1}, {"&&", 2}, {"==", 6}, {"!=", 6}, {"<=", 7}, {">=", 7}, {"<<", 8},
                     {">>", 8}, {"|", 3},  {"^", 4},  {"&", 5},  {"<", 7},  {">", 7},  {"@", 9},
                     {"+", 10}, {"-", 10}, {"*", 11}, {"/", 11}, {"%", 11}};
    struct lw_datum left = read_unary(reader);
    for (;;) {
        const char *rest = reader->text;
        size_t i = 0;
        while (i < LW_COUNT(operators) && !lw_take(&rest, operators[i].token))
            i++;
        if (i == LW_COUNT(operators) || operators[i].level < level)
            return left;
        reader->text = rest;
        unsigned operation = LW_PAIR(operators[i].token[0], operators[i].token[1]);
        struct lw_datum right = read_binary(reader, operators[i].level + 1);
        left = operation == '@' ? repeat(reader->frame, left, right)
                                : lw_apply(reader->frame, operation, left, right);
    }
}

static struct lw_datum read_expression(struct reader *reader)
{
    struct lw_datum datum = read_binary(reader, 1);
    if (!lw_take(&reader->text, "?"))
        return datum;
    reader->depth++;
    struct lw_datum chosen = read_expression(reader);
    lw_need(&reader->text, ":");
    datum = lw_choose(reader->frame, datum, chosen, read_expression(reader));
    reader->depth--;
    return datum;
}

struct lw_datum lw_evaluate_text(struct lw_frame frame, const char *text)
{
    struct reader reader = {frame, text, 0};
    struct lw_datum datum = read_expression(&reader);
    if (lw_take(&reader.text, "="))
        lw_reject("values cannot be changed; to compare, write ==");
    lw_need_end(&reader.text);
    return datum;
}
