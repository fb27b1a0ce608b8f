/* The scalar reference. It shares nothing with the device, and answers for one lane at a time. */
#include "tests/subgroups/reference.h"
#include "tests/support/host.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool is_active(const struct subgroup *subgroup, unsigned lane)
{
    return lane < subgroup->size && subgroup->active >> lane & 1;
}

static unsigned first_active(const struct subgroup *subgroup)
{
    return __builtin_ctzll(subgroup->active);
}

/* Sets of lanes, as one lane sees them. */
enum span { EVERY, CLUSTER, EQUAL, AT_MOST, BELOW, AT_LEAST, ABOVE };

static bool is_in_span(const struct question *question, unsigned other)
{
    unsigned lane = question->lane, cluster = question->subgroup->cluster;
    const bool is_in[] = {
        [EVERY] = true,
        [CLUSTER] = other / cluster == lane / cluster,
        [EQUAL] = other == lane,
        [AT_MOST] = other <= lane,
        [BELOW] = other<lane, [AT_LEAST] = other >= lane, [ABOVE] = other> lane,
    };
    return is_in[question->function->variant];
}

struct combiner {
    const char *name;
    char symbol;
    enum operand operand;
    enum sample sample;
    bool has_uniform_form;
};

static const struct combiner combiners[] = {
    {"add", '+', ANY_SCALAR, TERMS, true},
    {"min", '<', ANY_SCALAR, ORDERED, true},
    {"max", '>', ANY_SCALAR, ORDERED, true},
    {"mul", '*', ANY_SCALAR, FACTORS, false},
    {"and", '&', INTEGER, MOSTLY_SET, false},
    {"or", '|', INTEGER, MOSTLY_CLEAR, false},
    {"xor", '^', INTEGER, ANY_BITS, false},
    {"logical_and", '&', PREDICATE, MOSTLY_SET, false},
    {"logical_or", '|', PREDICATE, MOSTLY_CLEAR, false},
    {"logical_xor", '^', PREDICATE, ANY_BITS, false},
};

static uint64_t identity(char symbol, enum scalar type)
{
    uint64_t ones = scalar_wrap(type, UINT64_MAX), highest = ones >> is_signed(type);
    switch (symbol) {
    case '*':
        return is_floating(type) ? scalar_from_real(type, 1) : 1;
    case '<':
        return is_floating(type) ? scalar_from_real(type, INFINITY) : highest;
    case '>':
        return is_floating(type) ? scalar_from_real(type, -INFINITY) : ones - highest;
    case '&':
        return ones;
    default:
        return 0;
    }
}

static uint64_t combine(char symbol, enum scalar type, uint64_t a, uint64_t b)
{
    switch (symbol) {
    case '<':
        return scalar_less(type, b, a) ? b : a;
    case '>':
        return scalar_less(type, a, b) ? b : a;
    case '&':
        return a & b;
    case '|':
        return a | b;
    case '^':
        return a ^ b;
    default:
        if (!is_floating(type))
            return scalar_wrap(type, symbol == '+' ? a + b : a * b);
        double x = scalar_to_real(type, a), y = scalar_to_real(type, b);
        return scalar_from_real(type, symbol == '+' ? x + y : x * y);
    }
}

static bool fold(const struct question *question, uint64_t *result)
{
    const struct combiner *combiner = question->function->combiner;
    *result = identity(combiner->symbol, question->type);
    for (unsigned lane = 0; lane < question->subgroup->size; lane++) {
        uint64_t value = question->subgroup->values[lane][0];
        if (is_active(question->subgroup, lane) && is_in_span(question, lane))
            *result = combine(combiner->symbol, question->type, *result,
                              combiner->operand == PREDICATE ? value != 0 : value);
    }
    return true;
}

enum vote { ALL, ANY, ALL_EQUAL };

static bool vote(const struct question *question, uint64_t *result)
{
    const struct subgroup *subgroup = question->subgroup;
    uint64_t mine = subgroup->values[question->lane][0];
    bool outcomes[] = {[ALL] = true, [ANY] = false, [ALL_EQUAL] = true};
    for (unsigned lane = 0; lane < subgroup->size; lane++) {
        if (!is_active(subgroup, lane))
            continue;
        outcomes[ALL] &= subgroup->values[lane][0] != 0;
        outcomes[ANY] |= subgroup->values[lane][0] != 0;
        outcomes[ALL_EQUAL] &= scalar_equal(question->type, subgroup->values[lane][0], mine);
    }
    *result = outcomes[question->function->variant];
    return true;
}

