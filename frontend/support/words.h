/* A text as a list of words. */
#ifndef LW_WORDS_H
#define LW_WORDS_H

#include "frontend/support/arena.h"

typedef LW_VECTOR(const char *) lw_words;

/* Splits at white space outside quotes. */
lw_words lw_split_words(const char *text);

#endif
