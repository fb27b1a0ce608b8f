/* The sanitizers' settings, linked into every program: the compiler process has neither an
 * environment nor a stderr, and a script that expects a failure would take a report for one. So
 * each process writes to a file of its own in one folder, which reports.sh reads. */

#define EXPORTED __attribute__((visibility("default")))
/* The product has to survive a failed allocation. */
#define COMMON "log_path='" REPORTS "/process':print_cmdline=1:allocator_may_return_null=1"

/* NOLINTBEGIN(bugprone-reserved-identifier) */
EXPORTED const char *__asan_default_options(void)
{
    return COMMON ":detect_leaks=1:quarantine_size_mb=32:malloc_context_size=12";
}

EXPORTED const char *__ubsan_default_options(void)
{
    return COMMON ":print_stacktrace=1:suppressions='" SOURCES "/undefined.txt'";
}

/* The driver works in a forked child, with threads of its own. */
EXPORTED const char *__tsan_default_options(void)
{
    return COMMON ":die_after_fork=0:atexit_sleep_ms=0:second_deadlock_stack=1";
}
/* NOLINTEND(bugprone-reserved-identifier) */
