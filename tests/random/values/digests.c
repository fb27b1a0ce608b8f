/* `random-digests FIRST COUNT` runs random kernels on the first OpenCL platform, and prints a line
 * for each: its seed, a digest of its source, and a digest of its results. The last is
 * `unsupported` if the kernel needs an optional feature that the device lacks.
 * tests/random/agree.sh compares. */
#include "tests/random/seeds.h"
#include "tests/random/values/device.h"

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/time.h>

/* Kernels share a program, since some platforms take long over even an empty one. */
enum { BATCH = 10, PATIENCE_SECONDS = 60 };

static uint64_t digest_with(uint64_t digest, uint64_t word)
{
    return random_bits(&(struct random){digest ^ word});
}

static uint64_t digest_source(const struct program *program)
{
    char *source;
    size_t size;
    FILE *stream = open_text(&source, &size);
    print_program(program, "", stream);
    fclose(stream);
    uint64_t digest = 0;
    for (size_t i = 0; i < size; i++)
        digest = digest_with(digest, (unsigned char)source[i]);
    free(source);
    return digest;
}

static uint64_t digest_results(struct program *program, const struct host *host, cl_kernel kernel)
{
    uint64_t digest = 0;
    fill_buffers(program);
    launch_program(program, host, kernel);
    for (unsigned id = 0; id < program->object_count; id++)
        for (size_t i = 0, count = count_components(&program->objects[id]); i < count; i++)
            digest = digest_with(digest, read_component(&program->objects[id], i));
    free_buffers(program);
    return digest;
}

static bool has_feature(const struct host *host, cl_device_info feature)
{
    cl_bool is_present;
    HOST_CHECK(clGetDeviceInfo(host->device, feature, sizeof is_present, &is_present, NULL));
    return is_present;
}

static bool can_run(const struct host *host, const struct program *program)
{
    return (!program->style.has_generic_pointers ||
            has_feature(host, CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT)) &&
           (!program->launch.is_ragged ||
            has_feature(host, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT));
}

/* The kernels are named test0, test1 and so on. */
static cl_program build_batch(const struct host *host, struct program **programs, unsigned count)
{
    char *source, suffix[16];
    size_t size;
    FILE *stream = open_text(&source, &size);
    fputs("kernel void first(void) {}\n", stream);
    for (unsigned i = 0; i < count; i++) {
        snprintf(suffix, sizeof suffix, "%u", i);
        if (can_run(host, programs[i]))
            print_program(programs[i], suffix, stream);
    }
    fclose(stream);
    cl_kernel first = host_build(host, source, SEEDED_OPTIONS, "first");
    if (!first)
        exit(EXIT_FAILURE);
    cl_program built;
    HOST_CHECK(clGetKernelInfo(first, CL_KERNEL_PROGRAM, sizeof built, &built, NULL));
    HOST_CHECK(clRetainProgram(built));
    HOST_CHECK(clReleaseKernel(first));
    free(source);
    return built;
}

static void run_batch(const struct host *host, unsigned long first, unsigned count)
{
    struct program *programs[BATCH];
    for (unsigned i = 0; i < count; i++)
        programs[i] = generate_program((struct random){first + i}, &(struct omissions){0});
    /* SIGPROF ends a batch that hangs. It counts processor time, so a busy machine does no harm. */
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = PATIENCE_SECONDS}, NULL);
    cl_program built = build_batch(host, programs, count);
    for (unsigned i = 0; i < count; i++) {
        char name[16], answer[17] = "unsupported";
        if (can_run(host, programs[i])) {
            cl_int status;
            snprintf(name, sizeof name, "test%u", i);
            cl_kernel kernel = clCreateKernel(built, name, &status);
            host_check(status, "clCreateKernel");
            snprintf(answer, sizeof answer, "%016" PRIx64,
                     digest_results(programs[i], host, kernel));
            HOST_CHECK(clReleaseKernel(kernel));
        }
        printf("%lu %016" PRIx64 " %s\n", first + i, digest_source(programs[i]), answer);
        if (fflush(stdout))
            err(EXIT_FAILURE, "cannot write");
        free(programs[i]);
    }
    HOST_CHECK(clReleaseProgram(built));
}

int main(int count, char **arguments)
{
    if (count != 3)
        errx(2, "the arguments are SEED COUNT");
    unsigned long seed = parse_number(arguments[1]), end = seed + parse_number(arguments[2]);
    struct host host = host_open();
    for (; seed < end; seed += BATCH)
        run_batch(&host, seed, MIN(end - seed, BATCH));
    host_close(&host);
    return EXIT_SUCCESS;
}
