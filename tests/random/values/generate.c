/* A kernel's objects and statements. Every loop ends: its counter only grows until the loop is
 * entered from the top again, and backward gotos spend counters that are never reset. */
#include "tests/random/values/expressions.h"
#include "tests/support/host.h"

enum { LOOP_COUNTERS = 3, LABELS = 3, MAX_DEPTH = 4 };

struct list {
    struct node *first, *last;
};

enum move {
    ASSIGNMENT,
    BRANCH,
    LOOP,
    CHOOSE,
    LEAVE,
    ROTATE,
    POINT,
    SET_LATE,
    COPY_STRUCTURE,
    MOVES
};

struct section {
    struct program *program;
    enum move deck[28]; /* what statements are drawn from */
    unsigned first_label, labels_placed;
    bool has_gotos;
    int statements_left;
};

struct nesting {
    unsigned depth, loops;
    bool may_break;
};

static void append(struct list *list, struct node *statement)
{
    *(list->last ? &list->last->next : &list->first) = statement;
    list->last = statement;
}

static void append_unless_omitted(struct program *program, struct list *list,
                                  struct node *statement)
{
    if (!is_omitted(program->omissions))
        append(list, statement);
}

static struct node *assign(struct program *program, struct node *place, struct node *value)
{
    return MAKE(program, ASSIGN, place->type, place, value);
}

static struct node *increment(struct program *program, unsigned counter)
{
    return assign(program, name(program, counter), with(program, ADD, name(program, counter), 1));
}

static struct node *numbered(struct program *program, enum kind kind, unsigned number)
{
    struct node *node = MAKE(program, kind, int_type, NULL);
    node->number = number;
    return node;
}

static struct node *assignment(struct program *program)
{
    struct recipe recipe = {below(program, program->style.expression_depth + 1), false};
    struct node *place;
    unsigned roll = below(program, 10), id = any_variable(program);
    if (roll < 3) {
        struct node *slot = small(program, (struct recipe){1, below(program, 2)});
        place = own_element(program, FIRST_ARRAY + below(program, FIRST_INPUT - FIRST_ARRAY), slot);
    } else if (roll == 3) {
        struct node *pointer = name(program, FIRST_POINTER + below(program, 2));
        place = MAKE(program, DEREFERENCE, program->objects[FIRST_ARRAY].type, pointer);
    } else {
        place = name(program, id);
        recipe.is_uniform = place->object->is_uniform;
    }
    if (place->type.components > 1 && below(program, 3) == 0)
        place = component(program, place);
    else if (roll <= 3)
        place = perhaps_a_byte(program, place);
    struct node *value = chance(program, 15) ? integer(program, place->type, below(program, 4))
                                             : expression(program, place->type, recipe);
    /* Keeping the old value in play lets an early mistake reach the results. */
    if (below(program, 2))
        value = MAKE(program, ADD, place->type, place, value);
    return assign(program, place, value);
}

/* Three variables of one type trade values, which ties phis into a cycle; or one
 * keeps the value that another had. */
static void add_rotation(struct program *program, struct list *list)
{
    unsigned first = any_variable(program) / 3 * 3, start = below(program, 3);
    for (unsigned i = 0, steps = chance(program, 50) ? 3 : 1; i < steps; i++)
        append(list, assign(program, name(program, first + (start + i) % 3),
                            name(program, first + (start + i + 1) % 3)));
}

static void add_late_value(struct program *program, struct list *list)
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
        struct node *has_room =
            MAKE(program, LESS, int_type, cursor, MAKE(program, ADDRESS, cursor->type, end));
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

static struct recipe control_recipe(struct program *program)
{
    return (struct recipe){below(program, 3), chance(program, program->style.uniform_percent)};
}

static struct list block(struct section *section, struct nesting nesting);
static struct node *branch(struct section *section, struct nesting inner);

