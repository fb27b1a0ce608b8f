/* A compiled program, as it crosses the pipe from the compiler: one header and flat tables, free of
 * pointers. It is never stored, so it has no version; program binaries hold LLVM bitcode.
 *
 * A `name` or `text` field is an offset into the strings table; offset 0 is the empty string.
 * So is a `layout`, which spells the type of an element for those who fill or show memory: "uint",
 * "float4", or "{int, char[3]}" for a struct with natural padding. It is empty for other types.
 * A `shape` does that for a shader, with nothing left implied. It is a scalar's name; a vector
 * "(COUNT*STRIDE shape)"; an array "[COUNT*STRIDE shape]", where a count of 0 fills the rest of the
 * buffer; or a struct "{name@OFFSET shape ...}". */
#ifndef LW_BYTECODE_H
#define LW_BYTECODE_H

#include "sim/bytecode/opcodes.h"
#include "sim/bytecode/symbols.h"

#include <stddef.h>
#include <stdio.h>

/* Numbered as in SPIR. */
enum lw_space { LW_PRIVATE, LW_GLOBAL, LW_CONSTANT, LW_LOCAL, LW_GENERIC };

/* A pointer is an address with the region that it came from. Region 0 says that the origin is lost.
 * The program's variables come next, then the kernel's. */
enum { LW_UNKNOWN_REGION = 0 };

/* Global and constant addresses are host addresses. Private and local ones are made up, outside the
 * range of any host: a window in the top byte, then the region, then a 32-bit offset. */
enum { LW_WINDOW_SHIFT = 56, LW_PRIVATE_WINDOW = 0x40, LW_LOCAL_WINDOW = 0x41 };

static inline uint64_t lw_window_address(enum lw_space space, uint32_t region)
{
    uint64_t window = space == LW_PRIVATE ? LW_PRIVATE_WINDOW : LW_LOCAL_WINDOW;
    return window << LW_WINDOW_SHIFT | (uint64_t)region << 32;
}

enum {
    LW_MAX_PRIVATE_BYTES = 1 << 20, /* for each work-item */
    LW_MAX_LOCAL_BYTES = 1 << 30,   /* of the machine; a device offers less */
    LW_MAX_DATA_BYTES = 1 << 30,    /* all of a program's variables */
    LW_DATA_ALIGNMENT = 4096,
};

static inline uint64_t lw_round_up(uint64_t size, uint64_t multiple)
{
    return size + (multiple - size % multiple) % multiple;
}

/* Some rows of a table. */
struct lw_range {
    uint32_t first, count;
};

/* A place in the source. Site 0 is nowhere. */
struct lw_site {
    uint32_t file, function; /* names */
    uint32_t source;         /* the text of the file, or empty */
    uint32_t line, column;
    uint32_t caller; /* the site of the call that led here, always an earlier one */
    uint32_t scope;  /* see symbols.h */
};

/* Memory with a name: what a region stands for. */
struct lw_variable {
    uint32_t name, site;
    uint32_t space;
    uint32_t offset, size; /* in the program's data, local memory, or private memory */
    uint32_t layout;       /* of a program-scope variable */
};

/* Adds a variable's address to the 8 bytes at `offset` of the program's data. */
struct lw_relocation {
    uint32_t offset, region;
};

enum lw_parameter_kind {
    LW_BY_VALUE,
    LW_BUFFER,       /* a global or constant pointer */
    LW_LOCAL_BUFFER, /* a local pointer */
    LW_IMAGE,
    LW_SAMPLER,
};

/* What a shader's parameter is for. The last three are arrays, by linear id. */
enum lw_role {
    LW_RESOURCE,
    LW_OPTIONAL_RESOURCE,
    LW_UNUSED_RESOURCE,
    LW_ITEM_INPUT,
    LW_ITEM_OUTPUT,
    LW_GROUP_OUTPUT
};

struct lw_parameter {
    uint32_t name;
    uint32_t type_name, base_type_name; /* as written, and without typedefs: "real*", "float*" */
    uint32_t access_qualifier;          /* text: "none", "read_only", ... */
    uint32_t type_qualifiers;           /* text: any of "const", "restrict", "volatile" */
    uint32_t layout;                    /* of the value, or of what it points to */
    uint32_t kind, space;
    uint32_t size;   /* of an LW_BY_VALUE parameter, or of a shader's uniform block */
    uint32_t region; /* that the argument supplies, or 0 */
    /* Of a shader's parameter: */
    uint32_t binding; /* text: "0:1", "push", ... */
    uint32_t shape, role;
};

