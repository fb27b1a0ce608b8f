/* Lane bytecode instructions.
 *
 * A register is a byte offset into a wave's frame. A varying register holds an element for each
 * lane; a uniform one holds a single element for all. A BOOL register is a lane mask either way.
 * Instructions may write the inactive lanes of their result, except `merge`. */
#ifndef LW_OPCODES_H
#define LW_OPCODES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    LW_WAVE_LANES = 128,  /* lanes that one instruction covers: several subgroups */
    LW_SCALAR_BYTES = 16, /* size of a uniform or BOOL register */
    LW_MAX_OPERANDS = 9,
    LW_MAX_COMPONENTS = 4, /* of one access */
};

/* Registers hold bits; the opcode says whether they are integers or floating point. */
enum lw_type { LW_NONE, LW_BOOL, LW_32, LW_64, LW_SAME };

enum lw_trait {
    LW_PURE = 1 << 0,  /* depends on its operands and the lane's place alone; free to move */
    LW_FOLDS = 1 << 1, /* has an expression in opcodes.def */
    LW_COMMUTES = 1 << 2,
    LW_VARIES = 1 << 3,   /* the result is varying even when the operands are uniform */
    LW_ACCESSES = 1 << 4, /* has a struct lw_access */
    LW_SUSPENDS = 1 << 5, /* may hand over to another wave of the group */
    LW_ENDS_BLOCK = 1 << 6,
    LW_MARKS = 1 << 7, /* is only for observers */
    /* Which bits of the operands a bit of the result depends on, if not all of them: */
    LW_COPIES = 1 << 8,   /* the same one */
    LW_BITWISE = 1 << 9,  /* at most one of each operand */
    LW_SHIFTS = 1 << 10,  /* at most one of the first, and all of the second */
    LW_CARRIES = 1 << 11, /* those that are no higher */
    /* Whom it treats as one, if not each lane by itself: */
    LW_JOINS_SUBGROUP = 1 << 12,
    LW_JOINS_GROUP = 1 << 13,
    LW_SLOW = 1 << 14, /* costs several times what an addition does */
    LW_EXCHANGES = LW_VARIES | LW_JOINS_SUBGROUP,
};

enum lw_opcode {
#define LW_OPCODE(name, operands, result, traits) LW_OP_##name,
#include "sim/bytecode/opcodes.def"
    LW_OPCODE_COUNT
};

struct lw_opcode_info {
    const char *name;
    unsigned operands;
    enum lw_type result;
    unsigned traits;
};

extern const struct lw_opcode_info lw_opcodes[LW_OPCODE_COUNT];

enum lw_rounding { LW_TO_NEAREST, LW_TO_ZERO, LW_UPWARD, LW_DOWNWARD };

/* What `geometry` reads. The first seven are followed by their other two dimensions. */
enum lw_geometry {
    LW_GLOBAL_OFFSET = 0,
    LW_GLOBAL_SIZE = 3,
    LW_ENQUEUED_SIZE = 6,
    LW_LOCAL_SIZE = 9, /* smaller than the enqueued size in a non-uniform group */
    LW_GROUP_COUNT = 12,
    LW_GROUP_ID = 15,
    LW_GROUP_START = 18, /* the global id of the group's first work-item */
    LW_DIMENSIONS = 21,
    LW_WIDTH,
    LW_WIDTH_LOG2,
    LW_GEOMETRY_COUNT
};

/* What `local_id` reads, besides the three dimensions. The last two are places in a bundle of
 * groups (sim/machine/bundle.h): the group's, and the work-item's in the first dimension. */
enum lw_item_id { LW_LINEAR = 3, LW_MEMBER, LW_ACROSS, LW_ITEM_IDS };

enum lw_index { LW_NO_INDEX, LW_INDEX_S32, LW_INDEX_U32, LW_INDEX_64, LW_INDEX_KINDS };

enum lw_atomic {
    LW_ATOMIC_LOAD,
    LW_ATOMIC_STORE,
    LW_ATOMIC_EXCHANGE,
    LW_ATOMIC_COMPARE_EXCHANGE,
    LW_ATOMIC_UPDATE, /* memory = combiner(memory, value) */
};

/* An `ordering` operand is order | scope << LW_SCOPE_SHIFT, in the numbers of OpenCL C's
 * memory_order and memory_scope. The machine is sequentially consistent whatever it says. */
enum { LW_SCOPE_SHIFT = 8 };
enum {
    LW_ORDER_RELAXED,
    LW_ORDER_ACQUIRE = 2,
    LW_ORDER_RELEASE,
    LW_ORDER_ACQ_REL,
    LW_ORDER_SEQ_CST
};
enum { LW_SCOPE_WORK_ITEM, LW_SCOPE_WORK_GROUP = 1, LW_SCOPE_DEVICE = 2, LW_SCOPE_SUB_GROUP = 4 };
enum { LW_FENCE_LOCAL = 1, LW_FENCE_GLOBAL = 2 }; /* fence flags */

enum lw_access_operand {
    LW_REGION,
    LW_BASE, /* uniform */
    LW_INDEX,
    LW_BIAS,   /* uniform */
    LW_SURVEY, /* of the index */
    LW_VALUE,
    LW_EXPECTED,
    LW_ORDERING,
    LW_WALK =
        LW_VALUE, /* a `load` has this too, if it says that it varies; see sim/simd/memory/walk.c */
};

enum { LW_WALK_BYTES = 32, LW_WALK_REGISTER_BYTES = 64 + LW_WAVE_LANES * LW_WALK_BYTES };

