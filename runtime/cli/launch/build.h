/* From a kernel file to bytecode. */
#ifndef LW_CLI_BUILD_H
#define LW_CLI_BUILD_H

#include "runtime/cli/launch/kernel_file.h"

struct lw_built {
    const struct lw_bytecode *code; /* NULL if the build failed */
    size_t size;
    const char *log;
    bool is_fresh; /* and not from the cache */
};

/* The latest build of one file, which the next launch can often use again. */
struct lw_build_cache;
struct lw_build_cache *lw_new_build_cache(void);

/* The result lasts until the cache's next build. `marks_lines` is for observers. */
struct lw_built lw_build_file(struct lw_build_cache *cache, const struct lw_kernel_file *file,
                              const struct lw_description *description,
                              const struct lw_settings *settings, bool marks_lines);

/* `name` may be NULL if there is just one kernel. */
const struct lw_kernel *lw_need_kernel(const struct lw_bytecode *code, const char *name);

#endif
