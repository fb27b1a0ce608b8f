/* Every format of every type of image, against the reference: a kernel writes random colours, the
 * host fills one, and kernels read them back with each kind of sampler and with none. */
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include "tests/images/reference.h"
#include "tests/support/random.h"
#include "tests/support/variants.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WIDTH = 37, MAX_OTHER = 3, MAX_TEXELS = MAX_WIDTH * MAX_OTHER * MAX_OTHER, POINTS = 45 };
enum task { WRITE, FETCH, SAMPLE };

static const char source[] =
    "#define READ(...) (number == 0 ? as_uint4(read_imagef(__VA_ARGS__)) : number == 1 \\\n"
    "    ? as_uint4(read_imagei(__VA_ARGS__)) : read_imageui(__VA_ARGS__))\n"
    "kernel void run(read_only IMAGE in, write_only IMAGE out, sampler_t sampler, int task,\n"
    "                int number, global float4 *points, global uint4 *colours) {\n"
    "    int i = get_global_id(0);\n"
    "    int4 at = convert_int4(points[i]);\n"
    "    if (task == 2) colours[i] = READ(in, sampler, points[i].AXES);\n"
    "    else if (task == 1) colours[i] = READ(in, at.AXES);\n"
    "    else if (number == 0) write_imagef(out, at.AXES, as_float4(colours[i]));\n"
    "    else if (number == 1) write_imagei(out, at.AXES, as_int4(colours[i]));\n"
    "    else write_imageui(out, at.AXES, colours[i]);\n"
    "}\n";

static const struct shape {
    cl_mem_object_type type;
    int dimensions;
    bool is_array;
    const char *options;
} shapes[] = {
    {CL_MEM_OBJECT_IMAGE1D, 1, false, "-DIMAGE=image1d_t -DAXES=x"},
    {CL_MEM_OBJECT_IMAGE1D_ARRAY, 1, true, "-DIMAGE=image1d_array_t -DAXES=xy"},
    {CL_MEM_OBJECT_IMAGE2D, 2, false, "-DIMAGE=image2d_t -DAXES=xy"},
    {CL_MEM_OBJECT_IMAGE2D_ARRAY, 2, true, "-DIMAGE=image2d_array_t -DAXES=xyzw"},
    {CL_MEM_OBJECT_IMAGE3D, 3, false, "-DIMAGE=image3d_t -DAXES=xyzw"},
};

static const struct addressing {
    bool is_normalised;
    cl_addressing_mode mode;
} addressings[] = {
    {false, CL_ADDRESS_CLAMP_TO_EDGE}, {false, CL_ADDRESS_CLAMP},
    {true, CL_ADDRESS_CLAMP_TO_EDGE},  {true, CL_ADDRESS_CLAMP},
    {true, CL_ADDRESS_REPEAT},         {true, CL_ADDRESS_MIRRORED_REPEAT},
};

typedef union {
    float real[4];
    cl_int whole[4];
    cl_uint natural[4];
} colour_bits;

struct trial {
    const struct host *host;
    cl_kernel kernel;
    struct random random;
    struct picture picture;
    cl_mem image;
    size_t texels;
    float points[MAX_TEXELS][4];
    colour_bits colours[MAX_TEXELS];
};

static struct colour colour_of(const struct trial *trial, size_t i)
{
    enum number number = number_of(trial->picture.format);
    const colour_bits *bits = &trial->colours[i];
    struct colour colour;
    for (int c = 0; c < 4; c++)
        colour.component[c] = number == REAL     ? (double)bits->real[c]
                              : number == SIGNED ? (double)bits->whole[c]
                                                 : (double)bits->natural[c];
    return colour;
}

static bool expect(const struct trial *trial, bool holds, const char *what, size_t i)
{
    const struct picture *picture = &trial->picture;
    if (!holds)
        printf("# %s at (%g, %g, %g) of a %dD image%s of order 0x%X and type 0x%X\n", what,
               trial->points[i][0], trial->points[i][1], trial->points[i][2], picture->dimensions,
               picture->is_array ? " array" : "", picture->format.image_channel_order,
               picture->format.image_channel_data_type);
    return holds;
}

static void run(struct trial *trial, cl_int task, struct sampling sampling, size_t count)
{
    const struct host *host = trial->host;
    cl_kernel kernel = trial->kernel;
    cl_int status, number = number_of(trial->picture.format);
    cl_sampler sampler = clCreateSampler(host->context, sampling.is_normalised, sampling.addressing,
                                         sampling.filter, &status);
    host_check(status, "clCreateSampler");
    HOST_CHECK(clSetKernelArg(kernel, 0, sizeof trial->image, &trial->image));
    HOST_CHECK(clSetKernelArg(kernel, 1, sizeof trial->image, &trial->image));
    HOST_CHECK(clSetKernelArg(kernel, 2, sizeof sampler, &sampler));
    HOST_CHECK(clSetKernelArg(kernel, 3, sizeof task, &task));
    HOST_CHECK(clSetKernelArg(kernel, 4, sizeof number, &number));
    cl_mem points = host_pass_buffer(host, kernel, 5, trial->points, sizeof trial->points);
    cl_mem colours = host_pass_buffer(host, kernel, 6, trial->colours, sizeof trial->colours);
    HOST_CHECK(host_run(host, kernel, 1, &count, NULL));
    host_read(host, colours, trial->colours, sizeof trial->colours);
    HOST_CHECK(clReleaseMemObject(points));
    HOST_CHECK(clReleaseMemObject(colours));
    HOST_CHECK(clReleaseSampler(sampler));
}

