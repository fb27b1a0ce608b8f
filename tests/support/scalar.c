/* Scalar values on a little-endian host. */
#include "tests/support/scalar.h"

#include <CL/cl_half.h>
#include <string.h>

static const struct {
    const char *name;
    unsigned bytes;
} types[SCALARS] = {
    {"char", 1}, {"uchar", 1}, {"short", 2}, {"ushort", 2}, {"int", 4},  {"uint", 4},
    {"long", 8}, {"ulong", 8}, {"float", 4}, {"double", 8}, {"half", 2},
};

union pun {
    uint64_t bits;
    float as_float;
    double as_double;
};

const char *scalar_name(enum scalar type)
{
    return types[type].name;
}

unsigned scalar_bytes(enum scalar type)
{
    return types[type].bytes;
}

static unsigned spare_bits(enum scalar type)
{
    return 64 - 8 * types[type].bytes;
}

uint64_t scalar_wrap(enum scalar type, uint64_t bits)
{
    return bits & UINT64_MAX >> spare_bits(type);
}

int64_t scalar_widen(enum scalar type, uint64_t bits)
{
    return is_signed(type) ? (int64_t)(bits << spare_bits(type)) >> spare_bits(type)
                           : (int64_t)bits;
}

double scalar_to_real(enum scalar type, uint64_t bits)
{
    union pun pun = {bits};
    return type == HALF ? cl_half_to_float(bits) : type == FLOAT ? pun.as_float : pun.as_double;
}

uint64_t scalar_from_real(enum scalar type, double real)
{
    union pun pun = {0};
    if (type == HALF)
        pun.bits = cl_half_from_double(real, CL_HALF_RTE);
    else if (type == FLOAT)
        pun.as_float = (float)real;
    else
        pun.as_double = real;
    return scalar_wrap(type, pun.bits);
}

bool scalar_less(enum scalar type, uint64_t a, uint64_t b)
{
    if (is_floating(type))
        return scalar_to_real(type, a) < scalar_to_real(type, b);
    return is_signed(type) ? scalar_widen(type, a) < scalar_widen(type, b) : a < b;
}

bool scalar_equal(enum scalar type, uint64_t a, uint64_t b)
{
    return is_floating(type) ? scalar_to_real(type, a) == scalar_to_real(type, b) : a == b;
}

uint64_t scalar_load(enum scalar type, const void *array, uint64_t index)
{
    uint64_t bits = 0;
    memcpy(&bits, (const char *)array + index * types[type].bytes, types[type].bytes);
    return bits;
}

void scalar_store(enum scalar type, void *array, uint64_t index, uint64_t bits)
{
    memcpy((char *)array + index * types[type].bytes, &bits, types[type].bytes);
}
