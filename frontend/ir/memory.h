/* Pointers, variables and accesses, in the builder's terms. */
#ifndef LW_IR_MEMORY_H
#define LW_IR_MEMORY_H

#include "frontend/ir/numeric.h"

/* One scalar of a value. Only a pointer has a region. */
struct lw_part {
    lw_node *value, *region;
};

/* A vector or an aggregate is taken apart into its scalars, in the order of memory. */
struct lw_value {
    unsigned count;
    struct lw_part *parts;
};

/* Where an access goes, and what the source promises about it. */
struct lw_target {
    struct lw_part pointer;
    enum lw_space space;
    unsigned alignment;
    bool is_volatile;
};

struct lw_value lw_new_value(unsigned count);

/* A pointer whose origin is lost. */
struct lw_part lw_loose_pointer(struct lw_builder *builder, lw_node *address);
struct lw_part lw_region_pointer(struct lw_builder *builder, uint32_t region, enum lw_space space);

/* Gives the kernel a region, and returns its number. A private or local one gets `size` bytes of
 * that memory; a kernel argument supplies the memory of one whose size is 0. */
uint32_t lw_add_variable(struct lw_builder *builder, const char *name, enum lw_space space,
                         uint64_t size);

/* The same target, some bytes on, with the alignment that is left. */
struct lw_target lw_advance(struct lw_builder *builder, struct lw_target target, uint64_t bytes);

/* Of a scalar in its stored form. */
struct lw_part lw_load(struct lw_builder *builder, struct lw_target from, struct lw_scalar type);
void lw_store(struct lw_builder *builder, struct lw_target to, struct lw_scalar type,
              lw_node *value);

/* `access` names the operation and its combiner. Returns the old value. */
lw_node *lw_atomic(struct lw_builder *builder, struct lw_target target, struct lw_access access,
                   lw_node *value, lw_node *expected, lw_node *ordering);

/* The variable that a region stands for, or NULL if that is not known before the launch. */
const struct lw_variable *lw_known_origin(const struct lw_function *function,
                                          const lw_node *region);

#endif
