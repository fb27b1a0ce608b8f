/* The intrinsics that involve other invocations: Wave, Quad, barriers and Interlocked. Each is a
 * function of OpenCL C that lets lanes be absent. */
#include "frontend/hlsl/parser.h"

struct row;
#define INTRINSIC(name) \
    static lw_datum name(lw_parser *parser, const struct lw_call *call, const struct row *row)

struct row {
    const char *name;
    unsigned arity;
    lw_datum (*emit)(lw_parser *parser, const struct lw_call *call, const struct row *row);
    const char *function;
    int variant; /* an lw_domain, a lane or the flags of a fence */
};

static lw_data_type *mask_type(lw_parser *parser)
{
    return lw_vector_type(parser->shader->uint_type, 4);
}

static lw_datum ballot(lw_parser *parser, lw_datum truth)
{
    struct lw_shader *shader = parser->shader;
    return LW_CALL(shader, "sub_group_ballot", mask_type(parser),
                   lw_cast(shader, truth, shader->int_type));
}

static lw_datum active_lanes(lw_parser *parser)
{
    return ballot(parser, lw_whole_number(parser->shader->int_type, 1));
}

static lw_datum truth_of(lw_parser *parser, const struct lw_call *call)
{
    return lw_argument_as(parser, call, 0, parser->shader->bool_type);
}

static lw_datum any_data(lw_parser *parser, const struct lw_call *call)
{
    lw_datum value = lw_settle(parser, lw_argument_value(parser, call, 0));
    if (lw_has_resources(value.type))
        LW_ERROR(parser, "'%s' takes data, not '%s'", call->name->text, lw_spelling(value.type));
    return value;
}

INTRINSIC(identify)
{
    (void)call;
    return lw_identify(parser->shader, row->function, parser->shader->uint_type);
}

INTRINSIC(elect)
{
    struct lw_shader *shader = parser->shader;
    return lw_cast(shader, identify(parser, call, row), shader->bool_type);
}

INTRINSIC(vote)
{
    return lw_across_lanes(parser->shader, row->function, LW_DATA(truth_of(parser, call)));
}

/* With a function, the count that it makes of the ballot. */
INTRINSIC(poll)
{
    lw_datum mask = ballot(parser, truth_of(parser, call));
    return row->function ? LW_CALL(parser->shader, row->function, parser->shader->uint_type, mask)
                         : mask;
}

INTRINSIC(combine)
{
    return lw_across_lanes(parser->shader, row->function,
                           lw_unify_arguments(parser, call, 1, row->variant), 1);
}

INTRINSIC(all_equal)
{
    lw_datum value = *lw_unify_arguments(parser, call, 1, row->variant);
    lw_values scalars = {0};
    lw_list_scalars(parser, value, &scalars);
    for (uint32_t i = 0; i < scalars.count; i++)
        scalars.items[i] = lw_all_lanes_equal(parser->shader, scalars.items[i]);
    return lw_from_scalars(parser, lw_reshaped(value.type, parser->shader->bool_type),
                           scalars.items);
}

/* The lane is an argument, the row's, or none. */
INTRINSIC(read_lane)
{
    struct lw_shader *shader = parser->shader;
    lw_datum x[] = {any_data(parser, call), row->arity == 2
                                                ? lw_argument_as(parser, call, 1, shader->uint_type)
                                                : lw_whole_number(shader->uint_type, row->variant)};
    return row->function
               ? lw_across_lanes(shader, row->function, x, row->arity + (row->variant != 0))
               : lw_read_quad_lane(shader, x[0], x[1]);
}

/* Goes on with one set of lanes at a time, each with the same bits in `key`: in each round of a
 * loop, those that are like the first. Returns the header of that loop. */
static LLVMBasicBlockRef begin_partition(lw_parser *parser, lw_datum key)
{
    struct lw_shader *shader = parser->shader;
    LLVMBasicBlockRef round = lw_new_block(parser->shader), chosen = lw_new_block(parser->shader);
    lw_datum is_like = lw_whole_number(shader->bool_type, -1);
    lw_values scalars = {0};
    lw_list_scalars(parser, key, &scalars);
    lw_fall_into(parser, round);
    for (uint32_t i = 0; i < scalars.count; i++) {
        lw_datum bits = scalars.items[i];
        if (bits.type->kind == LW_DATA_REAL)
            bits = lw_reinterpret(shader, bits,
                                  lw_scalar_type(parser, LW_DATA_UNSIGNED, 8 * bits.type->size));
        lw_datum first = lw_across_lanes(shader, "sub_group_broadcast_first", &bits, 1);
        is_like = lw_operate(parser, "&&", is_like, lw_operate(parser, "==", bits, first));
    }
    LLVMBuildCondBr(shader->builder, is_like.llvm, chosen, round);
    lw_enter_block(parser, chosen);
    return round;
}

