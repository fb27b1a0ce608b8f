/* Values are parsed to a tree, so that a range or a repeat costs no memory until it is stored. */
#include "runtime/cli/data/values.h"

#include "runtime/support/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NESTING = 32 };
#define MAX_VALUES ((uint64_t)1 << 40)

struct item {
    enum { RANGE, BITS, RANDOM, RANDOM_BETWEEN, ANYTHING, GROUP } kind;
    bool is_hex, is_random;        /* it, or any of its members */
    uint64_t length, repeats;      /* it makes length * repeats scalars */
    long double first, last, step; /* a number is a range of one */
    LW_LIST(struct item) members;
    uint64_t word; /* the bits, or the seed */
};

struct lw_values {
    struct item list;
    const char *raw; /* the bytes of a file, in place of a list */
    size_t raw_size;
};

/* The dots of a range are no part of a number, though "0." would be one. */
static size_t number_length(const char *text)
{
    size_t n = *text == '-' || *text == '+';
    while (isalnum((unsigned char)text[n]) || (text[n] == '.' && text[n + 1] != '.') ||
           (n > 0 && (text[n] == '-' || text[n] == '+') && strchr("eEpP", text[n - 1])))
        n++;
    return n;
}

long double lw_need_number(const char **text)
{
    char word[128], *end = word;
    lw_at_end(text);
    size_t length = number_length(*text);
    long double value = 0;
    if (length < sizeof word) {
        *(char *)mempcpy(word, *text, length) = '\0';
        value = strtold(word, &end);
    }
    /* A C suffix may follow. */
    if (end == word || strlen(end) > 2 || end[strspn(end, "fFhHuUlL")])
        lw_reject_token(*text, "a number");
    *text += length;
    return value;
}

static uint64_t checked_count(long double count)
{
    if (!(count <= MAX_VALUES))
        lw_reject("there are more than %" PRIu64 " values", MAX_VALUES);
    return (uint64_t)count;
}

static struct item read_number(const char **text)
{
    bool is_hex = !lw_at_end(text) && strncasecmp(*text, "0x", 2) == 0;
    return (struct item){
        .is_hex = is_hex, .length = 1, .repeats = 1, .first = lw_need_number(text)};
}

static void read_range(const char **text, struct item *item)
{
    item->last = lw_need_number(text);
    item->step = lw_take(text, "by") ? lw_need_number(text) : 1;
    if (item->last < item->first)
        item->step = -fabsl(item->step);
    /* A step such as 0.1 is not exact, and must still reach the end. */
    long double steps = (item->last - item->first) / item->step + 1e-9L;
    if (!(steps >= 0) || item->step == 0 || isinf(item->step))
        lw_reject("a step of %Lg does not lead from %Lg to %Lg", item->step, item->first,
                  item->last);
    item->length = checked_count(steps + 1);
}

static void read_random(const char **text, struct item *item)
{
    item->kind = RANDOM;
    item->is_random = true;
    if (!lw_take(text, "("))
        return;
    item->word = lw_need_count(text, "a seed");
    if (lw_take(text, ",")) {
        item->kind = RANDOM_BETWEEN;
        item->first = lw_need_number(text);
        lw_need(text, "..");
        item->last = lw_need_number(text);
        if (!(item->first <= item->last) || isinf(item->last - item->first))
            lw_reject("there is no random number from %Lg to %Lg", item->first, item->last);
    }
    lw_need(text, ")");
}

static struct item read_list(const char **text, unsigned depth);

static struct item read_item(const char **text, unsigned depth)
{
    struct item item = {.length = 1, .repeats = 1};
    if (lw_take(text, "(")) {
        item = read_list(text, depth + 1);
        lw_need(text, ")");
    } else if (lw_take(text, "bits")) {
        item.kind = BITS;
        lw_need(text, "(");
        item.word = lw_need_count(text, "a bit pattern");
        lw_need(text, ")");
    } else if (lw_take(text, "random")) {
        read_random(text, &item);
    } else if (lw_take(text, "_")) {
        item.kind = ANYTHING;
    } else {
        item = read_number(text);
        if (lw_take(text, ".."))
            read_range(text, &item);
    }
    if (lw_take(text, "*") && (item.repeats = lw_need_count(text, "a count of repeats")) == 0)
        lw_reject("a value cannot repeat 0 times");
    return item;
}

static void add_member(struct item *list, struct item member)
{
    list->length = checked_count(list->length + (long double)member.length * member.repeats);
    list->is_hex |= member.is_hex;
    list->is_random |= member.is_random;
    LW_APPEND(list->members, member);
}

static struct item read_list(const char **text, unsigned depth)
{
    if (depth > MAX_NESTING)
        lw_reject("lists may nest at most %d deep", MAX_NESTING);
    struct item list = {.kind = GROUP, .repeats = 1};
    do
        add_member(&list, read_item(text, depth));
    while (lw_take(text, ","));
    return list;
}

/* Numbers have white space or commas between them. A file that uses both within a line, as in
 * "1,5 2,5", may have decimal commas, and is rejected. */
