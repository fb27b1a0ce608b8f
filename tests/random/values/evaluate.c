/* The reference: walks the tree for one work-item at a time, from barrier to barrier. A goto
 * unwinds to its section, which then runs again with everything skipped until the label. */
#include "tests/random/values/builtins.h"
#include "tests/support/host.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* A pointer is the host's address of the bytes that it points to. */
union value {
    uint64_t components[MAX_COMPONENTS];
    uint8_t *pointer;
};

/* The kernel and the helper each have their own variables. */
enum { FRAMES = 2 };

struct item {
    const struct program *program;
    uint64_t answers[QUERIES][DIMENSIONS];
    unsigned frame;
    bool is_seeking, has_returned;
    uint64_t label;
    union value result;
};

static union value evaluate(const struct item *item, const struct node *node);
static void run_section(struct item *item, const struct node *first);

static uint64_t scalar(const struct item *item, const struct node *node)
{
    return evaluate(item, node).components[0];
}

static uint8_t *locate_object(const struct item *item, const struct object *object)
{
    if (object->space >= LOCAL)
        return object->bytes;
    uint64_t copy = FRAMES * item->answers[LOCAL_LINEAR_ID - GLOBAL_ID][0];
    return object->bytes + (copy + (object->space == VARIABLE ? item->frame : 0)) * size_of(object);
}

static uint8_t *locate(const struct item *item, const struct node *place)
{
    struct node *const *children = place->children;
    switch (place->kind) {
    case NAME:
        return locate_object(item, place->object);
    case ELEMENT:
        return locate_object(item, place->object) +
               scalar(item, children[0]) * size_of_type(place->type);
    case RUN:
        return locate(item, children[0]) + scalar(item, children[1]) * place->type.components *
                                               scalar_bytes(place->type.scalar);
    default:
        return evaluate(item, children[0]).pointer + (children[1] ? scalar(item, children[1]) : 0);
    }
}

static union value load(struct type type, const uint8_t *bytes)
{
    union value value = {0};
    if (type.pointer)
        memcpy(&value.pointer, bytes, sizeof value.pointer);
    for (unsigned i = 0; !type.pointer && i < type.components; i++)
        value.components[i] = scalar_load(type.scalar, bytes, i);
    return value;
}

static void store(struct type type, uint8_t *bytes, const union value *value)
{
    if (type.pointer)
        memcpy(bytes, &value->pointer, sizeof value->pointer);
    for (unsigned i = 0; !type.pointer && i < type.components; i++)
        scalar_store(type.scalar, bytes, i, value->components[i]);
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
        enum scalar compared = type.pointer ? ULONG : type.scalar;
        bool is_less = scalar_less(compared, a, b), is_equal = scalar_equal(compared, a, b);
        const bool outcomes[] = {is_less, is_less || is_equal, is_equal, !is_equal};
        uint64_t outcome = outcomes[kind - LESS];
        return type.components > 1 && !type.pointer ? -outcome : outcome;
    }
    if (!is_floating(type.scalar))
        return integer_arithmetic(kind, type, a, b);
    /* A double has enough bits that rounding again to float is harmless here. */
    double x = scalar_to_real(type.scalar, a), y = scalar_to_real(type.scalar, b);
    return scalar_from_real(type.scalar, kind == ADD ? x + y : kind == SUBTRACT ? x - y : x * y);
}

static uint64_t component(const struct node *node, const union value *operands, unsigned i)
{
    struct type from = node->children[0]->type;
    const uint64_t bits[] = {operands[0].components[i], operands[1].components[i],
                             operands[2].components[i]};
    switch (node->kind) {
    case SWIZZLE:
        return operands[0].components[node->number >> 4 * i & 15];
    case CONVERT:
        return convert(node->type.scalar, from.scalar, bits[0]);
    case SATURATE:
        return apply_saturation(node->type.scalar, from.scalar, node->number, bits[0]);
    case VECTOR:
        return operands[node->children[1] ? i / from.components : 0]
            .components[i % from.components];
    case BUILT_IN:
        return apply_built_in(node->number, from, bits);
    default:
        return binary(node->kind, from, bits[0], bits[1]);
    }
}

static union value by_components(const struct item *item, const struct node *node)
{
    union value operands[MAX_CHILDREN] = {0}, result = {0};
    for (unsigned i = 0; i < MAX_CHILDREN && node->children[i]; i++)
        operands[i] = evaluate(item, node->children[i]);
    for (unsigned i = 0; i < node->type.components; i++)
        result.components[i] = scalar_wrap(node->type.scalar, component(node, operands, i));
    return result;
}

static union value splat(struct type type, uint64_t bits)
{
    union value value = {0};
    for (unsigned i = 0; i < type.components; i++)
        value.components[i] = bits;
    return value;
}

static union value reinterpret(const struct item *item, const struct node *node)
{
    union value value = evaluate(item, node->children[0]), bytes;
    store(node->children[0]->type, (uint8_t *)&bytes, &value);
    return load(node->type, (uint8_t *)&bytes);
}

