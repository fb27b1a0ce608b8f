/* printf. The kernel's format never reaches the C library: each directive is parsed, checked
 * against the type of its argument, and written again. One that does not fit is printed as it
 * stands, and the call gives -1.
 *
 * A work-group holds its text back until it ends a line, so groups never share one. */
#include "sim/handlers/call.h"
#include "sim/handlers/handlers.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <stdarg.h>
#include <stdlib.h>

enum {
    MAX_FIELD = 1 << 16, /* a width or a precision */
    MAX_HELD = 1 << 20,  /* bytes of an unfinished line */
};

/* One lane's call. */
struct printer {
    const struct lw_step *step;
    const struct lw_wave *wave;
    unsigned lane;
    struct lw_faults *faults;
    FILE *out;
    const char *types; /* of the arguments that are left */
    unsigned slot;
};

struct argument {
    enum lw_letter letter; /* void if there is none left */
    unsigned count, slot;
};

struct directive {
    char flags[sizeof "-+ #0"];
    long width, precision; /* a negative precision is none */
    long count;            /* of components */
    unsigned bits;         /* that the length modifier names, or 0 */
    char conversion;
};

static struct argument take_argument(struct printer *printer)
{
    const char *types = printer->types;
    if (!*types)
        return (struct argument){LW_LETTER_VOID, 0, 0};
    bool is_vector = *types == '<';
    struct argument argument = {types[is_vector], is_vector ? strcspn(types + 1, ">") : 1,
                                printer->slot};
    printer->types += argument.count + 2 * is_vector;
    printer->slot += argument.count;
    return argument;
}

static struct lw_slot read_component(const struct printer *printer, struct argument argument,
                                     unsigned i)
{
    return lw_read_slot(printer->step, printer->wave, printer->lane, argument.slot + i);
}

/* Returns 0 for a letter that is no integer's. */
static unsigned integer_bits(enum lw_letter letter)
{
    switch (letter) {
    case LW_LETTER_UCHAR:
        return 8;
    case LW_LETTER_USHORT:
        return 16;
    case LW_LETTER_INT:
        return 32;
    case LW_LETTER_LONG:
    case LW_LETTER_POINTER:
        return 64;
    default:
        return 0;
    }
}

/* A copy of the string that the argument points to, cut at `limit` bytes, for the caller to free.
 * Returns NULL if it leaves its region. */
static char *read_string(const struct printer *printer, struct argument argument, size_t limit)
{
    const struct lw_wave *wave = printer->wave;
    struct lw_pointer pointer = lw_slot_pointer(read_component(printer, argument, 0));
    struct lw_place start = lw_locate(wave, printer->lane, pointer, 1, 1, "read", printer->faults);
    if (!start.region)
        return NULL;

    size_t length = 0, room = start.region->size - start.offset;
    if (start.region->host)
        length =
            strnlen((const char *)start.region->host + start.offset, room < limit ? room : limit);
    for (struct lw_place at = {start.region, start.offset + length}; length < limit;
         length++, at.offset++) {
        if (at.offset == at.region->size) {
            lw_locate(wave, printer->lane, pointer, length + 1, 1, "read", printer->faults);
            return NULL;
        }
        char c;
        lw_read_place(wave, printer->lane, at, &c, 1);
        if (c == '\0')
            break;
    }
    char *text = calloc(length + 1, 1);
    if (text)
        lw_read_place(wave, printer->lane, start, text, length);
    return text;
}

/* Digits, or a star that takes an argument. */
static long parse_field(struct printer *printer, const char **text)
{
    if (**text == '*') {
        struct argument argument = take_argument(printer);
        ++*text;
        return integer_bits(argument.letter) >= 32
                   ? (int32_t)read_component(printer, argument, 0).bits
                   : MAX_FIELD + 1;
    }
    return isdigit((unsigned char)**text) ? strtol(*text, (char **)text, 10) : 0;
}

static unsigned parse_length(const char **text)
{
    static const struct {
        char modifier[3];
        unsigned bits;
    } lengths[] = {{"hh", 8}, {"hl", 32}, {"h", 16}, {"ll", 64}, {"l", 64}, {"z", 64}, {"t", 64}};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        const char *modifier = lengths[i].modifier;
        if ((*text)[0] == modifier[0] && (!modifier[1] || (*text)[1] == modifier[1])) {
            *text += strlen(modifier);
            return lengths[i].bits;
        }
    }
    return 0;
}

/* Starts after the percent sign. */
static struct directive parse_directive(struct printer *printer, const char **text)
{
    struct directive directive = {.precision = -1, .count = 1};
    for (; **text && strchr("-+ #0", **text); ++*text)
        if (!strchr(directive.flags, **text))
            directive.flags[strlen(directive.flags)] = **text;
    directive.width = parse_field(printer, text);
    if (**text == '.') {
        ++*text;
        directive.precision = parse_field(printer, text);
    }
    if (**text == 'v')
        directive.count = strtol(*text + 1, (char **)text, 10);
    directive.bits = parse_length(text);
    directive.conversion = **text;
    *text += **text != '\0';
    return directive;
}

/* The arguments are a width, a precision, and a value of the type that the modifier and the
 * conversion name. */
