/* Expressions have no side effects, so a node may stand in several places. */
#include "tests/random/values/expressions.h"

#include <assert.h>

unsigned below(struct program *program, unsigned limit)
{
    return random_below(&program->random, limit);
}

bool chance(struct program *program, unsigned percent)
{
    return random_chance(&program->random, percent);
}

struct type any_type(struct program *program)
{
    if (program->style.has_only_ints)
        return int_type;
    enum scalar scalar = below(program, 3) ? below(program, DOUBLE + 1) : INT + below(program, 2);
    return (struct type){scalar, below(program, 4) ? 1 : 2 + below(program, 3), false};
}

uint64_t any_bits(struct program *program, enum scalar scalar)
{
    uint64_t bits = random_bits(&program->random), power = (uint64_t)1 << below(program, 64);
    if (is_floating(scalar))
        return scalar_from_real(scalar, bits % 4 ? (int16_t)(bits >> 8) / 37.0 : (int)(bits % 3));
    uint64_t top = (uint64_t)1 << (8 * scalar_bytes(scalar) - 1);
    const uint64_t choices[] = {bits,  bits,      bits % 8,      -(bits % 4),
                                power, power - 1, top - bits % 2};
    return scalar_wrap(scalar, choices[below(program, sizeof choices / sizeof *choices)]);
}

bool is_same_type(struct type a, struct type b)
{
    return a.scalar == b.scalar && a.components == b.components && a.is_pointer == b.is_pointer;
}

static struct type scalar_of(struct type type)
{
    return (struct type){type.scalar, 1, false};
}

struct node *make(struct program *program, enum kind kind, struct type type,
                  struct node *const *children)
{
    assert(program->node_count < MAX_NODES);
    struct node *node = &program->nodes[program->node_count++];
    *node = (struct node){.kind = kind, .type = type};
    for (unsigned i = 0; i < MAX_COMPONENTS; i++)
        node->children[i] = children[i];
    return node;
}

static struct node *constant(struct program *program, struct type type, uint64_t bits)
{
    struct node *node = MAKE(program, CONSTANT, type, NULL);
    node->number = scalar_wrap(type.scalar, bits);
    return node;
}

struct node *integer(struct program *program, struct type type, int64_t number)
{
    return constant(program, type,
                    is_floating(type.scalar) ? scalar_from_real(type.scalar, (double)number)
                                             : (uint64_t)number);
}

struct node *name(struct program *program, unsigned object)
{
    struct node *node = MAKE(program, NAME, program->objects[object].type, NULL);
    node->object = &program->objects[object];
    return node;
}

unsigned any_variable(struct program *program)
{
    return chance(program, 60) ? program->style.favourites + below(program, 3)
                               : below(program, FIRST_COUNTER);
}

static struct node *exactly(struct program *program, enum kind kind, struct node *left,
                            struct node *right)
{
    struct node *node = MAKE(program, kind, kind >= LESS ? int_type : left->type, left, right);
    node->cannot_overflow = true;
    return node;
}

struct node *with(struct program *program, enum kind kind, struct node *left, int64_t right)
{
    return exactly(program, kind, left, integer(program, left->type, right));
}

struct node *component(struct program *program, struct node *vector)
{
    struct node *node = MAKE(program, COMPONENT, scalar_of(vector->type), vector);
    node->number = below(program, vector->type.components);
    return node;
}

struct node *convert(struct program *program, struct type type, struct node *value)
{
    if (is_same_type(type, value->type))
        return value;
    bool may_overflow = is_floating(value->type.scalar) && !is_floating(type.scalar);
    if (value->type.components > 1 && (may_overflow || value->type.components != type.components))
        return convert(program, type, component(program, value));
    if (value->type.components < type.components) {
        struct node *scalar = convert(program, scalar_of(type), value);
        return MAKE(program, VECTOR, type, scalar);
    }
    struct node *converted = MAKE(program, CONVERT, type, value);
    if (!may_overflow)
        return converted;
    struct node *low = exactly(program, LESS, integer(program, value->type, -1), value);
    struct node *fits = MAKE(program, AND, int_type, low, with(program, LESS, value, 127));
    return MAKE(program, CHOICE, type, fits, converted, integer(program, type, 5));
}

struct node *element(struct program *program, unsigned array, struct node *index)
{
    struct node *node = name(program, array);
    node->kind = ELEMENT;
    node->children[0] = index;
    return node;
}

/* In one of the types that people use for indices. */
struct node *work_item_id(struct program *program, enum kind kind)
{
    struct type type = {INT + below(program, 4), 1, false};
    struct node *column = MAKE(program, kind, type, NULL), *row = MAKE(program, kind, type, NULL);
    const size_t *range = kind == LOCAL_ID ? program->local : program->global;
    if (kind == GROUP_ID || range[1] == 1)
        return column;
    row->number = 1;
    return exactly(program, ADD, with(program, MULTIPLY, row, range[0]), column);
}

