/* Parses settings, by the table. */
#include "runtime/core/settings.h"

#include "runtime/core/extensions.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <sched.h>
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

struct lw_variable_name lw_setting_variable(const struct lw_setting *setting)
{
    struct lw_variable_name name;
    snprintf(name.text, sizeof name.text, "LANEWISE_%s", setting->option);
    for (char *c = name.text; *c; c++)
        *c = *c == '-' ? '_' : (char)toupper(*c);
    return name;
}

static bool parse_number(const struct lw_setting *setting, const char *text, uint64_t *number)
{
    static const char units[] = "KMG";
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    const char *unit = *end && setting->kind == LW_BYTES ? strchr(units, toupper(*end)) : NULL;
    if (unit && __builtin_mul_overflow(*number, (uint64_t)1024 << 10 * (unit - units), number))
        return false;
    return isdigit((unsigned char)*text) && errno == 0 && end[unit != NULL] == '\0' &&
           setting->lowest <= *number && *number <= setting->highest &&
           (setting->kind != LW_POWER_OF_TWO || __builtin_popcountll(*number) == 1);
}

static bool parse_simd(const char *text, uint64_t *simd)
{
    for (*simd = 0; *simd <= LW_SIMD_AVX512; ++*simd)
        if (strcmp(text, lw_simd_names[*simd]) == 0)
            return true;
    return false;
}

bool lw_parse_setting(struct lw_settings *settings, const struct lw_setting *setting,
                      const char *text, const char *source)
{
    void *field = (char *)settings + setting->offset;
    bool is_valid;
    if (setting->kind == LW_PATH || setting->kind == LW_EXTENSIONS) {
        *(const char **)field = text;
        is_valid = setting->kind == LW_PATH || lw_are_extensions(text);
    } else {
        is_valid =
            setting->kind == LW_SIMD ? parse_simd(text, field) : parse_number(setting, text, field);
    }
    if (is_valid)
        return true;

    fprintf(stderr, "lanewise: %s cannot be '%s'. It takes %s", source, text, setting->help);
    if (setting->kind == LW_NUMBER)
        fprintf(stderr, ", from %" PRIu64 " to %" PRIu64, setting->lowest, setting->highest);
    fputs(setting->kind == LW_BYTES ? ", in bytes or with K, M or G.\n" : ".\n", stderr);
    return false;
}

bool lw_read_settings(struct lw_settings *settings)
{
    for (const struct lw_setting *setting = lw_setting_table; setting->option; setting++) {
        struct lw_variable_name variable = lw_setting_variable(setting);
        const char *text = getenv(variable.text);
        if (!lw_parse_setting(settings, setting, text && *text ? text : setting->fallback,
                              variable.text))
            return false;
    }
    return true;
}

unsigned lw_thread_count(const struct lw_settings *settings)
{
    cpu_set_t cores;
    if (settings->threads)
        return settings->threads;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}
