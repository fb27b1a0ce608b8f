/* Sizes, ids, and the elements that they lead to. No launch has over MAX_ITEMS work-items. */
#include "tests/random/values/launch.h"
#include "tests/support/host.h"

#include <sys/param.h>

enum { MAX_GROUP = 256, MAX_OFFSET = 200 };

static void choose_group(struct program *program)
{
    static const unsigned rows[] = {1, 2, 3, 4, 8, 16, 16, 24, 32, 32, 33, 64, 64, 96, 128, 256},
                          sides[] = {1, 1, 2, 3, 4, 4, 5, 8, 8, 16, 16, 32, 64};
    struct launch *launch = &program->launch;
    size_t *local = launch->local;
    do
        for (unsigned d = 0; d < DIMENSIONS; d++)
            local[d] = d < launch->dimensions ? sides[below(program, COUNT(sides))] : 1;
    while (volume(local) > MAX_GROUP);
    if (launch->dimensions == 1)
        local[0] =
            chance(program, 75) ? rows[below(program, COUNT(rows))] : 1 + below(program, MAX_GROUP);
}

void choose_launch(struct program *program)
{
    struct launch *launch = &program->launch;
    launch->dimensions = chance(program, 30) ? 1 : 1 + below(program, DIMENSIONS);
    launch->has_local_size = program->style.knows_groups || chance(program, 65);
    launch->is_ragged = launch->has_local_size && chance(program, 8);
    choose_group(program);

    bool has_offset = chance(program, 30);
    bool is_trimmed = launch->is_ragged || (!launch->has_local_size && chance(program, 50));
    unsigned items = chance(program, 6) ? MAX_ITEMS : 100 + below(program, 900);
    unsigned room = MAX(items / volume(launch->local), 1), first = below(program, DIMENSIONS);
    for (unsigned i = 0, left = launch->dimensions; i < DIMENSIONS; i++) {
        unsigned d = (first + i) % DIMENSIONS;
        launch->groups[d] = launch->global[d] = 1;
        if (d >= launch->dimensions)
            continue;
        launch->groups[d] = --left ? 1 + below(program, MIN(room, 9)) : room;
        room /= launch->groups[d];
        launch->global[d] = launch->groups[d] * launch->local[d];
        if (is_trimmed)
            launch->global[d] -= below(program, launch->local[d]);
        if (has_offset)
            launch->offset[d] = below(program, chance(program, 50) ? 3 : MAX_OFFSET);
    }
}

static struct node *query(struct program *program, enum kind kind, struct type type,
                          unsigned dimension)
{
    return numbered(MAKE(program, kind, type, NULL), dimension);
}

/* A number of the launch, which the kernel may ask for or be told. */
static struct node *measure(struct program *program, enum kind kind, struct type type,
                            unsigned dimension, size_t number)
{
    if (chance(program, 50) || (kind == LOCAL_SIZE && program->launch.is_ragged))
        return known(program, type, (int32_t)number);
    return query(program, kind, type, dimension);
}

static struct node *spell_id(struct program *program, enum kind kind)
{
    const struct launch *launch = &program->launch;
    struct type type = any_index_type(program);
    if (!program->style.knows_groups && kind == GROUP_ID)
        return known(program, type, 0);
    if (!program->style.knows_groups)
        kind = GLOBAL_ID;
    if (kind != GROUP_ID && !launch->is_ragged && chance(program, 15 * launch->dimensions))
        return query(program, kind - GLOBAL_ID + GLOBAL_LINEAR_ID, type, 0);

    const size_t *const ranges[] = {launch->global, launch->local, launch->groups};
    struct node *id = NULL;
    for (unsigned d = launch->dimensions; d-- > 0;) {
        struct node *part = query(program, kind, type, d);
        if (kind == GLOBAL_ID && launch->offset[d])
            part = exactly(program, SUBTRACT, part,
                           measure(program, GLOBAL_OFFSET, type, d, launch->offset[d]));
        if (id) {
            struct node *size = measure(program, kind - GLOBAL_ID + GLOBAL_SIZE, type, d,
                                        ranges[kind - GLOBAL_ID][d]);
            part = exactly(program, ADD, exactly(program, MULTIPLY, id, size), part);
        }
        id = part;
    }
    return id;
}

/* As a real kernel does, a program keeps to a few ways to write each. */
struct node *work_item_id(struct program *program, enum kind kind)
{
    struct node **id =
        &program->ids[kind - GLOBAL_ID][chance(program, 80) ? 0 : below(program, SPELLINGS)];
    if (!*id)
        *id = spell_id(program, kind);
    return *id;
}

struct node *any_query(struct program *program, bool is_uniform)
{
    static const enum kind kinds[] = {GLOBAL_ID, GLOBAL_ID,   GLOBAL_SIZE, GLOBAL_OFFSET,
                                      GROUP_ID,  GROUP_COUNT, LOCAL_SIZE,  GROUP_ID,
                                      LOCAL_ID,  LOCAL_ID};
    unsigned first = is_uniform ? 2 : 0;
    unsigned end = program->style.knows_groups ? COUNT(kinds) - first : 4;
    enum kind kind = kinds[first + below(program, end - first)];
    unsigned dimension =
        below(program, chance(program, 90) ? program->launch.dimensions : DIMENSIONS);
    return query(program, kind, any_index_type(program), dimension);
}

struct node *any_coordinate(struct program *program, unsigned *limit)
{
    const struct launch *launch = &program->launch;
    unsigned roll = below(program, program->style.knows_groups ? 6 : 3),
             d = below(program, launch->dimensions);
    if (roll == 0) {
        *limit = volume(launch->global);
        return work_item_id(program, GLOBAL_ID);
    }
    enum kind kind = roll < 3 ? GLOBAL_ID : roll < 5 ? LOCAL_ID : GROUP_ID;
    const size_t limits[] = {launch->offset[d] + launch->global[d], launch->local[d],
                             launch->groups[d]};
    *limit = limits[kind - GLOBAL_ID];
    return query(program, kind, any_index_type(program), d);
}

struct node *own_element(struct program *program, unsigned array, struct node *slot)
{
    const struct object *object = &program->objects[array];
    if (object->space < LOCAL)
        return element(program, array, slot);
    int32_t items = (int32_t)(object->length / object->pitch);
    struct node *id = work_item_id(program, object->space == LOCAL ? LOCAL_ID : GLOBAL_ID);
    if (object->layout == ROWS) {
        id = exactly(program, MULTIPLY, id, known(program, id->type, (int32_t)object->pitch));
        return element(program, array, exactly(program, ADD, id, slot));
    }
    if (object->layout == REVERSED)
        id = exactly(program, SUBTRACT, integer(program, id->type, items - 1), id);
    else if (object->layout == ROTATED)
        id = with(program, REMAINDER, with(program, ADD, id, 7), items);
    else if (object->layout == SCATTERED) /* by a prime above MAX_ITEMS */
        id = with(program, REMAINDER, with(program, MULTIPLY, id, 4513), items);
    slot = convert(program, id->type, slot);
    slot = exactly(program, MULTIPLY, slot, known(program, id->type, items));
    return element(program, array, exactly(program, ADD, slot, id));
}

struct node *tile_element(struct program *program, unsigned tile, struct node *local_id)
{
    if (program->objects[tile].space == LOCAL)
        return element(program, tile, local_id);
    struct node *start = with(program, MULTIPLY, work_item_id(program, GROUP_ID),
                              (int64_t)volume(program->launch.local));
    return element(program, tile, exactly(program, ADD, start, local_id));
}
