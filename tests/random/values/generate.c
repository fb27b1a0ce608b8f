/* A program's style, its objects, and the code that sets them up and brings out the results. */
#include "tests/random/values/expressions.h"
#include "tests/random/values/launch.h"
#include "tests/random/values/statements.h"
#include "tests/support/host.h"

/* These keep a program within the least local and constant memory that a device may have. */
enum { LOCAL_BYTES_PER_SLOT = 1024, CONSTANT_BYTES = 64 << 10 };

static void choose_style(struct program *program)
{
    struct style *style = &program->style;
    style->statements = 1 + below(program, chance(program, 10) ? 24 : 7);
    style->expression_depth = 1 + below(program, 4);
    style->uniform_percent = 20 + 25 * below(program, 4);
    style->jump_percent = 15 + 25 * below(program, 3);
    style->built_in_percent = 15 * below(program, 4);
    style->knows_groups = chance(program, 65);
    style->has_barriers = style->knows_groups && chance(program, 60);
    style->has_generic_pointers = chance(program, 35);
    style->types[0] = chance(program, 50) ? int_type : any_type(program);
    style->types[1] = chance(program, 50) ? (struct type){FLOAT, 1, NULL} : any_type(program);
    style->type_count = chance(program, 60) ? 0 : 1 + below(program, 2);
}

static struct object *declare(struct program *program, enum space space, struct type type,
                              unsigned length)
{
    static const char *const qualifiers[] = {"private", "private", "private",
                                             "local",   "global",  "global"};
    unsigned id = program->object_count++;
    struct object *object = &program->objects[id];
    *object = (struct object){
        .space = space, .qualifier = qualifiers[space], .type = type, .id = id, .length = length};
    object->is_volatile = space == VARIABLE && !type.pointer && chance(program, 3);
    object->is_kernel_parameter = space >= GLOBAL || (space == LOCAL && chance(program, 30));
    return object;
}

/* An array in which each work-item has elements of its own. */
static struct object *declare_array(struct program *program, enum space space, struct type type)
{
    const struct launch *launch = &program->launch;
    unsigned layout = below(program, LAYOUTS), pitch = SLOTS;
    if (layout == ROWS && space == GLOBAL && chance(program, 50))
        pitch += below(program, 14);
    size_t items = space < LOCAL ? 1 : volume(space == LOCAL ? launch->local : launch->global);
    struct object *object = declare(program, space, type, items * pitch);
    object->layout = layout;
    object->pitch = pitch;
    return object;
}

static enum space local_or(const struct program *program, struct type type, enum space other)
{
    size_t bytes = size_of_type(type) * volume(program->launch.local);
    return program->style.knows_groups && bytes <= LOCAL_BYTES_PER_SLOT ? LOCAL : other;
}

static void declare_variables(struct program *program)
{
    struct type type;
    for (unsigned i = 0; i < FIRST_COUNTER; i++) {
        if (i % 3 == 0)
            type = any_type(program);
        declare(program, VARIABLE, type, 1)->is_uniform = i < FIRST_COUNTER / 2;
    }
    while (program->object_count < WALKER)
        declare(program, VARIABLE, int_type, 1);
    declare(program, VARIABLE, any_index_type(program), 1);
    while (program->object_count < FIRST_ARRAY)
        declare(program, VARIABLE, (struct type){.pointer = ""}, 1);
}

/* The pointers start at the first array, and the cursor at the first input. */
static void declare_arrays(struct program *program)
{
    enum space spaces[FIRST_INPUT - FIRST_ARRAY] = {GLOBAL, PRIVATE, LOCAL, FIELD,
                                                    FIELD,  GLOBAL,  GLOBAL};
    spaces[0] = spaces[below(program, 3)];
    struct type shared = any_type(program);
    for (unsigned i = 0; i < COUNT(spaces); i++) {
        struct type type = i == 0 || below(program, 2) ? shared : any_type(program);
        declare_array(program, spaces[i] == LOCAL ? local_or(program, type, GLOBAL) : spaces[i],
                      type);
    }
    declare(program, INPUT, shared, INPUT_LENGTH);
    while (program->object_count < FIRST_TALLY) {
        struct object *input = declare(program, INPUT, any_type(program), INPUT_LENGTH);
        if (program->object_count == FIRST_TALLY && size_of(input) <= CONSTANT_BYTES &&
            chance(program, 30))
            input->qualifier = "constant";
    }
    for (unsigned id = FIRST_POINTER; id <= CURSOR; id++)
        program->objects[id].type = pointer_to(
            program, shared, program->objects[id < CURSOR ? FIRST_ARRAY : FIRST_INPUT].qualifier);
}