static lw_datum end_partition(lw_parser *parser, LLVMBasicBlockRef round, lw_datum result)
{
    LLVMBasicBlockRef after = lw_new_block(parser->shader);
    lw_fall_to(parser, after);
    lw_end_loop(parser->shader, round);
    lw_enter_block(parser, after);
    return result;
}

INTRINSIC(match)
{
    LLVMBasicBlockRef round =
        begin_partition(parser, *lw_unify_arguments(parser, call, 1, row->variant));
    return end_partition(parser, round, active_lanes(parser));
}

/* The bits of lanes that are not active count for nothing. */
INTRINSIC(scan_partition)
{
    struct lw_shader *shader = parser->shader;
    lw_datum value = row->variant == LW_ANY_SCALAR
                         ? lw_cast(shader, truth_of(parser, call), shader->uint_type)
                         : *lw_unify_arguments(parser, call, 1, row->variant);
    lw_datum mask = lw_argument_as(parser, call, 1, mask_type(parser));
    LLVMBasicBlockRef round =
        begin_partition(parser, lw_operate(parser, "&", mask, active_lanes(parser)));
    return end_partition(parser, round, lw_across_lanes(shader, row->function, &value, 1));
}

INTRINSIC(barrier)
{
    struct lw_shader *shader = parser->shader;
    struct lw_ordering ordering = lw_fixed_ordering(
        shader, LW_ORDER_ACQ_REL,
        row->variant & LW_FENCE_GLOBAL ? LW_SCOPE_DEVICE : LW_SCOPE_WORK_GROUP, row->variant);
    if (strstr(call->name->text, "Sync"))
        lw_wait_at_barrier(shader, LW_SCOPE_WORK_GROUP, ordering);
    else
        lw_order_memory(shader, ordering);
    return lw_no_value(parser);
}

#define REDUCE(operation) "sub_group_non_uniform_reduce_" operation
#define SCAN(operation) "sub_group_non_uniform_scan_exclusive_" operation

static const struct row rows[] = {
    {"WaveGetLaneCount", 0, identify, "get_max_sub_group_size", 0},
    {"WaveGetLaneIndex", 0, identify, "get_sub_group_local_id", 0},
    {"WaveIsFirstLane", 0, elect, "sub_group_elect", 0},
    {"WaveActiveAnyTrue", 1, vote, "sub_group_non_uniform_any", 0},
    {"WaveActiveAllTrue", 1, vote, "sub_group_non_uniform_all", 0},
    {"WaveActiveAllEqual", 1, all_equal, NULL, LW_ANY_SCALAR},
    {"WaveActiveBallot", 1, poll, NULL, 0},
    {"WaveActiveCountBits", 1, poll, "sub_group_ballot_bit_count", 0},
    {"WavePrefixCountBits", 1, poll, "sub_group_ballot_exclusive_scan", 0},
    {"WaveActiveSum", 1, combine, REDUCE("add"), LW_NUMBERS},
    {"WaveActiveProduct", 1, combine, REDUCE("mul"), LW_NUMBERS},
    {"WaveActiveMin", 1, combine, REDUCE("min"), LW_NUMBERS},
    {"WaveActiveMax", 1, combine, REDUCE("max"), LW_NUMBERS},
    {"WaveActiveBitAnd", 1, combine, REDUCE("and"), LW_INTEGERS},
    {"WaveActiveBitOr", 1, combine, REDUCE("or"), LW_INTEGERS},
    {"WaveActiveBitXor", 1, combine, REDUCE("xor"), LW_INTEGERS},
    {"WavePrefixSum", 1, combine, SCAN("add"), LW_NUMBERS},
    {"WavePrefixProduct", 1, combine, SCAN("mul"), LW_NUMBERS},
    {"WaveReadLaneFirst", 1, read_lane, "sub_group_broadcast_first", 0},
    {"WaveReadLaneAt", 2, read_lane, "sub_group_shuffle", 0},
    {"QuadReadAcrossX", 1, read_lane, "sub_group_shuffle_xor", 1},
    {"QuadReadAcrossY", 1, read_lane, "sub_group_shuffle_xor", 2},
    {"QuadReadAcrossDiagonal", 1, read_lane, "sub_group_shuffle_xor", 3},
    {"QuadReadLaneAt", 2, read_lane, NULL, 0},
    {"WaveMatch", 1, match, NULL, LW_ANY_SCALAR},
    {"WaveMultiPrefixSum", 2, scan_partition, SCAN("add"), LW_NUMBERS},
    {"WaveMultiPrefixProduct", 2, scan_partition, SCAN("mul"), LW_NUMBERS},
    {"WaveMultiPrefixBitAnd", 2, scan_partition, SCAN("and"), LW_INTEGERS},
    {"WaveMultiPrefixBitOr", 2, scan_partition, SCAN("or"), LW_INTEGERS},
    {"WaveMultiPrefixBitXor", 2, scan_partition, SCAN("xor"), LW_INTEGERS},
    {"WaveMultiPrefixCountBits", 2, scan_partition, SCAN("add"), LW_ANY_SCALAR},
    {"GroupMemoryBarrier", 0, barrier, NULL, LW_FENCE_LOCAL},
    {"GroupMemoryBarrierWithGroupSync", 0, barrier, NULL, LW_FENCE_LOCAL},
    {"DeviceMemoryBarrier", 0, barrier, NULL, LW_FENCE_GLOBAL},
    {"DeviceMemoryBarrierWithGroupSync", 0, barrier, NULL, LW_FENCE_GLOBAL},
    {"AllMemoryBarrier", 0, barrier, NULL, LW_FENCE_LOCAL | LW_FENCE_GLOBAL},
    {"AllMemoryBarrierWithGroupSync", 0, barrier, NULL, LW_FENCE_LOCAL | LW_FENCE_GLOBAL},
};

