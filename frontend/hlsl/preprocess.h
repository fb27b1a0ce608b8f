/* Clang's preprocessor, as a source of tokens. */
#ifndef LW_HLSL_PREPROCESS_H
#define LW_HLSL_PREPROCESS_H

#include "frontend/support/headers.h"

#include <stdbool.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

enum lw_token_kind { LW_TOKEN_END, LW_TOKEN_NAME, LW_TOKEN_NUMBER, LW_TOKEN_STRING, LW_TOKEN_MARK };

/* A macro's tokens are at the place of its use. */
struct lw_token {
    enum lw_token_kind kind;
    const char *text, *file;
    const char *source; /* the start of its line */
    unsigned line, column;
    unsigned span;   /* from an opening bracket to its partner, in tokens */
    bool packs_rows; /* under #pragma pack_matrix(row_major) */
};

/* Returns whether to go on. The token's texts last only for the call. */
typedef bool lw_token_sink(void *context, const struct lw_token *token);

/* Takes the arguments of `clang -cc1`. Returns false if the log has errors. */
bool lw_clang_preprocess(const char *const *arguments, size_t argument_count,
                         const struct lw_memory_file *file, bool packs_rows, FILE *log,
                         lw_token_sink *sink, void *context);

#ifdef __cplusplus
}
#endif

#endif
