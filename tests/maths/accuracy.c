/* Holds each floating-point built-in to its ULP limit and its special values, in half, float and
 * double. The first variant of the device is judged against long double. Each of the others has
 * another vector width too, and must give the same bits; so must uniform operands.
 *
 *     accuracy [ROUNDS [TEXT]]
 *
 * is a longer search, of the formulas that contain TEXT, which prints the worst error of each. */
#include "tests/maths/maths.h"
#include "tests/support/variants.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { SAMPLES = 3 * 4096, GROUP = 32 };

static const struct format formats[] = {{"half", 11, 16}, {"float", 24, 128}, {"double", 53, 1024}};

/* Work-item i takes WIDTH samples. Each group also takes one of its own as a uniform value. */
static const char kernel_source[] =
    "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    "#define JOIN(a, b) PASTE(a, b)\n"
    "#define PASTE(a, b) a##b\n"
    "#define WIDE(name) JOIN(name, SUFFIX)\n"
    "#define vload(i, p) (p)[i]\n"
    "#define vstore(value, i, p) ((p)[i] = (value))\n"
    "#define OPERAND(type, column) \\\n"
    "    WIDE(JOIN(convert_, type))(WIDE(vload)(i, columns + column * count))\n"
    "typedef JOIN(REAL, 2) real2;\n"
    "typedef JOIN(REAL, 3) real3;\n"
    "void apply(global const double *columns, size_t count, size_t i, global double *out) {\n"
    "    WIDE(REAL) x = OPERAND(REAL, 0), y = OPERAND(REAL, 1), z = OPERAND(REAL, 2), r;\n"
    "    WIDE(int) n = OPERAND(int, 3), k;\n"
    "    WIDE(vstore)(WIDE(convert_double)(%s), i, out);\n"
    "}\n"
    "kernel void test(global const double *columns, global double *varying,\n"
    "                 global double *uniform) {\n"
    "    size_t size = get_local_size(0), group = get_group_id(0);\n"
    "    apply(columns, SAMPLES, get_global_id(0), varying);\n"
    "    apply(columns, SAMPLES, group * size + group %% size, uniform);\n"
    "}\n";

static cl_kernel build(const struct host *host, const struct formula *formula,
                       const struct format *format, unsigned width)
{
    char source[sizeof kernel_source + 100], options[100];
    snprintf(source, sizeof source, kernel_source, formula->source);
    snprintf(options, sizeof options, "-DREAL=%s -DSAMPLES=%d -DSUFFIX=%.0u", format->name, SAMPLES,
             width == 1 ? 0 : width);
    cl_kernel kernel = host_build(host, source, options, "test");
    if (!kernel)
        errx(EXIT_FAILURE, "%s does not build with %s", formula->source, options);
    return kernel;
}

