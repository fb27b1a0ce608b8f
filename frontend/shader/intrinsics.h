/* What shading languages have built in, made of what OpenCL C has. */
#ifndef LW_SHADER_INTRINSICS_H
#define LW_SHADER_INTRINSICS_H

#include "frontend/shader/shader.h"

/* matrix.c: for reals and integers. A matrix is a list of columns; a language that keeps rows swaps
 * the operands of a product. */

lw_datum lw_dot(struct lw_shader *shader, lw_datum a, lw_datum b);
/* The linear product of matrices, or of a matrix and a vector in either order. */
lw_datum lw_multiply(struct lw_shader *shader, lw_datum a, lw_datum b);
lw_datum lw_outer_product(struct lw_shader *shader, lw_datum column, lw_datum row);
lw_datum lw_transpose(struct lw_shader *shader, lw_datum matrix);
lw_datum lw_determinant(struct lw_shader *shader, lw_datum matrix);
lw_datum lw_inverse(struct lw_shader *shader, lw_datum matrix);

/* functions.c */

/* A function of the table in functions.c, or else OpenCL's of that name, on scalars and vectors. */
lw_datum lw_apply(struct lw_shader *shader, const char *name, lw_data_type *result,
                  const lw_datum *arguments, unsigned count);

/* lanes.c */

/* Applies one of OpenCL's subgroup or work-group functions to each scalar of the first argument. */
lw_datum lw_across_lanes(struct lw_shader *shader, const char *name, const lw_datum *arguments,
                         unsigned count);
lw_datum lw_all_lanes_equal(struct lw_shader *shader, lw_datum value);
/* The value in a lane of this lane's quad. */
lw_datum lw_read_quad_lane(struct lw_shader *shader, lw_datum value, lw_datum lane);

/* One of OpenCL's work-item functions, in a type of the caller's choice. One that takes a dimension
 * gives a vector. */
lw_datum lw_identify(struct lw_shader *shader, const char *name, lw_data_type *type);

/* Three uints, in the numbers of sim/bytecode/opcodes.h. */
struct lw_ordering {
    lw_datum order, scope, flags;
};

struct lw_ordering lw_fixed_ordering(struct lw_shader *shader, unsigned order, unsigned scope,
                                     unsigned flags);

/* `who` must all arrive: LW_SCOPE_WORK_GROUP or LW_SCOPE_SUB_GROUP. */
void lw_wait_at_barrier(struct lw_shader *shader, unsigned who, struct lw_ordering ordering);
void lw_order_memory(struct lw_shader *shader, struct lw_ordering ordering);

/* The operation is what follows "atomic_" in OpenCL's name, such as "fetch_add", "exchange" or
 * "cmpxchg". The first argument is the pointer, whose element gives the sign. */
lw_datum lw_atomically(struct lw_shader *shader, const char *operation, lw_data_type *result,
                       struct lw_ordering ordering, const lw_datum *arguments, unsigned count);

#endif
