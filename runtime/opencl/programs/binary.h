/* Program binaries, which applications store. docs/opencl.md gives the format; every later release
 * must read it. */
#ifndef LW_BINARY_H
#define LW_BINARY_H

#include "runtime/opencl/support/api.h"

/* Starts zeroed, with no type. */
struct lw_binary {
    cl_program_binary_type type;
    char *options; /* that it was made with */
    char *bitcode;
    size_t bitcode_size;
    unsigned llvm; /* the release that wrote the bitcode; no earlier one can read it */
};

/* Fills an empty binary with copies. False, and still empty, when out of memory. */
bool lw_make_binary(struct lw_binary *binary, cl_program_binary_type type, const char *options,
                    const void *bitcode, size_t bitcode_size);
void lw_free_binary(struct lw_binary *binary);

size_t lw_binary_size(const struct lw_binary *binary); /* 0 if it is empty */
void lw_write_binary(const struct lw_binary *binary, unsigned char *bytes);
cl_int lw_read_binary(struct lw_binary *binary, const unsigned char *bytes, size_t size);

#endif
