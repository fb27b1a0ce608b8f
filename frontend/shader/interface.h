/* Entry points, and the variables at module scope through which they meet the world. An entry point
 * becomes a kernel, with a parameter for each resource that it uses. */
#ifndef LW_SHADER_INTERFACE_H
#define LW_SHADER_INTERFACE_H

#include "frontend/shader/shader.h"

enum lw_storage {
    LW_PER_INVOCATION, /* GLSL's plain globals, HLSL's static */
    LW_PER_GROUP,
    LW_STORAGE_BUFFER,
    LW_UNIFORM_BUFFER, /* and push constants: small, and never written */
    LW_VERTEX_INPUT,
    LW_VERTEX_OUTPUT,
};

struct lw_global {
    const char *name;
    const char *binding; /* its other name, or "": "0:1", "u0". Globals of one binding are one. */
    lw_data_type *type;
    enum lw_storage storage;
    bool is_read_only;
    bool is_optional;     /* a buffer that a launch may leave out */
    LLVMValueRef initial; /* a constant, or NULL */

    /* Set by lw_add_global. */
    LLVMValueRef handle;
};

struct lw_global *lw_add_global(struct lw_shader *shader, struct lw_global global);

/* A pointer to it, in the current function. */
lw_datum lw_point_at_global(struct lw_shader *shader, const struct lw_global *global);

struct lw_entry_point {
    const char *name;
    LLVMValueRef function;
    uint32_t size[3], size_hint[3], width; /* 0 where the source says nothing */
};

/* For a function of no parameters, once it and all that it calls are defined. One with no size is a
 * vertex shader. Globals that the request names in a LW_FIELD_KEPT are copied out at its end. */
void lw_add_shader(struct lw_shader *shader, const struct lw_entry_point *entry);

struct lw_kernel_parameter {
    const char *name;
    lw_data_type *type;
    bool is_by_value;                            /* it points to the argument */
    const char *type_name, *access, *qualifiers; /* as OpenCL reports them; NULL for the usual */
};

/* For a function with the parameters of an OpenCL kernel. */
void lw_add_kernel(struct lw_shader *shader, const struct lw_entry_point *entry,
                   const struct lw_kernel_parameter *parameters, unsigned count);

/* Says that a pointer stands for a copy of what it points to. */
void lw_pass_by_value(struct lw_shader *shader, LLVMValueRef function, unsigned parameter,
                      lw_data_type *type);

#endif
