/* Every feature has the same buffers, image and kernel, with an expression of its own in that. */
#include "tests/bench/features.h"

#include "tests/bench/measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES = 16 << 20, SIDE = 256, ITEMS = 1 << 14, STEPS = 16, CALLS = 1000, RUNS = 5 };

static const char kernel_source[] =
    "kernel void test(global T *out, int start, read_only image2d_t image) {\n"
    "    local T shared[GROUP];\n"
    "    int i = get_global_id(0);\n"
    "    T x = start + i %% 5, y = start, sum = 0;\n"
    "    for (int step = 0; step < STEPS; step++, x += y)\n"
    "        sum += %s;\n"
    "    out[i] = sum;\n"
    "}\n";

struct fixture {
    const struct host *host;
    cl_kernel kernel;
    cl_mem buffers[2], image;
    void *data;
};

static void enqueue_kernel(const struct fixture *fixture, cl_command_queue queue, size_t items,
                           const cl_event *after, cl_event *event)
{
    size_t group = items < GROUP ? items : GROUP;
    HOST_CHECK(clEnqueueNDRangeKernel(queue, fixture->kernel, 1, NULL, &items, &group,
                                      after != NULL, after, event));
}

static double evaluate(const struct fixture *fixture)
{
    enqueue_kernel(fixture, fixture->host->queue, ITEMS, NULL, NULL);
    return ITEMS * STEPS;
}

static double launch_many(const struct fixture *fixture)
{
    for (int i = 0; i < CALLS; i++)
        enqueue_kernel(fixture, fixture->host->queue, 1, NULL, NULL);
    return CALLS;
}

/* Each launch waits for the event of the one before, in a queue that has no order. */
static double launch_chain(const struct fixture *fixture)
{
    cl_int status;
    cl_queue_properties properties[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE,
                                        0};
    cl_command_queue queue = clCreateCommandQueueWithProperties(
        fixture->host->context, fixture->host->device, properties, &status);
    HOST_CHECK(status);
    cl_event events[CALLS];
    for (int i = 0; i < CALLS; i++)
        enqueue_kernel(fixture, queue, 1, i > 0 ? &events[i - 1] : NULL, &events[i]);
    HOST_CHECK(clFinish(queue));
    for (int i = 0; i < CALLS; i++)
        HOST_CHECK(clReleaseEvent(events[i]));
    HOST_CHECK(clReleaseCommandQueue(queue));
    return CALLS;
}

static cl_mem create_buffer(const struct fixture *fixture, size_t size)
{
    cl_int status;
    cl_mem buffer =
        clCreateBuffer(fixture->host->context, CL_MEM_COPY_HOST_PTR, size, fixture->data, &status);
    HOST_CHECK(status);
    return buffer;
}

static double create_small(const struct fixture *fixture)
{
    for (int i = 0; i < CALLS; i++)
        HOST_CHECK(clReleaseMemObject(create_buffer(fixture, 1024)));
    return CALLS;
}

static double read_small(const struct fixture *fixture)
{
    for (int i = 0; i < CALLS; i++)
        host_read(fixture->host, fixture->buffers[0], fixture->data, sizeof(cl_int));
    return CALLS;
}

static double read_large(const struct fixture *fixture)
{
    host_read(fixture->host, fixture->buffers[0], fixture->data, BYTES);
    return BYTES >> 10;
}

static double fill_large(const struct fixture *fixture)
{
    HOST_CHECK(clEnqueueFillBuffer(fixture->host->queue, fixture->buffers[0], &(cl_float){1},
                                   sizeof(cl_float), 0, BYTES, 0, NULL, NULL));
    return BYTES >> 10;
}

static double copy_rectangle(const struct fixture *fixture)
{
    size_t origin[3] = {0}, pitch = 128, region[3] = {pitch / 2, BYTES / pitch, 1};
    HOST_CHECK(clEnqueueCopyBufferRect(fixture->host->queue, fixture->buffers[0],
                                       fixture->buffers[1], origin, origin, region, pitch, 0, pitch,
                                       0, 0, NULL, NULL));
    return BYTES / 2 >> 10;
}

#define KERNEL(name, type, ...) {"feature_" name, "ns/call", evaluate, #type, #__VA_ARGS__}
#define API(name, unit, run) {"api_" name, "ns/" unit, run, "int", "x"}

