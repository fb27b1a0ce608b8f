/* A libFuzzer target for the HLSL front end; fuzz.sh builds and runs it. Besides what the
 * sanitizers find, it is a fault to accept a program and emit a module that LLVM's verifier
 * rejects. */
#include "frontend/hlsl/compile.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
void *lw_allocate_alone(size_t size);

/* Stands in for lw_allocate, inside whose slabs the sanitizer would see no overrun. */
static LW_VECTOR(void *) blocks;

void *lw_allocate_alone(size_t size)
{
    LW_PUSH(blocks, calloc(1, size));
    return blocks.items[blocks.count - 1];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (memmem(data, size, "include", strlen("include")) ||
        memmem(data, size, "embed", strlen("embed")))
        return -1; /* it could read any file */
    struct lw_message request = {0};
    lw_message_add_text(&request, LW_FIELD_FILE_NAME, "fuzz.hlsl");
    lw_message_add(&request, LW_FIELD_SOURCE, data, size);
    lw_message_add_number(&request, LW_FIELD_FLAGS, size % 2 ? UINT32_MAX : 0);

    char *text = NULL;
    FILE *log = open_memstream(&text, &(size_t){0});
    LLVMContextRef context = LLVMContextCreate();
    lw_build_shader(context, &request, log, lw_translate_hlsl);
    fclose(log);
    if (strstr(text, "fuzz.hlsl: error: the program is not well formed")) {
        fputs(text, stderr);
        abort();
    }
    LLVMContextDispose(context);
    while (blocks.count > 0)
        free(blocks.items[--blocks.count]);
    memset(&blocks, 0, sizeof blocks);
    lw_release_arena();
    lw_message_free(&request);
    free(text);
    return 0;
}
