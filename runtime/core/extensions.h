/* The device's extensions and OpenCL C features, less those that the user hides. */
#ifndef LW_EXTENSIONS_H
#define LW_EXTENSIONS_H

#include "runtime/core/settings.h"

struct lw_extension {
    const char *name, *needs;
};

/* Ends with a row that has no name. */
extern const struct lw_extension lw_extension_table[];

bool lw_is_feature(const struct lw_extension *extension);
bool lw_has_extension(const struct lw_settings *settings, const char *name);

/* Whether each name in a list with commas is in the table. */
bool lw_are_extensions(const char *list);

/* The names, with spaces between, for the caller to free. NULL when out of memory. */
char *lw_extension_names(const struct lw_settings *settings, bool with_features);

#endif