static void add_loop(struct section *section, struct list *list, struct nesting inner)
{
    struct program *program = section->program;
    unsigned counter = FIRST_COUNTER + inner.loops++;
    inner.may_break = true;
    struct node *bound = small(program, control_recipe(program));
    struct node *test = MAKE(program, AT_MOST, int_type, name(program, counter), bound);
    struct node *step = increment(program, counter),
                *body = chance(program, 20) ? branch(section, inner) : block(section, inner).first;
    append(list, assign(program, name(program, counter), integer(program, int_type, 0)));
    if (chance(program, 50)) {
        append(list, MAKE(program, FOR, int_type, test, body, step));
        return;
    }
    step->next = body;
    if (chance(program, 50)) { /* the only way out is a jump */
        step->next = MAKE(program, IF, int_type, test, NULL, numbered(program, BREAK, 0));
        step->next->next = body;
        test = integer(program, int_type, 1);
    }
    append(list, MAKE(program, DO, int_type, test, step));
}

/* May return NULL, where there is nowhere to go. */
static struct node *jump(struct section *section, struct nesting nesting)
{
    struct program *program = section->program;
    unsigned roll = below(program, section->has_gotos ? 6 : 3), label = below(program, LABELS);

    if (roll < 2 && nesting.may_break)
        return numbered(program, BREAK, 0);
    if (roll == 2 && nesting.loops > 0)
        return numbered(program, CONTINUE, 0);
    if (!section->has_gotos)
        return NULL;
    struct node *go = numbered(program, GOTO, section->first_label + label);
    if (label >= section->labels_placed)
        return go;
    unsigned counter = FIRST_COUNTER + LOOP_COUNTERS + label;
    struct node *spend = increment(program, counter);
    spend->next = go;
    return MAKE(program, IF, int_type, with(program, LESS, name(program, counter), 2), spend);
}

static struct node *branch(struct section *section, struct nesting inner)
{
    struct list list = block(section, inner);
    if (chance(section->program, section->program->style.jump_percent))
        append(&list, jump(section, inner));
    return list.first;
}

static struct node *selection(struct section *section, enum kind kind, struct nesting inner)
{
    struct program *program = section->program;
    struct node *parts[MAX_COMPONENTS] = {
        (kind == IF ? condition : small)(program, control_recipe(program))};
    inner.may_break |= kind == SWITCH;
    for (unsigned i = 1, count = kind == IF ? 1 + below(program, 2) : 3; i <= count; i++)
        parts[i] = branch(section, inner);
    return make(program, kind, int_type, parts);
}

static struct node *conditional_jump(struct section *section, struct nesting nesting)
{
    struct node *test = condition(section->program, control_recipe(section->program));
    return MAKE(section->program, IF, int_type, test, jump(section, nesting));
}

static void add_label(struct section *section, struct list *list)
{
    append(list,
           numbered(section->program, LABEL, section->first_label + section->labels_placed++));
}

static void add_move(struct section *section, struct list *list, struct nesting nesting)
{
    struct program *program = section->program;
    enum move move = section->deck[below(program, COUNT(section->deck))];
    bool may_nest = section->statements_left-- > 0 && nesting.depth++ < MAX_DEPTH;
    if ((move == BRANCH || move == CHOOSE) && may_nest)
        append(list, selection(section, move == CHOOSE ? SWITCH : IF, nesting));
    else if (move == LOOP && may_nest && nesting.loops < LOOP_COUNTERS)
        add_loop(section, list, nesting);
    else if (move == LEAVE)
        append(list, conditional_jump(section, nesting));
    else if (move == ROTATE)
        add_rotation(program, list);
    else if (move == SET_LATE)
        add_late_value(program, list);
    else if (move == COPY_STRUCTURE)
        append(list, numbered(program, COPY, 0));
    else
        append(list, move == POINT ? pointer_move(program) : assignment(program));
}