/* The address is base + displacement + (index + bias) * scale. A 32-bit sum is taken modulo 2^32,
 * and then widened. An index that does not vary is 0. */
struct lw_access {
    uint32_t scale;
    uint8_t size; /* 1, 2, 4 or 8 bytes */
    uint8_t alignment_log2;
    uint8_t index : 4;  /* enum lw_index */
    uint8_t atomic : 4; /* enum lw_atomic */
    uint8_t combiner;   /* a two-operand LW_COMPUTE opcode */
};

/* Whether an access, `bytes` past a first, could be a later part of it: one that is aligned if the
 * first is. */
static inline bool lw_can_continue(struct lw_access first, struct lw_access next, uint32_t bytes)
{
    return next.size == first.size && next.scale == first.scale && next.index == first.index &&
           next.alignment_log2 <= first.alignment_log2 &&
           next.alignment_log2 <= __builtin_ctz(bytes);
}

enum lw_scan_mode { LW_REDUCE, LW_INCLUSIVE, LW_EXCLUSIVE };

/* Lanes combine in lane order. A cluster size of 0 means the whole subgroup. */
struct lw_scan {
    uint8_t combiner; /* a two-operand LW_COMPUTE opcode */
    uint8_t mode;     /* enum lw_scan_mode */
};

enum lw_image_property {
    LW_IMAGE_WIDTH,
    LW_IMAGE_HEIGHT,
    LW_IMAGE_DEPTH,
    LW_IMAGE_LAYERS,
    LW_IMAGE_ORDER,
    LW_IMAGE_TYPE,
};

/* An instruction has one result, so an image access keeps its colour in private memory. */
struct lw_texel {
    uint32_t colour; /* a region of four words */
    uint32_t has_real_coordinates;
};

/* The stride applies to the side that is global. */
struct lw_async_copy {
    uint8_t size; /* of an element */
    bool is_to_local;
    bool has_padding; /* an element is a 3-vector */
};

/* The immediate of `copy_memory` is a text, which repeats, with one of these for each byte. An
 * empty one means no padding. */
enum { LW_PAYLOAD = 'x', LW_PADDING = '-' };

enum lw_rule { LW_INDEX_IN_ARRAY, LW_LANE_EXISTS, LW_ITEM_EXISTS, LW_CLUSTER_FITS };

struct lw_requirement {
    uint32_t rule; /* enum lw_rule */
    uint32_t name; /* of the built-in that sets it, or empty */
};

/* Offsets into the strings table. */
struct lw_callee {
    uint32_t name, types;
};

struct lw_nesting {
    uint32_t depth; /* from 1 */
    uint32_t loop;  /* tells it from the others of its kernel */
};

enum lw_shown_role { LW_SHOWS_ARGUMENT, LW_SHOWS_SOURCE, LW_SHOWS_CLUSTER, LW_SHOWS_RESULT };
enum lw_notation { LW_AS_UNSIGNED, LW_AS_SIGNED, LW_AS_REAL, LW_AS_MASK };

/* One scalar of a source value, in its stored form. */
struct lw_shown {
    uint8_t role;     /* enum lw_shown_role */
    uint8_t position; /* of an argument */
    uint8_t component, components;
    uint8_t notation; /* enum lw_notation */
    uint8_t bits;
};

/* The lanes whose arguments make a lane's result: itself, its source, or those of its cluster. */
enum lw_flow { LW_FROM_OWN, LW_FROM_SOURCE, LW_FROM_ALL, LW_FROM_THROUGH, LW_FROM_BEFORE };

struct lw_operation {
    uint32_t name; /* an offset into the strings table */
    uint32_t flow; /* enum lw_flow */
};

union lw_detail {
    uint64_t immediate;
    int32_t target[2]; /* instructions, counted from this one */
    struct lw_access access;
    struct lw_scan scan;
    struct lw_texel texel;
    struct lw_async_copy async_copy;
    struct lw_callee callee;
    struct lw_nesting nesting;
    struct lw_shown shown;
    struct lw_operation operation;
    struct lw_requirement requirement;
};

enum { LW_VARYING_RESULT = 1 << LW_MAX_OPERANDS };

struct lw_instruction {
    uint16_t opcode;
    uint16_t type : 4;     /* of the first operand; of the value, for an access */
    uint16_t varying : 12; /* a bit for each varying operand, and LW_VARYING_RESULT */
    uint32_t result;
    union {
        uint32_t operand[LW_MAX_OPERANDS];
        /* For each way, the site of the return, break, continue or goto that it ends in, or 0. */
        struct {
            uint32_t condition, jumps[2];
        } branch;
    };
    int32_t displacement; /* of an access */
    union lw_detail detail;
    uint32_t site;
    bool is_fleeting; /* only the next instruction reads the result */
};

static inline enum lw_type lw_result_type(enum lw_opcode opcode, enum lw_type type)
{
    return lw_opcodes[opcode].result == LW_SAME ? type : lw_opcodes[opcode].result;
}

static inline unsigned lw_components(unsigned opcode)
{
    return opcode == LW_OP_load_4 || opcode == LW_OP_store_4   ? 4
           : opcode == LW_OP_load_2 || opcode == LW_OP_store_2 ? 2
                                                               : 1;
}

static inline uint32_t lw_register_bytes(enum lw_type type, bool varying)
{
    if (!varying || type == LW_BOOL)
        return LW_SCALAR_BYTES;
    return LW_WAVE_LANES * (type == LW_64 ? 8 : 4);
}

#endif
