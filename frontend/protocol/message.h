/* What the runtime and the compiler process say to each other over their socket: a request, then
 * its reply. A message is a list of tagged fields. Both ends are of one build, so there is no
 * version.
 *
 * A request compiles LW_FIELD_SOURCE if it has one, and otherwise links its LW_FIELD_BITCODE. */
#ifndef LW_MESSAGE_H
#define LW_MESSAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LW_COMPILER_SOCKET = 3 }; /* the compiler's descriptor */

/* The compiler ends itself when a build runs away. */
#define LW_MAX_BUILD_SECONDS 300
#define LW_MAX_BUILD_GIB 4

enum lw_field_tag {
    LW_FIELD_FLAGS,      /* a uint32_t of lw_build_flag */
    LW_FIELD_DIRECTORY,  /* that relative paths start from */
    LW_FIELD_OPTIONS,    /* OpenCL's build options, as one string */
    LW_FIELD_EXTENSIONS, /* the device's extensions and OpenCL C features, separated by spaces */
    LW_FIELD_HAS_HOST_LIBRARY, /* a uint32_t, which adds LW_CALL_HOST to the flags */
    LW_FIELD_FILE_NAME,        /* for diagnostics, and to find headers beside it */
    LW_FIELD_SOURCE,
    LW_FIELD_LANGUAGE,    /* a uint32_t of lw_language */
    LW_FIELD_CONSTANT,    /* NAME=VALUE, for a specialisation constant; a later one wins */
    LW_FIELD_KEPT,        /* a shader's module-scope variable that the caller will look at */
    LW_FIELD_HEADER_NAME, /* each is followed by its LW_FIELD_HEADER_TEXT */
    LW_FIELD_HEADER_TEXT,
    LW_FIELD_BITCODE, /* an unoptimised LLVM module, in a request or a reply */
    LW_FIELD_STATUS,  /* a uint32_t of lw_build_status */
    LW_FIELD_LOG,
    LW_FIELD_BYTECODE,
    LW_FIELD_INCLUDED, /* the path of a file that the build read */
};

enum lw_language {
    LW_OPENCL_C,
    LW_SPIRV_BINARY,
    LW_SPIRV_KERNELS, /* a binary that must be of the Kernel flavour */
    LW_SPIRV_TEXT,
    LW_GLSL_COMPUTE,
    LW_GLSL_VERTEX,
    LW_HLSL,
};

enum lw_build_flag {
    LW_WANT_BITCODE = 1 << 0,
    LW_WANT_BYTECODE = 1 << 1,
    LW_MARK_LINES = 1 << 2,         /* put `line` instructions in the bytecode, for observers */
    LW_CALL_HOST = 1 << 3,          /* an undefined function is a host function, and no error */
    LW_KEEP_AS_WRITTEN = 1 << 4,    /* keep each branch and access of the source, for checks */
    LW_REJOIN_LATE = 1 << 5,        /* keep lanes apart until they must meet */
    LW_DESCRIBE_VARIABLES = 1 << 6, /* fill the tables of sim/bytecode/symbols.h */
    LW_DECLARE_VARIABLES = 1 << 7,  /* keep them in bitcode, for a later build to describe */
};

enum { LW_ARM_SEED_SHIFT = 16 }; /* above the flags: the seed of the order of branches' arms */

enum lw_build_status { LW_BUILT, LW_BUILD_FAILED, LW_BAD_OPTIONS };

/* Starts zeroed. A message that has run out of memory stays broken, and cannot be sent. */
struct lw_message {
    char *bytes;
    size_t size;
    bool is_broken;
};

/* `data` is aligned to 8 and followed by a NUL; it is NULL for a field that is absent. */
struct lw_field {
    const char *data;
    size_t size;
};

void lw_message_add(struct lw_message *message, enum lw_field_tag tag, const void *data,
                    size_t size);
void lw_message_add_text(struct lw_message *message, enum lw_field_tag tag, const char *text);
void lw_message_add_number(struct lw_message *message, enum lw_field_tag tag, uint32_t number);

/* The field with this tag that has `skip` others before it. */
struct lw_field lw_message_find(const struct lw_message *message, enum lw_field_tag tag,
                                size_t skip);
const char *lw_message_text(const struct lw_message *message, enum lw_field_tag tag); /* or "" */
uint32_t lw_message_number(const struct lw_message *message, enum lw_field_tag tag);  /* or 0 */

/* Both fail when the other end has gone. Neither raises SIGPIPE. */
bool lw_message_send(int socket, const struct lw_message *message);
bool lw_message_receive(int socket, struct lw_message *message);

void lw_message_free(struct lw_message *message);

#endif