/* Returns whether the statement is a loop. One that holds a label is never omitted. */
static bool add_statement(struct section *section, struct list *list, struct nesting nesting)
{
    struct program *program = section->program;
    if (section->has_gotos && section->labels_placed < LABELS &&
        chance(program, nesting.loops ? 20 : 4))
        add_label(section, list);
    unsigned labels = section->labels_placed;
    struct list move = {0};
    add_move(section, &move, nesting);
    if (labels != section->labels_placed || !is_omitted(program->omissions)) {
        append(list, move.first);
        list->last = move.last;
    }
    return move.last->kind == FOR || move.last->kind == DO;
}

static struct list block(struct section *section, struct nesting nesting)
{
    struct list list = {0};
    for (unsigned count = 1 + below(section->program, 3); count > 0; count--)
        add_statement(section, &list, nesting);
    return list;
}

/* Adds the favourites to their results before they are overwritten. */
static void add_observation(struct program *program, struct list *list)
{
    for (unsigned id = program->style.favourites; id < program->style.favourites + 3; id++) {
        struct node *slot = integer(program, int_type, 1 + below(program, SLOTS - 1));
        struct node *sum = own_element(program, FIRST_RESULT + id, slot);
        append_unless_omitted(
            program, list,
            assign(program, sum, MAKE(program, ADD, sum->type, sum, name(program, id))));
    }
}

static struct node *generate_section(struct program *program, unsigned index)
{
    static const unsigned most_cards[MOVES] = {
        [BRANCH] = 9, [LOOP] = 8,  [CHOOSE] = 2,   [LEAVE] = 5,
        [ROTATE] = 4, [POINT] = 3, [SET_LATE] = 2, [COPY_STRUCTURE] = 1};
    struct section section = {.program = program,
                              .first_label = index * LABELS,
                              .has_gotos = chance(program, 50),
                              .statements_left = 30};
    unsigned cards = 0;
    for (enum move move = BRANCH; move < MOVES; move++)
        for (unsigned i = below(program, most_cards[move] + 1);
             i > 0 && cards < COUNT(section.deck); i--)
            section.deck[cards++] = move;

    struct list list = {0};
    program->style.favourites = 3 * below(program, FIRST_COUNTER / 3);
    while (section.statements_left > 0)
        if (add_statement(&section, &list, (struct nesting){0}))
            add_observation(program, &list);
    while (section.has_gotos && section.labels_placed < LABELS)
        add_label(&section, &list);
    return list.first;
}

static struct object *declare(struct program *program, enum space space, struct type type)
{

    const unsigned lengths[] = {
        [VARIABLE] = 1,
        [PRIVATE] = SLOTS,
        [FIELD] = SLOTS,
        [LOCAL] = SLOTS * program->local[0] * program->local[1],
        [GLOBAL] = SLOTS * program->global[0] * program->global[1],
        [INPUT] = INPUT_LENGTH,
    };
    struct object *object = &program->objects[program->object_count];
    *object = (struct object){.space = space,
                              .type = type,
                              .id = program->object_count++,
                              .length = lengths[space],
                              .layout = below(program, LAYOUTS),
                              .is_volatile =
                                  space == VARIABLE && chance(program, type.is_pointer ? 20 : 3)};
    return object;
}

static void declare_objects(struct program *program)
{
    static const enum space spaces[FIRST_INPUT - FIRST_ARRAY] = {GLOBAL, PRIVATE, LOCAL, FIELD,
                                                                 FIELD,  GLOBAL,  GLOBAL};
    struct type type, shared = any_type(program), pointer = shared;
    pointer.is_pointer = true;
    for (unsigned i = 0; i < FIRST_COUNTER; i++) {
        if (i % 3 == 0)
            type = any_type(program);
        declare(program, VARIABLE, type)->is_uniform = i < FIRST_COUNTER / 2;
    }
    while (program->object_count < FIRST_ARRAY)
        declare(program, VARIABLE, program->object_count < FIRST_POINTER ? int_type : pointer);
    for (unsigned i = 0; i < FIRST_INPUT - FIRST_ARRAY; i++)
        declare(program, spaces[i], i == 0 || below(program, 2) ? shared : any_type(program));
    while (program->object_count < FIRST_RESULT)
        declare(program, INPUT, program->object_count == FIRST_INPUT ? shared : any_type(program));
    for (unsigned i = 0; i < FIRST_COUNTER; i++)
        declare(program, GLOBAL, program->objects[i].type);
}

