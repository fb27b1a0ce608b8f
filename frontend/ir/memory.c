/* Accesses start out with their whole address as the base; lw_select_address splits it later. */
#include "frontend/ir/memory.h"

#include "frontend/ir/ranges.h"

#include <inttypes.h>

enum { VARIABLE_ALIGNMENT = 8 }; /* in the host's memory; a kernel sees one of 2^32 */

struct lw_value lw_new_value(unsigned count)
{
    return (struct lw_value){count, LW_NEW(struct lw_part, count)};
}

struct lw_part lw_loose_pointer(struct lw_builder *builder, lw_node *address)
{
    return (struct lw_part){address, lw_constant(builder, LW_32, LW_UNKNOWN_REGION)};
}

struct lw_part lw_region_pointer(struct lw_builder *builder, uint32_t region, enum lw_space space)
{
    lw_node *address =
        space == LW_PRIVATE || space == LW_LOCAL
            ? lw_constant(builder, LW_64, lw_window_address(space, region))
            : lw_input(builder, LW_64,
                       (struct lw_input){.kind = LW_INPUT_ADDRESS, .source = region});
    return (struct lw_part){address, lw_constant(builder, LW_32, region)};
}

uint32_t lw_add_variable(struct lw_builder *builder, const char *name, enum lw_space space,
                         uint64_t size)
{
    struct lw_unit *unit = builder->function->unit;
    struct lw_kernel *kernel = builder->function->kernel;
    struct lw_variable variable = {lw_intern(unit, name), builder->site, space, 0, size, 0};
    if (size > 0) {
        uint32_t *used = space == LW_PRIVATE ? &kernel->private_bytes : &kernel->local_bytes;
        uint32_t limit = space == LW_PRIVATE ? LW_MAX_PRIVATE_BYTES : LW_MAX_LOCAL_BYTES;
        variable.offset = *used + -*used % VARIABLE_ALIGNMENT;
        if (size > limit - variable.offset)
            lw_fail(unit, builder->site ? builder->site : kernel->site,
                    "'%s' has %" PRIu64 " bytes, which takes %s memory past its limit of %u", name,
                    size, space == LW_PRIVATE ? "private" : "local", limit);
        *used = variable.offset + size;
    }
    LW_PUSH(unit->variables, variable);
    return unit->program_variables + ++kernel->variables.count;
}

const struct lw_variable *lw_known_origin(const struct lw_function *function, const lw_node *region)
{
    if (!lw_is_constant(region) || lw_equals(region, LW_UNKNOWN_REGION))
        return NULL;
    const struct lw_unit *unit = function->unit;
    return &unit->variables.items[lw_region_row(function->kernel, unit->program_variables,
                                                region->detail.immediate)];
}

struct lw_target lw_advance(struct lw_builder *builder, struct lw_target target, uint64_t bytes)
{
    uint64_t either = bytes | target.alignment;
    target.pointer.value = lw_emit_by(builder, LW_OP_add, target.pointer.value, bytes);
    target.alignment = either & -either;
    return target;
}

static lw_node *emit_access(struct lw_builder *builder, enum lw_opcode opcode,
                            struct lw_target target, struct lw_access access,
                            lw_node *const rest[3])
{
    access.alignment_log2 = __builtin_ctz(target.alignment);
    lw_node *zero = lw_constant(builder, LW_32, 0);
    lw_node *node = lw_emit_with(builder, opcode, access.size == 8 ? LW_64 : LW_32,
                                 (union lw_detail){.access = access},
                                 (lw_node *[]){target.pointer.region, target.pointer.value, zero,
                                               zero, zero, rest[0], rest[1], rest[2]});
    node->is_volatile = target.is_volatile;
    node->may_be_private = target.space == LW_PRIVATE || target.space == LW_GENERIC;
    node->is_varying |= node->may_be_private;
    return node;
}

/* An integer of an odd width takes several accesses. This is the size of the next. */
static unsigned piece_size(unsigned bytes_left)
{
    return 1U << (31 - __builtin_clz(bytes_left));
}

struct lw_part lw_load(struct lw_builder *builder, struct lw_target from, struct lw_scalar type)
{
    enum lw_type width = type.bits > 32 ? LW_64 : LW_32;
    lw_node *value = lw_constant(builder, width, 0);
    for (unsigned at = 0, bytes = (type.bits + 7) / 8, size; at < bytes; at += size) {
        size = piece_size(bytes - at);
        lw_node *piece = emit_access(builder, LW_OP_load, lw_advance(builder, from, at),
                                     (struct lw_access){.size = size}, (lw_node *[3]){0});

        piece = lw_emit_by(builder, LW_OP_shl, lw_resize(builder, piece, width), (uint64_t)8 * at);
        value = lw_emit(builder, LW_OP_or, value, piece);
    }
    if (type.kind == LW_POINTER)
        return lw_loose_pointer(builder, value);
    if (type.bits % 8 != 0)
        value = lw_emit_by(builder, LW_OP_and, value, lw_low_bits(type.bits));
    if (type.kind == LW_BOOLEAN)
        value = lw_emit_by(builder, LW_OP_ne, value, 0);
    return (struct lw_part){.value = value};
}

void lw_store(struct lw_builder *builder, struct lw_target to, struct lw_scalar type,
              lw_node *value)
{
    if (type.kind == LW_BOOLEAN)
        value = lw_convert(builder, value, type, (struct lw_scalar){LW_UNSIGNED, 8});
    for (unsigned at = 0, bytes = (type.bits + 7) / 8, size; at < bytes; at += size) {
        size = piece_size(bytes - at);
        lw_node *piece =
            lw_resize(builder, lw_emit_by(builder, LW_OP_ushr, value, (uint64_t)8 * at),
                      size == 8 ? LW_64 : LW_32);
        piece = lw_with_low_bits(builder, piece, 8 * size);
        emit_access(builder, LW_OP_store, lw_advance(builder, to, at),
                    (struct lw_access){.size = size}, (lw_node *[3]){piece});
    }
}

lw_node *lw_atomic(struct lw_builder *builder, struct lw_target target, struct lw_access access,
                   lw_node *value, lw_node *expected, lw_node *ordering)
{
    target.alignment = access.size = value->type == LW_64 ? 8 : 4;
    return emit_access(builder, LW_OP_atomic, target, access,
                       (lw_node *[]){value, expected ? expected : value, ordering});
}
