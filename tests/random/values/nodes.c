/* Most expressions have no side effects, so a node may stand in several places. */
#include "tests/random/values/nodes.h"

#include <assert.h>
#include <math.h>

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
    static const unsigned lengths[] = {2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 8, 16};
    if (program->style.type_count)
        return program->style.types[below(program, program->style.type_count)];
    enum scalar scalar = below(program, 3) ? below(program, DOUBLE + 1) : INT + below(program, 2);
    unsigned roll = below(program, 48);
    return (struct type){scalar, roll < sizeof lengths / sizeof *lengths ? lengths[roll] : 1, NULL};
}

struct type any_index_type(struct program *program)
{
    return (struct type){chance(program, 40) ? INT : INT + below(program, 4), 1, NULL};
}

/* Finite as a float. A few are subnormal, or lie where integer types end. */
static double any_real(uint64_t bits)
{
    double ordinary = (int16_t)(bits >> 8) / 37.0;
    int exponent = (int)(bits >> 32 & 255);
    switch (bits % 32) {
    case 0:
        return ldexp(ordinary, exponent - 155);
    case 1:
        return copysign(ldexp(1, exponent % 66), ordinary);
    case 2:
        return copysign(exponent % 8 / 2.0, ordinary);
    default:
        return bits % 4 ? ordinary : exponent % 3;
    }
}

uint64_t any_bits(struct random *random, enum scalar scalar)
{
    uint64_t bits = random_bits(random), choice = random_bits(random);
    if (is_floating(scalar))
        return scalar_from_real(scalar, any_real(bits));
    uint64_t top = (uint64_t)1 << (8 * scalar_bytes(scalar) - 1), power = (uint64_t)1 << bits % 64;
    const uint64_t choices[] = {bits,  bits,      bits % 8,      -(bits % 4),
                                power, power - 1, top - bits % 2};
    return scalar_wrap(scalar, choices[choice % (sizeof choices / sizeof *choices)]);
}

unsigned any_variable(struct program *program)
{
    return chance(program, 75) ? program->style.favourites + below(program, 3)
                               : below(program, FIRST_COUNTER);
}

unsigned any_array(struct program *program)
{
    return FIRST_ARRAY + below(program, FIRST_INPUT - FIRST_ARRAY);
}

unsigned any_input(struct program *program)
{
    return FIRST_INPUT + below(program, FIRST_TALLY - FIRST_INPUT);
}

struct type scalar_of(struct type type)
{
    return (struct type){type.scalar, 1, NULL};
}

bool is_same_type(struct type a, struct type b)
{
    return a.scalar == b.scalar && a.components == b.components;
}

struct node *make(struct program *program, enum kind kind, struct type type,
                  struct node *const *children)
{
    assert(program->node_count < MAX_NODES);
    struct node *node = &program->nodes[program->node_count++];
    *node = (struct node){.kind = kind, .type = type};
    for (unsigned i = 0; i < MAX_CHILDREN; i++)
        node->children[i] = children[i];
    return node;
}

struct node *numbered(struct node *node, uint64_t number)
{
    node->number = number;
    return node;
}

struct node *constant(struct program *program, struct type type, uint64_t bits)
{
    return numbered(MAKE(program, CONSTANT, type, NULL), scalar_wrap(type.scalar, bits));
}

struct node *integer(struct program *program, struct type type, int64_t number)
{
    return constant(program, type,
                    is_floating(type.scalar) ? scalar_from_real(type.scalar, (double)number)
                                             : (uint64_t)number);
}

struct node *known(struct program *program, struct type type, int32_t number)
{
    unsigned index = 0;
    while (index < program->argument_count && program->arguments[index] != number)
        index++;
    if (index == MAX_ARGUMENTS || chance(program, 40))
        return integer(program, type, number);
    program->argument_count += index == program->argument_count;
    program->arguments[index] = number;
    return convert(program, type, numbered(MAKE(program, ARGUMENT, int_type, NULL), index));
}

struct node *name(struct program *program, unsigned object)
{
    struct node *node = MAKE(program, NAME, program->objects[object].type, NULL);
    node->object = &program->objects[object];
    node->object->is_used = true;
    return node;
}

struct node *element(struct program *program, unsigned array, struct node *index)
{
    struct node *node = name(program, array);
    node->kind = ELEMENT;
    node->children[0] = index;
    return node;
}

struct type pointer_to(const struct program *program, struct type type, const char *qualifier)
{
    type.pointer = program->style.has_generic_pointers ? "" : qualifier;
    return type;
}

struct node *address_of(struct program *program, struct node *place)
{
    struct type type =
        pointer_to(program, place->type,
                   place->object ? place->object->qualifier : place->children[0]->type.pointer);
    return numbered(MAKE(program, ADDRESS, type, place), chance(program, 15));
}

struct node *assign(struct program *program, struct node *place, struct node *value)
{
    return MAKE(program, ASSIGN, place->type, place, value);
}

struct node *exactly(struct program *program, enum kind kind, struct node *left, struct node *right)
{
    struct node *node = MAKE(program, kind, kind >= LESS ? int_type : left->type, left,
                             convert(program, left->type, right));
    node->cannot_overflow = true;
    return node;
}

struct node *with(struct program *program, enum kind kind, struct node *left, int64_t right)
{
    return exactly(program, kind, left, integer(program, left->type, right));
}

struct node *swizzle(struct program *program, struct node *vector, unsigned components)
{
    unsigned length = vector->type.components, start = below(program, length);
    unsigned step = length == 3 ? 1 + below(program, 2) : 1 + 2 * below(program, length / 2);
    uint64_t digits = 0;
    for (unsigned i = 0; i < components; i++)
        digits |= (uint64_t)((start + i * step) % length) << 4 * i;
    struct type type = {vector->type.scalar, components, NULL};
    return numbered(MAKE(program, SWIZZLE, type, vector), digits);
}

struct node *convert(struct program *program, struct type type, struct node *value)
{
    if (is_same_type(type, value->type))
        return value;
    if (value->type.components > 1 && value->type.components != type.components)
        return convert(program, type, swizzle(program, value, type.components));
    if (value->type.components < type.components)
        return MAKE(program, VECTOR, type, convert(program, scalar_of(type), value));
    bool may_overflow = is_floating(value->type.scalar) && !is_floating(type.scalar);
    if (may_overflow && (type.components > 1 || chance(program, 60)))
        return numbered(MAKE(program, SATURATE, type, value), below(program, ROUNDINGS));
    struct node *converted = MAKE(program, CONVERT, type, value);
    if (!may_overflow)
        return converted;
    struct node *low = exactly(program, LESS, integer(program, value->type, -1), value);
    struct node *fits = MAKE(program, AND, int_type, low, with(program, LESS, value, 127));
    return MAKE(program, CHOICE, type, fits, converted, integer(program, type, 5));
}

void append(struct list *list, struct node *statement)
{
    *(list->last ? &list->last->next : &list->first) = statement;
    list->last = statement;
}

void append_unless_omitted(struct program *program, struct list *list, struct node *statement)
{
    if (!is_omitted(program->omissions))
        append(list, statement);
}