struct node *own_element(struct program *program, unsigned array, struct node *slot)
{
    const struct object *object = &program->objects[array];
    if (object->space < LOCAL)
        return element(program, array, slot);
    unsigned items = object->length / SLOTS;
    struct node *id = work_item_id(program, object->space == LOCAL ? LOCAL_ID : GLOBAL_ID);
    slot = convert(program, id->type, slot);
    if (object->layout == 0)
        return element(program, array,
                       exactly(program, ADD, with(program, MULTIPLY, id, SLOTS), slot));
    if (object->layout == 1)
        id = exactly(program, SUBTRACT, integer(program, id->type, items - 1), id);
    else if (object->layout == 2)
        id = with(program, REMAINDER, with(program, ADD, id, 7), items);
    return element(program, array, exactly(program, ADD, with(program, MULTIPLY, slot, items), id));
}

static struct recipe simpler(struct program *program, struct recipe recipe)
{
    return (struct recipe){recipe.depth - (recipe.depth > 0),
                           recipe.is_uniform || below(program, 4) == 0};
}

struct node *small(struct program *program, struct recipe recipe)
{
    if (below(program, 3) == 0)
        return integer(program, int_type, below(program, 4));
    struct node *value = below(program, 3) ? expression(program, int_type, recipe)
                                           : name(program, FIRST_COUNTER + below(program, 3));
    return with(program, BIT_AND, value, 3);
}

/* Many indices are nearly, but not quite, consecutive. */
static struct node *input_index(struct program *program, struct recipe recipe)
{
    unsigned roll = below(program, 9), offset = below(program, 40);
    if (recipe.is_uniform || roll == 0)
        return with(program, BIT_AND, expression(program, int_type, recipe), INPUT_LENGTH / 2 - 1);
    struct node *id = work_item_id(program, below(program, 3) ? GLOBAL_ID : LOCAL_ID);
    switch (roll) {
    case 1:
        return with(program, MULTIPLY, id, offset % 4);
    case 2:
        return exactly(program, SUBTRACT, integer(program, id->type, MAX_ITEMS + offset), id);
    case 3:
        return with(program, DIVIDE + below(program, 2), id, 2 + offset);
    case 4:
        return with(program, BIT_AND + below(program, 3), id, offset);
    case 5:
        id = convert(program, (struct type){offset % 2 ? CHAR : UCHAR, 1, false},
                     with(program, ADD, id, 100 + offset));
        return with(program, ADD, convert(program, int_type, id), 128);
    case 6: /* wraps around and back */
        id = convert(program, (struct type){UINT, 1, false}, id);
        return with(program, ADD, with(program, SUBTRACT, id, offset), 40);
    default:
        return exactly(program, ADD, id, convert(program, id->type, small(program, recipe)));
    }
}

/* The lanes that skip this read would be outside the input. */
static struct node *read_near_edge(struct program *program, unsigned array)
{
    struct node *id = convert(program, int_type, work_item_id(program, GLOBAL_ID));
    struct node *index = with(program, SUBTRACT, id, below(program, 100));
    struct node *is_inside = exactly(program, AT_MOST, integer(program, int_type, 0), index);
    if (chance(program, 50)) {
        index = with(program, ADD, id, INPUT_LENGTH - below(program, 100));
        is_inside = with(program, LESS, index, INPUT_LENGTH);
    }
    struct node *value = element(program, array, index);
    return MAKE(program, CHOICE, value->type, is_inside, value, integer(program, value->type, 3));
}

struct node *perhaps_a_byte(struct program *program, struct node *place)
{
    if (is_floating(place->type.scalar) || chance(program, 85))
        return place;
    unsigned size = place->type.components * scalar_bytes(place->type.scalar);
    struct node *index = small(program, (struct recipe){0, chance(program, 50)});
    index = with(program, REMAINDER, with(program, ADD, index, below(program, size)), size);
    return MAKE(program, BYTE, ((struct type){UCHAR, 1, false}), place, index);
}

struct node *own_address(struct program *program)
{
    struct type type = program->objects[FIRST_POINTER].type;
    for (;;) {
        unsigned id = below(program, FIRST_INPUT);
        struct type pointer = program->objects[id].type;
        pointer.is_pointer = true;
        if (!is_same_type(type, pointer) || (id >= FIRST_COUNTER && id < FIRST_ARRAY))
            continue;
        struct node *place = id < FIRST_COUNTER
                                 ? name(program, id)
                                 : own_element(program, id, small(program, (struct recipe){0}));
        return MAKE(program, ADDRESS, type, place);
    }
}

