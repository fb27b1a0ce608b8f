/* The calls that retain and release, which are alike for every kind of object. */
#include "runtime/opencl/commands/schedule.h"
#include "runtime/opencl/images/sampler.h"
#include "runtime/opencl/memory/memory.h"
#include "runtime/opencl/programs/kernel.h"

#define COUNTED(retain, release, type, handle, class) \
    cl_int retain(type handle)                        \
    {                                                 \
        LW_ENTER(handle);                             \
        return lw_retain(&(class), handle);           \
    }                                                 \
    cl_int release(type handle)                       \
    {                                                 \
        LW_ENTER(handle);                             \
        return lw_release(&(class), handle);          \
    }

COUNTED(clRetainContext, clReleaseContext, cl_context, context, lw_contexts)
COUNTED(clRetainCommandQueue, clReleaseCommandQueue, cl_command_queue, command_queue, lw_queues)
COUNTED(clRetainEvent, clReleaseEvent, cl_event, event, lw_events)
COUNTED(clRetainMemObject, clReleaseMemObject, cl_mem, memobj, lw_memories)
COUNTED(clRetainSampler, clReleaseSampler, cl_sampler, sampler, lw_samplers)
COUNTED(clRetainProgram, clReleaseProgram, cl_program, program, lw_programs)
COUNTED(clRetainKernel, clReleaseKernel, cl_kernel, kernel, lw_kernels)
