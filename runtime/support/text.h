/* Reading what users type: files, words and tokens. All results belong to the current attempt. */
#ifndef LW_TEXT_H
#define LW_TEXT_H

#include "runtime/support/scope.h"

#include <stdint.h>
#include <string.h>

typedef LW_LIST(const char *) lw_strings;

/* Rejects a file that an output is to replace. The functions that read a file do this themselves.
 */
void lw_note_input(const char *path);

/* A NUL follows the bytes. A file of more than `limit` bytes is rejected. */
char *lw_read_file(const char *path, size_t limit, size_t *size);

/* Without a byte-order mark, and with "\n" ending each line. */
char *lw_read_text_file(const char *path);

/* Where `path` leads from the folder of the file `from`, or from the working directory if NULL. */
const char *lw_path_beside(const char *from, const char *path);

/* Whether two paths are spelled alike, but for a leading "./". */
bool lw_is_same_path(const char *a, const char *b);

/* Splits at white space outside '...' and "...". */
lw_strings lw_split_command(const char *text);

/* The text as one word of a shell command: in quotation marks, if it needs them. */
const char *lw_shell_word(const char *text);

const char *lw_trimmed(const char *start, const char *end);

/* Whether the first `length` bytes of the text are that word. */
static inline bool lw_is_word(const char *text, size_t length, const char *word)
{
    return strncmp(word, text, length) == 0 && word[length] == '\0';
}

static inline const char *lw_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* The rest take a token from the front of *text, after any white space. */

bool lw_at_end(const char **text);
/* A token that ends in a letter must end a word. */
bool lw_take(const char **text, const char *token);
void lw_need(const char **text, const char *token);
void lw_need_end(const char **text);
/* Letters, digits and the `others`. Empty if there are none. */
const char *lw_take_word(const char **text, const char *others);
/* What is between the next quotation mark and the last one, or NULL. */
const char *lw_take_quoted(const char **text);
uint64_t lw_need_count(const char **text, const char *what);
_Noreturn void lw_reject_token(const char *text, const char *wanted);

#endif
