/* Instructions on a subgroup or a work-group, each as the function of OpenCL C that it stands for.
 */
#include "frontend/spirv/reader.h"

#include <string.h>

enum form {
    EACH,    /* of each scalar of a value, perhaps with lane numbers */
    ONCE,    /* of its operands as they are */
    COMBINE, /* a reduction or a scan */
};
enum { SIGNED = 1, UNIFORM = 2 /* of either scope, which goes before the name */, NO_SCOPE = 4 };

static const struct row {
    SpvOp opcode;
    enum form form;
    const char *name;
    int flags;
} rows[] = {
#define ROW(opcode, form, name, flags) {SpvOp##opcode, form, name, flags}
    ROW(GroupAll, EACH, "all", UNIFORM),
    ROW(GroupAny, EACH, "any", UNIFORM),
    ROW(GroupBroadcast, EACH, "broadcast", UNIFORM),
    ROW(GroupIAdd, COMBINE, "add", UNIFORM),
    ROW(GroupFAdd, COMBINE, "add", UNIFORM),
    ROW(GroupFMin, COMBINE, "min", UNIFORM),
    ROW(GroupUMin, COMBINE, "min", UNIFORM),
    ROW(GroupSMin, COMBINE, "min", UNIFORM | SIGNED),
    ROW(GroupFMax, COMBINE, "max", UNIFORM),
    ROW(GroupUMax, COMBINE, "max", UNIFORM),
    ROW(GroupSMax, COMBINE, "max", UNIFORM | SIGNED),

    ROW(GroupNonUniformElect, ONCE, "elect", 0),
    ROW(GroupNonUniformAll, EACH, "non_uniform_all", 0),
    ROW(GroupNonUniformAny, EACH, "non_uniform_any", 0),
    ROW(GroupNonUniformBroadcast, EACH, "non_uniform_broadcast", 0),
    ROW(GroupNonUniformBroadcastFirst, EACH, "broadcast_first", 0),
    ROW(GroupNonUniformBallot, ONCE, "ballot", 0),
    ROW(GroupNonUniformInverseBallot, ONCE, "inverse_ballot", 0),
    ROW(GroupNonUniformBallotBitExtract, ONCE, "ballot_bit_extract", 0),
    ROW(GroupNonUniformBallotFindLSB, ONCE, "ballot_find_lsb", 0),
    ROW(GroupNonUniformBallotFindMSB, ONCE, "ballot_find_msb", 0),
    ROW(GroupNonUniformShuffle, EACH, "shuffle", 0),
    ROW(GroupNonUniformShuffleXor, EACH, "shuffle_xor", 0),
    ROW(GroupNonUniformShuffleUp, EACH, "shuffle_up", 0),
    ROW(GroupNonUniformShuffleDown, EACH, "shuffle_down", 0),
    ROW(GroupNonUniformRotateKHR, EACH, "rotate", 0),
    ROW(GroupNonUniformIAdd, COMBINE, "add", 0),
    ROW(GroupNonUniformFAdd, COMBINE, "add", 0),
    ROW(GroupNonUniformIMul, COMBINE, "mul", 0),
    ROW(GroupNonUniformFMul, COMBINE, "mul", 0),
    ROW(GroupNonUniformSMin, COMBINE, "min", SIGNED),
    ROW(GroupNonUniformUMin, COMBINE, "min", 0),
    ROW(GroupNonUniformFMin, COMBINE, "min", 0),
    ROW(GroupNonUniformSMax, COMBINE, "max", SIGNED),
    ROW(GroupNonUniformUMax, COMBINE, "max", 0),
    ROW(GroupNonUniformFMax, COMBINE, "max", 0),
    ROW(GroupNonUniformBitwiseAnd, COMBINE, "and", 0),
    ROW(GroupNonUniformBitwiseOr, COMBINE, "or", 0),
    ROW(GroupNonUniformBitwiseXor, COMBINE, "xor", 0),
    ROW(GroupNonUniformLogicalAnd, COMBINE, "logical_and", 0),
    ROW(GroupNonUniformLogicalOr, COMBINE, "logical_or", 0),
    ROW(GroupNonUniformLogicalXor, COMBINE, "logical_xor", 0),

    ROW(SubgroupBallotKHR, ONCE, "ballot", NO_SCOPE),
    ROW(SubgroupFirstInvocationKHR, EACH, "broadcast_first", NO_SCOPE),
    ROW(SubgroupReadInvocationKHR, EACH, "non_uniform_broadcast", NO_SCOPE),
    ROW(SubgroupAllKHR, EACH, "non_uniform_all", NO_SCOPE),
    ROW(SubgroupAnyKHR, EACH, "non_uniform_any", NO_SCOPE),
};

