/* The host's calls on images and samplers, and kernels that the sweep does not reach: queries,
 * depth, half, shared memory, and accesses that must be reported. */
#include "tests/support/host.h"

#include <err.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* after what it needs */
#include <cmocka.h>

#define XYZ(x, y, z) ((const size_t[]){x, y, z})
#define NO_EVENTS 0, NULL, NULL
#define OK(call) assert_int_equal(call, CL_SUCCESS)
#define TEST(name) static void name(void **state __attribute__((unused)))

static const cl_image_format bytes = {CL_R, CL_UNSIGNED_INT8}, floats = {CL_R, CL_FLOAT};
static struct host host;
static FILE *report;

static cl_image_desc plane(size_t width, size_t height)
{
    return (cl_image_desc){CL_MEM_OBJECT_IMAGE2D, width, .image_height = height};
}

static cl_mem make(cl_mem_flags flags, cl_image_format format, cl_image_desc shape, void *data)
{
    cl_int status;
    cl_mem image = clCreateImage(host.context, flags, &format, &shape, data, &status);
    OK(status);
    return image;
}

static cl_int refusal(cl_mem_flags flags, cl_image_format format, cl_image_desc shape, void *data)
{
    cl_int status;
    assert_null(clCreateImage(host.context, flags, &format, &shape, data, &status));
    return status;
}

static size_t size_info(cl_mem image, cl_image_info name)
{
    size_t value;
    OK(clGetImageInfo(image, name, sizeof value, &value, NULL));
    return value;
}

static cl_kernel build(const char *type, const char *body)
{
    char source[2048];
    snprintf(source, sizeof source,
             "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
             "kernel void k(%s image, global float *out) { int i = get_global_id(0); %s }",
             type, body);
    cl_kernel kernel = host_build(&host, source, "-cl-std=CL3.0", "k");
    assert_non_null(kernel);
    return kernel;
}

/* Runs a work-item for each result that is expected in `out`. */
#define EXPECT(image, type, body, ...) \
    expect(image, build(type, body), (float[]){__VA_ARGS__}, COUNT(((float[]){__VA_ARGS__})))

static void expect(cl_mem image, cl_kernel kernel, const float *expected, size_t count)
{
    float results[16] = {0};
    OK(clSetKernelArg(kernel, 0, sizeof image, &image));
    cl_mem out = host_pass_buffer(&host, kernel, 1, results, sizeof results);
    OK(host_run(&host, kernel, 1, &count, &count));
    host_read(&host, out, results, sizeof results);
    assert_memory_equal(results, expected, count * sizeof *expected);
    OK(clReleaseMemObject(out));
    OK(clReleaseKernel(kernel));
}

/* Takes the next finding; NULL says that there is none. */
static void expect_finding(const char *message)
{
    char line[1024];
    clearerr(report);
    assert_int_equal(fgets(line, sizeof line, report) != NULL, message != NULL);
    if (message && !(strstr(line, "\"out-of-bounds\"") && strstr(line, message)))
        fail_msg("%s", line);
}

TEST(host_pitches_are_kept_or_closed)
{
    char data[] = "ab.cd....ef.gh....", got[] = "............";
    cl_image_desc shape = {CL_MEM_OBJECT_IMAGE3D, 2, 2, 2, .image_row_pitch = 3,
                           .image_slice_pitch = 9};
    cl_mem used = make(CL_MEM_USE_HOST_PTR, bytes, shape, data);
    cl_mem copied = make(CL_MEM_COPY_HOST_PTR, bytes, shape, data);
    assert_int_equal(size_info(used, CL_IMAGE_SLICE_PITCH), 9);
    assert_int_equal(size_info(copied, CL_IMAGE_SLICE_PITCH), 4);
    OK(clEnqueueReadImage(host.queue, copied, CL_TRUE, XYZ(1, 0, 0), XYZ(1, 2, 2), 2, 6, got,
                          NO_EVENTS));
    assert_string_equal(got, "b.d...f.h...");

    size_t row, slice;
    char *mapped = clEnqueueMapImage(host.queue, used, CL_TRUE, CL_MAP_READ, XYZ(1, 1, 1),
                                     XYZ(1, 1, 1), &row, &slice, NO_EVENTS, NULL);
    assert_ptr_equal(mapped, strchr(data, 'h'));
    assert_true(row == 3 && slice == 9);
    OK(clEnqueueUnmapMemObject(host.queue, used, mapped, NO_EVENTS));
    EXPECT(used, "image3d_t", "out[i] = read_imageui(image, (int4)(i)).x;", 'a', 'h');
    OK(clReleaseMemObject(used) | clReleaseMemObject(copied));
}

