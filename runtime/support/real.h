/* Halves, floats and doubles, to and from their bits. A size is in bytes. */
#ifndef LW_REAL_H
#define LW_REAL_H

#include <CL/cl_half.h>
#include <stdint.h>

union lw_real {
    uint64_t bits;
    float as_float;
    double as_double;
};

static inline double lw_real_value(unsigned size, uint64_t bits)
{
    union lw_real real = {bits};
    return size == sizeof(cl_half) ? cl_half_to_float(bits)
           : size == sizeof(float) ? real.as_float
                                   : real.as_double;
}

/* Rounds to the nearest. */
static inline uint64_t lw_real_bits(unsigned size, long double value)
{
    union lw_real real = {0};
    if (size == sizeof(cl_half))
        real.bits = cl_half_from_double((double)value, CL_HALF_RTE);
    else if (size == sizeof(float))
        real.as_float = (float)value;
    else
        real.as_double = (double)value;
    return real.bits;
}

#endif
