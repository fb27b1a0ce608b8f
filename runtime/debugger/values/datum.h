/* The value of a variable or an expression, in each lane of a subgroup. What is asked of a value
 * and makes no sense is rejected (see scope.h). */
#ifndef LW_DATUM_H
#define LW_DATUM_H

#include "runtime/debugger/replay/replay.h"
#include "runtime/support/scope.h"

/* A subgroup that has started, and the site that gives names their meaning. */
struct lw_frame {
    const struct lw_replay *replay;
    const struct lw_subgroup *subgroup;
    uint32_t site;
};

struct lw_datum {
    struct lw_source_type type; /* never a typedef */
    uint32_t row;     /* of the type as it was declared; 0 if the program has none for it */
    bool is_place;    /* `lanes` are addresses; otherwise, scalars in their stored form */
    bool is_mask;     /* and so best shown in hexadecimal */
    uint64_t unknown; /* lanes that have no value */
    uint64_t lanes[LW_MAX_WIDTH];
};

/* A copy of some memory. A byte is not known if it is private and the lane has not yet written it,
 * or if it is in no allocation. */
struct lw_bytes {
    unsigned char *values;
    bool *known;
};

static inline bool lw_is_scalar(struct lw_source_type type)
{
    return type.kind >= LW_SOURCE_BOOL && type.kind <= LW_SOURCE_POINTER;
}

/* Of a signed, unsigned or real type. Empty if OpenCL C has none of that size. */
const char *lw_number_name(struct lw_source_type type);

struct lw_source_type lw_plain_type(const struct lw_bytecode *code, uint32_t row);
bool lw_is_signed_type(const struct lw_bytecode *code, struct lw_source_type type);
int64_t lw_integer_of(const struct lw_bytecode *code, struct lw_source_type type, uint64_t bits);

/* Returns the next symbol after `after`, which may be NULL, that the frame's site can see: the
 * innermost first, whether it is hidden or not. NULL when there are no more. */
const struct lw_source_symbol *lw_next_symbol(struct lw_frame frame,
                                              const struct lw_source_symbol *after);
bool lw_is_program_symbol(const struct lw_bytecode *code, const struct lw_source_symbol *symbol);

struct lw_datum lw_symbol_datum(struct lw_frame frame, const struct lw_source_symbol *symbol);
struct lw_datum lw_named_datum(struct lw_frame frame, const char *name);

void lw_fetch(struct lw_frame frame, unsigned lane, uint64_t address, size_t size,
              struct lw_bytes to);

/* Reads a scalar from its place. An array becomes a pointer. */
struct lw_datum lw_load_datum(struct lw_frame frame, struct lw_datum datum);

/* A place of another type, at the same addresses. */
struct lw_datum lw_retype(const struct lw_bytecode *code, struct lw_datum datum, uint32_t row);

/* A field, or a vector's component. */
struct lw_datum lw_select_member(const struct lw_bytecode *code, struct lw_datum datum,
                                 const char *name);

#endif
