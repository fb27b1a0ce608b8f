/* Built-in functions, written as expansions into the machine's opcodes. Each is written once for
 * all types and vector widths, and costs a build nothing unless it is called.
 * To add one, add a row to its family's table, and a function if none fits. */
#ifndef LW_BUILTINS_H
#define LW_BUILTINS_H

#include "frontend/builtins/formulas.h"

struct lw_call_argument {
    struct lw_value value;
    struct lw_scalar type; /* of each component */
    const char *type_name; /* of an enum or an opaque type, as mangled: "ocl_image2d_ro" */
    /* A pointer's: */
    struct lw_target target;
    struct lw_scalar pointee;
    unsigned pointee_count; /* components */
};

struct lw_call {
    struct lw_builder *builder;
    const char *name;   /* without mangling */
    const char *suffix; /* what a row's `*` matched */
    int variant;        /* the row's */
    unsigned count;
    struct lw_call_argument *arguments;
    struct lw_scalar result_type; /* an integer counts as unsigned */
    struct lw_value result;       /* for the expansion to fill in */
};

/* Expands a whole call. Returns false if the suffix names nothing that it knows. */
typedef bool lw_expansion(struct lw_call *call);

/* Expands one component, from unpacked operands (see lw_unpack) to a result that is then packed.
 * A scalar argument serves every component. `type` is that of the first argument. */
typedef lw_node *lw_component_expansion(const struct lw_call *call, struct lw_scalar type,
                                        lw_node *const *operands);

struct lw_builtin {
    const char *name; /* may end in `*`; a full name wins over that, and a longer prefix */
    lw_expansion *whole;
    lw_component_expansion *each;
    int variant;
    bool is_signed; /* how to read the integers of an LLVM intrinsic, which have no sign */
};

/* The families. Each table ends with a row that has no name. */
#define LW_BUILTIN_FAMILIES(FAMILY) \
    FAMILY(intrinsic)               \
    FAMILY(work_item)               \
    FAMILY(synchronisation)         \
    FAMILY(subgroup)                \
    FAMILY(image)                   \
    FAMILY(collective)              \
    FAMILY(bits)                    \
    FAMILY(relational)              \
    FAMILY(conversion)              \
    FAMILY(async)                   \
    FAMILY(intel)                   \
    FAMILY(pointer)                 \
    FAMILY(math)                    \
    FAMILY(power)                   \
    FAMILY(representation)          \
    FAMILY(common)                  \
    FAMILY(geometric)               \
    FAMILY(integer)

#define LW_DECLARE_FAMILY(family) extern const struct lw_builtin lw_##family##_builtins[];
LW_BUILTIN_FAMILIES(LW_DECLARE_FAMILY)

/* Sets the call's name, and what only the mangling says of its arguments: signs and pointees. */
void lw_demangle(struct lw_call *call, const char *symbol);

/* Returns false if there is no such built-in. */
bool lw_expand_builtin(struct lw_call *call);

/* An lw_component_expansion: the variant is an opcode, which takes the operands as they are. */
lw_node *lw_expand_opcode(const struct lw_call *call, struct lw_scalar type,
                          lw_node *const *operands);

/* Component `i` of argument `n`, or its only one, in its stored form. */
static inline lw_node *lw_component(const struct lw_call *call, unsigned n, unsigned i)
{
    const struct lw_value *value = &call->arguments[n].value;
    return value->parts[value->count == 1 ? 0 : i].value;
}

static inline lw_node *lw_unpacked(const struct lw_call *call, unsigned n, unsigned i)
{
    return lw_unpack(call->builder, lw_component(call, n, i), call->arguments[n].type);
}

/* Gives a scalar result, from a BOOL or an unsigned integer of either width. Returns true. */
bool lw_return(struct lw_call *call, lw_node *value);

/* If the text starts with the word, moves past it. */
bool lw_consume(const char **text, const char *word);

/* marks.c: tells observers of a call just expanded, from this node of its block on, if it is a
 * subgroup operation. */
void lw_mark_operation(const struct lw_call *call, uint32_t first_node);

/* integer.c: `dot` of vectors of four bytes. */
lw_expansion lw_integer_dot;

/* work_item.c, for the subgroup functions. All are 32 bits wide. */
lw_node *lw_subgroup_width(struct lw_builder *builder);
lw_node *lw_subgroup_size(struct lw_builder *builder);
lw_node *lw_lane_id(struct lw_builder *builder);
lw_node *lw_linear_local_id(struct lw_builder *builder, lw_node *const ids[3]);

/* requirements.c: checks that all lanes reach the call, or that a value is the same in all. */
void lw_require_all_lanes(const struct lw_call *call);
void lw_require_uniform(const struct lw_call *call, lw_node *value);

/* Checks that an unsigned value is less than a limit, or is a valid cluster size. */
void lw_require_below(const struct lw_call *call, enum lw_rule rule, lw_node *value,
                      lw_node *limit);
void lw_require_cluster(const struct lw_call *call, lw_node *size);

#endif
