/* Builds the LLVM module of a shader or a SPIR-V kernel, in the form that clang gives OpenCL C:
 * unoptimised, for spir64, with debug locations, and calling OpenCL's built-ins by mangled name.
 * Nothing in this folder knows a source language.
 *
 * A front end makes blocks and branches itself, with `builder`. Lanes rejoin by the order of the
 * blocks (frontend/prepare/order.h), so it must append them in source order, and end each loop with
 * lw_end_loop. All memory is the arena's. */
#ifndef LW_SHADER_H
#define LW_SHADER_H

#include "frontend/protocol/message.h"
#include "frontend/shader/type.h"
#include "frontend/support/annotations.h"
#include "frontend/support/arena.h"
#include "frontend/support/headers.h"
#include "frontend/support/llvm.h"

#include <setjmp.h>

/* A value. A pointer's type says how what it points to is laid out. */
typedef struct lw_datum {
    LLVMValueRef llvm;
    lw_data_type *type;
    bool is_packed; /* a pointer that need not be aligned */
} lw_datum;

struct lw_source_place {
    const char *file;
    unsigned line, column; /* code at line 0 belongs to the line before it, and is not traced */
};

typedef LW_VECTOR(struct lw_global *) lw_globals;

struct lw_shader {
    const struct lw_message *request;
    struct lw_memory_file source; /* the request's; a binary has no text */
    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    lw_data_type *void_type, *bool_type, *int_type, *uint_type, *ulong_type, *half_type,
        *float_type;
    LLVMValueRef function; /* being defined */
    struct lw_source_place place;
    FILE *log;

    /* The rest is private to this folder. */
    LLVMDIBuilderRef debug;
    LLVMMetadataRef scope;
    const char *scope_file;
    lw_globals globals;
    LW_VECTOR(struct lw_specialisation) specialisations;
    LW_VECTOR(struct lw_named *) named;
    jmp_buf failure;
};

/* module.c */

/* Runs a front end. Returns NULL if it fails. */
LLVMModuleRef lw_build_shader(LLVMContextRef context, const struct lw_message *request, FILE *log,
                              void (*translate)(struct lw_shader *shader));