enum source { SHARED, FIRST, OWN_INDEX, XOR, UP, DOWN, ROTATED, ROTATED_IN_CLUSTER };

static bool read_lane(const struct question *question, uint64_t *result)
{
    const struct subgroup *subgroup = question->subgroup;
    unsigned lane = question->lane, k = subgroup->indices[lane], u = subgroup->shared_index;
    const unsigned sources[] = {
        [SHARED] = u,
        [FIRST] = first_active(subgroup),
        [OWN_INDEX] = k,
        [XOR] = lane ^ k,
        [UP] = lane - k,
        [DOWN] = lane + k,
        [ROTATED] = (lane + u) % subgroup->width,
        [ROTATED_IN_CLUSTER] = lane - lane % subgroup->cluster + (lane + u) % subgroup->cluster,
    };
    unsigned source = sources[question->function->variant];
    if (!is_active(subgroup, source))
        return false;
    *result = subgroup->values[source][question->component];
    return true;
}

static bool ballot(const struct question *question, uint64_t *result)
{
    *result = 0;
    for (unsigned bit = 0; bit < 32; bit++) {
        unsigned lane = 32 * question->component + bit;
        if (is_active(question->subgroup, lane) && question->subgroup->values[lane][0])
            *result |= 1u << bit;
    }
    return true;
}

static bool lane_mask(const struct question *question, uint64_t *result)
{
    *result = 0;
    for (unsigned bit = 0; bit < 32; bit++) {
        unsigned lane = 32 * question->component + bit;
        if (lane < question->subgroup->width && is_in_span(question, lane))
            *result |= 1u << bit;
    }
    return true;
}

static bool has_bit(const struct question *question, unsigned bit)
{
    return question->subgroup->values[question->lane][bit / 32] >> bit % 32 & 1;
}

static bool count_bits(const struct question *question, uint64_t *result)
{
    *result = 0;
    for (unsigned bit = 0; bit < question->subgroup->width; bit++)
        *result += has_bit(question, bit) && is_in_span(question, bit);
    return true;
}

static bool extract_bit(const struct question *question, uint64_t *result)
{
    *result = has_bit(question, question->subgroup->indices[question->lane]);
    return true;
}

enum end { LOWEST, HIGHEST };

static bool find_bit(const struct question *question, uint64_t *result)
{
    for (unsigned i = 0, width = question->subgroup->width; i < width; i++) {
        *result = question->function->variant == LOWEST ? i : width - 1 - i;
        if (has_bit(question, *result))
            return true;
    }
    return false;
}

enum fact { SIZE, MAX_SIZE, SUBGROUPS, SUBGROUP_ID, LANE_ID, IS_ELECTED };

static bool query(const struct question *question, uint64_t *result)
{
    const struct subgroup *subgroup = question->subgroup;
    const unsigned facts[] = {
        [SIZE] = subgroup->size,       [MAX_SIZE] = subgroup->width,
        [SUBGROUPS] = subgroup->count, [SUBGROUP_ID] = subgroup->id,
        [LANE_ID] = question->lane,    [IS_ELECTED] = question->lane == first_active(subgroup),
    };
    *result = facts[question->function->variant];
    return true;
}

#define ROW(call, answer, operand, result, sample, variant, needs_all_lanes) \
    {call, answer, operand, result, sample, variant, needs_all_lanes, NULL}
#define QUERY(call, result, fact) ROW(call, query, PREDICATE, result, ANY_BITS, fact, false)
#define MASK(call, span) ROW(call, lane_mask, PREDICATE, A_BALLOT, ANY_BITS, span, false)
#define MOVE(call, operand, source, needs_all_lanes) \
    ROW(call, read_lane, operand, SAME_TYPE, ANY_BITS, source, needs_all_lanes)
#define OF_BALLOT(call, answer, result, variant) \
    ROW(call, answer, BALLOT, result, ANY_BITS, variant, false)

