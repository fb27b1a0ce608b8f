/* A header, the options with their NUL, and LLVM bitcode. */
#include "runtime/opencl/programs/binary.h"

#include "runtime/support/hash.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "LANEWISE"
enum { FORMAT_VERSION = 1, FIRST_LLVM = 19 };

struct header {
    char magic[8];
    uint32_t version;
    uint16_t type;
    uint16_t llvm; /* the release that wrote the bitcode, counted from FIRST_LLVM */
    uint64_t options_size, bitcode_size;
    uint64_t checksum; /* of all the other bytes */
};

static_assert(sizeof(struct header) == 40 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
              "the header is stored as it lies in memory");

bool lw_make_binary(struct lw_binary *binary, cl_program_binary_type type, const char *options,
                    const void *bitcode, size_t bitcode_size)
{
    *binary = (struct lw_binary){type, strdup(options), malloc(bitcode_size), bitcode_size,
                                 LW_LLVM_RELEASE};
    if (!binary->options || !binary->bitcode) {
        lw_free_binary(binary);
        return false;
    }
    memcpy(binary->bitcode, bitcode, bitcode_size);
    return true;
}

void lw_free_binary(struct lw_binary *binary)
{
    free(binary->options);
    free(binary->bitcode);
    *binary = (struct lw_binary){0};
}

static uint64_t checksum(const unsigned char *bytes, size_t size)
{
    uint64_t hash = lw_extend_hash(LW_EMPTY_HASH, bytes, offsetof(struct header, checksum));
    return lw_extend_hash(hash, bytes + sizeof(struct header), size - sizeof(struct header));
}

size_t lw_binary_size(const struct lw_binary *binary)
{
    if (binary->type == CL_PROGRAM_BINARY_TYPE_NONE)
        return 0;
    return sizeof(struct header) + strlen(binary->options) + 1 + binary->bitcode_size;
}

void lw_write_binary(const struct lw_binary *binary, unsigned char *bytes)
{
    if (binary->type == CL_PROGRAM_BINARY_TYPE_NONE)
        return;
    struct header header = {.version = FORMAT_VERSION,
                            .type = binary->type,
                            .llvm = binary->llvm - FIRST_LLVM,
                            .options_size = strlen(binary->options) + 1,
                            .bitcode_size = binary->bitcode_size};
    memcpy(header.magic, MAGIC, sizeof header.magic);
    unsigned char *end = mempcpy(bytes, &header, sizeof header);
    end = mempcpy(end, binary->options, header.options_size);
    end = mempcpy(end, binary->bitcode, header.bitcode_size);
    header.checksum = checksum(bytes, end - bytes);
    memcpy(bytes, &header, sizeof header);
}

cl_int lw_read_binary(struct lw_binary *binary, const unsigned char *bytes, size_t size)
{
    struct header header;
    LW_CHECK(bytes && size, CL_INVALID_VALUE, "the binary is empty");
    LW_CHECK(size >= sizeof header && memcmp(bytes, MAGIC, sizeof header.magic) == 0,
             CL_INVALID_BINARY, "not a Lanewise binary");
    memcpy(&header, bytes, sizeof header);
    LW_CHECK(header.version == FORMAT_VERSION, CL_INVALID_BINARY,
             "the binary has format %u, which this release does not read", header.version);

    const char *options = (const char *)bytes + sizeof header;
    size_t rest = size - sizeof header;
    bool is_whole = 0 < header.options_size && header.options_size < rest &&
                    header.bitcode_size == rest - header.options_size &&
                    strnlen(options, header.options_size) == header.options_size - 1;
    bool has_type = header.type == CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT ||
                    header.type == CL_PROGRAM_BINARY_TYPE_LIBRARY ||
                    header.type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
    LW_CHECK(is_whole && has_type && header.checksum == checksum(bytes, size), CL_INVALID_BINARY,
             "the binary is damaged");
    unsigned llvm = FIRST_LLVM + header.llvm;
    LW_CHECK(llvm <= LW_LLVM_RELEASE, CL_INVALID_BINARY,
             "the binary is from LLVM %u, and this Lanewise has LLVM %d", llvm, LW_LLVM_RELEASE);
    LW_CHECK_ALLOCATED(lw_make_binary(binary, header.type, options, options + header.options_size,
                                      header.bitcode_size));
    binary->llvm = llvm;
    return CL_SUCCESS;
}