/* Logs an error at the current place, and leaves lw_build_shader. */
_Noreturn void lw_shader_fail(struct lw_shader *shader, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Likewise, for errors that are logged already. */
_Noreturn void lw_shader_give_up(struct lw_shader *shader);

/* Says where in the source the code that follows is from. */
void lw_move_to(struct lw_shader *shader, struct lw_source_place place);

/* Findings show a name up to its first dot. */
LLVMValueRef lw_declare_function(struct lw_shader *shader, const char *name, lw_data_type *result,
                                 lw_data_type *const *parameters, unsigned count);
/* Starts a body at the current place, and leaves the builder in its first block. */
void lw_begin_function(struct lw_shader *shader, LLVMValueRef function);

LLVMBasicBlockRef lw_new_block(struct lw_shader *shader); /* at the end of the current function */
/* Marks the end of a loop's source, once its last block is appended and closed. */
void lw_end_loop(struct lw_shader *shader, LLVMBasicBlockRef header);

/* Code between these two goes at the start of the current function. */
LLVMBasicBlockRef lw_enter_prologue(struct lw_shader *shader);
void lw_leave_prologue(struct lw_shader *shader, LLVMBasicBlockRef resumed);

/* value.c: operations on constants give constants. */

/* Every scalar of the result has the value. */
lw_datum lw_whole_number(lw_data_type *type, int64_t value);
lw_datum lw_real_number(lw_data_type *type, double value);

lw_datum lw_extract(struct lw_shader *shader, lw_datum whole, unsigned index);
lw_datum lw_insert(struct lw_shader *shader, lw_datum whole, unsigned index, lw_datum part);
lw_datum lw_compose(struct lw_shader *shader, lw_data_type *type, const lw_datum *parts);

/* These take scalars, vectors and matrices, component by component, and spread a scalar. */
lw_datum lw_binary(struct lw_shader *shader, LLVMOpcode opcode, lw_datum a, lw_datum b);
/* The predicate is an LLVMRealPredicate or an LLVMIntPredicate, as the operands are. */
lw_datum lw_compare(struct lw_shader *shader, int predicate, lw_datum a, lw_datum b);
/* Also takes any type under one condition. */
lw_datum lw_choose(struct lw_shader *shader, lw_datum condition, lw_datum a, lw_datum b);
/* Converts as C does, to the scalar of `type`. */
lw_datum lw_cast(struct lw_shader *shader, lw_datum value, lw_data_type *type);
lw_datum lw_reinterpret(struct lw_shader *shader, lw_datum value, lw_data_type *type);
/* Combines the components of a vector, from the first on. */
lw_datum lw_fold(struct lw_shader *shader, LLVMOpcode opcode, lw_datum value);

static inline lw_datum lw_signed_as(lw_datum value, bool is_signed)
{
    return (lw_datum){value.llvm, lw_with_sign(value.type, is_signed), false};
}

/* memory.c */

/* A pointer to a new variable of the current function. */
lw_datum lw_new_local(struct lw_shader *shader, const char *name, lw_data_type *type);
/* From here on such a variable is undefined, to the check of values, until it is written. */
void lw_leave_undefined(struct lw_shader *shader, const char *name, lw_datum pointer);
/* A pointer to a new variable in global, constant or local memory. `initial` may be NULL. */
lw_datum lw_new_static(struct lw_shader *shader, const char *name, lw_data_type *type,
                       enum lw_space space, LLVMValueRef initial);

/* A pointer to a part of what `pointer` points to. A struct's index is a constant. */
lw_datum lw_point_into(struct lw_shader *shader, lw_datum pointer, lw_datum index);
/* C's pointer + index. */
lw_datum lw_point_past(struct lw_shader *shader, lw_datum pointer, lw_datum index);

lw_datum lw_read(struct lw_shader *shader, lw_datum pointer);
void lw_write(struct lw_shader *shader, lw_datum pointer, lw_datum value);
/* Between two layouts of one type. */
void lw_copy(struct lw_shader *shader, lw_datum to, lw_datum from);

/* The bytes of the buffer that a pointer to its start is of, as a ulong. */
lw_datum lw_buffer_size(struct lw_shader *shader, lw_datum pointer);

/* specialise.c */

lw_datum lw_from_bits(struct lw_shader *shader, lw_data_type *type, uint64_t bits);
/* The value that the request gives a scalar constant, or else its usual one. */
lw_datum lw_specialise(struct lw_shader *shader, lw_datum usual, const char *name, uint32_t id);
/* Fails if the request names a constant that lw_specialise has not seen. */
void lw_check_specialisations(struct lw_shader *shader);

/* variables.c */

static inline bool lw_describes_variables(const struct lw_shader *shader)
{
    return lw_message_number(shader->request, LW_FIELD_FLAGS) & LW_DESCRIBE_VARIABLES;
}

enum lw_standing { LW_OF_FUNCTION, LW_OF_CALLER, LW_OF_MODULE };

/* Lets a debugger find what `pointer` points to by a name. lw_new_local and lw_add_shader do this
 * for their variables, which leaves parameters to the front end. */
void lw_name_variable(struct lw_shader *shader, const char *name, enum lw_standing standing,
                      lw_datum pointer);
void lw_declare_named_variables(struct lw_shader *shader);

/* call.c */

/* Calls a function of frontend/builtins. The arguments' types choose the overload. */
lw_datum lw_call_builtin(struct lw_shader *shader, const char *name, lw_data_type *result,
                         const lw_datum *arguments, unsigned count);

#define LW_DATA(...) (lw_datum[]){__VA_ARGS__}, LW_COUNT(((lw_datum[]){__VA_ARGS__}))
#define LW_CALL(shader, name, result, ...) \
    lw_call_builtin(shader, name, result, LW_DATA(__VA_ARGS__))

#endif