static bool write_value(FILE *out, const struct directive *directive, const char *modifier, ...)
{
    char format[sizeof "%-+ #0*.*llx"] = "%";
    *stpcpy(stpcpy(stpcpy(format + 1, directive->flags), "*.*"), modifier) = directive->conversion;
    va_list values;
    va_start(values, modifier);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    int written = vfprintf(out, format, values);
#pragma GCC diagnostic pop
    va_end(values);
    return written >= 0;
}

static bool print_number(FILE *out, const struct directive *directive, enum lw_letter letter,
                         uint64_t value)
{
    int width = (int)directive->width, precision = (int)directive->precision;
    if (strchr("aAeEfFgG", directive->conversion))
        return (letter == LW_LETTER_FLOAT || letter == LW_LETTER_DOUBLE) &&
               write_value(out, directive, "", width, precision,
                           letter == LW_LETTER_FLOAT ? LW_REINTERPRET(float, uint32_t, value)
                                                     : LW_REINTERPRET(double, uint64_t, value));

    unsigned bits = integer_bits(letter);
    if (bits == 0)
        return false;
    if (directive->conversion == 'c')
        return write_value(out, directive, "", width, -1, (int)value);
    if (directive->conversion == 'p') {
        char text[sizeof "0x" + 16];
        snprintf(text, sizeof text, "0x%" PRIx64, value << (64 - bits) >> (64 - bits));
        return fprintf(out, "%*s", strchr(directive->flags, '-') ? -width : width, text) >= 0;
    }

    unsigned named = directive->bits ? directive->bits : directive->count > 1 ? bits : 32;
    unsigned spare = 64 - (named < bits ? named : bits);
    value <<= spare;
    value =
        strchr("di", directive->conversion) ? (uint64_t)((int64_t)value >> spare) : value >> spare;
    return strchr("diouxX", directive->conversion) &&
           write_value(out, directive, "ll", width, precision, (unsigned long long)value);
}

static bool print_directive(struct printer *printer, const struct directive *directive)
{
    if (directive->conversion == '%')
        return fputc('%', printer->out) != EOF;
    struct argument argument = take_argument(printer);
    if (!directive->conversion || argument.count == 0 || argument.count != directive->count ||
        labs(directive->width) > MAX_FIELD || directive->precision > MAX_FIELD)
        return false;

    if (directive->conversion == 's') {
        size_t limit = directive->precision < 0 ? SIZE_MAX : (size_t)directive->precision;
        char *text =
            argument.letter == LW_LETTER_POINTER ? read_string(printer, argument, limit) : NULL;
        bool is_written =
            text && write_value(printer->out, directive, "", (int)directive->width, -1, text);
        free(text);
        return is_written;
    }
    for (unsigned i = 0; i < argument.count; i++) {
        if (i > 0)
            fputc(',', printer->out);
        if (!print_number(printer->out, directive, argument.letter,
                          read_component(printer, argument, i).bits))
            return false;
    }
    return true;
}

static bool print_lane(struct printer *printer)
{
    char *format = read_string(printer, take_argument(printer), SIZE_MAX);
    bool is_sound = format;
    for (const char *text = format; text && *text;) {
        const char *start = text;
        if (*text == '%') {
            text++;
            struct directive directive = parse_directive(printer, &text);
            if (print_directive(printer, &directive))
                continue;
            is_sound = false;
        } else {
            text += strcspn(text, "%");
        }
        fwrite(start, 1, text - start, printer->out);
    }
    free(format);
    return is_sound;
}

void lw_release_printed(struct lw_group *group)
{
    FILE *output = group->run->launch->output ? group->run->launch->output : stdout;
    if (fclose(group->printed.stream) == 0 && group->printed.text)
        fwrite(group->printed.text, 1, group->printed.size, output);
    else
        group->run->outcome = LW_OUT_OF_MEMORY;
    fflush(output);
    free(group->printed.text);
    group->printed = (struct lw_printed){0};
}

const struct lw_step *lw_run_print(const struct lw_step *step, struct lw_wave *wave)
{
    struct lw_printed *printed = &wave->group->printed;
    if (!printed->stream)
        printed->stream = open_memstream(&printed->text, &printed->size);
    locale_t plain = newlocale(LC_ALL_MASK, "C", 0); /* the host's may have a decimal comma */
    if (!printed->stream || !plain) {
        wave->group->run->outcome = LW_OUT_OF_MEMORY;
        return NULL;
    }

    locale_t hosts = uselocale(plain);
    struct lw_faults faults = {0};
    LW_EACH_LANE (lane, wave->active) {
        struct printer printer = {
            step, wave, lane, &faults, printed->stream, lw_call_types(step, wave) + 1, 0};
        errno = 0;
        bool is_printed = print_lane(&printer);
        if (!is_printed && errno == ENOMEM)
            wave->group->run->outcome = LW_OUT_OF_MEMORY;
        lw_write(step, wave, LW_32, lane, is_printed ? 0 : -1);
    }
    freelocale(uselocale(hosts));
    lw_report_faults(step, wave, &faults);

    fflush(printed->stream);
    if (printed->size > MAX_HELD || (printed->size > 0 && printed->text[printed->size - 1] == '\n'))
        lw_release_printed(wave->group);
    return step + 1;
}
