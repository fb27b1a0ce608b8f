/* OpenCL's build options, as arguments for clang. */
#ifndef LW_OPENCL_OPTIONS_H
#define LW_OPENCL_OPTIONS_H

#include "frontend/support/words.h"

#include <stdbool.h>
#include <stdio.h>

struct lw_opencl_options {
    lw_words arguments;
    unsigned version; /* of OpenCL C: 120 for 1.2 */
};

/* Logs the first option that is wrong, if any. */
bool lw_parse_opencl_options(const char *text, struct lw_opencl_options *options, FILE *log);

#endif
