/* Integers are computed in 64 bits and reals in double, and then brought back to their type. */
#include "runtime/debugger/values/arithmetic.h"

#include "runtime/support/real.h"

static const struct lw_source_type int_type = {LW_SOURCE_SIGNED, .size = 4};
static const struct lw_source_type long_type = {LW_SOURCE_SIGNED, .size = 8};

static uint64_t truncated(struct lw_source_type type, uint64_t bits)
{
    return bits & UINT64_MAX >> (64 - 8 * type.size);
}

struct lw_datum lw_uniform_datum(enum lw_source_kind kind, uint32_t size, uint64_t bits)
{
    struct lw_datum datum = {.type = {kind, .size = size}};
    for (unsigned lane = 0; lane < LW_MAX_WIDTH; lane++)
        datum.lanes[lane] = truncated(datum.type, bits);
    return datum;
}

struct lw_datum lw_real_datum(uint32_t size, double value)
{
    return lw_uniform_datum(LW_SOURCE_REAL, size, lw_real_bits(size, value));
}

uint64_t lw_true_lanes(struct lw_frame frame, struct lw_datum datum)
{
    uint64_t lanes = 0;
    datum = lw_load_datum(frame, datum);
    for (unsigned lane = 0; lane < LW_MAX_WIDTH; lane++)
        if (datum.type.kind == LW_SOURCE_REAL
                ? lw_real_value(datum.type.size, datum.lanes[lane]) != 0
                : datum.lanes[lane] != 0)
            lanes |= (uint64_t)1 << lane;
    return lanes & ~datum.unknown;
}

struct lw_datum lw_convert_datum(struct lw_frame frame, struct lw_datum datum,
                                 struct lw_source_type type)
{
    const struct lw_bytecode *code = frame.replay->code;
    datum = lw_load_datum(frame, datum);
    struct lw_datum result = {type, .is_mask = datum.is_mask, .unknown = datum.unknown};
    for (unsigned lane = 0; lane < LW_MAX_WIDTH; lane++) {
        uint64_t bits = datum.lanes[lane];
        int64_t integer = lw_integer_of(code, datum.type, bits);
        double real = datum.type.kind == LW_SOURCE_REAL     ? lw_real_value(datum.type.size, bits)
                      : lw_is_signed_type(code, datum.type) ? (double)integer
                                                            : (double)bits;
        if (type.kind == LW_SOURCE_REAL)
            result.lanes[lane] = lw_real_bits(type.size, real);
        else if (datum.type.kind != LW_SOURCE_REAL)
            result.lanes[lane] = truncated(type, integer);
        else if (real >= -0x1p63 && real < 0x1p64)
            result.lanes[lane] = truncated(type, real < 0 ? -(uint64_t)-real : (uint64_t)real);
        else
            result.unknown |= (uint64_t)1 << lane;
    }
    return result;
}

/* The usual arithmetic conversions. */
static struct lw_source_type common_type(const struct lw_bytecode *code, struct lw_source_type a,
                                         struct lw_source_type b)
{
    bool is_real = a.kind == LW_SOURCE_REAL || b.kind == LW_SOURCE_REAL;
    struct lw_source_type common = {is_real ? LW_SOURCE_REAL : LW_SOURCE_SIGNED, .size = 4};
    const struct lw_source_type both[] = {a, b};
    for (unsigned i = 0; i < 2; i++)
        if (both[i].size > common.size && is_real == (both[i].kind == LW_SOURCE_REAL))
            common.size = both[i].size;
    for (unsigned i = 0; i < 2 && !is_real; i++)
        if (both[i].size == common.size && !lw_is_signed_type(code, both[i]))
            common.kind = LW_SOURCE_UNSIGNED;
    return common;
}

/* Returns 0 or 1, or -1 if the operation is no comparison. */
static int compare(unsigned operation, bool is_less, bool is_equal, bool is_greater)
{
    switch (operation) {
    case '<':
        return is_less;
    case '>':
        return is_greater;
    case LW_PAIR('<', '='):
        return is_less || is_equal;
    case LW_PAIR('>', '='):
        return is_greater || is_equal;
    case LW_PAIR('=', '='):
        return is_equal;
    case LW_PAIR('!', '='):
        return !is_equal;
    default:
        return -1;
    }
}

static uint64_t compute_real(unsigned operation, struct lw_source_type type, double a, double b)
{
    int verdict = compare(operation, a < b, a == b, a > b);
    if (verdict >= 0)
        return verdict;
    if (operation > UINT8_MAX || !strchr("+-*/", (int)operation))
        lw_reject("that operator needs integers");
    return lw_real_bits(type.size, operation == '+'   ? a + b
                                   : operation == '-' ? a - b
                                   : operation == '*' ? a * b
                                                      : a / b);
}

