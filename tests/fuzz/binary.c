/* Fuzzes the wrapping of a program binary, with its checksum put right. What is accepted must be
 * written back as it came. */
#include "runtime/opencl/programs/binary.h"
#include "runtime/support/hash.h"
#include "tests/fuzz/fuzz.h"

/* As docs/opencl.md has them. */
enum { CHECKSUM_OFFSET = 32, HEADER_BYTES = 40 };

static void mend_checksum(unsigned char *bytes, size_t size)
{
    uint64_t fnv = lw_extend_hash(lw_extend_hash(LW_EMPTY_HASH, bytes, CHECKSUM_OFFSET),
                                  bytes + HEADER_BYTES, size - HEADER_BYTES);
    memcpy(bytes + CHECKSUM_OFFSET, &fnv, sizeof fnv);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    unsigned char *bytes = memcpy(malloc(size), data, size);
    if (size >= HEADER_BYTES)
        mend_checksum(bytes, size);
    struct lw_binary binary = {0};
    if (lw_read_binary(&binary, bytes, size) == CL_SUCCESS) {
        unsigned char *again = malloc(lw_binary_size(&binary));
        lw_write_binary(&binary, again);
        if (lw_binary_size(&binary) != size || memcmp(again, bytes, size) != 0)
            fuzz_fault("the binary has changed", binary.options);
        free(again);
    }
    lw_free_binary(&binary);
    free(bytes);
    return FUZZ_KEEP;
}
