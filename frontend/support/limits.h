/* What the compiler refuses, so that a program that runs away fails at once and by name, and not
 * after minutes. docs/limits.md states each. */
#ifndef LW_LIMITS_H
#define LW_LIMITS_H

enum {
    LW_MAX_SOURCE_MIB = 64,
    LW_MAX_TOKENS = 1 << 22,           /* once macros are expanded */
    LW_MAX_STATEMENT_TOKENS = 1 << 17, /* from one comma or semicolon to the next */
    LW_MAX_MACRO_STEPS = 1 << 24,
    LW_MAX_INCLUDES = 1 << 16,
    LW_MAX_INCLUDE_DEPTH = 200,    /* as in clang */
    LW_MAX_STATEMENT_DEPTH = 4096, /* each `else if` is one deeper */
    LW_MAX_STRUCT_DEPTH = 255,     /* as in SPIR-V */
    LW_MAX_CONSTRUCT_DEPTH = 1023, /* likewise */
    LW_MAX_CALL_DEPTH = 1024,
    LW_MAX_FLAT_INSTRUCTIONS = 1 << 22,
};

/* For libraries that cannot be watched from inside. Each gets a second more for each MiB. */
enum { LW_GLSL_MACRO_SECONDS = 2, LW_GLSL_SECONDS = 10, LW_VALIDATION_SECONDS = 20 };

#endif