/* A divisor is not 0. A shift count wraps, as in OpenCL C. */
static uint64_t compute_integer(unsigned operation, struct lw_source_type type, __int128 a,
                                __int128 b)
{
    unsigned count = (uint64_t)b & (8 * type.size - 1);
    switch (operation) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return (uint64_t)a * (uint64_t)b;
    case '/':
        return a / b;
    case '%':
        return a % b;
    case '&':
        return a & b;
    case '|':
        return a | b;
    case '^':
        return a ^ b;
    case LW_PAIR('<', '<'):
        return (uint64_t)a << count;
    case LW_PAIR('>', '>'):
        return a >> count;
    default:
        return compare(operation, a < b, a == b, a > b);
    }
}

static struct lw_datum compute(struct lw_frame frame, unsigned operation, struct lw_datum a,
                               struct lw_datum b)
{
    const struct lw_bytecode *code = frame.replay->code;
    bool is_shift = operation == LW_PAIR('<', '<') || operation == LW_PAIR('>', '>');
    bool is_comparison = compare(operation, false, false, false) >= 0;
    struct lw_source_type type = common_type(code, a.type, is_shift ? a.type : b.type);
    a = lw_convert_datum(frame, a, type);
    b = lw_convert_datum(frame, b, type);
    struct lw_datum result = {is_comparison ? int_type : type, .unknown = a.unknown | b.unknown,
                              .is_mask = (a.is_mask || b.is_mask) && !is_comparison &&
                                         type.kind != LW_SOURCE_REAL};
    for (unsigned lane = 0; lane < LW_MAX_WIDTH; lane++) {
        uint64_t x = a.lanes[lane], y = b.lanes[lane], bits = 0;
        if (type.kind == LW_SOURCE_REAL)
            bits = compute_real(operation, type, lw_real_value(type.size, x),
                                lw_real_value(type.size, y));
        else if (y == 0 && (operation == '/' || operation == '%'))
            result.unknown |= (uint64_t)1 << lane;
        else if (type.kind == LW_SOURCE_SIGNED)
            bits = compute_integer(operation, type, lw_integer_of(code, type, x),
                                   lw_integer_of(code, type, y));
        else
            bits = compute_integer(operation, type, x, y);
        result.lanes[lane] = truncated(result.type, bits);
    }
    return result;
}

static struct lw_datum move_pointer(struct lw_frame frame, unsigned operation,
                                    struct lw_datum pointer, struct lw_datum other)
{
    struct lw_datum stride = lw_uniform_datum(LW_SOURCE_SIGNED, 8, pointer.type.stride);
    if (other.type.kind == LW_SOURCE_REAL ||
        (other.type.kind == LW_SOURCE_POINTER && operation == '+'))
        lw_reject("only an integer can index or move a pointer");
    if (other.type.kind == LW_SOURCE_POINTER)
        return compute(frame, '/',
                       lw_convert_datum(frame, compute(frame, '-', pointer, other), long_type),
                       stride);
    struct lw_datum moved = compute(frame, operation, pointer, compute(frame, '*', other, stride));
    moved.type = pointer.type;
    moved.is_mask = false;
    return moved;
}

struct lw_datum lw_apply(struct lw_frame frame, unsigned operation, struct lw_datum a,
                         struct lw_datum b)
{
    a = lw_load_datum(frame, a);
    b = lw_load_datum(frame, b);
    if (operation == LW_PAIR('&', '&') || operation == LW_PAIR('|', '|')) {
        struct lw_datum no = lw_uniform_datum(LW_SOURCE_SIGNED, 4, 0);
        struct lw_datum truth = compute(frame, LW_PAIR('!', '='), b, no);
        return operation == LW_PAIR('&', '&')
                   ? lw_choose(frame, a, truth, no)
                   : lw_choose(frame, a, lw_uniform_datum(LW_SOURCE_SIGNED, 4, 1), truth);
    }
    if (a.type.kind == LW_SOURCE_POINTER && (operation == '+' || operation == '-'))
        return move_pointer(frame, operation, a, b);
    if (b.type.kind == LW_SOURCE_POINTER && operation == '+')
        return move_pointer(frame, operation, b, a);
    return compute(frame, operation, a, b);
}

struct lw_datum lw_choose(struct lw_frame frame, struct lw_datum condition, struct lw_datum a,
                          struct lw_datum b)
{
    condition = lw_load_datum(frame, condition);
    a = lw_load_datum(frame, a);
    b = lw_load_datum(frame, b);
    struct lw_source_type type =
        a.type.kind == LW_SOURCE_POINTER ? a.type : common_type(frame.replay->code, a.type, b.type);
    a = lw_convert_datum(frame, a, type);
    b = lw_convert_datum(frame, b, type);
    uint64_t chosen = lw_true_lanes(frame, condition);
    for (unsigned lane = 0; lane < LW_MAX_WIDTH; lane++)
        a.lanes[lane] = chosen >> lane & 1 ? a.lanes[lane] : b.lanes[lane];
    a.unknown = condition.unknown | (a.unknown & chosen) | (b.unknown & ~chosen);
    return a;
}
