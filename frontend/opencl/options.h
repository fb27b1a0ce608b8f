/* OpenCL's build options, as arguments for clang. */
#ifndef LW_OPENCL_OPTIONS_H
#define LW_OPENCL_OPTIONS_H

#include "frontend/support/arena.h"

#include <stdbool.h>
#include <stdio.h>

typedef LW_VECTOR(const char *) lw_words;

/* Splits at white space outside quotes. */
lw_words lw_split_words(const char *text);

struct lw_opencl_options {
    lw_words arguments;
    unsigned version; /* of OpenCL C: 120 for 1.2 */
};

/* Logs the first option that is wrong, if any. */
bool lw_parse_opencl_options(const char *text, struct lw_opencl_options *options, FILE *log);

#endif
