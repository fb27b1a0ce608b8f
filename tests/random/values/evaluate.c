/* The reference: walks the tree for one work-item at a time. A goto unwinds to its section, which
 * then runs again with everything skipped until the label. */
#include "tests/random/values/program.h"

struct item {
    uint64_t ids[3][2]; /* global, local and group, by dimension */
    bool is_seeking;
    uint64_t label;
};

static union value evaluate(const struct item *item, const struct node *node);

static uint64_t scalar(const struct item *item, const struct node *node)
{
    return evaluate(item, node).components[0];
}

static union value *locate(const struct item *item, const struct node *place)
{
    if (place->kind == DEREFERENCE)
        return evaluate(item, place->children[0]).pointer;
    return place->object->values + (place->kind == ELEMENT ? scalar(item, place->children[0]) : 0);
}

static uint8_t *locate_byte(const struct item *item, const struct node *place)
{
    unsigned size = scalar_bytes(place->children[0]->type.scalar);
    uint64_t index = scalar(item, place->children[1]);
    return (uint8_t *)&locate(item, place->children[0])->components[index / size] + index % size;
}

static uint64_t convert(enum scalar to, enum scalar from, uint64_t bits)
{
    if (is_floating(from)) {
        double real = scalar_to_real(from, bits);
        return is_floating(to) ? scalar_from_real(to, real) : (uint64_t)(int64_t)real;
    }
    int64_t wide = scalar_widen(from, bits);
    if (to == FLOAT) /* going by way of double would round twice */
        return scalar_from_real(to, is_signed(from) ? (float)wide : (float)bits);
    if (to == DOUBLE)
        return scalar_from_real(to, is_signed(from) ? (double)wide : (double)bits);
    return wide;
}

static uint64_t integer_arithmetic(enum kind kind, struct type type, uint64_t a, uint64_t b)
{
    int64_t x = scalar_widen(type.scalar, a), y = scalar_widen(type.scalar, b);
    bool is_promoted = type.components == 1 && type.scalar < INT;
    unsigned shift = b % (is_promoted ? 32 : 8 * scalar_bytes(type.scalar));
    switch (kind) {
    case ADD:
        return a + b;
    case SUBTRACT:
        return a - b;
    case MULTIPLY:
        return a * b;
    case BIT_AND:
        return a & b;
    case BIT_OR:
        return a | b;
    case BIT_XOR:
        return a ^ b;
    case SHIFT_LEFT:
        return a << shift;
    case SHIFT_RIGHT:
        return is_signed(type.scalar) ? (uint64_t)(x >> shift) : a >> shift;
    case DIVIDE:
        return is_signed(type.scalar) ? (uint64_t)(x / y) : a / b;
    default:
        return is_signed(type.scalar) ? (uint64_t)(x % y) : a % b;
    }
}

static uint64_t binary(enum kind kind, struct type type, uint64_t a, uint64_t b)
{
    if (kind >= LESS) {
        enum scalar compared = type.is_pointer ? ULONG : type.scalar;
        bool is_less = scalar_less(compared, a, b), is_equal = scalar_equal(compared, a, b);
        const bool outcomes[] = {is_less, is_less || is_equal, is_equal, !is_equal};
        uint64_t outcome = outcomes[kind - LESS];
        return type.components > 1 && !type.is_pointer ? -outcome : outcome;
    }
    if (!is_floating(type.scalar))
        return integer_arithmetic(kind, type, a, b);
    /* A double has enough bits that rounding again to float is harmless here. */
    double x = scalar_to_real(type.scalar, a), y = scalar_to_real(type.scalar, b);
    return scalar_from_real(type.scalar, kind == ADD ? x + y : kind == SUBTRACT ? x - y : x * y);
}

static union value by_components(const struct item *item, const struct node *node)
{
    union value operands[MAX_COMPONENTS] = {0}, result = {0};
    uint64_t bytes[MAX_COMPONENTS] = {0};
    struct type from = node->children[0] ? node->children[0]->type : node->type;
    for (unsigned i = 0; i < MAX_COMPONENTS && node->children[i]; i++)
        operands[i] = evaluate(item, node->children[i]);
    for (unsigned i = 0; node->kind == REINTERPRET && i < from.components; i++)
        scalar_store(from.scalar, bytes, i, operands[0].components[i]);

    for (unsigned i = 0; i < node->type.components; i++) {
        uint64_t bits;
        if (node->kind == CONSTANT)
            bits = node->number;
        else if (node->kind == CONVERT)
            bits = convert(node->type.scalar, from.scalar, operands[0].components[i]);
        else if (node->kind == REINTERPRET)
            bits = scalar_load(node->type.scalar, bytes, i);
        else if (node->kind == VECTOR)
            bits = operands[node->children[i] ? i : 0].components[0];
        else
            bits = binary(node->kind, from, operands[0].components[i], operands[1].components[i]);
        result.components[i] = scalar_wrap(node->type.scalar, bits);
    }
    return result;
}