static void declare_shared_arrays(struct program *program)
{
    const struct launch *launch = &program->launch;
    unsigned items = volume(launch->local);
    while (program->object_count < TICKETS) {
        bool is_local = program->object_count == FIRST_TALLY && program->style.has_barriers &&
                        !launch->is_ragged;
        struct type type = any_index_type(program);
        struct object *tally =
            declare(program, is_local ? LOCAL : GLOBAL, type, is_local ? items : TALLY_LENGTH);
        tally->layout = chance(program, 40) ? SUM : below(program, EXCHANGE);
    }
    declare(program, GLOBAL, uint_type, TALLY_LENGTH);
    while (program->object_count < FIRST_RESULT) {
        struct type type = any_type(program);
        enum space space = chance(program, 80) ? local_or(program, type, GLOBAL) : GLOBAL;
        declare(program, space, type, space == LOCAL ? items : items * volume(launch->groups));
    }
}

static struct node *first_value(struct program *program, const struct object *object)
{
    if (below(program, 4) == 0)
        return integer(program, object->type, below(program, 10));
    struct node *index = object->is_uniform    ? integer(program, int_type, below(program, 100))
                         : chance(program, 50) ? work_item_id(program, GLOBAL_ID)
                                               : any_coordinate(program, &(unsigned){0});
    return convert(program, object->type, element(program, any_input(program), index));
}

/* An int below `limit` that is the same throughout a group. */
static struct node *group_value(struct program *program, unsigned limit)
{
    if (chance(program, 30))
        return known(program, int_type, (int32_t)limit - 1);
    struct node *value = work_item_id(program, GROUP_ID);
    if (chance(program, 50))
        value = element(program, any_input(program), value);
    value = with(program, ADD, convert(program, uint_type, value), 1);
    return convert(program, int_type, with(program, REMAINDER, value, limit));
}

static void add_guard(struct program *program, struct list *list)
{
    struct node *test;
    if (program->style.has_barriers) {
        test = with(program, EQUAL, group_value(program, 5), 3);
    } else {
        unsigned limit;
        struct node *id = any_coordinate(program, &limit);
        struct node *end = known(program, id->type, (int32_t)(limit - below(program, limit) / 3));
        test = exactly(program, AT_MOST, end, id);
    }
    append_unless_omitted(program, list,
                          MAKE(program, IF, int_type, test, MAKE(program, RETURN, int_type, NULL)));
}

static void add_counters(struct program *program, struct list *list)
{
    for (unsigned id = FIRST_COUNTER; id < WALKER; id++)
        if (id != LATE && program->objects[id].is_used)
            append(list, assign(program, name(program, id), integer(program, int_type, 0)));
}

static struct node *publish(struct program *program, unsigned tile)
{
    struct node *place = tile_element(program, tile, work_item_id(program, LOCAL_ID));
    struct node *value = expression(program, place->type, (struct recipe){1, false});
    program->published = tile;
    return assign(program, place, value);
}

static struct node *own_value(struct program *program, unsigned id, unsigned slot)
{
    return program->objects[id].space == VARIABLE
               ? name(program, id)
               : own_element(program, id, integer(program, int_type, slot));
}

static bool has_local_tally(const struct program *program)
{
    return program->objects[FIRST_TALLY].is_used && program->objects[FIRST_TALLY].space == LOCAL;
}

static struct node *own_tally(struct program *program)
{
    return element(program, FIRST_TALLY, work_item_id(program, LOCAL_ID));
}

static void add_first_values(struct program *program, struct list *list, unsigned id)
{
    const struct object *object = &program->objects[id];
    if (!object->is_used || is_buffer(object))
        return;
    for (unsigned slot = 0; slot < (object->space == VARIABLE ? 1 : SLOTS); slot++) {
        struct node *place = own_value(program, id, slot);
        append(list, assign(program, place, first_value(program, object)));
    }
}

static void add_first_address(struct program *program, struct list *list, unsigned id)
{
    struct node *zero = integer(program, int_type, 0);
    struct node *place = id < CURSOR
                             ? own_element(program, FIRST_ARRAY, zero)
                             : element(program, FIRST_INPUT,
                                       below(program, 2) ? work_item_id(program, GLOBAL_ID) : zero);
    append(list, assign(program, name(program, id), address_of(program, place)));
}