static union value atomic(const struct item *item, const struct node *node)
{
    uint8_t *bytes = locate(item, node->children[0]);
    enum scalar type = node->type.scalar;
    uint64_t a = scalar_load(type, bytes, 0), b = scalar(item, node->children[1]);
    bool is_less = scalar_less(type, a, b);
    const uint64_t outcomes[ATOMICS] = {a + b, a - b, is_less ? a : b, is_less ? b : a,
                                        a & b, a | b, a ^ b,           b};
    scalar_store(type, bytes, 0, outcomes[node->number]);
    return (union value){{a}};
}

static union value call(const struct item *caller)
{
    struct item item = *caller;
    item.frame++;
    for (const struct object *object = item.program->objects; object->space == VARIABLE; object++)
        memcpy(locate_object(&item, object), locate_object(caller, object), size_of(object));
    run_section(&item, item.program->helper);
    return item.result;
}

static union value evaluate(const struct item *item, const struct node *node)
{
    struct node *const *children = node->children;
    switch (node->kind) {
    case NAME:
    case ELEMENT:
    case DEREFERENCE:
    case BYTE:
    case RUN:
        return load(node->type, locate(item, node));
    case GLOBAL_ID ... LOCAL_LINEAR_ID:
        return (union value){{item->answers[node->kind - GLOBAL_ID][node->number]}};
    case CONSTANT:
        return splat(node->type, node->number);
    case ARGUMENT:
        return (union value){{item->program->arguments[node->number]}};
    case ADDRESS:
        return (union value){.pointer = locate(item, children[0])};
    case ADVANCE: {
        size_t size = size_of_type((struct type){node->type.scalar, node->type.components, NULL});
        return (union value){.pointer = evaluate(item, children[0]).pointer +
                                        scalar(item, children[1]) * size};
    }
    case REINTERPRET:
        return reinterpret(item, node);
    case ATOMIC:
        return atomic(item, node);
    case CALL:
        return call(item);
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
    if (place->kind != SWIZZLE) {
        store(place->type, locate(item, place), &value);
        return;
    }
    uint8_t *bytes = locate(item, place->children[0]);
    for (unsigned i = 0; i < place->type.components; i++)
        scalar_store(place->type.scalar, bytes, place->number >> 4 * i & 15, value.components[i]);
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
    if (node->number && selector == MAX_CHILDREN - 1)
        selector--;
    for (uint64_t i = selector + 1; flow == ONWARD && i < MAX_CHILDREN; i++)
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
    case ATOMIC:
        evaluate(item, node);
        return ONWARD;
    case RETURN:
        if (node->children[0])
            item->result = evaluate(item, node->children[0]);
        item->has_returned = true;
        return JUMPED;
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

static void run_section(struct item *item, const struct node *first)
{
    while (!item->has_returned && run_block(item, first) == JUMPED)
        item->is_seeking = true;
}

/* Returns whether the item exists, which it may not in a ragged launch. */
static bool place_item(struct item *item, size_t group, size_t local_id)
{
    const struct launch *launch = &item->program->launch;
    size_t linear_id = 0, pitch = 1;
    item->answers[LOCAL_LINEAR_ID - GLOBAL_ID][0] = local_id;
    for (unsigned d = 0; d < DIMENSIONS; d++) {
        size_t size = launch->local[d], start = group % launch->groups[d] * size;
        size_t id = start + local_id % size, rest = launch->global[d] - start;
        if (id >= launch->global[d])
            return false;
        const uint64_t answers[] = {launch->offset[d] + id, local_id % size, start / size,
                                    launch->global[d],      MIN(size, rest), launch->groups[d],
                                    launch->offset[d]};
        for (unsigned i = 0; i < COUNT(answers); i++)
            item->answers[i][d] = answers[i];
        linear_id += id * pitch;
        pitch *= launch->global[d];
        group /= launch->groups[d];
        local_id /= size;
    }
    item->answers[GLOBAL_LINEAR_ID - GLOBAL_ID][0] = linear_id;
    return true;
}

static void run_phase(struct item *items, size_t count, const struct node *first)
{
    for (size_t i = 0; i < count; i++)
        run_section(&items[i], first);
}

static void run_group(const struct program *program, struct item *items, size_t group)
{
    size_t count = 0;
    for (size_t local_id = 0; local_id < volume(program->launch.local); local_id++) {
        items[count] = (struct item){.program = program};
        count += place_item(&items[count], group, local_id);
    }
    run_phase(items, count, program->prologue);
    for (uint64_t rounds = program->rounds ? scalar(items, program->rounds) : 1; rounds-- > 0;)
        for (unsigned i = 0; i < SECTIONS; i++)
            run_phase(items, count, program->sections[i]);
    run_phase(items, count, program->epilogue);
}

void evaluate_program(struct program *program)
{
    size_t group_size = volume(program->launch.local);
    struct item *items = host_allocate(group_size, sizeof *items);
    for (unsigned id = 0; id < program->object_count; id++) {
        struct object *object = &program->objects[id];
        if (object->space < GLOBAL)
            object->bytes =
                host_allocate(object->space == LOCAL ? 1 : FRAMES * group_size, size_of(object));
    }
    for (size_t group = 0; group < volume(program->launch.groups); group++)
        run_group(program, items, group);
    for (unsigned id = 0; id < program->object_count; id++)
        if (program->objects[id].space < GLOBAL)
            free(program->objects[id].bytes);
    free(items);
}
