/* The runtime's end of the compiler processes. Any thread may call, and builds run in parallel. */
#ifndef LW_COMPILER_H
#define LW_COMPILER_H

#include "frontend/protocol/message.h"
#include "runtime/core/settings.h"

/* Starts a compiler if none is running, so that it loads while the caller does other things. */
void lw_compiler_warm(void);

/* Completes a request with the working directory and the device's extensions, sends it, frees it,
 * and gives the reply, for the caller to free. A compiler that dies makes a failed build, with the
 * cause in the log. */
enum lw_build_status lw_build(const struct lw_settings *settings, struct lw_message *request,
                              struct lw_message *reply);

/* The flags for any build, even one that will be linked later. */
static inline uint32_t lw_source_flags(const struct lw_settings *settings)
{
    return (settings->debug ? LW_DESCRIBE_VARIABLES : 0) |
           (*settings->capture ? LW_DECLARE_VARIABLES : 0);
}

/* The flags that ask for bytecode which suits the settings. */
static inline uint32_t lw_bytecode_flags(const struct lw_settings *settings)
{
    lw_kinds checks = lw_enabled_checks(settings);
    bool is_literal = lw_is_watched(checks) || checks & LW_KIND(LW_ARRAY_INDEX);
    is_literal |=
        settings->profile || *settings->html || settings->debug; /* which show the source */
    return LW_WANT_BYTECODE | lw_source_flags(settings) |
           (lw_wants_views(settings) ? LW_MARK_LINES : 0) |
           (settings->rejoin_late ? LW_REJOIN_LATE : 0) | settings->arm_order << LW_ARM_SEED_SHIFT |
           (is_literal ? LW_KEEP_AS_WRITTEN : 0);
}

#endif
