/* Assignments, atomics, calls, and loops that read as real kernels do. */
#include "tests/random/values/actions.h"
#include "tests/random/values/expressions.h"
#include "tests/random/values/launch.h"

#include <sys/param.h>

/* One of the work-item's own elements, or a few of them for vstore. */
static struct node *own_place(struct program *program)
{
    const struct object *array = &program->objects[any_array(program)];
    struct node *zero = integer(program, int_type, 0);
    if (array->type.components == 1 && (array->space < LOCAL || array->layout == ROWS) &&
        chance(program, 25)) {
        struct type type = {array->type.scalar, 2 + below(program, SLOTS - 1), NULL};
        return MAKE(program, RUN, type, own_element(program, array->id, zero), zero);
    }
    return own_element(program, array->id, small(program, (struct recipe){1, below(program, 2)}));
}

static void add_accumulation(struct program *program, struct list *list, struct node *place,
                             struct node *value)
{
    value = MAKE(program, ADD, place->type, place, convert(program, place->type, value));
    append(list, assign(program, place, value));
}

void add_assignment(struct program *program, struct list *list)
{
    struct recipe recipe = {below(program, program->style.expression_depth + 1), false};
    struct node *place;
    unsigned roll = below(program, 10), id = any_variable(program);
    if (roll < 3) {
        place = own_place(program);
    } else if (roll == 3) {
        struct node *pointer = name(program, FIRST_POINTER + below(program, 2));
        place = MAKE(program, DEREFERENCE, program->objects[FIRST_ARRAY].type, pointer);
    } else {
        place = name(program, id);
        recipe.is_uniform = place->object->is_uniform;
    }
    if (place->kind != RUN && place->type.components > 1 && below(program, 3) == 0)
        place = swizzle(program, place, 1 + below(program, MIN(place->type.components, 4)));
    else if (place->kind != RUN && roll <= 3)
        place = perhaps_a_byte(program, place);
    struct node *value = chance(program, 15) ? integer(program, place->type, below(program, 4))
                                             : expression(program, place->type, recipe);
    /* Keeping the old value in play lets an early mistake reach the results. */
    if (below(program, 3))
        add_accumulation(program, list, place, value);
    else
        append(list, assign(program, place, value));
}

/* Three variables of one type trade values, which ties phis into a cycle; or one
 * keeps the value that another had. */
void add_rotation(struct program *program, struct list *list)
{
    unsigned first = any_variable(program) / 3 * 3, start = below(program, 3);
    for (unsigned i = 0, steps = chance(program, 50) ? 3 : 1; i < steps; i++)
        append(list, assign(program, name(program, first + (start + i) % 3),
                            name(program, first + (start + i + 1) % 3)));
}

void add_late_value(struct program *program, struct list *list)
{
    struct node *value = expression(program, int_type, (struct recipe){1, chance(program, 70)});
    append(list, assign(program, name(program, LATE), value));
    append(list, assign(program, name(program, IS_LATE_SET), integer(program, int_type, 1)));
}

static struct node *pointer_move(struct program *program)
{
    if (below(program, 3) == 0) {
        struct node *cursor = name(program, CURSOR);
        struct node *end =
            element(program, FIRST_INPUT, integer(program, int_type, INPUT_LENGTH - 4));
        struct node *has_room = MAKE(program, LESS, int_type, cursor, address_of(program, end));
        struct node *step = small(program, (struct recipe){1, below(program, 2)});
        struct node *advanced = MAKE(program, ADVANCE, cursor->type, cursor, step);
        return MAKE(program, IF, int_type, has_room, assign(program, cursor, advanced));
    }
    struct node *pointer = name(program, FIRST_POINTER + below(program, 2));
    struct node *target = own_address(program);
    if (below(program, 2)) {
        struct node *test = condition(program, (struct recipe){1, below(program, 2)});
        struct node *other = name(program, FIRST_POINTER + below(program, 2));
        target = MAKE(program, CHOICE, pointer->type, test, target, other);
    }
    return assign(program, pointer, target);
}

void add_pointer_move(struct program *program, struct list *list)
{
    append(list, pointer_move(program));
}

void add_copy(struct program *program, struct list *list)
{
    append(list, MAKE(program, COPY, int_type, NULL));
}

static struct node *atomic(struct program *program, enum atomic operation, struct node *place,
                           struct node *value)
{
    return numbered(MAKE(program, ATOMIC, place->type, place, value), operation);
}

/* Who gets which ticket is open, but not which tickets are given. */
static struct node *take_ticket(struct program *program)
{
    struct node *one = integer(program, uint_type, 1);
    struct node *ticket =
        atomic(program, SUM, element(program, TICKETS, integer(program, int_type, 0)), one);
    struct node *index = with(program, ADD, with(program, REMAINDER, ticket, TALLY_LENGTH - 1), 1);
    return atomic(program, SUM, element(program, TICKETS, index), one);
}

