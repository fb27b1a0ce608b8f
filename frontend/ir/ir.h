/* The form between LLVM IR and bytecode: SSA over the machine's own opcodes and types.
 *
 * Blocks keep the order and the loop shape of frontend/prepare/prepare.h. In addition, each edge of
 * a branch has a block to itself, so only jumps lead to phis. Block 0 is the kernel's set-up (see
 * lw_kernel.body), and starts out empty. */
#ifndef LW_IR_H
#define LW_IR_H

#include "frontend/support/unit.h"

/* Opcodes that never reach the bytecode. A view is one component of a load_2 or load_4. */
enum { LW_OP_PHI = LW_OPCODE_COUNT, LW_OP_INPUT, LW_OP_VIEW };

typedef struct lw_node lw_node;
typedef LW_VECTOR(lw_node *) lw_nodes;

struct lw_node {
    unsigned opcode;
    enum lw_type operand_type; /* what the instruction calls its type */
    enum lw_type type;         /* of the result */
    lw_nodes operands;         /* a phi has one for each predecessor */
    union lw_detail detail;    /* an input keeps its value here */
    int32_t displacement;
    uint32_t site;
    struct lw_block *block; /* NULL for an input */

    struct {
        enum lw_input_kind kind;
        uint32_t source, size;
    } input;

    bool is_varying;
    bool is_optional;    /* the source did not ask for it, so it goes if it is unused */
    bool is_fleeting;    /* see struct lw_instruction */
    bool is_volatile;    /* a load */
    bool may_be_private; /* an access; a load then differs by lane even at one address */

    lw_node *replacement; /* what its users are to use instead; see lw_resolve */
    uint32_t mark;        /* see lw_new_mark */

    /* Registers. */
    lw_node *home;            /* the phi or the load whose register it shares, if any */
    struct lw_loop *outlives; /* for a merge: the loop during which its register must be kept */
    uint32_t position, start, end;
    uint32_t offset;
};

struct lw_loop {
    struct lw_block *preheader, *header, *latch;
    struct lw_loop *parent;
    bool is_divergent; /* lanes may leave it at different times */
    bool polls;
    lw_node *counter; /* of its iterations, if a barrier needs one */
};

struct lw_block {
    uint32_t index;
    lw_nodes phis, nodes;
    lw_node *terminator;
    struct lw_block *successors[2];
    LW_VECTOR(struct lw_block *) predecessors;
    bool ends_in_written_jump; /* a return, break, continue or goto of the source */

    struct lw_loop *loop;              /* the innermost, or NULL */
    struct lw_block *dominator, *skip; /* the immediate one; one further up, to climb quickly */
    uint32_t depth;                    /* in the dominator tree */
    bool is_rejoin;                    /* lanes may arrive at different times, and meet here */
    struct lw_block *marked_join;      /* where its branch ends, if that has only markers in it */
    uint32_t start, end;               /* positions of its nodes */
};

struct lw_function {
    struct lw_unit *unit;
    struct lw_kernel *kernel;
    LW_VECTOR(struct lw_block *) blocks;
    lw_nodes inputs;
    struct lw_map inputs_by_hash;
    LW_VECTOR(uint32_t) arrays; /* the regions of the source's private variables */
    uint32_t last_mark;
    uint32_t colour_region; /* that image accesses share, or 0 before the first */
};

#define LW_EACH_BLOCK(block, function)                                        \
    for (struct lw_block **at_##block = (function)->blocks.items, *block;     \
         at_##block != (function)->blocks.items + (function)->blocks.count && \
         (block = *at_##block);                                               \
         at_##block++)

/* Nodes may be added to the list on the way. */
#define LW_EACH_NODE(node, list)                                                           \
    for (uint32_t at_##node = 0, once_##node = 1; once_##node; once_##node = 0)            \
        for (lw_node * node; at_##node < (list).count && (node = (list).items[at_##node]); \
             at_##node++)

static inline lw_node *lw_resolve(lw_node *node)
{
    while (node->replacement)
        node = node->replacement;
    return node;
}

static inline lw_node *lw_operand(const lw_node *node, unsigned n)
{
    return node->operands.items[n] = lw_resolve(node->operands.items[n]);
}

static inline bool lw_has_trait(const lw_node *node, enum lw_trait trait)
{
    return node->opcode < LW_OPCODE_COUNT && lw_opcodes[node->opcode].traits & trait;
}

static inline bool lw_is_constant(const lw_node *node)
{
    return node->opcode == LW_OP_INPUT && node->input.kind == LW_INPUT_CONSTANT;
}

static inline bool lw_equals(const lw_node *node, uint64_t value)
{
    return lw_is_constant(node) && node->detail.immediate == value;
}

/* A value that no node's mark has yet. */
static inline uint32_t lw_new_mark(struct lw_function *function)
{
    return ++function->last_mark;
}

/* An input, which has no block, is in no loop. */
static inline bool lw_in_loop(const struct lw_block *block, const struct lw_loop *loop)
{
    return block && loop->header->index <= block->index && block->index <= loop->latch->index;
}

/* The block in which operand `n` of a node is read. */
static inline struct lw_block *lw_use_block(const lw_node *node, unsigned n)
{
    return node->opcode == LW_OP_PHI ? node->block->predecessors.items[n] : node->block;
}

/* Calls `visit` on each phi, node and terminator, in order. */
void lw_visit_nodes(struct lw_function *function, void (*visit)(lw_node *node, void *context),
                    void *context);

/* The value of a phi that has but one besides itself, or NULL. */
lw_node *lw_only_value(const lw_node *phi);

/* Whether the first two operands may change places. */
bool lw_commutes(unsigned opcode);

bool lw_dominates(const struct lw_block *a, const struct lw_block *b);

/* The outermost divergent loop that holds `definition` and not `use`, or NULL. */
struct lw_loop *lw_loop_left(const struct lw_block *definition, const struct lw_block *use);

/* The passes, which pipeline.c puts in order. */
void lw_analyse_graph(struct lw_function *function);
void lw_prune_phis(struct lw_function *function);
void lw_remove_dead_nodes(struct lw_function *function);
bool lw_promote_arrays(struct lw_function *function); /* returns whether there were any */
void lw_allow_bundles(struct lw_function *function);
void lw_find_divergence(struct lw_function *function);
bool lw_speculate(struct lw_function *function); /* returns whether the graph changed */
void lw_count_iterations(struct lw_function *function);
void lw_mark_loops(struct lw_function *function);
void lw_close_loops(struct lw_function *function);
void lw_split_inductions(struct lw_function *function);
void lw_optimise(struct lw_function *function);
void lw_add_yields(struct lw_function *function);
void lw_fuse(struct lw_function *function);
void lw_combine_accesses(struct lw_function *function);
void lw_find_walks(struct lw_function *function);
void lw_form_chains(struct lw_function *function);
void lw_allow_late_rejoining(struct lw_function *function);
void lw_leave_ssa(struct lw_function *function);
void lw_mark_handovers(struct lw_function *function);
void lw_allocate_registers(struct lw_function *function);
void lw_emit_bytecode(struct lw_function *function);

/* Adds the function's inputs and instructions to its unit, and completes its kernel's row. */
void lw_compile_function(struct lw_function *function);

/* Gives each node its position, from 1, and each block its range of them. Returns the next. */
uint32_t lw_number_nodes(struct lw_function *function);

#endif
