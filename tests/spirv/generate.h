/* Random compute shaders whose results are exact, so that any two devices must agree on each bit.
 */
#ifndef TESTS_SPIRV_GENERATE_H
#define TESTS_SPIRV_GENERATE_H

#include <stdint.h>
#include <stdio.h>

/* A shader reads binding 0 and writes binding 1, in one group whose subgroups have this width. */
enum { SUBGROUP_WIDTH = 8, BUFFER_WORDS = 1 << 16 };

void write_shader(FILE *out, uint64_t seed);
void fill_input(uint32_t words[BUFFER_WORDS], uint64_t seed);

#endif
