/* Build-launch-release cycles hold memory flat, in this process and in its compiler. An argument
 * sets the number of cycles. */
#include "tests/api/common.h"
#include "tests/support/compilers.h"

#include <err.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The margins are for caches and fragments. The compiler's heap can only be seen in whole pages. */
enum { HOST_MARGIN = 32 << 10 };

/* AddressSanitizer keeps what is freed, and looks for leaks itself. */
#ifdef LW_ADDRESS_SANITIZER
enum { WARM_UP = 10, COMPILER_MARGIN = INT32_MAX };
#else
enum { WARM_UP = 200, COMPILER_MARGIN = 512 << 10 };
#endif

static int cycles = 2 * WARM_UP;

/* No two sources are the same, nor any two kernels' names. */
static void succeed(const struct host *place, int number)
{
    char name[32], source[256];
    snprintf(name, sizeof name, "add%d", number);
    snprintf(source, sizeof source,
             "constant int table[] = {0, %d};\n"
             "kernel void %s(global int *a) { a[0] += table[a[0]] * cos(0.0f); }",
             number, name);
    cl_kernel kernel = host_build(place, source, number % 3 ? "" : "-cl-std=CL3.0 -g", name);
    assert_non_null(kernel);
    int value = 1;
    cl_mem buffer = host_pass_buffer(place, kernel, 0, &value, sizeof value);
    assert_ok(host_run(place, kernel, 1, &(size_t){1}, NULL));
    host_read(place, buffer, &value, sizeof value);
    assert_int_equal(value, number + 1);
    assert_ok(clReleaseMemObject(buffer) | clReleaseKernel(kernel));
}

/* In clang, in our own passes, or over an option. */
static void fail_to_build(int number)
{
    char source[128];
    snprintf(source, sizeof source,
             "%s absent%d(); kernel void k(global int *a) { *a = absent%d(); }",
             number % 3 ? "int" : "nothing", number, number);
    cl_program program = new_program(source);
    assert_int_equal(clBuildProgram(program, 0, NULL, number % 3 == 1 ? "-wrong" : "", NULL, NULL),
                     number % 3 == 1 ? CL_INVALID_BUILD_OPTIONS : CL_BUILD_PROGRAM_FAILURE);
    assert_ok(clReleaseProgram(program));
}

static void cycle(int number)
{
    alarm(DEADLOCK_SECONDS);
    struct host place = number % 4 ? host : host_open();
    succeed(&place, number);
    if (place.context != host.context)
        host_close(&place);
    if (number % 5 == 0)
        fail_to_build(number);
}

static size_t resident_bytes(pid_t process)
{
    static const char label[] = "RssAnon:";
    char path[64], text[4096] = "";
    snprintf(path, sizeof path, "/proc/%d/status", process);
    FILE *file = fopen(path, "r");
    if (!file)
        err(EXIT_FAILURE, "%s", path);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    assert_non_null(strstr(text, label));
    return strtoul(strstr(text, label) + strlen(label), NULL, 10) << 10;
}

struct usage {
    pid_t compiler;
    size_t heap, compiler_resident;
};

static bool note_compiler(pid_t compiler, void *found)
{
    *(pid_t *)found = compiler;
    return true;
}

static struct usage measure(int cycles_done)
{
    pid_t compiler = 0;
    assert_int_equal(visit_compilers(getpid(), note_compiler, &compiler), 1);
    struct usage usage = {compiler, mallinfo2().uordblks, resident_bytes(compiler)};
    printf("# after %d cycles: heap %zu KiB, resident %zu KiB, compiler %zu KiB\n", cycles_done,
           usage.heap >> 10, resident_bytes(getpid()) >> 10, usage.compiler_resident >> 10);
    return usage;
}

static void cycles_hold_memory_flat(void **state)
{
    for (int number = 0; number < WARM_UP; number++)
        cycle(number);
    struct usage before = measure(0);
    for (int number = 0; number < cycles; number++)
        cycle(WARM_UP + number);
    struct usage after = measure(cycles);
    assert_int_equal(after.compiler, before.compiler);
    assert_in_range(after.heap, 0, before.heap + HOST_MARGIN);
    assert_in_range(after.compiler_resident, 0, before.compiler_resident + COMPILER_MARGIN);
}

int main(int count, char **words)
{
    /* The C library counts the free blocks that it keeps for each thread as in use. */
    if (!getenv("GLIBC_TUNABLES")) {
        setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0", 1);
        execv("/proc/self/exe", words);
        err(EXIT_FAILURE, "cannot start again");
    }
    if (count > 1)
        cycles = atoi(words[1]);
    return RUN_TESTS(TEST(cycles_hold_memory_flat));
}
