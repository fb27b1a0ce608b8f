/* Finds the command that a line names, and gives help. */
#include "runtime/debugger/commands/session.h"

struct command {
    const char *name, *aliases, *arguments;
    lw_debugger_command *perform;
    bool repeats;
    const char *help;
};

static lw_debugger_command show_info, show_help;

static const struct command commands[] = {
#define LW_COMMAND(...) {__VA_ARGS__},
#include "runtime/debugger/commands/commands.def"
    {0},
};

static const struct command topics[] = {
#define LW_INFO(name, aliases, function, help) {name, aliases, "", function, false, help},
#include "runtime/debugger/commands/commands.def"
    {0},
};

static const struct command *need_command(const struct command *table, const char **text)
{
    const char *what = table == commands ? "command" : "topic";
    const char *word = lw_take_word(text, "-"), *candidates = NULL;
    if (!*word)
        lw_reject_token(*text, lw_sprintf("a %s, which 'help' lists,", what));
    const struct command *found = NULL;
    for (const struct command *command = table; command->name; command++) {
        if (strstr(lw_sprintf(" %s %s ", command->name, command->aliases),
                   lw_sprintf(" %s ", word)))
            return command;
        if (strncmp(command->name, word, strlen(word)) != 0)
            continue;
        found = candidates ? NULL : command;
        candidates = candidates ? lw_sprintf("%s, %s", candidates, command->name) : command->name;
    }
    if (!candidates)
        lw_reject("there is no %s '%s'; 'help' lists them", what, word);
    if (!found)
        lw_reject("'%s' could be any of %s", word, candidates);
    return found;
}

static void show_info(struct lw_session *session, const char *text)
{
    const struct command *topic = need_command(topics, &text);
    topic->perform(session, text);
}

static void print_help(const char *prefix, const struct command *command)
{
    printf("  %-33s%s%s\n", lw_sprintf("%s%s %s", prefix, command->name, command->arguments),
           command->help, *command->aliases ? lw_sprintf(" (%s)", command->aliases) : "");
}

static void show_help(struct lw_session *session, const char *text)
{
    (void)session;
    const struct command *only = lw_at_end(&text) ? NULL : need_command(commands, &text);
    for (const struct command *command = commands; command->name; command++)
        if (!only || only == command)
            print_help("", command);
    for (const struct command *topic = topics; topic->name; topic++)
        if (!only || only->perform == show_info)
            print_help("info ", topic);
    if (!only || strstr(only->arguments, "CONDITION") || strstr(only->arguments, "EXPRESSION"))
        puts("Expressions are C's, with a[i]@COUNT, $lane, $mask, $active, $subgroup and $group.\n"
             "A condition is met if it holds in any active lane: break 12 if $lane == 7 && x > 0");
}

const char *lw_obey(struct lw_session *session, const char *line)
{
    const char *text = line;
    if (lw_at_end(&text) || *text == '#')
        return "";
    const struct command *command = need_command(commands, &text);
    lw_blame(command->name);
    command->perform(session, text);
    return !command->repeats ? "" : command->perform == lw_do_list ? command->name : line;
}

const char *lw_command_name(size_t index)
{
    return index < LW_COUNT(commands) ? commands[index].name : NULL;
}
