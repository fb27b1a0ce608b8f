/* Only the options listed here reach clang, whose own could load plug-ins or write
 * files. Optimisation levels are dropped: they must not change masks or findings. */
#include "frontend/opencl/options.h"

#include <string.h>

enum treatment { PASS, DROP, TAKES_VALUE, PASS_PREFIX, DROP_PREFIX };

static const struct {
    const char *name;
    enum treatment treatment;
} known[] = {
    {"-D", TAKES_VALUE},
    {"-U", TAKES_VALUE},
    {"-I", TAKES_VALUE},
    {"-include", TAKES_VALUE},
    {"-w", PASS},
    {"-W", PASS_PREFIX},
    {"-cl-single-precision-constant", PASS},
    {"-cl-finite-math-only", PASS},
    {"-cl-fast-relaxed-math", PASS},
    {"-cl-uniform-work-group-size", PASS},
    {"-cl-denorms-are-zero", DROP},
    {"-cl-fp32-correctly-rounded-divide-sqrt", DROP},
    {"-cl-mad-enable", DROP},
    {"-cl-no-signed-zeros", DROP},
    {"-cl-unsafe-math-optimizations", DROP},
    {"-cl-no-subgroup-ifp", DROP},
    {"-cl-strict-aliasing", DROP},
    {"-cl-kernel-arg-info", DROP},
    {"-cl-opt-disable", DROP},
    {"-O0", DROP},
    {"-O1", DROP},
    {"-O2", DROP},
    {"-O3", DROP},
    {"-g", DROP},
    /* Vendors' hints about registers, scheduling and what to log. */
    {"-cl-nv-", DROP_PREFIX},
    {"-cl-intel-", DROP_PREFIX},
    {"-fno-bin-", DROP_PREFIX},
    {"-fbin-", DROP_PREFIX},
};

static bool parse_version(const char *word, struct lw_opencl_options *options)
{
    static const char *const versions[] = {"1.0", "1.1", "1.2", "2.0", "3.0"};
    for (size_t i = 0; i < LW_COUNT(versions); i++) {
        if (strcasecmp(word, lw_format("-cl-std=CL%s", versions[i])) == 0) {
            options->version = 100 * (versions[i][0] - '0') + 10 * (versions[i][2] - '0');
            return true;
        }
    }
    return false;
}

/* Returns how many words the option takes up, or 0 if it is wrong. */
static unsigned parse_option(const char *word, const char *next, struct lw_opencl_options *options)
{
    for (size_t i = 0; i < LW_COUNT(known); i++) {
        size_t length = strlen(known[i].name);
        enum treatment treatment = known[i].treatment;
        if (strncmp(word, known[i].name, length) != 0 || (word[length] && treatment <= DROP))
            continue;
        if (treatment != DROP && treatment != DROP_PREFIX)
            LW_PUSH(options->arguments, word);
        if (treatment != TAKES_VALUE || word[length])
            return 1;
        LW_PUSH(options->arguments, next);
        return next ? 2 : 0;
    }
    return parse_version(word, options);
}

bool lw_parse_opencl_options(const char *text, struct lw_opencl_options *options, FILE *log)
{
    *options = (struct lw_opencl_options){.version = 120};
    lw_words words = lw_split_words(text);
    for (uint32_t i = 0, taken; i < words.count; i += taken) {
        taken =
            parse_option(words.items[i], i + 1 < words.count ? words.items[i + 1] : NULL, options);
        if (taken == 0) {
            fprintf(log, "error: unknown or incomplete build option '%s'\n", words.items[i]);
            return false;
        }
    }
    return true;
}
