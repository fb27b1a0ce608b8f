/* The debugger as a person meets it: through a terminal, with keys that edit and interrupt. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 60000 };

struct terminal {
    int master;
    pid_t child;
    char screen[1 << 16];
    size_t shown, seen;
};

/* The arguments are words for the shell, in the folder of the kernels. */
static void start(struct terminal *terminal, const char *arguments)
{
    *terminal = (struct terminal){0};
    terminal->child = forkpty(&terminal->master, NULL, NULL, &(struct winsize){24, 120, 0, 0});
    assert_true(terminal->child >= 0);
    if (terminal->child > 0)
        return;
    setenv("TERM", "xterm", 1);
    setenv("EDITRC", "/dev/null", 1);
    execlp("sh", "sh", "-c",
           "cd \"$top_srcdir/tests/debugger/kernels\" && eval \"exec "
           "\\\"\\$top_builddir/lanewise\\\" $0\"",
           arguments, NULL);
    _exit(1);
}

static void expect(struct terminal *terminal, const char *text)
{
    const char *found;
    while (!(found = strstr(terminal->screen + terminal->seen, text))) {
        ssize_t count = 0;
        if (poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, PATIENCE_MILLISECONDS) > 0)
            count = read(terminal->master, terminal->screen + terminal->shown,
                         sizeof terminal->screen - terminal->shown - 1);
        if (count <= 0)
            fail_msg("no '%s' in: %s", text, terminal->screen + terminal->seen);
        terminal->shown += count;
    }
    terminal->seen = found - terminal->screen + strlen(text);
}

static void press(const struct terminal *terminal, const char *keys)
{
    assert_int_equal(write(terminal->master, keys, strlen(keys)), strlen(keys));
}

/* The editor takes the keys over only after it has shown its prompt. */
static void type(struct terminal *terminal, const char *keys, const char *answer)
{
    expect(terminal, "(lanewise) ");
    struct termios modes;
    while (tcgetattr(terminal->master, &modes) == 0 && modes.c_lflag & ICANON)
        usleep(1000);
    press(terminal, keys);
    expect(terminal, answer);
}

static void finish(const struct terminal *terminal)
{
    int status;
    assert_int_equal(waitpid(terminal->child, &status, 0), terminal->child);
    assert_int_equal(status, 0);
    close(terminal->master);
}

static void lines_are_edited_recalled_and_completed(void **state)
{
    (void)state;
    struct terminal terminal;
    start(&terminal, "debug flow.cl");
    type(&terminal, "tbreak 45\177\1775 if v == 4\r", "Temporary breakpoint 1 at flow.cl:5");
    type(&terminal, "conti\t\r", "return result;");
    type(&terminal, "rint result\001p\r", "(9)");
    type(&terminal, "rs\r", "int result = v * v;");
    type(&terminal, "\r", "total += square(i);");
    type(&terminal, "\033[A\033[A\r", "no variable 'result' in scope at line 12");
    type(&terminal, "print i\r", "(3)");
    type(&terminal, "\004", "\n");
    finish(&terminal);
}

static void an_interrupt_stops_a_launch(void **state)
{
    (void)state;
    struct terminal terminal;
    start(&terminal, "debug endless.cl");
    type(&terminal, "continue\r", "under way");
    press(&terminal, "\003");
    expect(&terminal, "Interrupted.");
    type(&terminal, "print turns > 0\r", "turns > 0 = 1");
    type(&terminal, "quit\r", "\n");
    finish(&terminal);
}

static void a_program_is_debugged_and_goes_on(void **state)
{
    (void)state;
    struct terminal terminal;
    start(&terminal, "exec --debug \"$top_builddir/tests/debugger/adder\"");
    type(&terminal, "print amount\r", "amount = 1");
    type(&terminal, "quit\r", "total 6");
    finish(&terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_edited_recalled_and_completed),
        cmocka_unit_test(an_interrupt_stops_a_launch),
        cmocka_unit_test(a_program_is_debugged_and_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
