/* Votes, ballots, broadcasts and shuffles, all made of the `ballot` and `shuffle` opcodes.
 * A ballot has 64 bits here, and is a uint4 to the kernel. */
#include "frontend/builtins/builtins.h"

enum { NEEDS_ALL = 1 << 8 }; /* added to a variant */

/* Returns the variant without NEEDS_ALL. */
static int check_lanes(const struct lw_call *call)
{
    if (call->variant & NEEDS_ALL)
        lw_require_all_lanes(call);
    return call->variant & ~NEEDS_ALL;
}

static lw_node *predicate(const struct lw_call *call)
{
    return lw_emit_by(call->builder, LW_OP_ne, lw_component(call, 0, 0), 0);
}

static lw_node *none_has(struct lw_builder *builder, lw_node *condition)
{
    return lw_emit_by(builder, LW_OP_eq, lw_emit(builder, LW_OP_ballot, condition), 0);
}

static lw_node *first_active_lane(struct lw_builder *builder)
{
    lw_node *active = lw_emit(builder, LW_OP_ballot, lw_constant(builder, LW_BOOL, true));
    return lw_resize(builder, lw_emit(builder, LW_OP_ctz, active), LW_32);
}

enum { ANY, ALL };

static bool vote(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    if (check_lanes(call) == ALL)
        return lw_return(call, none_has(builder, lw_not(builder, predicate(call))));
    return lw_return(call, lw_not(builder, none_has(builder, predicate(call))));
}

static bool elect(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    return lw_return(call,
                     lw_emit(builder, LW_OP_eq, lw_lane_id(builder), first_active_lane(builder)));
}

static bool all_equal(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    struct lw_scalar type = call->arguments[0].type;
    lw_node *value = lw_unpacked(call, 0, 0);
    lw_node *first = lw_emit(builder, LW_OP_shuffle, value, first_active_lane(builder));
    lw_node *differs =
        lw_emit(builder, type.kind == LW_FLOATING ? LW_OP_fne : LW_OP_ne, value, first);
    return lw_return(call, none_has(builder, differs));
}

static bool return_mask(struct lw_call *call, lw_node *mask)
{
    struct lw_builder *builder = call->builder;
    struct lw_part *parts = call->result.parts;
    parts[0].value = lw_resize(builder, mask, LW_32);
    parts[1].value = lw_resize(builder, lw_emit_by(builder, LW_OP_ushr, mask, 32), LW_32);
    parts[2].value = parts[3].value = lw_constant(builder, LW_32, 0);
    return true;
}

static bool ballot(struct lw_call *call)
{
    return return_mask(call, lw_emit(call->builder, LW_OP_ballot, predicate(call)));
}

/* The bits of lanes 0 to `last`. */
static lw_node *lanes_through(struct lw_builder *builder, lw_node *last)
{
    lw_node *past = lw_emit(builder, LW_OP_shl, lw_constant(builder, LW_64, 2),
                            lw_resize(builder, last, LW_64));
    return lw_emit_by(builder, LW_OP_sub, past, 1);
}

enum lane_set { EVERY, EQ, GE, GT, LE, LT };

/* Lanes by how they compare with this one. Those that a partial subgroup lacks count too. */
static lw_node *lanes(struct lw_builder *builder, enum lane_set set)
{
    lw_node *every =
        lanes_through(builder, lw_emit_by(builder, LW_OP_sub, lw_subgroup_width(builder), 1));
    lw_node *le = lanes_through(builder, lw_lane_id(builder));
    lw_node *lt = lw_emit_by(builder, LW_OP_ushr, le, 1);
    switch (set) {
    case EQ:
        return lw_emit(builder, LW_OP_xor, le, lt);
    case GE:
        return lw_emit(builder, LW_OP_xor, every, lt);
    case GT:
        return lw_emit(builder, LW_OP_xor, every, le);
    case LE:
        return le;
    case LT:
        return lt;
    default:
        return every;
    }
}

static bool lane_mask(struct lw_call *call)
{
    return return_mask(call, lanes(call->builder, call->variant));
}

/* The bits of the first argument that stand for a set of lanes. */
static lw_node *given_bits(const struct lw_call *call, enum lane_set set)
{
    struct lw_builder *builder = call->builder;
    lw_node *given = lw_ballot_bits(builder, call->arguments[0].value);
    return lw_emit(builder, LW_OP_and, given, lanes(builder, set));
}

static bool count_bits(struct lw_call *call)
{
    return lw_return(call, lw_emit(call->builder, LW_OP_popcount, given_bits(call, call->variant)));
}

/* The conformance tests themselves give each lane a mask of its own, so the rule against that waits
 * until checks are asked for. */
static bool inverse_ballot(struct lw_call *call)
{
    for (unsigned word = 0; word < 2 && call->builder->function->unit->is_as_written; word++)
        lw_require_uniform(call, lw_component(call, 0, word));
    return lw_return(call, lw_emit_by(call->builder, LW_OP_ne, given_bits(call, EQ), 0));
}