const struct feature features[] = {
    KERNEL("exp", float, exp(-x)),
    KERNEL("log", float, log(x)),
    KERNEL("sin", float, sin(x)),
    KERNEL("pow", float, pow(x, 0.3F * y)),
    KERNEL("erf", float, erf(x / 32)),
    KERNEL("double", double, exp(-x) * sin(x)),
    KERNEL("half", float, vload_half(i + step, (global half *)out + 4 * ITEMS)),
    KERNEL("convert", float, convert_uchar_sat_rte(x)),
    KERNEL("divide", int, (x * 7919) / y),
    KERNEL("divide64", long, (x << 40) % (x + y)),
    KERNEL("chars", char, add_sat(x, y)),
    KERNEL("subgroup", float, sub_group_reduce_add(x)),
    KERNEL("group", int, work_group_scan_inclusive_add(x)),
    KERNEL("image", float,
           read_imagef(image, CLK_FILTER_LINEAR | CLK_ADDRESS_CLAMP, (float2)(i % 256, x)).y),
    KERNEL("async", int, ({
               event_t copy = async_work_group_copy(shared, out + ITEMS + step, GROUP, 0);
               wait_group_events(1, &copy);
               int value = shared[(i + 1) % GROUP];
               barrier(CLK_LOCAL_MEM_FENCE);
               value;
           })),
    API("launches", "launch", launch_many),
    API("events", "launch", launch_chain),
    API("create", "buffer", create_small),
    API("small_read", "read", read_small),
    API("read", "KiB", read_large),
    API("fill", "KiB", fill_large),
    API("rectangle", "KiB", copy_rectangle),
    {0},
};

static cl_kernel build(const struct host *host, const struct feature *feature)
{
    char source[1024], options[128];
    snprintf(source, sizeof source, kernel_source, feature->expression);
    snprintf(options, sizeof options, "-cl-std=CL3.0 -w -DT=%s -DSTEPS=%d -DITEMS=%d -DGROUP=%d",
             feature->type, STEPS, ITEMS, GROUP);
    return host_build(host, source, options, "test");
}

static void set_up(struct fixture *fixture)
{
    cl_int status;
    fixture->data = memset(host_allocate(BYTES, 1), 1, BYTES);
    for (size_t i = 0; i < COUNT(fixture->buffers); i++)
        fixture->buffers[i] = create_buffer(fixture, BYTES);
    fixture->image = clCreateImage(
        fixture->host->context, CL_MEM_COPY_HOST_PTR, &(cl_image_format){CL_RGBA, CL_UNORM_INT8},
        &(cl_image_desc){
            .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = SIDE, .image_height = SIDE},
        fixture->data, &status);
    HOST_CHECK(status);
    HOST_CHECK(clSetKernelArg(fixture->kernel, 0, sizeof(cl_mem), &fixture->buffers[0]));
    HOST_CHECK(clSetKernelArg(fixture->kernel, 1, sizeof(cl_int), &(cl_int){3}));
    HOST_CHECK(clSetKernelArg(fixture->kernel, 2, sizeof(cl_mem), &fixture->image));
}

static void tear_down(const struct fixture *fixture)
{
    for (size_t i = 0; i < COUNT(fixture->buffers); i++)
        HOST_CHECK(clReleaseMemObject(fixture->buffers[i]));
    HOST_CHECK(clReleaseMemObject(fixture->image));
    HOST_CHECK(clReleaseKernel(fixture->kernel));
    free(fixture->data);
}

double measure_feature(const struct host *host, const char *name)
{
    const struct feature *feature = features;
    while (feature[1].name && strcmp(feature->name, name) != 0)
        feature++;
    struct fixture fixture = {host, .kernel = build(host, feature)};
    if (!fixture.kernel)
        return NAN;
    set_up(&fixture);
    double best = INFINITY, end = seconds_on(CLOCK_MONOTONIC) + 1;
    /* Some devices compile in a first launch. */
    for (int run = 0; run < 2 || (run < RUNS && seconds_on(CLOCK_MONOTONIC) < end); run++) {
        double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID), work = feature->run(&fixture);
        HOST_CHECK(clFinish(host->queue));
        best = fmin(best, (seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start) / work);
    }
    tear_down(&fixture);
    return best;
}
