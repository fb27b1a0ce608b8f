/* Runs a generated shader on Mesa's lavapipe. Any failure ends the program. */
#ifndef TESTS_SPIRV_VULKAN_H
#define TESTS_SPIRV_VULKAN_H

#include "tests/spirv/generate.h"

/* The output starts as zeros. */
void run_on_lavapipe(const uint32_t *module, size_t size, const uint32_t input[BUFFER_WORDS],
                     uint32_t output[BUFFER_WORDS]);

#endif