static const struct sampling unused = {false, CL_ADDRESS_NONE, CL_FILTER_NEAREST};

/* The colours reach past the range of every format that clamps. */
static bool writes(struct trial *trial)
{
    const struct picture *picture = &trial->picture;
    for (size_t i = 0; i < trial->texels; i++) {
        for (size_t d = 0, rest = i; d < 3; rest /= picture->size[d++])
            trial->points[i][d] = rest % picture->size[d];
        for (int c = 0; c < 4; c++)
            if (number_of(picture->format) == REAL)
                trial->colours[i].real[c] = 2.5F * random_fraction(&trial->random) - 1.25F;
            else
                trial->colours[i].whole[c] =
                    (cl_int)random_bits(&trial->random) >> random_below(&trial->random, 32);
    }
    run(trial, WRITE, unused, trial->texels);

    const size_t origin[] = {0, 0, 0}, one[] = {1, 1, 1};
    trial->colours[0] = trial->colours[trial->texels - 1];
    cl_command_queue queue = trial->host->queue;
    HOST_CHECK(clEnqueueFillImage(queue, trial->image, trial->colours, origin, one, 0, NULL, NULL));
    HOST_CHECK(clEnqueueReadImage(queue, trial->image, CL_TRUE, origin, picture->size, 0, 0,
                                  picture->bytes, 0, NULL, NULL));
    for (size_t i = 0, size = texel_bytes(picture->format); i < trial->texels; i++)
        if (!expect(trial,
                    holds_colour(picture->format, picture->bytes + i * size, colour_of(trial, i)),
                    i ? "write" : "fill", i))
            return false;
    return true;
}

static bool are_close(struct colour a, struct colour b, double tolerance)
{
    bool are = true;
    for (int c = 0; c < 4; c++)
        are &= fabs(a.component[c] - b.component[c]) <= tolerance;
    return are;
}

static bool fetches(struct trial *trial)
{
    run(trial, FETCH, unused, trial->texels);
    for (size_t i = 0; i < trial->texels; i++) {
        const float *point = trial->points[i];
        struct colour wanted = texel_at(&trial->picture, (int[]){point[0], point[1], point[2]});
        if (!expect(trial, are_close(colour_of(trial, i), wanted, 0x1p-25), "fetch", i))
            return false;
    }
    return true;
}

/* The points are on a grid, so that floats find the same texels as doubles, even on the seams. */
static bool samples(struct trial *trial, struct sampling sampling)
{
    const struct picture *picture = &trial->picture;
    for (size_t i = 0; i < POINTS; i++)
        for (int d = 0; d < 3; d++)
            trial->points[i][d] =
                ((float)random_below(&trial->random, 129) / 32 - 1.5F) *
                (sampling.is_normalised && d < picture->dimensions ? 1 : picture->size[d]);
    run(trial, SAMPLE, sampling, POINTS);
    for (size_t i = 0; i < POINTS; i++) {
        struct colour wanted = sample_at(picture, sampling, trial->points[i]);
        if (!expect(trial, are_close(colour_of(trial, i), wanted, 1e-6), "sample", i))
            return false;
    }
    return true;
}

static bool try_format(struct trial *trial, const struct shape *shape, cl_image_format format)
{
    unsigned char bytes[MAX_TEXELS * sizeof(colour_bits)];
    struct picture *picture = &trial->picture;
    *picture = (struct picture){format, shape->dimensions, shape->is_array, {1, 1, 1}, bytes};
    size_t *size = picture->size;
    for (int d = 0; d < shape->dimensions + shape->is_array; d++)
        size[d] += random_below(&trial->random, d ? MAX_OTHER : MAX_WIDTH);
    trial->texels = size[0] * size[1] * size[2];
    cl_image_desc description = {shape->type, size[0], size[1], size[2],
                                 .image_array_size = size[shape->dimensions % 3]};
    cl_int status;
    trial->image = clCreateImage(trial->host->context, 0, &format, &description, NULL, &status);
    host_check(status, "clCreateImage");

    bool passed = writes(trial) && fetches(trial);
    for (size_t i = 0; i < COUNT(addressings); i++) {
        struct sampling sampling = {addressings[i].is_normalised, addressings[i].mode,
                                    CL_FILTER_NEAREST};
        passed = passed && samples(trial, sampling);
        sampling.filter = CL_FILTER_LINEAR;
        passed = passed && (number_of(format) != REAL || samples(trial, sampling));
    }
    HOST_CHECK(clReleaseMemObject(trial->image));
    return passed;
}

static bool passes(const struct host *host, const struct variant *variant)
{
    struct trial trial = {.host = host, .random = {variant->width}};
    bool passed = true;
    for (size_t s = 0; s < COUNT(shapes); s++) {
        cl_image_format formats[256];
        cl_uint count;
        HOST_CHECK(clGetSupportedImageFormats(host->context, CL_MEM_READ_WRITE, shapes[s].type,
                                              COUNT(formats), formats, &count));
        if (count == 0 || !(trial.kernel = host_build(host, source, shapes[s].options, "run")))
            return false;
        /* A light variant still tries each format, on one type of image. */
        for (size_t i = 0; i < count; i++)
            if (!variant->is_light || i % COUNT(shapes) == s)
                passed &= try_format(&trial, &shapes[s], formats[i]);
        HOST_CHECK(clReleaseKernel(trial.kernel));
    }
    return passed;
}

int main(void)
{
    return test_each_variant("images", passes);
}