TEST(layers_of_a_1d_array_are_slices)
{
    char data[] = "ab....cd....", got[5] = "";
    cl_image_desc shape = {CL_MEM_OBJECT_IMAGE1D_ARRAY, 2, .image_array_size = 2,
                           .image_row_pitch = 3, .image_slice_pitch = 6};
    cl_mem array = make(CL_MEM_USE_HOST_PTR, bytes, shape, data),
           flat = make(0, bytes, plane(2, 2), NULL);
    OK(clEnqueueWriteImage(host.queue, array, CL_TRUE, XYZ(1, 0, 0), XYZ(1, 2, 1), 2, 4, "x...y",
                           NO_EVENTS));
    assert_string_equal(data, "ax....cy....");
    cl_mem buffer = clCreateBuffer(host.context, 0, 5, NULL, NULL);
    OK(clEnqueueCopyImage(host.queue, array, flat, XYZ(0, 0, 0), XYZ(0, 0, 0), XYZ(2, 2, 1),
                          NO_EVENTS));
    OK(clEnqueueCopyImageToBuffer(host.queue, flat, buffer, XYZ(0, 0, 0), XYZ(2, 2, 1), 0,
                                  NO_EVENTS));
    host_read(&host, buffer, got, 4);
    assert_string_equal(got, "axcy");
    OK(clEnqueueCopyBufferToImage(host.queue, buffer, array, 2, XYZ(0, 0, 0), XYZ(1, 2, 1),
                                  NO_EVENTS));
    OK(clFinish(host.queue));
    assert_string_equal(data, "cx....yy....");
    OK(clReleaseMemObject(array) | clReleaseMemObject(flat) | clReleaseMemObject(buffer));
}

