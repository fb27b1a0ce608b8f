/* The two steps of lavapipe.sh that are not shell:
 *
 *     oracle write SEED    prints a shader, with a launch that expects SEED.out from SEED.in
 *     oracle run SEED      makes those two files, by running SEED.spv on lavapipe */
#include "tests/spirv/vulkan.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_file(const char *seed, const char *ending, const char *mode)
{
    char name[64];
    snprintf(name, sizeof name, "%s.%s", seed, ending);
    FILE *file = fopen(name, mode);
    if (!file)
        err(2, "%s", name);
    return file;
}

static void save(const char *seed, const char *ending, const uint32_t words[BUFFER_WORDS])
{
    FILE *file = open_file(seed, ending, "wb");
    if (fwrite(words, sizeof *words, BUFFER_WORDS, file) != BUFFER_WORDS || fclose(file) != 0)
        err(2, "%s.%s", seed, ending);
}

int main(int argc, char **argv)
{
    static uint32_t module[BUFFER_WORDS], input[BUFFER_WORDS], output[BUFFER_WORDS];
    if (argc != 3)
        errx(2, "usage: oracle write|run SEED");
    const char *name = argv[2];
    uint64_t seed = strtoull(name, NULL, 10);
    if (strcmp(argv[1], "write") == 0) {
        write_shader(stdout, seed);
        printf("//@ launch --width %d\n//@ arg 0:0 = uint[] = file(%s.in)\n//@ arg 0:1 = uint[%d]\n"
               "//@ expect 0:1 = file(%s.out)\n",
               SUBGROUP_WIDTH, name, BUFFER_WORDS, name);
        return 0;
    }
    FILE *file = open_file(name, "spv", "rb");
    size_t size = fread(module, 1, sizeof module, file);
    fclose(file);
    fill_input(input, seed);
    run_on_lavapipe(module, size, input, output);
    save(name, "in", input);
    save(name, "out", output);
    return 0;
}
