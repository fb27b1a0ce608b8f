/* What users can set, on the command line or in the environment. */
#ifndef LW_SETTINGS_H
#define LW_SETTINGS_H

#include "sim/sim.h"

#define LW_SETTING_NUMBER uint64_t
#define LW_SETTING_POWER_OF_TWO uint64_t
#define LW_SETTING_BYTES uint64_t
#define LW_SETTING_SECONDS uint64_t        /* in nanoseconds */
#define LW_SETTING_SIMD uint64_t           /* an enum lw_simd */
#define LW_SETTING_PATH const char *       /* empty if not set */
#define LW_SETTING_EXTENSIONS const char * /* names with commas between */
#define LW_SETTING_IDS struct lw_ids
#define LW_SETTING_KINDS lw_kinds /* 0 if not set; each list adds to the last */
#define LW_SETTING_OPTIONAL_KINDS lw_kinds
#define LW_SETTING_SUPPRESSIONS struct lw_lists
#define LW_SETTING_PATTERNS struct lw_lists

enum { LW_MAX_LISTS = 32 };

/* Each value that an option was given. See filter.h. */
struct lw_lists {
    const char *items[LW_MAX_LISTS];
    size_t count;
};

/* Numbers with commas between, at most the setting's `highest` of them; or "all"; or nothing. */
struct lw_ids {
    unsigned count;
    uint64_t id[3];
    bool is_all;
};

struct lw_settings {
#define LW_SETTING(field, option, kind, placeholder, lowest, highest, fallback, help) \
    LW_SETTING_##kind field;
#include "runtime/core/settings.def"
};

struct lw_setting {
    const char *option; /* without the dashes */
    const char *placeholder, *fallback, *help;
    enum {
        LW_NUMBER,
        LW_POWER_OF_TWO,
        LW_BYTES,
        LW_SECONDS,
        LW_SIMD,
        LW_IDS,
        LW_PATH,
        LW_EXTENSIONS,
        LW_SUPPRESSIONS,
        LW_PATTERNS,
        LW_KINDS,
        LW_OPTIONAL_KINDS
    } kind;
    uint64_t lowest, highest;
    size_t offset;
};

/* Whether a value adds to those before it. Any other replaces them. */
static inline bool lw_is_cumulative(const struct lw_setting *setting)
{
    return setting->kind == LW_KINDS || setting->kind == LW_OPTIONAL_KINDS ||
           setting->kind == LW_SUPPRESSIONS || setting->kind == LW_PATTERNS;
}

/* Ends with a row that has no option. */
extern const struct lw_setting lw_setting_table[];

extern const char *const lw_simd_names[]; /* by enum lw_simd */

struct lw_variable_name {
    char text[48];
};
struct lw_variable_name lw_setting_variable(const struct lw_setting *setting);

/* Returns whether the text is valid. It must outlive the settings. */
bool lw_parse_setting(struct lw_settings *settings, const struct lw_setting *setting,
                      const char *text);

/* Says of a text that is not valid what would be, with no newline. */
void lw_explain_setting(FILE *out, const struct lw_setting *setting, const char *text);

/* The defaults, as the environment changes them. A bad variable is explained likewise. */
bool lw_read_settings(struct lw_settings *settings, FILE *complaints, const char *prefix);

/* The optional kinds of finding that are on. */
static inline lw_kinds lw_enabled_checks(const struct lw_settings *settings)
{
    return settings->check & ~settings->no_check;
}

static inline struct lw_schedule lw_chosen_schedule(const struct lw_settings *settings)
{
    return (struct lw_schedule){settings->group_order, settings->subgroup_order,
                                settings->rejoin_late};
}

static inline bool lw_wants_views(const struct lw_settings *settings)
{
    return *settings->trace || *settings->html || settings->profile || settings->debug;
}

unsigned lw_thread_count(const struct lw_settings *settings);

#endif
