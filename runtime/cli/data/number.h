/* The scalar types of kernels. A long double holds any of their values exactly. */
#ifndef LW_NUMBER_H
#define LW_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

struct lw_number_type {
    const char *name;
    unsigned size;
    enum { LW_SIGNED_NUMBER, LW_UNSIGNED_NUMBER, LW_REAL_NUMBER, LW_RAW_BYTE } kind;
};

/* Ends with a row that has no name. */
extern const struct lw_number_type lw_number_types[];

static inline bool lw_is_real(const struct lw_number_type *type)
{
    return type->kind == LW_REAL_NUMBER;
}

long double lw_number_value(const struct lw_number_type *type, uint64_t bits);

/* Rounds to a real type, and rejects a value that the type cannot hold. With `is_pattern`, a signed
 * type also takes the values of its unsigned twin. */
uint64_t lw_number_bits(const struct lw_number_type *type, long double value, bool is_pattern);

/* How many representable values apart two numbers of a real type are. Neither may be a NaN. */
uint64_t lw_ulps_apart(const struct lw_number_type *type, uint64_t a, uint64_t b);

struct lw_number_text {
    char text[32];
};

/* A real gets the fewest digits that read back as the same value, and is never in hexadecimal. */
struct lw_number_text lw_format_number(const struct lw_number_type *type, uint64_t bits,
                                       bool in_hex);

#endif
