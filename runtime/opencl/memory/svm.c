/* Shared allocations, found by address in their context's search tree, and the commands on them. */
#include "runtime/opencl/memory/svm.h"

#include "runtime/opencl/memory/mapped.h"
#include "runtime/opencl/memory/transfer.h"
#include "runtime/opencl/support/lock.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static void destroy_svm(void *object)
{
    lw_forget_mappings(object);
    lw_free_storage(&((struct lw_svm *)object)->storage);
}

static struct lw_class allocations = {.size = sizeof(struct lw_svm), .destroy = destroy_svm};

/* Storage is padded, so the end of one allocation is never the start of another. */
static int compare(const void *left, const void *right)
{
    const struct lw_storage *a = &((const struct lw_svm *)left)->storage,
                            *b = &((const struct lw_svm *)right)->storage;
    uintptr_t a_start = (uintptr_t)a->data, b_start = (uintptr_t)b->data;
    return (a_start > b_start + b->size) - (b_start > a_start + a->size);
}

static struct lw_svm *find(cl_context context, const void *pointer)
{
    struct lw_svm key = {.storage.data = (char *)pointer},
                  **node = tfind(&key, &context->svm_tree, compare);
    return node ? *node : NULL;
}

struct lw_svm *lw_hold_svm(cl_context context, const void *pointer)
{
    LW_LOCKED;
    return lw_hold(find(context, pointer));
}

bool lw_stays_in_svm(cl_context context, const void *pointer, size_t size)
{
    LW_LOCKED;
    const struct lw_svm *svm = find(context, pointer);
    return !svm || lw_fits((const char *)pointer - svm->storage.data, size, svm->storage.size);
}

static void destroy_snapshot(void *object)
{
    struct lw_svm_snapshot *snapshot = object;
    for (size_t i = 0; i < snapshot->count; i++)
        lw_drop(snapshot->members[i]);
    free(snapshot->members);
    free(snapshot->allocations);
    free(snapshot->regions);
}

static struct lw_class snapshots = {.size = sizeof(struct lw_svm_snapshot),
                                    .destroy = destroy_snapshot};

static void collect(const void *node, VISIT visit, void *closure)
{
    struct lw_svm_snapshot *snapshot = closure;
    struct lw_svm *svm = *(struct lw_svm *const *)node;
    if (visit != postorder && visit != leaf)
        return;
    snapshot->members[snapshot->count] = lw_hold(svm);
    snapshot->allocations[snapshot->count++] = lw_svm_allocation(svm);
}

static bool fill_snapshot(struct lw_svm_snapshot *snapshot, cl_context context)
{
    snapshot->members = calloc(context->svm_count, sizeof *snapshot->members);
    snapshot->allocations = calloc(context->svm_count, sizeof *snapshot->allocations);
    if (!snapshot->members || !snapshot->allocations)
        return false;
    twalk_r(context->svm_tree, collect, snapshot);
    snapshot->regions = lw_describe_shared(snapshot->allocations, snapshot->count);
    return snapshot->regions;
}

/* Puts the context's snapshot, or else the blank one once filled, in *snapshot. */
static bool share_snapshot(cl_context context, struct lw_svm_snapshot *blank,
                           struct lw_svm_snapshot **snapshot)
{
    LW_LOCKED;
    if (!context->svm_snapshot && context->svm_count > 0) {
        if (!blank || !fill_snapshot(blank, context))
            return false;
        context->svm_snapshot = lw_hold(blank);
    }
    *snapshot = lw_hold(context->svm_snapshot);
    return true;
}

bool lw_hold_svm_snapshot(cl_context context, struct lw_svm_snapshot **snapshot)
{
    *snapshot = NULL;
    if (context->svm_count == 0)
        return true;
    struct lw_svm_snapshot *blank = lw_create(&snapshots, context);
    bool succeeded = share_snapshot(context, blank, snapshot);
    lw_drop(blank);
    return succeeded;
}

static struct lw_svm_snapshot *detach_snapshot(cl_context context)
{
    LW_LOCKED;
    struct lw_svm_snapshot *snapshot = context->svm_snapshot;
    context->svm_snapshot = NULL;
    return snapshot;
}

static bool insert(cl_context context, struct lw_svm *svm)
{
    LW_LOCKED;
    bool is_inserted = tsearch(svm, &context->svm_tree, compare);
    context->svm_count += is_inserted;
    return is_inserted;
}