void add_atomic(struct program *program, struct list *list)
{
    const struct object *array = &program->objects[any_array(program)];
    struct type type = array->type;
    struct recipe recipe = {below(program, 2), chance(program, 30)};
    if (array->space >= LOCAL && type.components == 1 && type.scalar >= INT &&
        type.scalar <= ULONG) { /* no other work-item has a say in this result */
        struct node *place = own_element(program, array->id, small(program, recipe));
        struct node *value = expression(program, type, recipe);
        struct node *old = atomic(program, below(program, ATOMICS), place, value);
        struct node *walker = name(program, WALKER);
        append(list, assign(program, walker, convert(program, walker->type, old)));
        add_accumulation(program, list, name(program, any_variable(program)), walker);
    } else if (chance(program, 20)) {
        append(list, take_ticket(program));
    } else {
        array = &program->objects[FIRST_TALLY + below(program, TICKETS - FIRST_TALLY)];
        struct node *place = element(program, array->id, shared_index(program, array->length));
        append(list,
               atomic(program, array->layout, place, expression(program, array->type, recipe)));
    }
}

void add_call(struct program *program, struct list *list)
{
    unsigned id;
    do
        id = below(program, FIRST_COUNTER);
    while (!is_same_type(program->objects[id].type, program->helper_type));
    append(list,
           assign(program, name(program, id), MAKE(program, CALL, program->helper_type, NULL)));
}

/* Along a row or a column of a matrix, or wherever the data leads. The walker is below `trips`. */
static struct node *walk_index(struct program *program, unsigned trips)
{
    unsigned limit;
    struct node *walker = name(program, WALKER), *id = any_coordinate(program, &limit);
    unsigned roll = below(program, 8), pitch = below(program, 70);
    if (roll == 0 || trips + limit > INPUT_LENGTH / 2)
        return walker;
    if (roll == 1) {
        struct node *link = element(program, any_input(program), exactly(program, ADD, id, walker));
        return with(program, BIT_AND, convert(program, int_type, link), INPUT_LENGTH - 1);
    }
    bool is_column = roll < 4;
    struct node *row = is_column ? walker : id, *column = is_column ? id : walker;
    pitch = chance(program, 30) ? 1u << pitch % 8 : pitch;
    pitch = MIN(pitch, INPUT_LENGTH / 2 / (is_column ? trips : limit));
    row = exactly(program, MULTIPLY, row, known(program, row->type, (int32_t)pitch));
    return exactly(program, ADD, row, column);
}

static struct list walk_body(struct program *program, unsigned trips)
{
    struct list body = {0};
    struct node *sum = name(program, any_variable(program)), *term = NULL;
    if (chance(program, 25)) {
        struct node *test = condition(program, (struct recipe){1, chance(program, 30)});
        struct node *jump = MAKE(program, BREAK + below(program, 2), int_type, NULL);
        append(&body, MAKE(program, IF, int_type, test, jump));
    }
    for (unsigned factors = 1 + below(program, 2); factors > 0; factors--) {
        unsigned input = any_input(program);
        struct node *factor = element(program, input, walk_index(program, trips));
        factor = convert(program, sum->type, factor);
        term = term ? MAKE(program, MULTIPLY, sum->type, term, factor) : factor;
    }
    add_accumulation(program, &body, sum, term);
    if (chance(program, 25)) {
        struct node *slot = with(program, BIT_AND, name(program, WALKER), SLOTS - 1);
        add_accumulation(program, &body, own_element(program, any_array(program), slot), sum);
    }
    return body;
}

void add_walk(struct program *program, struct list *list)
{
    struct node *walker = name(program, WALKER), *start = integer(program, walker->type, 0);
    unsigned roll = below(program, 8), trips = 1 + below(program, 20), step = 1;
    if (roll == 0) { /* the work-items share a range out among them */
        start = convert(program, walker->type, work_item_id(program, GLOBAL_ID));
        step = volume(program->launch.global);
        trips += below(program, 3 * step);
    } else if (roll == 1) {
        start = convert(program, walker->type, small(program, (struct recipe){0}));
        step += below(program, 3);
    }
    struct node *end = known(program, walker->type, (int32_t)trips);
    if (roll >= 6)
        end = with(program, REMAINDER, expression(program, uint_type, (struct recipe){0}), trips);
    struct node *test = exactly(program, LESS, walker, end);
    struct node *next = assign(program, walker, with(program, ADD, walker, step));
    append(list, assign(program, walker, start));
    append(list, MAKE(program, FOR, int_type, test, walk_body(program, trips).first, next));
}
