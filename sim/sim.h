/* The machine, as the runtime sees it: load a program, and launch its kernels.
 * Any number of threads may launch at once. */
#ifndef LW_SIM_H
#define LW_SIM_H

#include "sim/bytecode/bytecode.h"
#include "sim/findings/finding.h"
#include "sim/image/image.h"
#include "sim/observer.h"

enum {
    LW_DEFAULT_WIDTH = 32,
    LW_MAX_GROUP_SIZE = 1024,
    LW_MAX_SUBGROUPS = LW_MAX_GROUP_SIZE / LW_MIN_WIDTH
};

/* The instruction sets that handlers are compiled for. All give the same results. */
enum lw_simd { LW_SIMD_PORTABLE, LW_SIMD_AVX2, LW_SIMD_AVX512 };

enum lw_simd lw_best_simd(void);

/* Bytecode bound to handlers, with the storage of its program-scope variables. */
struct lw_program;

/* Copies the bytecode, and uses `simd` or the best below it that the processor has.
 * On failure, returns NULL and sets *complaint to a static string. */
struct lw_program *lw_program_load(const void *bytecode, size_t size, enum lw_simd simd,
                                   const char **complaint);
void lw_program_free(struct lw_program *program);
const struct lw_bytecode *lw_program_code(const struct lw_program *program);
const struct lw_kernel *lw_program_kernel(const struct lw_program *program, const char *name);
void *lw_program_data(const struct lw_program *program);

enum lw_permission { LW_READ_WRITE, LW_READ_ONLY, LW_WRITE_ONLY };

/* Host memory that a kernel may touch. The last two fields are for checks. */
struct lw_allocation {
    void *start;
    size_t size;
    enum lw_permission permission;
    /* A byte for each byte, which is all ones once that has been written. NULL if all have been. */
    unsigned char *defined;
};

/* Memory that is the host's for now. */
struct lw_mapping {
    const void *start;
    size_t size;
    bool is_for_writing;
};

/* Describes disjoint allocations, given in order of address, once for any number of launches.
 * Release with free. NULL when out of memory. */
struct lw_region *lw_describe_shared(const struct lw_allocation *allocations, size_t count);

struct lw_argument {
    /* LW_BY_VALUE: the parameter's size. LW_SAMPLER: a uint32_t. LW_IMAGE: a struct lw_image. */
    const void *value;
    /* LW_BUFFER, empty for a null pointer. LW_LOCAL_BUFFER: the size. LW_IMAGE: all its texels. */
    struct lw_allocation memory;
    size_t offset; /* LW_BUFFER: where in the memory the pointer points */
};

/* Seeds for the choices that OpenCL leaves to a device. `parties` chooses who goes first when the
 * lanes of a kernel with LW_KERNEL_REJOINS_LATE part. With any seed, one thread runs all groups. */
struct lw_schedule {
    uint32_t groups, subgroups, parties;
};

/* The caller has checked the sizes: dimensions past `dimensions` have size 1, no local size is 0,
 * and a group has at most LW_MAX_GROUP_SIZE work-items. */
struct lw_launch {
    const struct lw_program *program;
    const struct lw_kernel *kernel;
    const struct lw_argument *arguments;
    const struct lw_allocation *shared;     /* what pointers held in memory may also reach */
    const struct lw_region *shared_regions; /* the same, from lw_describe_shared */
    size_t shared_count;
    const struct lw_mapping *mappings;
    size_t mapping_count;
    unsigned dimensions;
    uint64_t offset[3], global_size[3], local_size[3];
    unsigned width;               /* a power of two from 4 to 64; see lw_kernel_width */
    unsigned threads;             /* at least 1; the caller's own is one of them */
    uint64_t timeout;             /* in nanoseconds, or 0 for none */
    bool (*is_interrupted)(void); /* if not NULL, asked now and then by a launch that goes on */
    lw_kinds checks;              /* the optional kinds of finding that are on */
    struct lw_schedule schedule;
    const struct lw_observer *observer;
    FILE *output;       /* of printf; NULL for standard output */
    void *host_library; /* from dlopen, if the kernel calls host functions */
};

static inline bool lw_is_seeded(struct lw_schedule schedule)
{
    return schedule.groups || schedule.subgroups || schedule.parties;
}

static inline uint64_t lw_group_items(const struct lw_launch *launch)
{
    return launch->local_size[0] * launch->local_size[1] * launch->local_size[2];
}

static inline unsigned lw_kernel_width(const struct lw_kernel *kernel, unsigned requested)
{
    return kernel->required_width ? kernel->required_width : requested;
}

/* Whether any of these kinds needs a check that watches instructions. If so, the program should be
 * built with LW_KEEP_AS_WRITTEN, and its launches run on the calling thread. */
bool lw_is_watched(lw_kinds checks);

enum lw_outcome { LW_COMPLETED, LW_ABORTED /* by a fatal finding */, LW_OUT_OF_MEMORY };

/* Runs the launch to its end, and adds to `findings`. */
enum lw_outcome lw_launch(const struct lw_launch *launch, struct lw_findings *findings);

#endif