static union value evaluate(const struct item *item, const struct node *node)
{
    struct node *const *children = node->children;
    switch (node->kind) {
    case NAME:
    case ELEMENT:
    case DEREFERENCE:
        return *locate(item, node);
    case COMPONENT:
        return (union value){{evaluate(item, children[0]).components[node->number]}};
    case BYTE:
        return (union value){{*locate_byte(item, node)}};
    case GLOBAL_ID:
    case LOCAL_ID:
    case GROUP_ID:
        return (union value){{item->ids[node->kind - GLOBAL_ID][node->number]}};
    case ADDRESS:
        return (union value){.pointer = locate(item, children[0])};
    case ADVANCE:
        return (union value){.pointer =
                                 evaluate(item, children[0]).pointer + scalar(item, children[1])};
    case CHOICE:
        return evaluate(item, children[scalar(item, children[0]) ? 1 : 2]);
    case AND:
        return (union value){{scalar(item, children[0]) && scalar(item, children[1])}};
    case OR:
        return (union value){{scalar(item, children[0]) || scalar(item, children[1])}};
    default:
        return by_components(item, node);
    }
}

static void assign(const struct item *item, const struct node *place, union value value)
{
    if (place->kind == COMPONENT)
        locate(item, place->children[0])->components[place->number] = value.components[0];
    else if (place->kind == BYTE)
        *locate_byte(item, place) = value.components[0];
    else
        *locate(item, place) = value;
}

enum flow { ONWARD, BROKE, CONTINUED, JUMPED };

static enum flow run_block(struct item *item, const struct node *first);

static enum flow run_loop(struct item *item, const struct node *node)
{
    for (bool skips_test = node->kind == DO || item->is_seeking;
         skips_test || scalar(item, node->children[0]); skips_test = false) {
        enum flow flow = run_block(item, node->children[1]);
        if (flow == JUMPED)
            return JUMPED;
        if (flow == BROKE || item->is_seeking)
            break;
        run_block(item, node->children[2]);
    }
    return ONWARD;
}

static enum flow run_if(struct item *item, const struct node *node)
{
    if (!item->is_seeking)
        return run_block(item, node->children[scalar(item, node->children[0]) ? 1 : 2]);
    enum flow flow = run_block(item, node->children[1]);
    return item->is_seeking ? run_block(item, node->children[2]) : flow;
}

static enum flow run_switch(struct item *item, const struct node *node)
{
    enum flow flow = ONWARD;
    uint64_t selector = item->is_seeking ? 0 : scalar(item, node->children[0]);
    for (uint64_t i = selector + 1; flow == ONWARD && i < MAX_COMPONENTS; i++)
        flow = run_block(item, node->children[i]);
    return flow == BROKE ? ONWARD : flow;
}

static enum flow run_statement(struct item *item, const struct node *node)
{
    if (node->kind == IF)
        return run_if(item, node);
    if (node->kind == FOR || node->kind == DO)
        return run_loop(item, node);
    if (node->kind == SWITCH)
        return run_switch(item, node);
    if (item->is_seeking) {
        item->is_seeking = node->kind != LABEL || node->number != item->label;
        return ONWARD;
    }
    switch (node->kind) {
    case ASSIGN:
        assign(item, node->children[0], evaluate(item, node->children[1]));
        return ONWARD;
    case GOTO:
        item->label = node->number;
        return JUMPED;
    default:
        return node->kind == BREAK ? BROKE : node->kind == CONTINUE ? CONTINUED : ONWARD;
    }
}

static enum flow run_block(struct item *item, const struct node *first)
{
    enum flow flow = ONWARD;
    for (const struct node *node = first; node && flow == ONWARD; node = node->next)
        flow = run_statement(item, node);
    return flow;
}

void evaluate_program(const struct program *program)
{
    const size_t *local = program->local, *global = program->global;
    for (uint64_t id = 0; id < global[0] * global[1]; id++) {
        uint64_t x = id % global[0], y = id / global[0];
        struct item item = {
            .ids = {{x, y}, {x % local[0], y % local[1]}, {x / local[0], y / local[1]}}};
        run_block(&item, program->prologue);
        for (unsigned i = 0; i < SECTIONS; i++)
            while (run_block(&item, program->sections[i]) == JUMPED)
                item.is_seeking = true;
        run_block(&item, program->epilogue);
    }
}
