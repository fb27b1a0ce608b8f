/* OpenCL's scalar types, for references that compute on the host. A value is its bits, with zeros
 * above. */
#ifndef TESTS_SUPPORT_SCALAR_H
#define TESTS_SUPPORT_SCALAR_H

#include <stdbool.h>
#include <stdint.h>

/* Each unsigned type follows its signed one. */
enum scalar { CHAR, UCHAR, SHORT, USHORT, INT, UINT, LONG, ULONG, FLOAT, DOUBLE, HALF, SCALARS };

const char *scalar_name(enum scalar type);
unsigned scalar_bytes(enum scalar type);

static inline bool is_floating(enum scalar type)
{
    return type >= FLOAT;
}

static inline bool is_signed(enum scalar type)
{
    return !is_floating(type) && type % 2 == 0;
}

uint64_t scalar_wrap(enum scalar type, uint64_t bits);
/* Extends the sign of a signed type. */
int64_t scalar_widen(enum scalar type, uint64_t bits);
double scalar_to_real(enum scalar type, uint64_t bits);
uint64_t scalar_from_real(enum scalar type, double real);

/* As the operators < and == have it. */
bool scalar_less(enum scalar type, uint64_t a, uint64_t b);
bool scalar_equal(enum scalar type, uint64_t a, uint64_t b);

/* An element of an array as the device holds it. */
uint64_t scalar_load(enum scalar type, const void *array, uint64_t index);
void scalar_store(enum scalar type, void *array, uint64_t index, uint64_t bits);

#endif
