/* A figure counts the host and its compiler together: processor time, or the peak of resident
 * memory. What they had used after a first small build and launch is taken off, since that would
 * hide the growth. */
#include "tests/bench/growth.h"

#include "tests/bench/measure.h"
#include "tests/support/compilers.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FACTOR = 10, TRIES = 2 };

/* A kernel is `piece` many times over, between `before` and `after`. Each # is the piece's number.
 */
struct shape {
    const char *name, *unit;
    size_t size;
    void (*run)(const struct host *host, const struct shape *shape, size_t size);
    const char *before, *piece, *after;
};

static cl_kernel build(const struct host *host, const struct shape *shape, size_t first,
                       size_t pieces)
{
    char *source;
    size_t length;
    FILE *text = open_memstream(&source, &length);
    if (!text)
        err(EXIT_FAILURE, "open_memstream");
    fprintf(text,
            "uint mix_in(uint x, uint n) { if (x & 1) return x + n;\n"
            "    for (uint j = 0; j < (x & 3); j++) n += j; return x ^ n; }\n"
            "kernel void test(global uint *data) {\n"
            "    uint i = get_global_id(0), x = data[i] + i;\n%s\n",
            shape->before);
    for (size_t n = first; n < first + pieces; n++) {
        for (const char *c = shape->piece; *c; c++)
            *c == '#' ? fprintf(text, "%zu", n) : fputc(*c, text);
        fputc('\n', text);
    }
    fprintf(text, "%s\n    data[i] = x;\n}\n", shape->after);
    fclose(text);
    cl_kernel kernel = host_build(host, source, "", "test");
    if (!kernel)
        errx(EXIT_FAILURE, "%s does not build", shape->name);
    free(source);
    return kernel;
}

static void launch(const struct host *host, cl_kernel kernel, size_t items)
{
    void *zeros = host_allocate(items, sizeof(cl_uint));
    cl_mem buffer = host_pass_buffer(host, kernel, 0, zeros, items * sizeof(cl_uint));
    free(zeros);
    HOST_CHECK(host_run(host, kernel, 1, &items, &(size_t){GROUP}));
    HOST_CHECK(clReleaseMemObject(buffer));
}

static void build_and_launch(const struct host *host, const struct shape *shape, size_t pieces,
                             size_t items)
{
    cl_kernel kernel = build(host, shape, 0, pieces);
    launch(host, kernel, items);
    HOST_CHECK(clReleaseKernel(kernel));
}

static void grow_launch(const struct host *host, const struct shape *shape, size_t size)
{
    build_and_launch(host, shape, 8, size);
}

static void grow_kernel(const struct host *host, const struct shape *shape, size_t size)
{
    build_and_launch(host, shape, size, GROUP);
}

/* All are different, and all are kept until the end. */
static void grow_programs(const struct host *host, const struct shape *shape, size_t size)
{
    cl_kernel *kernels = host_allocate(size, sizeof(cl_kernel));
    for (size_t i = 0; i < size; i++)
        launch(host, kernels[i] = build(host, shape, i, 1), GROUP);
    for (size_t i = 0; i < size; i++)
        HOST_CHECK(clReleaseKernel(kernels[i]));
    free(kernels);
}

#define KERNEL(name, ...) {"growth_" name, name, 1000, grow_kernel, __VA_ARGS__}

static const struct shape shapes[] = {
    {"growth_launch", "work-items", 1 << 22, grow_launch, "", "x = x * 31 + (x >> #);", ""},
    KERNEL("statements", "", "x = x * 31 + data[i] + #;", ""),
    KERNEL("branches", "", "if (x & #) data[i] = x++; else x *= 3;", ""),
    KERNEL("returns", "", "if (x++ == #) return;", ""),
    KERNEL("breaks", "for (int n = 0; n < 2; n++) {", "if (x++ == #) break;", "}"),
    KERNEL("cases", "switch (x) {", "case #: x += data[i] * #; break;", "}"),
    KERNEL("loops", "", "for (uint j = 0; j < (x & 3); j++) x += data[i] + #;", ""),
    KERNEL("calls", "", "x = mix_in(x, #);", ""),
    KERNEL("barriers", "local uint l[256];",
           "l[i] = x; barrier(1); x += l[(i + #) % 256]; barrier(1);", ""),
    {"growth_programs", "programs", 100, grow_programs, "", "x += #;", ""},
};

struct usage {
    double seconds, bytes;
};

static bool add_usage(pid_t process, void *total)
{
    struct usage *usage = total;
    clockid_t clock;
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", process);
    FILE *status = fopen(line, "re");
    if (!status || clock_getcpuclockid(process, &clock) != 0)
        errx(EXIT_FAILURE, "cannot see what process %d has used", process);
    usage->seconds += seconds_on(clock);
    while (fgets(line, sizeof line, status))
        if (strncmp(line, "VmHWM:", strlen("VmHWM:")) == 0)
            usage->bytes += 1024 * strtod(line + strlen("VmHWM:"), NULL);
    fclose(status);
    return true;
}

static struct usage used_so_far(void)
{
    struct usage usage = {0};
    visit_compilers(getpid(), add_usage, &usage);
    add_usage(getpid(), &usage);
    return usage;
}

/* The task is growth-time or growth-memory, with -large after it for the larger size. */
double measure_growth(const struct host *host, const char *task, const char *name)
{
    const struct shape *shape = shapes;
    while (shape + 1 < shapes + COUNT(shapes) && strcmp(shape->name, name) != 0)
        shape++;
    build_and_launch(host, shape, 2, GROUP);
    struct usage start = used_so_far();
    shape->run(host, shape, strstr(task, "-large") ? FACTOR * shape->size : shape->size);
    struct usage end = used_so_far();
    return strstr(task, "-time") ? end.seconds - start.seconds : end.bytes - start.bytes;
}

/* Returns whether both sizes could be measured. */
static bool print_pair(const struct platform *platform, struct conditions conditions,
                       const struct shape *shape, const char *task, int tries, double unit)
{
    double small = NAN, large = NAN;
    char large_task[32];
    snprintf(large_task, sizeof large_task, "%s-large", task);
    while (tries-- > 0) {
        small = fmin(small, platform_measure(platform, task, shape->name, conditions));
        large = fmin(large, platform_measure(platform, large_task, shape->name, conditions));
    }
    printf(" %9.1f %9.1f %6.1fx", small / unit, large / unit, large / small);
    return !isnan(small + large);
}

bool print_growth(const struct platform *platform, struct conditions conditions,
                  bool (*is_wanted)(const char *name))
{
    bool has_heading = false, is_complete = true;
    for (const struct shape *shape = shapes; shape < shapes + COUNT(shapes); shape++) {
        if (!is_wanted(shape->name))
            continue;
        if (!has_heading)
            printf("\n%-38s %9s %9s %7s %9s %9s %7s\n", platform->name, "ms", "at 10x", "ratio",
                   "MiB", "at 10x", "ratio");
        has_heading = true;
        printf("%-18s %8zu %-10s", shape->name, shape->size, shape->unit);
        is_complete &= print_pair(platform, conditions, shape, "growth-time", TRIES, 1e-3);
        is_complete &= print_pair(platform, conditions, shape, "growth-memory", 1, 1 << 20);
        putchar('\n');
    }
    return is_complete;
}