static struct item read_text_file(const char *path)
{
    const char *text = lw_read_text_file(path), *outer = lw_blame(path);
    struct item list = {.kind = GROUP, .repeats = 1};
    bool has_commas = false, has_spaces = false;
    while (!lw_at_end(&text)) {
        add_member(&list, read_number(&text));
        if (!strchr(", \t\n", *text))
            lw_reject_token(text, "a comma or white space");
        text += strspn(text, " \t");
        has_spaces |= *text && !strchr(",\n", *text);
        has_commas |= lw_take(&text, ",");
        if (has_commas && has_spaces)
            lw_reject("some numbers have commas between them and some spaces; use one of the two, "
                      "and a point for decimals");
    }
    if (list.length == 0)
        lw_reject("there are no numbers");
    lw_blame(outer);
    return list;
}

static const char *need_path(const char **text, const char *from)
{
    lw_need(text, "(");
    const char *start = *text, *end = strrchr(start, ')');
    if (!end)
        lw_reject_token("", "')'");
    *text = end + 1;
    const char *path = lw_trimmed(start, end),
               *quoted = strrchr(path, '"') != path ? lw_take_quoted(&path) : NULL;
    return lw_path_beside(from, quoted ? quoted : path);
}

void lw_note_values_file(const char *phrase, const char *from)
{
    for (const char *text = phrase; (text = strchr(text, '='));) {
        text++;
        if ((lw_take(&text, "file") || lw_take(&text, "text")) &&
            lw_take(&(const char *){text}, "(") && strchr(text, ')'))
            lw_note_input(need_path(&text, from));
    }
}

const struct lw_values *lw_need_values(const char **text, const char *from)
{
    struct lw_values *values = lw_new(sizeof *values);
    if (lw_take(text, "file"))
        values->raw = lw_read_file(need_path(text, from), UINT32_MAX, &values->raw_size);
    else
        values->list =
            lw_take(text, "text") ? read_text_file(need_path(text, from)) : read_list(text, 0);
    return values;
}

size_t lw_element_count(const struct lw_values *values, const struct lw_layout *layout)
{
    if (values->raw)
        return (values->raw_size + layout->size - 1) / layout->size;
    return (values->list.length + layout->fields.count - 1) / layout->fields.count;
}

bool lw_has_hex(const struct lw_values *values)
{
    return values->list.is_hex;
}

/* SplitMix64's output at this position, so that a value depends on its seed and its place alone. */
static uint64_t random_bits(uint64_t seed, size_t position)
{
    uint64_t x = seed + (position + 1) * 0x9e3779b97f4a7c15;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

static uint64_t random_scalar(const struct item *item, const struct lw_number_type *type,
                              size_t position)
{
    uint64_t bits = random_bits(item->word, position);
    long double fraction = bits * 0x1p-64L, span = item->last - item->first;
    if (lw_is_real(type))
        return lw_number_bits(type, item->kind == RANDOM ? fraction : item->first + fraction * span,
                              false);
    if (item->kind == RANDOM)
        return bits;
    lw_number_bits(type, item->last, false);
    return lw_number_bits(type, item->first, false) + (uint64_t)(fraction * (span + 1));
}

struct filler {
    const struct lw_array *array;
    bool *is_free;
    size_t position;
};

static uint64_t next_scalar(const struct filler *filler, const struct item *item, uint64_t index)
{
    const struct lw_number_type *type = lw_scalar_type(filler->array, filler->position);
    switch (item->kind) {
    case RANGE:
        return lw_number_bits(type, index ? item->first + index * item->step : item->first,
                              item->is_hex);
    case BITS:
        if (type->size < sizeof item->word && item->word >> 8 * type->size)
            lw_reject("0x%" PRIx64 " has more bits than %s", item->word, type->name);
        return item->word;
    case ANYTHING:
        if (!filler->is_free)
            lw_reject("'_' stands for any value, which only an expectation can have");
        filler->is_free[filler->position] = true;
        return 0;
    default:
        return random_scalar(item, type, filler->position);
    }
}

static void store(struct filler *filler, const struct item *item)
{
    for (uint64_t round = 0; round < item->repeats; round++) {
        if (item->kind == GROUP)
            for (size_t i = 0; i < item->members.count; i++)
                store(filler, &item->members.items[i]);
        else
            for (uint64_t i = 0; i < item->length; i++, filler->position++)
                lw_set_scalar(filler->array, filler->position, next_scalar(filler, item, i));
    }
}

static void repeat_start(void *bytes, size_t period, size_t size)
{
    for (size_t done = period; done < size; done *= 2)
        memcpy((char *)bytes + done, bytes, done < size - done ? done : size - done);
}

void lw_fill(const struct lw_array *array, const struct lw_values *values, bool *is_free)
{
    if (values->raw) {
        if (values->raw_size != lw_array_size(array))
            lw_reject("the file has %zu bytes, but %zu are needed", values->raw_size,
                      lw_array_size(array));
        memcpy(array->bytes, values->raw, values->raw_size);
        return;
    }
    struct item list = values->list;
    size_t count = lw_scalar_count(array);
    if (count % list.length != 0)
        lw_reject("there are %" PRIu64 " values for %zu place%s%s", list.length, count,
                  lw_plural(count),
                  list.length < count ? ", which repeating them cannot fill" : "");

    /* Once the list ends where an element does, the rest can be copied. */
    size_t fields = array->layout->fields.count, rounds = list.is_random ? count / list.length : 1;
    while (rounds * list.length % fields != 0)
        rounds++;
    list.repeats = rounds;
    store(&(struct filler){array, is_free, 0}, &list);
    repeat_start(array->bytes, rounds * list.length / fields * array->layout->size,
                 lw_array_size(array));
    if (is_free)
        repeat_start(is_free, rounds * list.length, count);
}