static cl_int allocate(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment,
                       void **pointer)
{
    cl_svm_mem_flags grain = flags & (CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS);
    LW_CHECK_HANDLE(lw_contexts, context);
    LW_CHECK(!(flags & ~grain & ~LW_KERNEL_ACCESS), CL_INVALID_VALUE, "unknown flags");
    LW_TRY(lw_check_memory_flags(flags & ~grain, NULL));
    LW_CHECK(grain != CL_MEM_SVM_ATOMICS, CL_INVALID_VALUE, "atomics need a fine grain");
    LW_TRY(lw_check_storage_size(size));
    LW_CHECK(lw_at_most_one(alignment) && alignment <= LW_ALIGNMENT, CL_INVALID_VALUE,
             "the alignment is not a power of two up to %d", LW_ALIGNMENT);
    struct lw_svm *svm = lw_create(&allocations, context);
    LW_CHECK_ALLOCATED(svm);
    svm->flags = flags;
    /* With a fine grain, the host writes unseen. */
    if (!lw_allocate_storage(&svm->storage, size) || (!grain && !lw_add_shadow(&svm->storage)) ||
        !insert(context, svm)) {
        lw_drop(svm);
        return lw_refuse(CL_MEM_OBJECT_ALLOCATION_FAILURE, "no room for %zu more bytes", size);
    }
    lw_drop(detach_snapshot(context));
    *pointer = svm->storage.data;
    return CL_SUCCESS;
}

void *clSVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    void *pointer = NULL;
    LW_ENTER(context);
    allocate(context, flags, size, alignment, &pointer);
    return pointer;
}

static struct lw_svm *extract(cl_context context, const void *pointer)
{
    LW_LOCKED;
    struct lw_svm *svm = find(context, pointer);
    if (!svm || svm->storage.data != pointer)
        return NULL;
    tdelete(svm, &context->svm_tree, compare);
    context->svm_count--;
    return svm;
}

static cl_int free_svm(cl_context context, const void *pointer)
{
    LW_CHECK_HANDLE(lw_contexts, context);
    struct lw_svm *svm = extract(context, pointer);
    LW_CHECK(svm || !pointer, CL_INVALID_VALUE,
             "the pointer is not the start of a live allocation");
    lw_drop(detach_snapshot(context));
    lw_drop(svm);
    return CL_SUCCESS;
}

void clSVMFree(cl_context context, void *svm_pointer)
{
    LW_ENTER(context);
    free_svm(context, svm_pointer);
}

typedef void free_callback(cl_command_queue queue, cl_uint count, void **pointers, void *user_data);

struct free_command {
    struct lw_command command;
    cl_command_queue queue;
    cl_uint count;
    void **pointers;
    free_callback *callback;
    void *user_data;
};

static cl_int run_free(struct lw_command *command)
{
    const struct free_command *work = (struct free_command *)command;
    cl_context context = lw_context_of(work->queue);
    if (work->callback)
        work->callback(work->queue, work->count, work->pointers, work->user_data);
    else
        for (cl_uint i = 0; i < work->count; i++)
            lw_drop(extract(context, work->pointers[i]));
    lw_drop(detach_snapshot(context));
    return CL_COMPLETE;
}

static void dispose_free(struct lw_command *command)
{
    free(((struct free_command *)command)->pointers);
}

cl_int clEnqueueSVMFree(cl_command_queue command_queue, cl_uint num_svm_pointers,
                        void *svm_pointers[], free_callback *pfn_free_func, void *user_data,
                        cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                        cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_SVM_FREE, CL_FALSE);
    LW_ENTER(command_queue);
    LW_TRY(lw_check_order(order));
    LW_CHECK(!num_svm_pointers == !svm_pointers, CL_INVALID_VALUE,
             "the pointers and their count disagree");
    if (!svm_pointers)
        return lw_enqueue_nothing(order);
    void **pointers = calloc(num_svm_pointers, sizeof *pointers);
    LW_CHECK_ALLOCATED(pointers);
    memcpy(pointers, svm_pointers, num_svm_pointers * sizeof *pointers);
    struct free_command work = {
        {.run = run_free, .dispose = dispose_free, .is_brief = !pfn_free_func},
        command_queue,
        num_svm_pointers,
        pointers,
        pfn_free_func,
        user_data};
    return lw_enqueue(order, &work.command, sizeof work);
}

/* These commands also take plain host memory, whose size is not known. */
static cl_int check_pointer(const struct lw_order *order, const void *pointer, size_t size)
{
    LW_CHECK(pointer, CL_INVALID_VALUE, "a pointer is NULL");
    LW_CHECK(lw_stays_in_svm(lw_context_of(order->queue), pointer, size), CL_INVALID_VALUE,
             "%zu bytes run past the end of the allocation", size);
    return CL_SUCCESS;
}

