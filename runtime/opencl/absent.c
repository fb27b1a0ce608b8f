/* The optional parts of OpenCL that the device does not have, each with the error that the
 * specification gives for that. */
#include "runtime/opencl/commands/schedule.h"
#include "runtime/opencl/programs/program.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

cl_int clCreateSubDevices(cl_device_id in_device, const cl_device_partition_property *properties,
                          cl_uint num_devices, cl_device_id *out_devices, cl_uint *num_devices_ret)
{
    LW_ENTER(NULL);
    LW_CHECK_DEVICE(in_device);
    return lw_refuse(CL_INVALID_VALUE, "the device cannot be partitioned");
}

cl_mem clCreatePipe(cl_context context, cl_mem_flags flags, cl_uint pipe_packet_size,
                    cl_uint pipe_max_packets, const cl_pipe_properties *properties,
                    cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_OPERATION, "the device has no pipes"));
    return NULL;
}

cl_int clGetPipeInfo(cl_mem pipe, cl_pipe_info param_name, size_t param_value_size,
                     void *param_value, size_t *param_value_size_ret)
{
    LW_ENTER(pipe);
    return lw_refuse(CL_INVALID_MEM_OBJECT, "the device has no pipes");
}

cl_int clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device,
                                      cl_command_queue command_queue)
{
    LW_ENTER(context);
    LW_CHECK_HANDLE(lw_contexts, context);
    return lw_refuse(CL_INVALID_OPERATION, "the device has no queues of its own");
}

cl_int clEnqueueNativeKernel(cl_command_queue command_queue, void (*user_func)(void *), void *args,
                             size_t cb_args, cl_uint num_mem_objects, const cl_mem *mem_list,
                             const void **args_mem_loc, cl_uint num_events_in_wait_list,
                             const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    LW_CHECK_HANDLE(lw_queues, command_queue);
    return lw_refuse(CL_INVALID_OPERATION, "the device has no native kernels");
}

cl_program clCreateProgramWithBuiltInKernels(cl_context context, cl_uint num_devices,
                                             const cl_device_id *device_list,
                                             const char *kernel_names, cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_VALUE, "the device has no built-in kernels"));
    return NULL;
}

cl_int clSetProgramReleaseCallback(cl_program program,
                                   void (*pfn_notify)(cl_program program, void *user_data),
                                   void *user_data)
{
    LW_ENTER(program);
    LW_CHECK_HANDLE(lw_programs, program);
    return lw_refuse(CL_INVALID_OPERATION, "programs have no destructors");
}

/* Loaders export the calls that share with OpenGL and EGL, whatever a platform advertises. */
#define NO_SHARING "the context shares nothing with a graphics API"

cl_mem clCreateFromGLBuffer(cl_context context, cl_mem_flags flags, cl_GLuint bufobj,
                            cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_CONTEXT, NO_SHARING));
    return NULL;
}

cl_mem clCreateFromGLTexture(cl_context context, cl_mem_flags flags, cl_GLenum target,
                             cl_GLint miplevel, cl_GLuint texture, cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_CONTEXT, NO_SHARING));
    return NULL;
}

cl_mem clCreateFromGLRenderbuffer(cl_context context, cl_mem_flags flags, cl_GLuint renderbuffer,
                                  cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_CONTEXT, NO_SHARING));
    return NULL;
}

cl_event clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_CONTEXT, NO_SHARING));
    return NULL;
}

cl_int clEnqueueAcquireGLObjects(cl_command_queue command_queue, cl_uint num_objects,
                                 const cl_mem *mem_objects, cl_uint num_events_in_wait_list,
                                 const cl_event *event_wait_list, cl_event *event)
{
    LW_ENTER(command_queue);
    return lw_refuse(CL_INVALID_CONTEXT, NO_SHARING);
}

cl_mem clCreateFromEGLImageKHR(cl_context context, CLeglDisplayKHR egldisplay,
                               CLeglImageKHR eglimage, cl_mem_flags flags,
                               const cl_egl_image_properties_khr *properties, cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_CONTEXT, NO_SHARING));
    return NULL;
}

cl_event clCreateEventFromEGLSyncKHR(cl_context context, CLeglSyncKHR sync, CLeglDisplayKHR display,
                                     cl_int *errcode_ret)
{
    LW_ENTER(context);
    lw_set_status(errcode_ret, lw_refuse(CL_INVALID_CONTEXT, NO_SHARING));
    return NULL;
}

cl_int clGetGLObjectInfo(cl_mem memobj, cl_gl_object_type *gl_object_type,
                         cl_GLuint *gl_object_name)
{
    LW_ENTER(memobj);
    return lw_refuse(CL_INVALID_GL_OBJECT, NO_SHARING);
}

cl_int clGetGLTextureInfo(cl_mem memobj, cl_gl_texture_info param_name, size_t param_value_size,
                          void *param_value, size_t *param_value_size_ret)
{
    LW_ENTER(memobj);
    return lw_refuse(CL_INVALID_GL_OBJECT, NO_SHARING);
}

cl_int clGetGLContextInfoKHR(const cl_context_properties *properties, cl_gl_context_info param_name,
                             size_t param_value_size, void *param_value,
                             size_t *param_value_size_ret)
{
    LW_ENTER(NULL);
    return lw_refuse(CL_INVALID_OPERATION, NO_SHARING);
}

/* NOLINTEND(misc-unused-parameters) */