enum lw_input_kind {
    LW_INPUT_CONSTANT, /* `value` */
    LW_INPUT_ARGUMENT, /* `size` bytes at offset `value` of parameter `source` */
    LW_INPUT_ADDRESS,  /* the pointer that region `source` was passed as */
    LW_INPUT_CONTENTS, /* `size` bytes at offset `value` of region `source`, which never changes */
    LW_INPUT_SIZE,     /* the bytes of region `source` */
};

/* A uniform register that is filled before the launch and never written. */
struct lw_input {
    uint32_t kind, target, source, size;
    uint64_t value;
};

enum lw_kernel_flag {
    LW_KERNEL_SUSPENDS = 1 << 0,       /* needs all waves of a group at once */
    LW_KERNEL_POLLS = 1 << 1,          /* a subgroup may wait in a loop for another */
    LW_KERNEL_UNIFORM_GROUPS = 1 << 2, /* the local size must divide the global size */
    LW_KERNEL_SHADER = 1 << 8,
    LW_KERNEL_VERTEX = 1 << 9,        /* a shader whose work-items are vertices */
    LW_KERNEL_SEES_GROUPS = 1 << 3,   /* calls a built-in that depends on groups or subgroups */
    LW_KERNEL_REJOINS_LATE = 1 << 4,  /* see sim/handlers/late.c */
    LW_KERNEL_BUNDLES = 1 << 5,       /* see sim/machine/bundle.h */
    LW_KERNEL_CROSSES_LANES = 1 << 6, /* has an instruction that is LW_JOINS_SUBGROUP */
};

/* Seeds of an order. Any other shuffles. */
enum { LW_USUAL_ORDER, LW_BACKWARD, LW_FORWARD, LW_MAX_SEED = 0xffff };

struct lw_kernel {
    uint32_t name, site;
    uint32_t attributes; /* text, for CL_KERNEL_ATTRIBUTES */
    uint32_t flags;
    uint32_t required_size[3], required_width; /* 0 where the source asks for none */
    uint32_t frame_bytes, private_bytes, local_bytes;
    struct lw_range parameters, variables, inputs, instructions;
    /* Where a work-item starts. The instructions before it compute what is the same in every group
     * of one size, and run only when that changes. */
    uint32_t body;
};

#define LW_TABLES(TABLE)                       \
    TABLE(kernels, struct lw_kernel)           \
    TABLE(parameters, struct lw_parameter)     \
    TABLE(variables, struct lw_variable)       \
    TABLE(relocations, struct lw_relocation)   \
    TABLE(inputs, struct lw_input)             \
    TABLE(instructions, struct lw_instruction) \
    TABLE(sites, struct lw_site)               \
    TABLE(scopes, struct lw_source_scope)      \
    TABLE(symbols, struct lw_source_symbol)    \
    TABLE(source_types, struct lw_source_type) \
    TABLE(members, struct lw_source_member)    \
    TABLE(strings, char)                       \
    TABLE(data, unsigned char)

/* The header. Each table starts `first` bytes from it, at a multiple of 8. */
struct lw_bytecode {
#define LW_TABLE_FIELD(name, type) struct lw_range name;
    LW_TABLES(LW_TABLE_FIELD)
    uint32_t program_variables; /* how many rows of `variables` belong to no kernel */
    uint32_t unused;
};

#define LW_TABLE_ACCESSOR(name, type)                                            \
    static inline const type *lw_bytecode_##name(const struct lw_bytecode *code) \
    {                                                                            \
        return (const type *)((const char *)code + code->name.first);            \
    }
LW_TABLES(LW_TABLE_ACCESSOR)

static inline const char *lw_string(const struct lw_bytecode *code, uint32_t offset)
{
    return lw_bytecode_strings(code) + offset;
}

static inline const struct lw_parameter *lw_parameters(const struct lw_bytecode *code,
                                                       const struct lw_kernel *kernel)
{
    return lw_bytecode_parameters(code) + kernel->parameters.first;
}

static inline uint32_t lw_region_count(const struct lw_bytecode *code,
                                       const struct lw_kernel *kernel)
{
    return 1 + code->program_variables + kernel->variables.count;
}

/* The row of the variables table that a region stands for. */
static inline uint32_t lw_region_row(const struct lw_kernel *kernel, uint32_t program_variables,
                                     uint32_t region)
{
    uint32_t row = region - 1;
    return row < program_variables ? row : row - program_variables + kernel->variables.first;
}

static inline const struct lw_variable *
lw_region_variable(const struct lw_bytecode *code, const struct lw_kernel *kernel, uint32_t region)
{
    return &lw_bytecode_variables(code)[lw_region_row(kernel, code->program_variables, region)];
}

/* Returns NULL if every table, row and register is in range, or else what is wrong. */
const char *lw_verify(const struct lw_bytecode *code, size_t size);

void lw_print_kernel(FILE *out, const struct lw_bytecode *code, const struct lw_kernel *kernel);

#endif
