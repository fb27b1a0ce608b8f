/* A script is read a byte at a time, so that what follows its `quit` is left for a host program. */
#include "runtime/debugger/input/input.h"

#include "runtime/core/home.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char prompt[] = "(lanewise) ", byte_order_mark[] = "\xef\xbb\xbf";

bool lw_is_interactive(void)
{
    return isatty(STDIN_FILENO);
}

static char *read_plain_line(void)
{
    char *line = NULL, byte = '\0';
    size_t size = 0;
    FILE *stream = open_memstream(&line, &size);
    bool is_whole = stream;
    for (ssize_t count; is_whole && byte != '\n' && (count = read(STDIN_FILENO, &byte, 1)) != 0;) {
        if (count < 0 && errno != EINTR)
            break;
        if (count > 0 && byte != '\n' && byte != '\r')
            is_whole = fputc(byte, stream) != EOF;
    }
    is_whole &= stream && fclose(stream) == 0 && line;
    if (!is_whole)
        puts("lanewise: out of memory");
    if (!is_whole || (size == 0 && byte != '\n')) {
        free(line);
        return NULL;
    }
    size_t skipped = strlen(byte_order_mark);
    if (strncmp(line, byte_order_mark, skipped) == 0)
        memmove(line, line + skipped, size - skipped + 1);
    return line;
}

static char *edit_line(lw_vocabulary *vocabulary)
{
    static void *module;
    if (!module) {
        char *path = lw_home_path("lanewise-editor.so");
        module = dlopen(path ? path : "lanewise-editor.so", RTLD_NOW | RTLD_LOCAL);
        free(path);
    }
    lw_line_editor *edit = module ? (lw_line_editor *)dlsym(module, "lw_edit_line") : NULL;
    if (!edit)
        fprintf(stderr, "lanewise: cannot load the line editor: %s\n", dlerror());
    return edit ? edit(prompt, vocabulary) : NULL;
}

char *lw_read_command(lw_vocabulary *vocabulary)
{
    fflush(stdout);
    if (lw_is_interactive())
        return edit_line(vocabulary);
    char *line = read_plain_line();
    if (line && *line)
        printf("%s%s\n", prompt, line);
    return line;
}