static const char *scope_name(struct lw_reader *reader, const struct lw_op *op, int flags)
{
    uint64_t scope = flags & NO_SCOPE ? SpvScopeSubgroup : lw_id_number(reader, op->operands[0]);
    if (scope != SpvScopeSubgroup && (scope != SpvScopeWorkgroup || !(flags & UNIFORM)))
        lw_shader_fail(reader->shader, "the scope of this instruction must be %sSubgroup",
                       flags & UNIFORM ? "Workgroup or " : "");
    return scope == SpvScopeSubgroup ? "sub_group" : "work_group";
}

static const char *combining_name(struct lw_reader *reader, const struct lw_op *op,
                                  const struct row *row)
{
    static const char *const modes[] = {"reduce", "scan_inclusive", "scan_exclusive", "reduce"};
    SpvGroupOperation mode = op->operands[1];
    bool is_clustered = mode == SpvGroupOperationClusteredReduce;
    if (mode >= LW_COUNT(modes) || op->count != 3U + is_clustered)
        lw_shader_fail(reader->shader,
                       "a cluster size goes with ClusteredReduce, and only with it");
    return lw_format("%s%s_%s",
                     row->flags & UNIFORM ? ""
                     : is_clustered       ? "clustered_"
                                          : "non_uniform_",
                     modes[mode], row->name);
}

static lw_datum as_uint(struct lw_shader *shader, lw_datum value)
{
    return lw_cast(shader, lw_signed_as(value, false), shader->uint_type);
}

static lw_datum by_row(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type,
                       const struct row *row)
{
    struct lw_shader *shader = reader->shader;
    const char *name =
        lw_format("%s_%s", scope_name(reader, op, row->flags),
                  row->form == COMBINE ? combining_name(reader, op, row) : row->name);
    /* Elsewhere the sign changes no result, and the declared one is what a trace should show. */
    bool compares = strcmp(row->name, "min") == 0 || strcmp(row->name, "max") == 0;
    LW_VECTOR(lw_datum) arguments = {0};
    for (unsigned n = !(row->flags & NO_SCOPE) + (row->form == COMBINE); n < op->count; n++) {
        lw_datum value = lw_argument(reader, op, n);
        if (row->form != ONCE && arguments.count == 0)
            LW_PUSH(arguments, compares ? lw_signed_as(value, row->flags & SIGNED) : value);
        else if (op->opcode == SpvOpGroupBroadcast && lw_has_parts(value.type))
            for (unsigned d = 0; d < value.type->count && d < 3; d++)
                LW_PUSH(arguments, as_uint(shader, lw_extract(shader, value, d)));
        else
            LW_PUSH(arguments, as_uint(shader, value));
    }
    return row->form == ONCE ? lw_call_builtin(shader, name, type, arguments.items, arguments.count)
                             : lw_across_lanes(shader, name, arguments.items, arguments.count);
}

static lw_datum count_bits(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    static const char *const modes[] = {"bit_count", "inclusive_scan", "exclusive_scan"};
    if (op->operands[1] >= LW_COUNT(modes))
        lw_shader_fail(reader->shader, "the bits of a ballot cannot be counted by cluster");
    return LW_CALL(reader->shader, lw_format("sub_group_ballot_%s", modes[op->operands[1]]), type,
                   lw_argument(reader, op, 2));
}

lw_datum lw_group_op(struct lw_reader *reader, const struct lw_op *op, lw_data_type *type)
{
    struct lw_shader *shader = reader->shader;
    for (size_t i = 0; i < LW_COUNT(rows); i++)
        if (rows[i].opcode == op->opcode)
            return by_row(reader, op, type, &rows[i]);

    const lw_datum *x;
    switch (op->opcode) {
    case SpvOpGroupNonUniformAllEqual:
    case SpvOpSubgroupAllEqualKHR:
        return lw_all_lanes_equal(shader, lw_argument(reader, op, op->count - 1));
    case SpvOpGroupNonUniformBallotBitCount:
        return count_bits(reader, op, type);
    case SpvOpGroupNonUniformQuadBroadcast:
        return lw_read_quad_lane(shader, lw_argument(reader, op, 1), lw_argument(reader, op, 2));
    case SpvOpGroupNonUniformQuadSwap: /* horizontal, vertical or diagonal */
        return lw_across_lanes(
            shader, "sub_group_shuffle_xor",
            LW_DATA(lw_argument(reader, op, 1),
                    lw_whole_number(shader->uint_type,
                                    (int64_t)lw_id_number(reader, op->operands[2]) + 1)));
    case SpvOpGroupAsyncCopy:
        x = lw_arguments(reader, op, 1);
        return LW_CALL(shader, "async_work_group_strided_copy", type, x[0], x[1],
                       lw_cast(shader, x[2], shader->ulong_type),
                       lw_cast(shader, x[3], shader->ulong_type), x[4]);
    case SpvOpGroupWaitEvents:
        x = lw_arguments(reader, op, 1);
        return LW_CALL(shader, "wait_group_events", type, as_uint(shader, x[0]), x[1]);
    default:
        return (lw_datum){0};
    }
}
