/* A plain list has a shell command a line. A .csv list is the CTS's, and is read as that suite's
 * run_conformance.py reads it, or as a spreadsheet has saved it again. */
#include "runtime/cli/suite/choosing/lists.h"

#include "runtime/cli/support/system.h"

#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

#define DEVICE_TYPE "CL_DEVICE_TYPE_"

lw_phrases lw_read_entries(const char *path)
{
    lw_phrases entries = {0};
    const char *text = lw_read_text_file(path);
    for (unsigned line = 1; *text; line++) {
        const char *end = strchrnul(text, '\n'), *entry = lw_trimmed(text, end);
        if (*entry && *entry != '#')
            LW_APPEND(entries, (struct lw_phrase){.text = entry, .file = path, .line = line});
        text = end + (*end != '\0');
    }
    return entries;
}

bool lw_is_command_list_name(const char *path)
{
    return lw_has_ending(path, ".csv") || lw_has_ending(path, ".txt") ||
           lw_has_ending(path, ".list");
}

/* [NAME] COMMAND. The shell's own "[" has a space after it, or a second bracket. */
static struct lw_test shell_test(const char *line, const char *folder)
{
    const char *name = line, *close = strchr(line, ']');
    if (line[0] == '[' && close && !strchr(" \t[]", line[1])) {
        name = lw_trimmed(line + 1, close);
        line = close + 1;
        if (lw_at_end(&line))
            lw_reject("there is no command after the name");
    }
    struct lw_test test = {.name = name, .command = {.name = "the command", .folder = folder}};
    LW_APPEND(test.command.words, "/bin/sh");
    LW_APPEND(test.command.words, "-c");
    LW_APPEND(test.command.words, line);
    return test;
}

/* Empty fields at the end are left out. */
static lw_strings fields_of(const char *line)
{
    lw_strings fields = {0};
    char *out = lw_new(strlen(line) + 1);
    do {
        LW_APPEND(fields, out);
        bool is_quoted = line[strspn(line, " \t")] == '"';
        for (line = is_quoted ? strchr(line, '"') + 1 : line; *line && (is_quoted || *line != ',');
             line++) {
            if (is_quoted && *line == '"' && line[1] != '"')
                is_quoted = false;
            else
                *out++ = is_quoted && *line == '"' ? *++line : *line;
        }
        if (is_quoted)
            lw_reject("a \" is not closed");
        out++;
    } while (*line++ == ',');
    while (fields.count && lw_at_end(&(const char *){fields.items[fields.count - 1]}))
        fields.count--;
    return fields;
}

static const char *joined(lw_strings fields, size_t first, size_t end)
{
    const char *text = fields.items[first];
    for (size_t i = first + 1; i < end; i++)
        text = lw_sprintf("%s,%s", text, fields.items[i]);
    return lw_trimmed(text, strchr(text, '\0'));
}

static bool is_file(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

/* A build of the CTS has the folders that its lists name, and an install has none. */
static const char *find_program(const char *word, const char *folder)
{
    char *path = *word == '/' ? lw_sprintf("%s", word) : lw_sprintf("%s/%s", folder, word);
    for (char *at = strchr(path, '\0') - strlen(word); (at = strchr(at, '\\'));)
        *at = '/';
    const char *flat = lw_sprintf("%s%s", folder, strrchr(path, '/'));
    return is_file(path) ? path : *word != '/' && is_file(flat) ? flat : NULL;
}

/* NAME,PROGRAM ARGUMENTS. Either side may have commas, so the name ends where a program starts. */
static struct lw_test cts_test(lw_strings fields, const char *folder)
{
    if (fields.count < 2)
        lw_reject("expected a name, a comma and a command");
    for (size_t split = fields.count - 1; split > 0; split--) {
        const char *command = joined(fields, split, fields.count);
        const char *word = lw_sprintf("%.*s", (int)strcspn(command, " \t"), command);
        if (*command == '"' || *command == '\'')
            word = lw_trimmed(command + 1, strchrnul(command + 1, *command));
        const char *program = find_program(word, folder);
        if (!program)
            continue;
        lw_strings words = lw_split_command(command);
        words.items[0] = program;
        const char *home = lw_absolute_path(dirname(lw_sprintf("%s", program)));
        return (struct lw_test){.name = joined(fields, 0, split),
                                .command = {strrchr(program, '/') + 1, words, .folder = home},
                                .fails_in_words = true};
    }
    return (struct lw_test){
        .name = joined(fields, 0, fields.count - 1),
        .complaint = lw_sprintf("%s has no program for '%s'; --binaries names another folder\n",
                                folder, joined(fields, fields.count - 1, fields.count)),
        .complaint_status = LW_EXIT_FAILED};
}

/* Takes the row's device type, if it has one, and returns whether Lanewise is of that type. */
static bool take_device_type(lw_strings *fields)
{
    const char *type = joined(*fields, 0, 1);
    if (strncmp(type, DEVICE_TYPE, strlen(DEVICE_TYPE)) != 0 || fields->count < 3)
        return true;
    *fields = (lw_strings){fields->items + 1, fields->count - 1};
    type += strlen(DEVICE_TYPE);
    return strcmp(type, "GPU") == 0 || strcmp(type, "DEFAULT") == 0 || strcmp(type, "ALL") == 0;
}

void lw_read_command_list(struct lw_suite *suite, const char *path, const char *binaries)
{
    lw_phrases entries = lw_read_entries(path);
    const char *folder = lw_absolute_path(binaries ? binaries : dirname(lw_sprintf("%s", path)));
    size_t first = suite->tests.count, for_others = 0;
    for (size_t i = 0; i < entries.count; i++) {
        lw_blame(lw_origin(&entries.items[i]));
        if (!lw_has_ending(path, ".csv")) {
            LW_APPEND(suite->tests, shell_test(entries.items[i].text, folder));
            continue;
        }
        lw_strings fields = fields_of(entries.items[i].text);
        if (fields.count == 0 || *fields.items[0] == '#')
            continue;
        if (take_device_type(&fields))
            LW_APPEND(suite->tests, cts_test(fields, folder));
        else
            for_others++;
    }
    lw_blame(NULL);
    if (for_others)
        fprintf(stderr, "lanewise: %s: left out %zu row%s for devices that are not GPUs\n", path,
                for_others, lw_plural(for_others));
    if (suite->tests.count == first)
        lw_reject("there is no command in %s", path);
    for (size_t i = first; i < suite->tests.count; i++)
        suite->tests.items[i].path = path;
}