static struct lw_box hold_row(const struct lw_order *order, const void *pointer)
{
    struct lw_svm *svm = lw_hold_svm(lw_context_of(order->queue), pointer);
    return (struct lw_box){.owner = svm,
                           .start = (char *)pointer,
                           .defined = svm ? lw_defined_at(&svm->storage, pointer) : NULL};
}

cl_int clEnqueueSVMMemcpy(cl_command_queue command_queue, cl_bool blocking_copy, void *dst_ptr,
                          const void *src_ptr, size_t size, cl_uint num_events_in_wait_list,
                          const cl_event *event_wait_list, cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_SVM_MEMCPY, blocking_copy);
    LW_ENTER(command_queue);
    LW_TRY(lw_check_order(order));
    LW_TRY(check_pointer(order, dst_ptr, size));
    LW_TRY(check_pointer(order, src_ptr, size));
    LW_CHECK(!lw_overlap(lw_host_row(dst_ptr), lw_host_row(src_ptr), LW_ONE_ROW(size)),
             CL_MEM_COPY_OVERLAP, "the two regions overlap");
    struct lw_box to = hold_row(order, dst_ptr), from = hold_row(order, src_ptr);
    cl_int status = lw_enqueue_copy(order, to, from, LW_ONE_ROW(size));
    lw_drop(to.owner);
    lw_drop(from.owner);
    return status;
}

cl_int clEnqueueSVMMemFill(cl_command_queue command_queue, void *svm_ptr, const void *pattern,
                           size_t pattern_size, size_t size, cl_uint num_events_in_wait_list,
                           const cl_event *event_wait_list, cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_SVM_MEMFILL, CL_FALSE);
    LW_ENTER(command_queue);
    LW_TRY(lw_check_order(order));
    LW_TRY(check_pointer(order, svm_ptr, size));
    LW_TRY(lw_check_pattern(pattern, pattern_size, (uintptr_t)svm_ptr, size));
    struct lw_box to = hold_row(order, svm_ptr);
    cl_int status = lw_enqueue_fill(order, to, LW_ONE_ROW(size), pattern, pattern_size);
    lw_drop(to.owner);
    return status;
}

cl_int clEnqueueSVMMap(cl_command_queue command_queue, cl_bool blocking_map, cl_map_flags flags,
                       void *svm_ptr, size_t size, cl_uint num_events_in_wait_list,
                       const cl_event *event_wait_list, cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_SVM_MAP, blocking_map);
    LW_ENTER(command_queue);
    LW_TRY(lw_check_order(order));
    LW_TRY(check_pointer(order, svm_ptr, size));
    LW_CHECK(size > 0, CL_INVALID_VALUE, "the size is 0");
    LW_TRY(lw_check_map_flags(flags));
    struct lw_box row = hold_row(order, svm_ptr);
    const struct lw_svm *svm = row.owner;
    bool is_coarse = svm && !(svm->flags & CL_MEM_SVM_FINE_GRAIN_BUFFER);
    cl_int status =
        lw_enqueue_handover(order, row.owner, svm_ptr, is_coarse ? size : 0, flags, row.defined);
    lw_drop(row.owner);
    return status;
}

cl_int clEnqueueSVMUnmap(cl_command_queue command_queue, void *svm_ptr,
                         cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                         cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_SVM_UNMAP, CL_FALSE);
    LW_ENTER(command_queue);
    LW_TRY(lw_check_order(order));
    LW_TRY(check_pointer(order, svm_ptr, 0));
    struct lw_box row = hold_row(order, svm_ptr);
    cl_int status = lw_enqueue_handback(order, row.owner, svm_ptr);
    lw_drop(row.owner);
    return status;
}

cl_int clEnqueueSVMMigrateMem(cl_command_queue command_queue, cl_uint num_svm_pointers,
                              const void **svm_pointers, const size_t *sizes,
                              cl_mem_migration_flags flags, cl_uint num_events_in_wait_list,
                              const cl_event *event_wait_list, cl_event *event)
{
    const struct lw_order *order = LW_ORDER(CL_COMMAND_SVM_MIGRATE_MEM, CL_FALSE);
    LW_ENTER(command_queue);
    LW_TRY(lw_check_order(order));
    LW_CHECK(num_svm_pointers && svm_pointers, CL_INVALID_VALUE, "there are no pointers");
    LW_TRY(lw_check_migration_flags(flags));
    for (cl_uint i = 0; i < num_svm_pointers; i++)
        LW_TRY(check_pointer(order, svm_pointers[i], sizes ? sizes[i] : 0));
    return lw_enqueue_nothing(order);
}
