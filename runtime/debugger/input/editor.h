/* Line editing. It is a module of its own, lanewise-editor.so, so that libedit and its terminal
 * library are loaded only when somebody debugs at a terminal. */
#ifndef LW_EDITOR_H
#define LW_EDITOR_H

#include <stddef.h>

/* Returns the words to complete from, and NULL past the last. */
typedef const char *lw_vocabulary(size_t index);

/* Returns a line for the caller to free, or NULL at the end of the input. Ctrl-C starts anew. */
typedef char *lw_line_editor(const char *prompt, lw_vocabulary *vocabulary);

__attribute__((visibility("default"))) lw_line_editor lw_edit_line;

#endif
