/* The types of shading languages and of SPIR-V. A type says both what a value is and how it lies in
 * memory. Types that differ only in layout or in sign have one LLVM type, so a value needs no
 * conversion on its way from a buffer of one layout to a variable of another. */
#ifndef LW_SHADER_TYPE_H
#define LW_SHADER_TYPE_H

#include "sim/bytecode/bytecode.h"

#include <llvm-c/Core.h>
#include <stdbool.h>

enum lw_data_kind {
    LW_DATA_VOID,
    LW_DATA_BOOL,
    LW_DATA_SIGNED,
    LW_DATA_UNSIGNED,
    LW_DATA_REAL,
    LW_DATA_POINTER,
    LW_DATA_OPAQUE, /* an image, a sampler, an event or an enum, known by its name in OpenCL C */
    LW_DATA_VECTOR,
    LW_DATA_MATRIX, /* its elements are vectors, which lw_multiply takes for columns */
    LW_DATA_ARRAY,
    LW_DATA_STRUCT,
};

typedef const struct lw_data_type lw_data_type;

struct lw_member {
    const char *name;
    lw_data_type *type;
    uint64_t offset;
};

struct lw_data_type {
    enum lw_data_kind kind;
    LLVMTypeRef llvm; /* of a value */
    const char *name; /* of a struct or an opaque type */
    uint64_t size, alignment;
    uint64_t scalars; /* in a value */
    uint64_t count;   /* of elements or members; 0 for an array that fills the rest of its buffer */
    uint64_t stride;  /* between elements; of a pointer, 0 stands for the size of its element */
    lw_data_type *element;
    const struct lw_member *members;
    enum lw_space space; /* of a pointer */
    bool is_plain;       /* it lies as LLVM would lay out `llvm` */
};

/* These give the layout of OpenCL C. A bool's `bits` are those that it takes in memory. */
lw_data_type *lw_basic_type(LLVMContextRef context, enum lw_data_kind kind, unsigned bits);
lw_data_type *lw_opaque_type(LLVMTypeRef llvm, const char *name);
struct lw_data_type *lw_pointer_type(lw_data_type *element, enum lw_space space);
lw_data_type *lw_vector_type(lw_data_type *scalar, unsigned count);

/* A vector, a matrix or an array. A stride of 0 is the element's size. */
lw_data_type *lw_sequence_type(enum lw_data_kind kind, lw_data_type *element, uint64_t count,
                               uint64_t stride);

enum lw_packing { LW_PADDED, LW_PACKED, LW_AS_PLACED };

/* Keeps the members, and sets their offsets unless they are LW_AS_PLACED. */
lw_data_type *lw_struct_type(LLVMContextRef context, const char *name, struct lw_member *members,
                             unsigned count, enum lw_packing packing);

/* A matrix, or an array of them, whose vectors are `stride` apart. If it is transposed, what lies
 * together is not each vector but the same component of them all. */
lw_data_type *lw_with_matrix_layout(lw_data_type *type, uint64_t stride, bool is_transposed);

/* The same type, in the layout of OpenCL C. */
lw_data_type *lw_with_natural_layout(lw_data_type *type);

static inline bool lw_has_parts(lw_data_type *type)
{
    return type->kind >= LW_DATA_VECTOR;
}

/* Part `index` of a type that has parts. */
struct lw_member lw_part_of(lw_data_type *type, uint64_t index);

/* The scalar that a vector, a matrix or an array is made of; any other type is its own. */
lw_data_type *lw_scalar_of(lw_data_type *type);

static inline bool lw_is_made_of(lw_data_type *type, enum lw_data_kind kind)
{
    return lw_scalar_of(type)->kind == kind;
}

/* A scalar, vector or matrix of the same shape, made of `scalar`. */
lw_data_type *lw_reshaped(lw_data_type *shape, lw_data_type *scalar);
/* A type that is not made of integers stays as it is. */
lw_data_type *lw_with_sign(lw_data_type *type, bool is_signed);

/* What adding 1 to a pointer of this type adds to its address. */
static inline uint64_t lw_step_of(lw_data_type *pointer)
{
    return pointer->stride ? pointer->stride : pointer->element->size;
}

/* As OpenCL C spells it: "uint4", "float*". */
const char *lw_type_name(lw_data_type *type);
/* The `shape` of sim/bytecode/bytecode.h. */
const char *lw_shape_text(lw_data_type *type);

#endif
