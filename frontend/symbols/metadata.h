/* The little of LLVM's debug information that its C API cannot read or write. */
#ifndef LW_METADATA_H
#define LW_METADATA_H

#include <llvm-c/Core.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum lw_dwarf_encoding {
    LW_DWARF_BOOLEAN = 2,
    LW_DWARF_FLOAT = 4,
    LW_DWARF_SIGNED,
    LW_DWARF_SIGNED_CHAR,
    LW_DWARF_UNSIGNED,
    LW_DWARF_UNSIGNED_CHAR,
};

/* A type, member, enumerator, subrange, variable or scope. What does not apply is zero. */
struct lw_debug_node {
    unsigned tag, encoding; /* DWARF's */
    const char *name;
    size_t name_length;
    uint64_t size;         /* in bytes; of a subrange, its stride if it states one */
    int64_t value;         /* a member's offset, an enumerator's value, a subrange's count */
    LLVMMetadataRef type;  /* that it has or derives from; a function's result */
    LLVMMetadataRef scope; /* that it lies in; NULL for the program, or if it is artificial */
    unsigned elements, line;
    bool is_vector, is_parameter;
};

struct lw_debug_node lw_read_debug_node(LLVMMetadataRef metadata);
LLVMMetadataRef lw_debug_element(LLVMMetadataRef composite, unsigned index);

/* A file that carries its text. */
LLVMMetadataRef lw_debug_file(LLVMContextRef context, const char *name, const char *text);

/* An array's subrange, with its stride in bytes. */
LLVMMetadataRef lw_debug_range(LLVMContextRef context, uint64_t count, uint64_t stride);

struct lw_declaration {
    LLVMMetadataRef variable; /* NULL past the last */
    LLVMValueRef address;
    bool is_indirect; /* the memory at the address holds the variable's address */
};

/* Of the declarations that come just before an instruction, or that a global variable carries. */
struct lw_declaration lw_read_declaration(LLVMValueRef holder, unsigned index);

#ifdef __cplusplus
}
#endif

#endif
