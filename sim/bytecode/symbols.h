/* The variables of the source, for a debugger. Only a build that asks for them has any.
 *
 * Each is found in a region, which holds its value from one assignment to the next. */
#ifndef LW_SYMBOLS_H
#define LW_SYMBOLS_H

#include <stdint.h>

enum lw_source_kind {
    LW_SOURCE_OPAQUE, /* void, an image, an event, ... */
    LW_SOURCE_BOOL,
    LW_SOURCE_SIGNED,
    LW_SOURCE_UNSIGNED,
    LW_SOURCE_REAL,
    LW_SOURCE_ENUM,
    LW_SOURCE_POINTER,
    LW_SOURCE_VECTOR,
    LW_SOURCE_ARRAY,
    LW_SOURCE_STRUCT,
    LW_SOURCE_UNION,
    LW_SOURCE_TYPEDEF,
};

/* Type 0 is void. Qualifiers are left out. */
struct lw_source_type {
    uint32_t kind, name;
    uint32_t size;
    uint32_t element; /* what it points to, holds or stands for: always an earlier type */
    uint32_t count;   /* of elements or members; 0 for an array whose size is not known */
    uint32_t stride;  /* between elements */
    uint32_t members; /* the first */
};

/* A field, or an enumerator. */
struct lw_source_member {
    uint32_t name, type;
    int64_t value; /* of a field, its offset */
};

/* A block of one inlined call. Around a call's outermost is that of the program's variables, of
 * which each kernel has its own. Scope 0 is none. */
struct lw_source_scope {
    uint32_t parent; /* always an earlier scope */
};

enum lw_naming { LW_NAMES_VARIABLE, LW_NAMES_PARAMETER, LW_NAMES_RESULT };

struct lw_source_symbol {
    uint32_t name, type, scope, line;
    uint32_t kind;
    uint32_t region;      /* 0 for one that the kernel never uses */
    uint32_t is_indirect; /* the region holds its address */
};

#endif
