/* What a program may ask of starve.c, if that is preloaded. */
#ifndef TESTS_FAULTS_STARVE_H
#define TESTS_FAULTS_STARVE_H

#include <stdbool.h>

/* Allocations during a pause are not counted, and do not fail. */
__attribute__((weak, visibility("default"))) void starve_pause(bool pauses);

#endif
