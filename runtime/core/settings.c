/* Parses settings, by the table. */
#include "runtime/core/settings.h"

#include "runtime/core/extensions.h"
#include "runtime/core/filter.h"
#include "runtime/core/quota.h"
#include "runtime/support/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const struct lw_setting lw_setting_table[] = {
#define LW_SETTING(field, option, kind, placeholder, lowest, highest, fallback, help) \
    {option,    placeholder, fallback, help,                                          \
     LW_##kind, lowest,      highest,  offsetof(struct lw_settings, field)},
#include "runtime/core/settings.def"
    {0},
};

const char *const lw_simd_names[] = {"portable", "avx2", "avx512"};

/* Not toupper, which follows the locale of the host program: in Turkish, 'i' does not give 'I'. */
static char capital(char c)
{
    return 'a' <= c && c <= 'z' ? (char)(c - 'a' + 'A') : c;
}

struct lw_variable_name lw_setting_variable(const struct lw_setting *setting)
{
    struct lw_variable_name name;
    snprintf(name.text, sizeof name.text, "LANEWISE_%s", setting->option);
    for (char *c = name.text; *c; c++)
        *c = *c == '-' ? '_' : capital(*c);
    return name;
}

static bool parse_number(const struct lw_setting *setting, const char *text, uint64_t *number)
{
    static const char units[] = "KMG";
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    const char *unit = *end && setting->kind == LW_BYTES ? strchr(units, capital(*end)) : NULL;
    if (unit && __builtin_mul_overflow(*number, (uint64_t)1024 << 10 * (unit - units), number))
        return false;
    return isdigit((unsigned char)*text) && errno == 0 && end[unit != NULL] == '\0' &&
           setting->lowest <= *number && *number <= setting->highest &&
           (setting->kind != LW_POWER_OF_TWO || __builtin_popcountll(*number) == 1);
}

/* Not by strtod, which follows the locale of the host program. */
static bool parse_seconds(const char *text, uint64_t *nanoseconds)
{
    char *end;
    uint64_t unit = 1000000000, seconds = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || seconds > UINT32_MAX)
        return false;
    *nanoseconds = seconds * unit;
    for (end += *end == '.'; isdigit((unsigned char)*end); end++)
        *nanoseconds += (*end - '0') * (unit /= 10);
    return *end == '\0';
}

static bool parse_ids(const struct lw_setting *setting, const char *text, struct lw_ids *ids)
{
    *ids = (struct lw_ids){.is_all = strcmp(text, "all") == 0};
    for (char *end; *text && !ids->is_all; text = end + (*end == ',')) {
        if (!isdigit((unsigned char)*text) || ids->count == setting->highest)
            return false;
        ids->id[ids->count++] = strtoull(text, &end, 10);
    }
    return true;
}

static bool parse_simd(const char *text, uint64_t *simd)
{
    for (*simd = 0; *simd <= LW_SIMD_AVX512; ++*simd)
        if (strcmp(text, lw_simd_names[*simd]) == 0)
            return true;
    return false;
}

/* "none" stands for the kinds that are always on, so that it differs from no list at all. */
static bool parse_kinds(const struct lw_setting *setting, const char *text, lw_kinds *kinds)
{
    static const char separators[] = ", ";
    for (size_t length; *(text += strspn(text, separators)); text += length) {
        length = strcspn(text, separators);
        lw_kinds named = lw_is_word(text, length, "all") ? LW_ALL_KINDS : 0;
        for (unsigned kind = 0; kind < LW_FINDING_KINDS; kind++) {
            bool is_optional = lw_finding_kinds[kind].availability == LW_OPTIONAL;
            if (lw_is_word(text, length, lw_finding_kinds[kind].name)
                    ? is_optional || setting->kind == LW_KINDS
                    : !is_optional && lw_is_word(text, length, "none"))
                named |= LW_KIND(kind);
        }
        if (!named)
            return false;
        *kinds |= named;
    }
    return true;
}

static bool add_list(struct lw_lists *lists, const char *text)
{
    if (lists->count == LW_MAX_LISTS)
        return false;
    if (*text)
        lists->items[lists->count++] = text;
    return true;
}

static void print_optional_kinds(FILE *out)
{
    fputs(". The names are all, none", out);
    for (unsigned kind = 0; kind < LW_FINDING_KINDS; kind++)
        if (lw_finding_kinds[kind].availability == LW_OPTIONAL)
            fprintf(out, ", %s", lw_finding_kinds[kind].name);
}

bool lw_parse_setting(struct lw_settings *settings, const struct lw_setting *setting,
                      const char *text)
{
    void *field = (char *)settings + setting->offset;
    bool is_valid;
    if (setting->kind == LW_PATH || setting->kind == LW_EXTENSIONS) {
        *(const char **)field = text;
        is_valid = setting->kind == LW_PATH || lw_are_extensions(text);
    } else if (setting->kind == LW_IDS) {
        is_valid = parse_ids(setting, text, field);
    } else if (setting->kind == LW_SECONDS) {
        is_valid = parse_seconds(text, field);
    } else if (setting->kind == LW_SUPPRESSIONS || setting->kind == LW_PATTERNS) {
        is_valid =
            (setting->kind == LW_PATTERNS || lw_are_suppressions(text)) && add_list(field, text);
    } else if (lw_is_cumulative(setting)) {
        is_valid = parse_kinds(setting, text, field);
    } else {
        is_valid =
            setting->kind == LW_SIMD ? parse_simd(text, field) : parse_number(setting, text, field);
    }
    return is_valid;
}

void lw_explain_setting(FILE *out, const struct lw_setting *setting, const char *text)
{
    fprintf(out, "cannot be '%s'. It takes %s", text, setting->help);
    if (setting->kind == LW_NUMBER)
        fprintf(out, ", from %" PRIu64 " to %" PRIu64, setting->lowest, setting->highest);
    if (setting->kind == LW_KINDS || setting->kind == LW_OPTIONAL_KINDS)
        print_optional_kinds(out);
    fputs(setting->kind == LW_BYTES ? ", in bytes or with K, M or G." : ".", out);
}

bool lw_read_settings(struct lw_settings *settings, FILE *complaints, const char *prefix)
{
    *settings = (struct lw_settings){0};
    for (const struct lw_setting *setting = lw_setting_table; setting->option; setting++) {
        struct lw_variable_name variable = lw_setting_variable(setting);
        const char *text = getenv(variable.text);
        if (!lw_parse_setting(settings, setting, text && *text ? text : setting->fallback)) {
            fprintf(complaints, "%s%s ", prefix, variable.text);
            lw_explain_setting(complaints, setting, text);
            return false;
        }
    }
    return true;
}

unsigned lw_thread_count(const struct lw_settings *settings)
{
    cpu_set_t cores;
    if (settings->threads)
        return settings->threads;
    static atomic_uint quota;
    if (!quota)
        quota = lw_processor_quota("");
    unsigned count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    return count < quota ? count : quota;
}