static struct node *leaf(struct program *program, struct recipe recipe)
{
    unsigned roll = below(program, 16);
    unsigned input = FIRST_INPUT + below(program, FIRST_RESULT - FIRST_INPUT);
    if (roll < 2 && recipe.depth > 0)
        return element(program, input, input_index(program, simpler(program, recipe)));
    if (roll == 14 && !recipe.is_uniform)
        return read_near_edge(program, input);
    if (roll == 2)
        return name(program, FIRST_COUNTER + below(program, LATE - FIRST_COUNTER));
    if (roll == 15)
        return MAKE(program, CHOICE, int_type, name(program, IS_LATE_SET), name(program, LATE),
                    integer(program, int_type, 9));
    if (roll == 3)
        return work_item_id(program, recipe.is_uniform ? GROUP_ID : GLOBAL_ID + below(program, 2));
    if (roll == 4 && !recipe.is_uniform) {
        struct node *pointer = name(program, FIRST_POINTER + below(program, 3));
        struct type type = {pointer->type.scalar, pointer->type.components, false};
        return MAKE(program, DEREFERENCE, type, pointer);
    }
    if (roll < 7 && !recipe.is_uniform && recipe.depth > 0) {
        struct node *slot = small(program, simpler(program, recipe));
        unsigned array = FIRST_ARRAY + below(program, FIRST_INPUT - FIRST_ARRAY);
        return perhaps_a_byte(program, own_element(program, array, slot));
    }
    for (;;) {
        unsigned id = any_variable(program);
        if (program->objects[id].is_uniform || !recipe.is_uniform)
            return name(program, id);
    }
}

static struct node *operand(struct program *program, struct type type, struct recipe recipe)
{
    if (below(program, 3) == 0)
        return constant(program, type, any_bits(program, type.scalar));
    return expression(program, type, simpler(program, recipe));
}

static struct node *divisor(struct program *program, struct type type, struct recipe recipe)
{
    uint64_t bits = any_bits(program, type.scalar);
    if (bits != 0 && scalar_widen(type.scalar, bits) != -1 && below(program, 3))
        return constant(program, type, bits);
    struct node *value = operand(program, type, recipe);
    return with(program, BIT_OR, with(program, BIT_AND, value, (int64_t)(bits & ~2ull)), 1);
}

static struct node *arithmetic(struct program *program, struct type type, struct recipe recipe)
{
    enum kind last = is_floating(type.scalar) || below(program, 3) == 0 ? MULTIPLY : REMAINDER;
    enum kind kind = ADD + below(program, last - ADD + 1);
    struct node *left = expression(program, type, simpler(program, recipe));
    struct node *right = (kind >= DIVIDE ? divisor : operand)(program, type, recipe);
    bool is_swapped = kind < DIVIDE && below(program, 4) == 0;
    return MAKE(program, kind, type, is_swapped ? right : left, is_swapped ? left : right);
}

static struct node *comparison(struct program *program, struct type type, struct recipe recipe)
{
    struct type result = int_type;
    if (type.components > 1)
        result =
            (struct type){2 * __builtin_ctz(scalar_bytes(type.scalar)), type.components, false};
    struct node *left = expression(program, type, simpler(program, recipe));
    struct node *right = operand(program, type, recipe);
    return MAKE(program, LESS + below(program, below(program, 3) ? 2 : 4), result, left, right);
}

struct node *condition(struct program *program, struct recipe recipe)
{
    unsigned roll = below(program, 8);
    if (roll % 7 == 0 && recipe.depth > 0) {
        struct node *left = condition(program, simpler(program, recipe));
        struct node *right = condition(program, simpler(program, recipe));
        return MAKE(program, AND + below(program, 2), int_type, left, right);
    }
    if (roll == 1 && !recipe.is_uniform) {
        struct node *id = work_item_id(program, LOCAL_ID);
        return with(program, LESS + below(program, 4), id,
                    below(program, program->local[0] * program->local[1]));
    }
    if (roll < 4) {
        struct node *value = expression(program, int_type, simpler(program, recipe));
        return with(program, BIT_AND, value, 1 << below(program, 3));
    }
    return comparison(program, scalar_of(any_type(program)), recipe);
}

/* The same bytes, from integers of another size. */
static struct node *reinterpreted(struct program *program, struct type type, struct recipe recipe)
{
    enum scalar scalar = below(program, ULONG + 1);
    unsigned components = type.components * scalar_bytes(type.scalar) / scalar_bytes(scalar);
    if (is_floating(type.scalar) || type.components == 3 || components - 1 >= MAX_COMPONENTS)
        return arithmetic(program, type, recipe);
    struct type from = {scalar, components, false};
    return MAKE(program, REINTERPRET, type, expression(program, from, simpler(program, recipe)));
}

struct node *expression(struct program *program, struct type type, struct recipe recipe)
{
    unsigned roll = below(program, 16);
    if (recipe.depth == 0 || roll < 5)
        return convert(program, type, leaf(program, recipe));
    struct type other = any_type(program);
    other.components = below(program, 4) ? type.components : other.components;
    struct node *parts[MAX_COMPONENTS] = {0};
    switch (roll) {
    case 5:
        return convert(program, type, expression(program, other, simpler(program, recipe)));
    case 6:
        return convert(program, type, comparison(program, other, recipe));
    case 7:
        parts[0] = condition(program, simpler(program, recipe));
        for (unsigned i = 1; i < 3; i++)
            parts[i] = operand(program, type, recipe);
        return make(program, CHOICE, type, parts);
    case 8:
        return reinterpreted(program, type, recipe);
    case 9:
        for (unsigned i = 0; i < type.components; i++)
            parts[i] = operand(program, scalar_of(type), recipe);
        return type.components > 1 ? make(program, VECTOR, type, parts) : parts[0];
    default:
        return arithmetic(program, type, recipe);
    }
}