static struct node *first_value(struct program *program, const struct object *object)
{
    struct node *index = object->is_uniform ? integer(program, int_type, below(program, 100))
                                            : work_item_id(program, GLOBAL_ID);
    unsigned input = FIRST_INPUT + below(program, FIRST_RESULT - FIRST_INPUT);
    if (below(program, 4) == 0)
        return integer(program, object->type, below(program, 10));
    return convert(program, object->type, element(program, input, index));
}

static struct node *generate_prologue(struct program *program)
{
    struct list list = {0};
    for (unsigned id = 0; id < FIRST_POINTER; id++)
        if (id != LATE)
            append(&list, assign(program, name(program, id),
                                 id < FIRST_COUNTER ? first_value(program, &program->objects[id])
                                                    : integer(program, int_type, 0)));
    for (unsigned id = FIRST_ARRAY; id < FIRST_INPUT; id++)
        for (unsigned slot = 0; slot < SLOTS && !is_buffer(&program->objects[id]); slot++) {
            struct node *place = own_element(program, id, integer(program, int_type, slot));
            append(&list, assign(program, place, first_value(program, &program->objects[id])));
        }
    for (unsigned id = FIRST_POINTER; id <= CURSOR; id++) {
        struct node *zero = integer(program, int_type, 0);
        struct node *place =
            id < CURSOR ? own_element(program, FIRST_ARRAY, zero)
                        : element(program, FIRST_INPUT,
                                  below(program, 2) ? work_item_id(program, GLOBAL_ID) : zero);
        append(&list, assign(program, name(program, id),
                             MAKE(program, ADDRESS, program->objects[id].type, place)));
    }
    return list.first;
}

/* Copies most of what is not in a buffer into one. The rest may die early. */
static struct node *generate_epilogue(struct program *program)
{
    struct list list = {0};
    for (unsigned id = 0; id < FIRST_INPUT; id++) {
        const struct object *object = &program->objects[id];
        if (id == LATE || object->type.is_pointer || is_buffer(object) || below(program, 4) == 0)
            continue;
        unsigned result =
            id < FIRST_COUNTER ? FIRST_RESULT + id : declare(program, GLOBAL, object->type)->id;
        for (unsigned i = 0; i < (object->space == VARIABLE ? 1 : SLOTS); i++) {
            struct node *slot = integer(program, int_type, i);
            struct node *value =
                object->space == VARIABLE ? name(program, id) : own_element(program, id, slot);
            append_unless_omitted(program, &list,
                                  assign(program, own_element(program, result, slot), value));
        }
    }
    return list.first;
}

void generate_program(struct program *program)
{
    static const size_t shapes[][2] = {{7, 1}, {32, 1},  {50, 1}, {128, 1}, {170, 1}, {256, 1},
                                       {8, 8}, {16, 10}, {32, 5}, {5, 3},   {1, 40}};
    const size_t *shape = shapes[below(program, COUNT(shapes))];
    for (unsigned d = 0; d < 2; d++) {
        program->local[d] = shape[d];
        program->global[d] = shape[d] * (shape[1] > 1 ? 2 : d == 0 ? 3 : 1);
    }
    program->style.expression_depth = below(program, 4);
    program->style.uniform_percent = 20 + 25 * below(program, 4);
    program->style.jump_percent = 15 + 25 * below(program, 3);
    program->style.has_only_ints = chance(program, 25);
    declare_objects(program);
    program->prologue = generate_prologue(program);
    for (unsigned i = 0; i < SECTIONS; i++)
        program->sections[i] = generate_section(program, i);
    program->epilogue = generate_epilogue(program);
}
