/* A libFuzzer target for the HLSL front end; fuzz.sh builds and runs it. Besides what the
 * sanitizers find, it is a fault to accept a program and emit a module that LLVM's verifier
 * rejects. */
#include "frontend/hlsl/compile.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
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
    static const char complaint[] = "fuzz.hlsl: error: the program is not well formed";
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
    if (strncmp(text, complaint, strlen(complaint)) == 0) {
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

static bool is_in_word(uint8_t byte)
{
    return isalnum(byte) || byte == '_';
}

/* Widens a place to the word around it, and returns the word's length. */
static size_t find_word(const uint8_t *data, size_t size, size_t *start)
{
    size_t end = *start;
    while (end < size && is_in_word(data[end]))
        end++;
    while (*start > 0 && is_in_word(data[*start - 1]))
        --*start;
    return end - *start;
}

/* Random bytes seldom get past the parser to the types, so this mostly puts one word for another:
 * one of the same input, or one that an earlier input had. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    static char words[512][40];
    if (size == 0 || rand_r(&seed) % 4 == 0)
        return LLVMFuzzerMutate(data, size, room);
    size_t from = rand_r(&seed) % size, length = find_word(data, size, &from);
    char *word = words[rand_r(&seed) % LW_COUNT(words)];
    snprintf(word, sizeof *words, "%.*s", (int)length, data + from);
    if (rand_r(&seed) % 2)
        word = words[rand_r(&seed) % LW_COUNT(words)];

    size_t to = rand_r(&seed) % size, old = find_word(data, size, &to);
    length = strlen(word);
    if (size - old + length > room)
        return size;
    memmove(data + to + length, data + to + old, size - to - old);
    memcpy(data + to, word, length); /* NOLINT(bugprone-not-null-terminated-result) */
    return size - old + length;
}