static bool are_same(double a, double b)
{
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

/* Returns whether uniform operands gave the same results. */
static bool run(const struct host *host, cl_kernel kernel, unsigned width,
                const struct sample *samples, double *results)
{
    static double columns[4][SAMPLES], uniform[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++) {
        columns[0][i] = samples[i].x;
        columns[1][i] = samples[i].y;
        columns[2][i] = samples[i].z;
        columns[3][i] = samples[i].n;
    }
    cl_mem buffers[] = {host_pass_buffer(host, kernel, 0, columns, sizeof columns),
                        host_pass_buffer(host, kernel, 1, uniform, sizeof uniform),
                        host_pass_buffer(host, kernel, 2, uniform, sizeof uniform)};
    size_t items = SAMPLES / width;
    HOST_CHECK(host_run(host, kernel, 1, &items, &(size_t){GROUP}));
    host_read(host, buffers[1], results, sizeof uniform);
    host_read(host, buffers[2], uniform, sizeof uniform);
    for (size_t i = 0; i < COUNT(buffers); i++)
        HOST_CHECK(clReleaseMemObject(buffers[i]));

    for (size_t group = 0; group < items / GROUP; group++)
        for (size_t i = (group * GROUP + group % GROUP) * width, end = i + width; i < end; i++)
            if (!are_same(uniform[i], results[i]))
                return false;
    return true;
}

/* In ULP. Zeros, infinities and NaNs must be exact; an overflow counts as the next power of two. */
static double error_of(double result, long double exact, const struct formula *formula,
                       const struct format *format)
{
    if (are_same(result, round_to(exact, format)) && (formula->ulps > 0 || result == exact))
        return isfinite(result) ? fabsl(result - exact) / ulp_of(exact, format) : 0;
    if (isnan(exact) && isnan(result))
        return 0;
    if (isnan(result) || (!isnormal(exact) && !(exact == 0 && formula->flags & ABSOLUTE)))
        return INFINITY;
    long double top = ldexpl(1, format->max_exponent);
    long double size = formula->flags & ABSOLUTE ? fmaxl(fabsl(exact), 1) : exact;
    return fabsl((isinf(result) ? copysignl(top, result) : result) - exact) / ulp_of(size, format);
}

struct worst {
    double error, result;
    struct sample sample;
};

static void find_worst(struct worst *worst, const struct formula *formula,
                       const struct format *format, const struct sample *samples,
                       const double *results)
{
    for (size_t i = 0; i < SAMPLES; i++) {
        double error =
            error_of(results[i], formula->reference(&samples[i], format), formula, format);
        if (error > worst->error)
            *worst = (struct worst){error, results[i], samples[i]};
    }
}

static bool judge(const struct worst *worst, const struct formula *formula,
                  const struct format *format, bool is_verbose)
{
    double limit = format == formats ? formula->half_ulps : formula->ulps;
    const struct sample *at = &worst->sample;
    if (worst->error > limit)
        printf("# %s %s is %.17g, not %.17Lg, for x = %.17g, y = %.17g, z = %.17g, n = %.0f\n",
               format->name, formula->source, worst->result, formula->reference(at, format), at->x,
               at->y, at->z, at->n);
    if (worst->error > limit || is_verbose)
        printf("# %s %s: %.3g ULP of %g\n", format->name, formula->source, worst->error, limit);
    return worst->error <= limit;
}

static bool applies(const struct formula *formula, const struct format *format)
{
    return !(formula->flags & FLOAT_ONLY) || strcmp(format->name, "float") == 0;
}

/* What the first variant found, for the processes of the others. */
static struct {
    unsigned variants_run;
    struct sample samples[COUNT(formats)][SAMPLES];
    double results[][COUNT(formats)][SAMPLES];
} *shared;

static bool check(const struct host *host, size_t row, size_t type, unsigned width, bool is_first)
{
    static double results[SAMPLES];
    const struct formula *formula = &formulas[row];
    const struct format *format = &formats[type];
    double *expected = shared->results[row][type];
    cl_kernel kernel = build(host, formula, format, width);
    bool agrees = run(host, kernel, width, shared->samples[type], is_first ? expected : results);
    HOST_CHECK(clReleaseKernel(kernel));

    struct worst worst = {0};
    if (is_first)
        find_worst(&worst, formula, format, shared->samples[type], expected);
    for (size_t i = 0; !is_first && i < SAMPLES; i++)
        agrees &= are_same(results[i], expected[i]);
    if (!agrees)
        printf("# %s %s varies with the path or the operands' form\n", format->name,
               formula->source);
    return judge(&worst, formula, format, false) && agrees;
}

/* Each SIMD path has every formula; each other subgroup width has a share of them. */
static bool is_accurate(const struct host *host, const struct variant *variant)
{
    static const unsigned widths[] = {1, 3, 2, 4, 8, 16};
    unsigned turn = shared->variants_run++;
    bool passed = true;
    for (size_t row = 0; row < formula_count; row++) {
        unsigned width = formulas[row].flags & SCALAR_ONLY ? 1 : widths[turn % COUNT(widths)];
        for (size_t type = 0; type < COUNT(formats); type++)
            if (applies(&formulas[row], &formats[type]) &&
                (variant->width == 32 || (row + type + turn) % 4 == 0))
                passed &= check(host, row, type, width, turn == 0);
    }
    return passed;
}

static bool search(const struct host *host, const struct format *format, unsigned long rounds,
                   const char *text)
{
    static struct sample samples[SAMPLES];
    static double results[SAMPLES];
    struct worst *worst = host_allocate(formula_count, sizeof *worst);
    cl_kernel *kernels = host_allocate(formula_count, sizeof *kernels);
    for (size_t row = 0; row < formula_count; row++)
        if (applies(&formulas[row], format) && strstr(formulas[row].source, text))
            kernels[row] = build(host, &formulas[row], format, 1);

    bool passed = true;
    for (struct random random = {rounds}; rounds--;) {
        make_samples(samples, SAMPLES, format, &random);
        for (size_t row = 0; row < formula_count; row++) {
            if (!kernels[row])
                continue;
            passed &= run(host, kernels[row], 1, samples, results);
            find_worst(&worst[row], &formulas[row], format, samples, results);
            if (rounds == 0) {
                passed &= judge(&worst[row], &formulas[row], format, true);
                HOST_CHECK(clReleaseKernel(kernels[row]));
            }
        }
    }
    free(kernels);
    free(worst);
    return passed;
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        struct host host = host_open();
        bool passed = true;
        for (size_t type = 0; type < COUNT(formats); type++)
            passed &=
                search(&host, &formats[type], strtoul(argv[1], NULL, 10), argc > 2 ? argv[2] : "");
        host_close(&host);
        return passed ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    shared = mmap(NULL, sizeof *shared + formula_count * sizeof *shared->results,
                  PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        err(EXIT_FAILURE, "mmap");
    for (size_t type = 0; type < COUNT(formats); type++)
        make_samples(shared->samples[type], SAMPLES, &formats[type], &(struct random){type});
    return test_each_variant("maths functions", is_accurate);
}
