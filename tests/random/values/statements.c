/* Every loop ends: its counter only grows until the loop is entered from the top again, and
 * backward gotos spend counters that are never reset. */
#include "tests/random/values/statements.h"
#include "tests/random/values/actions.h"
#include "tests/random/values/expressions.h"
#include "tests/random/values/launch.h"
#include "tests/support/host.h"

enum { LOOP_COUNTERS = 3, LABELS = 3, MAX_DEPTH = 4 };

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
    COMBINE,
    WALK,
    CALL_HELPER,
    MOVES
};

/* A move that would nest too deep does its action instead. */
static const struct {
    unsigned most_cards;
    void (*add_action)(struct program *program, struct list *list);
} moves[MOVES] = {
    [ASSIGNMENT] = {0, add_assignment},
    [BRANCH] = {9, add_assignment},
    [LOOP] = {7, add_assignment},
    [CHOOSE] = {2, add_assignment},
    [LEAVE] = {5, NULL},
    [ROTATE] = {4, add_rotation},
    [POINT] = {3, add_pointer_move},
    [SET_LATE] = {2, add_late_value},
    [COPY_STRUCTURE] = {1, add_copy},
    [COMBINE] = {3, add_atomic},
    [WALK] = {4, add_walk},
    [CALL_HELPER] = {4, add_call},
};

struct section {
    struct program *program;
    enum move deck[36]; /* what statements are drawn from */
    unsigned first_label, labels_placed;
    bool has_gotos, has_returns, is_helper;
    int statements_left;
};

struct nesting {
    unsigned depth, loops;
    bool may_break;
};

static struct node *increment(struct program *program, unsigned counter)
{
    return assign(program, name(program, counter), with(program, ADD, name(program, counter), 1));
}

static struct node *bare(struct program *program, enum kind kind, unsigned label)
{
    return numbered(MAKE(program, kind, int_type, NULL), label);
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
        step->next = MAKE(program, IF, int_type, test, NULL, bare(program, BREAK, 0));
        step->next->next = body;
        test = integer(program, int_type, 1);
    }
    append(list, MAKE(program, DO, int_type, test, step));
}

static struct node *leave_function(struct section *section)
{
    struct program *program = section->program;
    if (!section->is_helper)
        return bare(program, RETURN, 0);
    return MAKE(program, RETURN, int_type,
                expression(program, program->helper_type, (struct recipe){2, false}));
}

/* May return NULL, where there is nowhere to go. */
static struct node *jump(struct section *section, struct nesting nesting)
{
    struct program *program = section->program;
    unsigned roll = below(program, section->has_gotos ? 6 : 3), label = below(program, LABELS);
    if (section->has_returns && chance(program, section->is_helper ? 30 : 10))
        return leave_function(section);
    if (roll < 2 && nesting.may_break)
        return bare(program, BREAK, 0);
    if (roll == 2 && nesting.loops > 0)
        return bare(program, CONTINUE, 0);
    if (!section->has_gotos)
        return NULL;
    struct node *go = bare(program, GOTO, section->first_label + label);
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
    struct node *parts[MAX_CHILDREN] = {
        (kind == IF ? condition : small)(program, control_recipe(program))};
    inner.may_break |= kind == SWITCH;
    for (unsigned i = 1, count = kind == IF ? 1 + below(program, 2) : 3; i <= count; i++)
        parts[i] = branch(section, inner);
    return numbered(make(program, kind, int_type, parts), below(program, 2));
}

static struct node *conditional_jump(struct section *section, struct nesting nesting)
{
    struct node *test = condition(section->program, control_recipe(section->program));
    return MAKE(section->program, IF, int_type, test, jump(section, nesting));
}

static void add_label(struct section *section, struct list *list)
{
    append(list, bare(section->program, LABEL, section->first_label + section->labels_placed++));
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
    else
        moves[move].add_action(program, list);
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

void add_section(struct program *program, struct list *list, unsigned index)
{
    struct section section = {.program = program,
                              .first_label = index * LABELS,
                              .is_helper = index == HELPER_SECTION,
                              .statements_left = (int)program->style.statements};
    section.has_gotos = chance(program, 35);
    section.has_returns =
        section.is_helper || (!program->style.has_barriers && chance(program, 30));
    if (section.is_helper)
        section.statements_left = 1 + section.statements_left / 3;
    unsigned cards = 0;
    for (enum move move = BRANCH; move < (program->helper ? MOVES : CALL_HELPER); move++)
        for (unsigned i = below(program, moves[move].most_cards + 1);
             i > 0 && cards < COUNT(section.deck); i--)
            section.deck[cards++] = move;

    program->style.favourites = 3 * below(program, FIRST_COUNTER / 3);
    while (section.statements_left > 0)
        if (add_statement(&section, list, (struct nesting){0}) && !section.is_helper)
            add_observation(program, list);
    while (section.has_gotos && section.labels_placed < LABELS)
        add_label(&section, list);
    if (section.is_helper)
        append(list, leave_function(&section));
}
