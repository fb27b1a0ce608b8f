/* The built-ins that clang does not declare. They are declared when a kernel names one, as clang
 * does with its own, so there is no header for every build to parse. */
#ifndef LW_OVERLOADS_H
#define LW_OVERLOADS_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct lw_declared_type {
    enum lw_declared_kind {
        LW_DECLARED_VOID,
        LW_DECLARED_SIGNED,
        LW_DECLARED_UNSIGNED,
        LW_DECLARED_FLOATING,
        LW_DECLARED_READ_IMAGE, /* the images are 2D */
        LW_DECLARED_WRITE_IMAGE,
        LW_DECLARED_READ_WRITE_IMAGE,
    } kind;
    unsigned bits, count;
    bool is_const, is_pointer; /* to global memory */
};

struct lw_overload {
    const char *extension;
    unsigned count; /* the result, and then the parameters */
    struct lw_declared_type types[5];
};

/* Returns how many overloads the name has. */
size_t lw_find_overloads(const char *name, const struct lw_overload **overloads);

#ifdef __cplusplus
}
#endif

#endif