static bool extract_bit(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_node *index = lw_component(call, 1, 0), *word = lw_component(call, 0, 0);
    for (unsigned i = 1; i < 4; i++)
        word = lw_select(builder, lw_emit_by(builder, LW_OP_ult, index, (uint64_t)32 * i), word,
                         lw_component(call, 0, i));
    return lw_return(call,
                     lw_emit_by(builder, LW_OP_and, lw_emit(builder, LW_OP_ushr, word, index), 1));
}

static bool find_bit(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_node *zeros = lw_emit(builder, call->variant, given_bits(call, EVERY));
    if (call->variant == LW_OP_clz)
        zeros = lw_emit(builder, LW_OP_sub, lw_constant(builder, LW_64, 63), zeros);
    return lw_return(call, zeros);
}

static bool read_lane(struct lw_call *call, lw_node *lane)
{
    for (unsigned i = 0; i < call->result.count; i++)
        call->result.parts[i].value =
            lw_emit(call->builder, LW_OP_shuffle, lw_component(call, 0, i), lane);
    return true;
}

static bool broadcast(struct lw_call *call)
{
    check_lanes(call);
    lw_require_uniform(call, lw_component(call, 1, 0));
    if (call->variant & NEEDS_ALL && !lw_equals(lw_component(call, 1, 0), 0))
        lw_require_below(call, LW_LANE_EXISTS, lw_component(call, 1, 0),
                         lw_subgroup_size(call->builder));
    return read_lane(call, lw_component(call, 1, 0));
}

static bool broadcast_first(struct lw_call *call)
{
    return read_lane(call, first_active_lane(call->builder));
}

static bool shuffle(struct lw_call *call)
{
    return read_lane(call, lw_component(call, 1, 0));
}

/* The variant is the opcode that gives the source lane, from this lane and the argument. */
static bool shuffle_relative(struct lw_call *call)
{
    return read_lane(call, lw_emit(call->builder, call->variant, lw_lane_id(call->builder),
                                   lw_component(call, 1, 0)));
}

static bool rotate(struct lw_call *call)
{
    struct lw_builder *builder = call->builder;
    lw_node *delta = lw_component(call, 1, 0), *lane = lw_lane_id(builder);
    lw_node *size = call->count > 2 ? lw_component(call, 2, 0) : lw_subgroup_width(builder);
    lw_require_uniform(call, delta);
    if (call->count > 2)
        lw_require_cluster(call, size);
    lw_node *within = lw_emit_by(builder, LW_OP_sub, size, 1);
    lw_node *moved = lw_emit(builder, LW_OP_and, lw_emit(builder, LW_OP_add, lane, delta), within);
    return read_lane(call, lw_emit(builder, LW_OP_or, moved,
                                   lw_emit(builder, LW_OP_and, lane, lw_not(builder, within))));
}

const struct lw_builtin lw_subgroup_builtins[] = {
    {"sub_group_all", .whole = vote, .variant = ALL | NEEDS_ALL},
    {"sub_group_any", .whole = vote, .variant = ANY | NEEDS_ALL},
    {"sub_group_non_uniform_all", .whole = vote, .variant = ALL},
    {"sub_group_non_uniform_any", .whole = vote, .variant = ANY},
    {"sub_group_non_uniform_all_equal", .whole = all_equal},
    {"sub_group_elect", .whole = elect},
    {"sub_group_ballot", .whole = ballot},
    {"sub_group_inverse_ballot", .whole = inverse_ballot},
    {"sub_group_ballot_bit_extract", .whole = extract_bit},
    {"sub_group_ballot_bit_count", .whole = count_bits, .variant = EVERY},
    {"sub_group_ballot_inclusive_scan", .whole = count_bits, .variant = LE},
    {"sub_group_ballot_exclusive_scan", .whole = count_bits, .variant = LT},
    {"sub_group_ballot_find_lsb", .whole = find_bit, .variant = LW_OP_ctz},
    {"sub_group_ballot_find_msb", .whole = find_bit, .variant = LW_OP_clz},
    {"get_sub_group_eq_mask", .whole = lane_mask, .variant = EQ},
    {"get_sub_group_ge_mask", .whole = lane_mask, .variant = GE},
    {"get_sub_group_gt_mask", .whole = lane_mask, .variant = GT},
    {"get_sub_group_le_mask", .whole = lane_mask, .variant = LE},
    {"get_sub_group_lt_mask", .whole = lane_mask, .variant = LT},
    {"sub_group_broadcast", .whole = broadcast, .variant = NEEDS_ALL},
    {"sub_group_non_uniform_broadcast", .whole = broadcast},
    {"sub_group_broadcast_first", .whole = broadcast_first},
    {"sub_group_shuffle", .whole = shuffle},
    {"sub_group_shuffle_xor", .whole = shuffle_relative, .variant = LW_OP_xor},
    {"sub_group_shuffle_up", .whole = shuffle_relative, .variant = LW_OP_sub},
    {"sub_group_shuffle_down", .whole = shuffle_relative, .variant = LW_OP_add},
    {"intel_sub_group_shuffle", .whole = shuffle},
    {"intel_sub_group_shuffle_xor", .whole = shuffle_relative, .variant = LW_OP_xor},
    {"sub_group_rotate", .whole = rotate},
    {"sub_group_clustered_rotate", .whole = rotate},
    {0},
};