static const struct function named[] = {
    QUERY("get_sub_group_size()", A_UINT, SIZE),
    QUERY("get_max_sub_group_size()", A_UINT, MAX_SIZE),
    QUERY("get_num_sub_groups()", A_UINT, SUBGROUPS),
    QUERY("get_enqueued_num_sub_groups()", A_UINT, SUBGROUPS),
    QUERY("get_sub_group_id()", A_UINT, SUBGROUP_ID),
    QUERY("get_sub_group_local_id()", A_UINT, LANE_ID),
    QUERY("sub_group_elect()", A_TRUTH, IS_ELECTED),
    MASK("get_sub_group_eq_mask()", EQUAL),
    MASK("get_sub_group_ge_mask()", AT_LEAST),
    MASK("get_sub_group_gt_mask()", ABOVE),
    MASK("get_sub_group_le_mask()", AT_MOST),
    MASK("get_sub_group_lt_mask()", BELOW),
    ROW("sub_group_all(x)", vote, PREDICATE, A_TRUTH, MOSTLY_SET, ALL, true),
    ROW("sub_group_any(x)", vote, PREDICATE, A_TRUTH, MOSTLY_CLEAR, ANY, true),
    ROW("sub_group_non_uniform_all(x)", vote, PREDICATE, A_TRUTH, MOSTLY_SET, ALL, false),
    ROW("sub_group_non_uniform_any(x)", vote, PREDICATE, A_TRUTH, MOSTLY_CLEAR, ANY, false),
    ROW("sub_group_non_uniform_all_equal(x)", vote, ANY_SCALAR, A_TRUTH, MOSTLY_EQUAL, ALL_EQUAL,
        false),
    ROW("sub_group_ballot(x)", ballot, PREDICATE, A_BALLOT, ANY_BITS, 0, false),
    OF_BALLOT("sub_group_inverse_ballot(x)", count_bits, A_TRUTH, EQUAL),
    OF_BALLOT("sub_group_ballot_bit_extract(x, k)", extract_bit, A_TRUTH, 0),
    OF_BALLOT("sub_group_ballot_bit_count(x)", count_bits, A_UINT, EVERY),
    OF_BALLOT("sub_group_ballot_inclusive_scan(x)", count_bits, A_UINT, AT_MOST),
    OF_BALLOT("sub_group_ballot_exclusive_scan(x)", count_bits, A_UINT, BELOW),
    OF_BALLOT("sub_group_ballot_find_lsb(x)", find_bit, A_UINT, LOWEST),
    OF_BALLOT("sub_group_ballot_find_msb(x)", find_bit, A_UINT, HIGHEST),
    MOVE("sub_group_broadcast(x, u)", ANY_VECTOR, SHARED, true),
    MOVE("sub_group_non_uniform_broadcast(x, u)", ANY_VECTOR, SHARED, false),
    MOVE("sub_group_broadcast_first(x)", ANY_SCALAR, FIRST, false),
    MOVE("sub_group_shuffle(x, k)", ANY_SCALAR, OWN_INDEX, false),
    MOVE("sub_group_shuffle(x, u)", ANY_SCALAR, SHARED, false),
    MOVE("sub_group_shuffle_xor(x, k)", ANY_SCALAR, XOR, false),
    MOVE("sub_group_shuffle_up(x, k)", ANY_SCALAR, UP, false),
    MOVE("sub_group_shuffle_down(x, k)", ANY_SCALAR, DOWN, false),
    MOVE("sub_group_rotate(x, u)", ANY_SCALAR, ROTATED, false),
    MOVE("sub_group_clustered_rotate(x, u, CLUSTER)", ANY_SCALAR, ROTATED_IN_CLUSTER, false),
    MOVE("shuffle_across_barrier(x, k, scratch)", INTEGER, OWN_INDEX, true),
};

static const struct form {
    const char *stem, *arguments;
    enum span span;
    bool needs_all_lanes;
} forms[] = {
    {"reduce", "x", EVERY, true},
    {"scan_inclusive", "x", AT_MOST, true},
    {"scan_exclusive", "x", BELOW, true},
    {"non_uniform_reduce", "x", EVERY, false},
    {"non_uniform_scan_inclusive", "x", AT_MOST, false},
    {"non_uniform_scan_exclusive", "x", BELOW, false},
    {"clustered_reduce", "x, CLUSTER", CLUSTER, false},
};

struct function *list_functions(void)
{
    struct function *functions =
        host_allocate(COUNT(named) + COUNT(forms) * COUNT(combiners) + 1, sizeof *functions);
    struct function *next = mempcpy(functions, named, sizeof named);
    for (const struct form *form = forms; form < forms + COUNT(forms); form++)
        for (const struct combiner *each = combiners; each < combiners + COUNT(combiners); each++) {
            if (form->needs_all_lanes && !each->has_uniform_form)
                continue;
            *next = (struct function){
                .answer = fold,
                .operand = each->operand,
                .result = each->operand == PREDICATE ? A_TRUTH : SAME_TYPE,
                .sample = each->sample,
                .variant = form->span,
                .needs_all_lanes = form->needs_all_lanes,
                .combiner = each,
            };
            snprintf(next->call, sizeof next->call, "sub_group_%s_%s(%s)", form->stem, each->name,
                     form->arguments);
            next++;
        }
    return functions;
}
