/* Expressions without side effects, whose every index is inside its array. */
#include "tests/random/values/expressions.h"
#include "tests/random/values/builtins.h"
#include "tests/random/values/launch.h"

#include <string.h>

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
    unsigned roll = below(program, 10), offset = below(program, 40);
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
        id = convert(program, (struct type){offset % 2 ? CHAR : UCHAR, 1, NULL},
                     with(program, ADD, id, 100 + offset));
        return with(program, ADD, convert(program, int_type, id), 128);
    case 6: /* wraps around and back */
        id = convert(program, uint_type, id);
        return with(program, ADD, with(program, SUBTRACT, id, offset), 40);
    case 7:
        id = any_coordinate(program, &(unsigned){0});
        return exactly(program, ADD, id, known(program, id->type, (int32_t)offset));
    default:
        return exactly(program, ADD, id, small(program, recipe));
    }
}

struct node *shared_index(struct program *program, unsigned length)
{
    struct node *id = work_item_id(program, LOCAL_ID);
    unsigned roll = below(program, 7), distance = 1 + below(program, 17);
    if (roll == 0)
        return known(program, id->type, (int32_t)below(program, length));
    if (roll == 1)
        id = expression(program, uint_type, (struct recipe){0, chance(program, 30)});
    else if (roll == 2)
        id = exactly(program, SUBTRACT, integer(program, id->type, length * MAX_ITEMS - 1), id);
    else
        id = with(program, ((enum kind[]){ADD, MULTIPLY, BIT_XOR, DIVIDE})[roll - 3], id, distance);
    return with(program, REMAINDER, id, length);
}

struct node *read_tile(struct program *program)
{
    unsigned tile = program->published, items = volume(program->launch.local);
    struct node *id = work_item_id(program, LOCAL_ID);
    if (program->launch.is_ragged) /* the first work-item is the one that no group lacks */
        return tile_element(program, tile, with(program, MULTIPLY, id, below(program, 2)));
    if (chance(program, 70))
        return tile_element(program, tile, shared_index(program, items));
    struct node *other = with(program, ADD, id, 1 << below(program, 6));
    struct node *value = tile_element(program, tile, other);
    return MAKE(program, CHOICE, value->type, with(program, LESS, other, items), value,
                integer(program, value->type, 1));
}

static struct node *read_input(struct program *program, unsigned array, struct recipe recipe)
{
    struct type type = {program->objects[array].type.scalar, any_type(program).components, NULL};
    if (program->objects[array].type.components > 1 || type.components == 1)
        return element(program, array, input_index(program, recipe));
    struct node *start = input_index(program, recipe), *offset = small(program, recipe);
    if (chance(program, 50)) {
        struct node *index = with(program, BIT_AND, start, INPUT_LENGTH / 2 / MAX_COMPONENTS - 1);
        start = offset;
        offset = index;
    }
    return MAKE(program, RUN, type, element(program, array, start), offset);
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
    return MAKE(program, BYTE, ((struct type){UCHAR, 1, NULL}), address_of(program, place), index);
}

struct node *own_address(struct program *program)
{
    struct type type = program->objects[FIRST_POINTER].type;
    for (;;) {
        unsigned id = below(program, FIRST_INPUT);
        const struct object *object = &program->objects[id];
        if (!is_same_type(type, object->type) || (id >= FIRST_COUNTER && id < FIRST_ARRAY) ||
            object->is_volatile || (*type.pointer && strcmp(type.pointer, object->qualifier) != 0))
            continue;
        struct node *place = id < FIRST_COUNTER
                                 ? name(program, id)
                                 : own_element(program, id, small(program, (struct recipe){0}));
        return address_of(program, place);
    }
}

static struct node *leaf(struct program *program, struct recipe recipe)
{
    unsigned roll = below(program, 18), input = any_input(program);
    if (roll < 2 && recipe.depth > 0)
        return read_input(program, input, simpler(program, recipe));
    if (roll == 13 && !recipe.is_uniform && recipe.depth > 0 && program->published)
        return read_tile(program);
    if (roll == 16)
        return any_query(program, recipe.is_uniform);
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
        struct type type = {pointer->type.scalar, pointer->type.components, NULL};
        return MAKE(program, DEREFERENCE, type, pointer);
    }
    if (roll < 7 && !recipe.is_uniform && recipe.depth > 0) {
        struct node *slot = small(program, simpler(program, recipe));
        return perhaps_a_byte(program, own_element(program, any_array(program), slot));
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
        return constant(program, type, any_bits(&program->random, type.scalar));
    return expression(program, type, simpler(program, recipe));
}

static struct node *divisor(struct program *program, struct type type, struct recipe recipe)
{
    uint64_t bits = any_bits(&program->random, type.scalar);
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
        result = (struct type){2 * __builtin_ctz(scalar_bytes(type.scalar)), type.components, NULL};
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
                    below(program, volume(program->launch.local) + 1));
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
    struct type from = {scalar, components, NULL};
    return MAKE(program, REINTERPRET, type, expression(program, from, simpler(program, recipe)));
}

static struct node *built_in(struct program *program, struct type type, struct recipe recipe)
{
    enum built_in choice;
    do
        choice = below(program, BUILT_INS);
    while (type.scalar < built_in_forms[choice].first || type.scalar > built_in_forms[choice].last);
    struct node *operands[MAX_CHILDREN] = {expression(program, type, simpler(program, recipe))};
    for (unsigned i = 1; strstr(built_in_forms[choice].text, (char[]){'$', (char)('0' + i), 0});
         i++)
        operands[i] = operand(program, type, recipe);
    return numbered(make(program, BUILT_IN, type, operands), choice);
}

static struct node *converted(struct program *program, struct type type, struct node *value)
{
    if (is_floating(type.scalar) || is_floating(value->type.scalar) ||
        type.components != value->type.components || chance(program, 75))
        return convert(program, type, value);
    return MAKE(program, SATURATE, type, value);
}

static struct node *literal(struct program *program, struct type type, struct recipe recipe)
{
    struct node *parts[MAX_CHILDREN] = {0};
    struct type part = {type.scalar, (type.components + MAX_CHILDREN - 1) / MAX_CHILDREN, NULL};
    for (unsigned i = 0; i < type.components / part.components; i++)
        parts[i] = operand(program, part, recipe);
    return type.components > 1 ? make(program, VECTOR, type, parts) : parts[0];
}

struct node *expression(struct program *program, struct type type, struct recipe recipe)
{
    unsigned roll = below(program, 16);
    if (recipe.depth == 0 || roll < 5)
        return convert(program, type, leaf(program, recipe));
    if (chance(program, program->style.built_in_percent))
        return built_in(program, type, recipe);
    struct type other = any_type(program);
    other.components = below(program, 4) ? type.components : other.components;
    struct node *parts[MAX_CHILDREN] = {0};
    switch (roll) {
    case 5:
        return converted(program, type, expression(program, other, simpler(program, recipe)));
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
        return literal(program, type, recipe);
    default:
        return arithmetic(program, type, recipe);
    }
}
