/* Random bytes seldom get past a parser to the logic behind it, so most mutations here keep the
 * form of the input: they exchange words and lines of a text, or operands and instructions of a
 * SPIR-V binary. */
#include "tests/fuzz/fuzz.h"

#include <ctype.h>
#include <spirv/unified1/spirv.h>
#include <stdbool.h>
#include <stdio.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

enum { SPIRV_HEADER_WORDS = 5, LONGEST_PIECE = 160 };

struct input {
    uint8_t *data;
    size_t size, room;
    unsigned seed;
};

struct piece {
    size_t start, length;
};

static size_t below(struct input *input, size_t limit)
{
    return rand_r(&input->seed) % limit;
}

static void replace(struct input *input, struct piece old, const void *bytes, size_t length)
{
    uint8_t copy[LONGEST_PIECE], *place = input->data + old.start;
    if (length > sizeof copy || input->size - old.length + length > input->room)
        return;
    memcpy(copy, bytes, length);
    memmove(place + length, place + old.length, input->size - old.start - old.length);
    memcpy(place, copy, length);
    input->size += length - old.length;
}

/* Drops a piece, or puts a copy of another before it or in its place. */
static void exchange(struct input *input, struct piece from, struct piece to)
{
    size_t choice = below(input, 3);
    to.length *= choice != 0;
    replace(input, to, input->data + from.start, choice == 1 ? 0 : from.length);
}

static uint64_t edge_number(struct input *input)
{
    static const unsigned powers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 16, 20, 24, 29, 30, 31, 32, 63};
    uint64_t near = (1ULL << powers[below(input, sizeof powers / sizeof *powers)]) - 1;
    return below(input, 4) ? near + below(input, 3) : ~near;
}

static bool is_in_word(uint8_t byte)
{
    return isalnum(byte) || byte == '_';
}

static bool is_in_line(uint8_t byte)
{
    return byte != '\n';
}

static struct piece any_run(struct input *input, bool (*belongs)(uint8_t))
{
    size_t start = below(input, input->size);
    while (start < input->size && !belongs(input->data[start]))
        start++;
    size_t end = start;
    while (end < input->size && belongs(input->data[end]))
        end++;
    while (start > 0 && belongs(input->data[start - 1]))
        start--;
    return (struct piece){start, end - start};
}

static struct piece any_line(struct input *input)
{
    struct piece line = any_run(input, is_in_line);
    line.length += line.start + line.length < input->size;
    return line;
}

/* A number gives way to one at an edge. A word gives way to one that starts alike, of this input or
 * an earlier one, and so may be of its kind; or to any other. */
static void change_word(struct input *input)
{
    static char words[512][40];
    struct piece from = any_run(input, is_in_word), to = any_run(input, is_in_word);
    char *word = words[below(input, sizeof words / sizeof *words)];
    if (to.length == 0)
        return;
    if (isdigit(input->data[to.start]) && below(input, 2))
        snprintf(word, sizeof *words, "%lld", (long long)edge_number(input));
    else
        snprintf(word, sizeof *words, "%.*s", (int)from.length, input->data + from.start);
    for (size_t tries = below(input, 2) * 50; tries && (uint8_t)*word != input->data[to.start];
         tries--)
        word = words[below(input, sizeof words / sizeof *words)];
    replace(input, to, word, strlen(word));
}

/* Has no length if the module is malformed before it. */
static struct piece any_instruction(struct input *input)
{
    const uint32_t *words = (const uint32_t *)input->data;
    size_t count = input->size / sizeof *words, at = SPIRV_HEADER_WORDS, length;
    size_t goal = at + below(input, count - at);
    while ((length = words[at] >> SpvWordCountShift) && at + length <= goal)
        at += length;
    return (struct piece){at * sizeof *words, at + length <= count ? length * sizeof *words : 0};
}

static void change_instruction(struct input *input)
{
    struct piece from = any_instruction(input), to = any_instruction(input);
    if (!from.length || !to.length)
        return;
    uint32_t *word = (uint32_t *)(input->data + to.start);
    size_t index = below(input, to.length / sizeof *word);
    if (index == 0 && below(input, 2))
        exchange(input, from, to);
    else if (index == 0 || below(input, 2))
        word[index] += below(input, 9) - 4;
    else if (below(input, 2) && index < from.length / sizeof *word)
        word[index] = ((uint32_t *)(input->data + from.start))[index];
    else
        word[index] = edge_number(input);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    struct input input = {data, size, room, seed};
    if (size <= (SPIRV_HEADER_WORDS + 1) * sizeof(uint32_t) || below(&input, 4) == 0)
        return LLVMFuzzerMutate(data, size, room);
    if (*(const uint32_t *)data == SpvMagicNumber)
        change_instruction(&input);
    else if (below(&input, 5) == 0)
        exchange(&input, any_line(&input), any_line(&input));
    else
        change_word(&input);
    return input.size;
}