static const struct update {
    const char *name, *operation;
    unsigned operands;
} updates[] = {
    {"InterlockedAdd", "fetch_add", 1},
    {"InterlockedMin", "fetch_min", 1},
    {"InterlockedMax", "fetch_max", 1},
    {"InterlockedAnd", "fetch_and", 1},
    {"InterlockedOr", "fetch_or", 1},
    {"InterlockedXor", "fetch_xor", 1},
    {"InterlockedExchange", "exchange", 1},
    {"InterlockedCompareStore", "cmpxchg", 2},
    {"InterlockedCompareExchange", "cmpxchg", 2},
};

/* Floats can be exchanged, and are compared as bits. */
static lw_datum update_place(lw_parser *parser, const struct lw_call *call,
                             const struct update *update, lw_operand place)
{
    struct lw_shader *shader = parser->shader;
    lw_data_type *type = place.type;
    bool is_integer = type->kind == LW_DATA_SIGNED || type->kind == LW_DATA_UNSIGNED;
    if (!place.is_writable || place.pointer.type->space == LW_PRIVATE)
        LW_ERROR(parser, "'%s' works on groupshared memory or a writable buffer", call->name->text);
    if (type->size < sizeof(uint32_t) ||
        !(is_integer || (type->kind == LW_DATA_REAL && *update->operation != 'f')))
        LW_ERROR(parser, "'%s' cannot work on '%s'", call->name->text, lw_spelling(type));

    lw_data_type *bits =
        is_integer ? type : lw_scalar_type(parser, LW_DATA_UNSIGNED, 8 * type->size);
    lw_datum x[3] = {{place.pointer.llvm, lw_pointer_type(bits, place.pointer.type->space), false}};
    for (unsigned i = 1; i <= update->operands; i++)
        x[i] = lw_reinterpret(shader, lw_argument_as(parser, call, i, type), bits);
    lw_datum old = lw_atomically(shader, update->operation, bits,
                                 lw_fixed_ordering(shader, LW_ORDER_RELAXED, LW_SCOPE_DEVICE, 0), x,
                                 1 + update->operands);
    return lw_reinterpret(shader, old, type);
}

lw_datum lw_call_interlocked(lw_parser *parser, const struct lw_call *call, const char *name,
                             lw_operand place)
{
    for (const struct update *update = updates; update < updates + LW_COUNT(updates); update++) {
        if (strcmp(update->name, name) != 0)
            continue;
        unsigned inputs = 1 + update->operands;
        lw_count_arguments(parser, call, inputs, inputs + 1);
        lw_datum old = update_place(parser, call, update, place);
        if (call->arguments.count > inputs)
            lw_assign(parser, call->arguments.items[inputs], lw_rvalue(old));
        return lw_no_value(parser);
    }
    return (lw_datum){0};
}

lw_datum lw_call_wave_intrinsic(lw_parser *parser, const struct lw_call *call)
{
    const char *name = call->name->text, *suffix = strstr(name, "FloatBitwise");
    for (const struct row *row = rows; row < rows + LW_COUNT(rows); row++) {
        if (strcmp(row->name, name) == 0) {
            lw_count_arguments(parser, call, row->arity, row->arity);
            return row->emit(parser, call, row);
        }
    }
    return lw_call_interlocked(parser, call, suffix ? lw_copy_text(name, suffix - name) : name,
                               call->arguments.count ? *call->arguments.items : (lw_operand){0});
}
