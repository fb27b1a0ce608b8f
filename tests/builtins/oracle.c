/* The host functions of host.cl. */
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

struct inner {
    int32_t whole;
    char letter;
};

struct mixed {
    struct inner inner;
    char flag;
    float real;
};

struct span {
    int32_t *first;
    double weights[3];
};

int32_t not_a_function;

int32_t next_ticket(void)
{
    static int32_t ticket;
    return ticket++;
}

double add_scalars(int8_t a, uint16_t b, int64_t c, float d, double e, bool f)
{
    return (double)(a + b + c + f) + d + e;
}

int8_t negate(int8_t a)
{
    return (int8_t)-a;
}

int32_t *add_to(int32_t *to, const int32_t *from, int32_t count)
{
    for (int32_t i = 0; to && i < count; i++)
        to[i] += from[i];
    return to;
}

struct mixed advance(struct mixed value)
{
    return (struct mixed){{value.inner.whole + 1, value.flag}, value.inner.letter, value.real * 2};
}

double weigh(struct span span)
{
    return span.first[0] * span.weights[0] + span.first[1] * span.weights[2];
}

/* Makes the library depend on the C library, whose functions kernels must not reach. */
void *allocate(size_t size)
{
    return malloc(size);
}