/* Is generated last, when it is known which objects are used. */
static struct node *generate_prologue(struct program *program, struct node *publication)
{
    struct list list = {0};
    if (chance(program, 25))
        add_guard(program, &list);
    add_counters(program, &list);
    for (unsigned id = FIRST_POINTER; id <= CURSOR; id++)
        if (program->objects[id].is_used)
            add_first_address(program, &list, id);
    for (unsigned id = 0; id < FIRST_INPUT; id++)
        if (id < FIRST_COUNTER || id >= FIRST_ARRAY)
            add_first_values(program, &list, id);
    if (has_local_tally(program)) {
        struct node *place = own_tally(program);
        append(&list, assign(program, place, first_value(program, place->object)));
    }
    append(&list, publication);
    return list.first;
}

static void add_result(struct program *program, struct list *list, unsigned result, unsigned slot,
                       struct node *value)
{
    append_unless_omitted(program, list, assign(program, own_value(program, result, slot), value));
}

static void add_new_result(struct program *program, struct list *list, struct node *value)
{
    add_result(program, list, declare_array(program, GLOBAL, value->type)->id, 0, value);
}

/* Copies most of what is not in a buffer into one. The rest may die early. */
static struct node *generate_epilogue(struct program *program)
{
    struct list list = {0};
    add_new_result(program, &list,
                   program->published ? read_tile(program) : name(program, any_variable(program)));
    if (has_local_tally(program))
        add_new_result(program, &list, own_tally(program));
    for (unsigned id = 0; id < FIRST_INPUT; id++) {
        const struct object *object = &program->objects[id];
        bool is_counter = id >= FIRST_COUNTER && id < LATE;
        if (!object->is_used || is_buffer(object) || (id >= LATE && id < FIRST_ARRAY) ||
            chance(program, is_counter ? 70 : 15))
            continue;
        unsigned result = id < FIRST_COUNTER ? FIRST_RESULT + id
                                             : declare_array(program, GLOBAL, object->type)->id;
        for (unsigned slot = 0; slot < (object->space == VARIABLE ? 1 : SLOTS); slot++)
            add_result(program, &list, result, slot, own_value(program, id, slot));
    }
    return list.first;
}

/* Is generated first, and is given what it uses. */
static struct node *generate_helper(struct program *program)
{
    struct list body = {0}, list = {0};
    program->helper_type = program->objects[below(program, FIRST_COUNTER)].type;
    add_section(program, &body, HELPER_SECTION);
    add_counters(program, &list);
    append(&list, body.first);
    for (unsigned id = 0; id < program->object_count; id++) {
        struct object *object = &program->objects[id];
        object->is_helper_parameter = object->is_used && object->space != FIELD &&
                                      (id < FIRST_COUNTER || id >= FIRST_POINTER);
    }
    return list.first;
}

static struct node *generate_section(struct program *program, unsigned index)
{
    struct list list = {0};
    if (program->published) {
        struct node *sum = name(program, below(program, FIRST_COUNTER));
        struct node *term = convert(program, sum->type, read_tile(program));
        append_unless_omitted(program, &list,
                              assign(program, sum, MAKE(program, ADD, sum->type, sum, term)));
    }
    add_section(program, &list, index);
    if (program->style.has_barriers)
        append(&list, publish(program, FIRST_TILE + index));
    return list.first;
}

struct program *generate_program(struct random random, struct omissions *omissions)
{
    struct program *program = host_allocate(1, sizeof *program);
    program->random = random;
    program->omissions = omissions;
    choose_style(program);
    choose_launch(program);
    declare_variables(program);
    declare_arrays(program);
    declare_shared_arrays(program);
    for (unsigned id = 0; id < FIRST_COUNTER; id++)
        declare_array(program, GLOBAL, program->objects[id].type);

    if (chance(program, 35))
        program->helper = generate_helper(program);
    struct node *publication =
        program->style.has_barriers ? publish(program, FIRST_TILE + SECTIONS - 1) : NULL;
    if (program->style.has_barriers && chance(program, 50))
        program->rounds = group_value(program, 4);
    for (unsigned i = 0; i < SECTIONS; i++)
        program->sections[i] = generate_section(program, i);
    program->epilogue = generate_epilogue(program);
    program->prologue = generate_prologue(program, publication);
    return program;
}