TEST(images_share_the_bytes_of_their_parents)
{
    float data[] = {1, 2, 3, 4, 5, 6};
    cl_mem buffer = clCreateBuffer(host.context, CL_MEM_COPY_HOST_PTR, sizeof data, data, NULL);
    cl_image_desc shape = plane(2, 3);
    shape.buffer = buffer;
    shape.image_row_pitch = 3 * sizeof(float);
    assert_int_equal(refusal(0, floats, shape, NULL), CL_INVALID_IMAGE_SIZE);
    shape.image_height = 2;
    cl_mem rows = shape.buffer = make(0, floats, shape, NULL);
    cl_mem depth = make(0, (cl_image_format){CL_DEPTH, CL_FLOAT}, shape, NULL);
    assert_int_equal(refusal(0, bytes, shape, NULL), CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
    cl_mem line =
        make(0, floats, (cl_image_desc){CL_MEM_OBJECT_IMAGE1D_BUFFER, 6, .buffer = buffer}, NULL);
    OK(clReleaseMemObject(buffer) | clReleaseMemObject(rows));

    EXPECT(depth, "read_write image2d_depth_t",
           "out[i] = read_imagef(image, (int2)(i)); write_imagef(image, (int2)(i), -out[i]);", 1,
           5);
    EXPECT(line, "image1d_buffer_t", "out[i] = read_imagef(image, i).x;", -1, 2, 3, 4, -5, 6);
    OK(clReleaseMemObject(depth) | clReleaseMemObject(line));
}

TEST(kernels_query_images)
{
    cl_mem array = make(
        0, floats, (cl_image_desc){CL_MEM_OBJECT_IMAGE2D_ARRAY, 5, 6, .image_array_size = 7}, NULL);
    cl_mem volume =
        make(0, floats, (cl_image_desc){CL_MEM_OBJECT_IMAGE3D, 2, 3, .image_depth = 4}, NULL);
    EXPECT(array, "image2d_array_t",
           "int facts[] = {get_image_width(image), get_image_dim(image).y, "
           "get_image_array_size(image), get_image_channel_order(image), "
           "get_image_channel_data_type(image)}; out[i] = facts[i];",
           5, 6, 7, CL_R, CL_FLOAT);
    EXPECT(volume, "write_only image3d_t",
           "out[i] = get_image_dim(image)[i] + 10 * get_image_depth(image);", 42, 43, 44, 40);
    OK(clReleaseMemObject(array) | clReleaseMemObject(volume));
}

TEST(halves_are_read_and_written)
{
    cl_mem image = make(0, (cl_image_format){CL_RG, CL_HALF_FLOAT}, plane(2, 2), NULL);
    EXPECT(
        image, "read_write image2d_t",
        "write_imageh(image, (int2)(i), (half4)(1, i + 0.25h, 3, 4));"
        "atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);"
        "half4 c = read_imageh(image, (int2)(i)); out[i] = c.y + 10 * c.z + 100 * c.w;",
        100.25F, 101.25F);
    OK(clReleaseMemObject(image));
}

#define SAMPLER(name, bits) "const sampler_t " name " = " bits ";"

TEST(lanes_keep_their_own_samplers)
{
    cl_mem image = make(CL_MEM_COPY_HOST_PTR, floats, plane(2, 1), (float[]){2, 4});
    EXPECT(image, "image2d_t",
           SAMPLER("edge", "CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST") SAMPLER(
               "mix",
               "CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR") "out[i] = read_imagef(image, i % 2 ? mix : "
                                                        "edge, (float2)(i / 2 + 1, 0.5f)).x;",
           4, 3, 4, 2);
    expect_finding(NULL);
    OK(clReleaseMemObject(image));
}

TEST(accesses_outside_are_dropped_and_reported)
{
    float data[] = {7, 1, 2, 7};
    cl_mem image = make(CL_MEM_USE_HOST_PTR, floats, plane(2, 1), data + 1);
    EXPECT(image, "image2d_t",
           "float4 c = read_imagef(image, (int2)(i - 1, 0)); out[i] = c.x + c.w;", 0, 2, 3, 0);
    expect_finding("read at (-1, 0) of image 'image', which has 2 x 1 texels");
    EXPECT(image, "image2d_t",
           SAMPLER("s", "CLK_ADDRESS_NONE | CLK_FILTER_LINEAR") "out[i] = read_imagef(image, s, "
                                                                "(float2)(1.25f * i, 0)).x;",
           1, 1.75F, 0);
    expect_finding("read at (2.5, 0)");
    EXPECT(image, "write_only image2d_t", "write_imagef(image, (int2)(i - 1, 0), (float4)(5));", 0,
           0, 0, 0);
    expect_finding("write at (-1, 0)");
    assert_memory_equal(data, ((float[]){7, 5, 5, 7}), sizeof data);
    expect_finding(NULL);
    OK(clReleaseMemObject(image));
}

TEST(wild_coordinates_stay_in_the_image)
{
    cl_mem image = make(CL_MEM_COPY_HOST_PTR, floats, plane(1, 1), (float[]){1});
    EXPECT(
        image, "image2d_t",
        SAMPLER("a", "CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR") SAMPLER(
            "b", "CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST")
            SAMPLER(
                "c",
                "CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR") "float wild[] = {NAN, INFINITY, "
                                                         "-INFINITY, 3e9f, -FLT_MAX}; float2 at = "
                                                         "wild[i];"
                                                         "out[i] = isfinite(read_imagef(image, a, "
                                                         "at).x) + read_imagef(image, b, at).x"
                                                         " + read_imagef(image, c, at).x;",
        2, 2, 2, 2, 2);
    OK(clReleaseMemObject(image));
}

TEST(forged_images_are_reported)
{
    cl_mem image = make(CL_MEM_COPY_HOST_PTR, floats, plane(1, 1), (float[]){1});
    EXPECT(image, "image2d_t",
           "float4 _Z11read_imagef14ocl_image2d_rwDv2_i(ulong, int2);"
           "ulong forged[] = {0, 2, 3, 1000, -1};"
           "out[i] = _Z11read_imagef14ocl_image2d_rwDv2_i(forged[i], 0).w;",
           0, 0, 0, 0, 0);
    expect_finding("image read through a value that is no image");
    OK(clReleaseMemObject(image));
}

TEST(bad_images_are_refused)
{
    char data[8];
    cl_image_desc pitched = plane(2, 2);
    assert_int_equal(refusal(0, bytes, plane(0, 1), NULL), CL_INVALID_IMAGE_SIZE);
    assert_int_equal(refusal(0, bytes, plane(1, 1 << 20), NULL), CL_INVALID_IMAGE_SIZE);
    assert_int_equal(refusal(0, bytes, plane(1, 1), data), CL_INVALID_HOST_PTR);
    assert_int_equal(refusal(0, (cl_image_format){CL_R, CL_UNORM_SHORT_565}, pitched, NULL),
                     CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
    assert_int_equal(refusal(0, (cl_image_format){CL_Rx, CL_FLOAT}, pitched, NULL),
                     CL_IMAGE_FORMAT_NOT_SUPPORTED);
    const size_t pitches[] = {1, SIZE_MAX};
    for (size_t i = 0; i < COUNT(pitches); i++) {
        pitched.image_row_pitch = pitches[i];
        assert_int_equal(refusal(CL_MEM_USE_HOST_PTR, bytes, pitched, data),
                         CL_INVALID_IMAGE_DESCRIPTOR);
    }
}

TEST(bad_commands_are_refused)
{
    char data[16];
    const size_t *start = XYZ(0, 0, 0), *some = XYZ(2, 2, 1);
    cl_mem image = make(CL_MEM_WRITE_ONLY, bytes, plane(4, 4), NULL),
           other = make(0, floats, plane(4, 4), NULL);
    assert_int_equal(clEnqueueReadImage(host.queue, image, CL_TRUE, XYZ(SIZE_MAX, 0, 0), some, 0, 0,
                                        data, NO_EVENTS),
                     CL_INVALID_VALUE);
    assert_int_equal(clEnqueueFillImage(host.queue, image, data, XYZ(0, 0, 1), some, NO_EVENTS),
                     CL_INVALID_VALUE);
    assert_int_equal(
        clEnqueueCopyImage(host.queue, image, image, start, XYZ(1, 1, 0), some, NO_EVENTS),
        CL_MEM_COPY_OVERLAP);
    OK(clEnqueueCopyImage(host.queue, image, image, start, XYZ(2, 1, 0), some, NO_EVENTS));
    assert_int_equal(clEnqueueCopyImage(host.queue, image, other, start, start, some, NO_EVENTS),
                     CL_IMAGE_FORMAT_MISMATCH);

    cl_kernel reader = build("image2d_t", ""), deep = build("image3d_t", "");
    assert_int_equal(clSetKernelArg(reader, 0, sizeof image, &image), CL_INVALID_ARG_VALUE);
    assert_int_equal(clSetKernelArg(deep, 0, sizeof other, &other), CL_INVALID_ARG_VALUE);
    assert_int_equal(clSetKernelArg(reader, 1, sizeof other, &other), CL_INVALID_MEM_OBJECT);
    OK(clReleaseKernel(reader) | clReleaseKernel(deep));
    OK(clReleaseMemObject(image) | clReleaseMemObject(other));
}

TEST(samplers_keep_their_properties)
{
    cl_sampler_properties list[] = {CL_SAMPLER_FILTER_MODE, CL_FILTER_LINEAR, 0}, kept[3];
    cl_int status;
    cl_addressing_mode mode;
    cl_sampler sampler = clCreateSamplerWithProperties(host.context, list, &status);
    OK(clGetSamplerInfo(sampler, CL_SAMPLER_PROPERTIES, sizeof kept, kept, NULL));
    assert_memory_equal(kept, list, sizeof list);
    OK(clGetSamplerInfo(sampler, CL_SAMPLER_ADDRESSING_MODE, sizeof mode, &mode, NULL));
    assert_int_equal(mode, CL_ADDRESS_CLAMP);
    OK(clReleaseSampler(sampler));
    list[1] = CL_ADDRESS_CLAMP;
    assert_null(clCreateSamplerWithProperties(host.context, list, &status));
    assert_int_equal(status, CL_INVALID_VALUE);

    cl_kernel kernel = build("sampler_t", "");
    assert_int_equal(clSetKernelArg(kernel, 0, sizeof sampler, &sampler), CL_INVALID_SAMPLER);
    assert_int_equal(clSetKernelArg(kernel, 0, sizeof sampler, NULL), CL_INVALID_SAMPLER);
    OK(clReleaseKernel(kernel));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(host_pitches_are_kept_or_closed),
        cmocka_unit_test(layers_of_a_1d_array_are_slices),
        cmocka_unit_test(images_share_the_bytes_of_their_parents),
        cmocka_unit_test(kernels_query_images),
        cmocka_unit_test(halves_are_read_and_written),
        cmocka_unit_test(lanes_keep_their_own_samplers),
        cmocka_unit_test(accesses_outside_are_dropped_and_reported),
        cmocka_unit_test(wild_coordinates_stay_in_the_image),
        cmocka_unit_test(forged_images_are_reported),
        cmocka_unit_test(bad_images_are_refused),
        cmocka_unit_test(bad_commands_are_refused),
        cmocka_unit_test(samplers_keep_their_properties),
    };
    char path[] = P_tmpdir "/lanewise-images-XXXXXX";
    int descriptor = mkstemp(path);
    if (descriptor < 0 || !(report = fdopen(descriptor, "r")))
        err(EXIT_FAILURE, "%s", path);
    setenv("LANEWISE_REPORT", path, 1);
    host = host_open();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    host_close(&host);
    unlink(path);
    return failures != 0;
}
