/* Only bytes that have changed are written back, since some of the memory may be read-only. */
#include "runtime/debugger/replay/snapshot.h"

#include <stdlib.h>

struct lw_saved {
    struct lw_saved *next;
    unsigned char *start;
    size_t size;
    unsigned char bytes[];
};

static void save(struct lw_snapshot *snapshot, void *start, size_t size)
{
    if (!start || !snapshot->is_whole)
        return;
    struct lw_saved *saved = malloc(sizeof *saved + size);
    snapshot->is_whole = saved != NULL;
    if (!saved)
        return;
    *saved = (struct lw_saved){snapshot->memory, start, size};
    memcpy(saved->bytes, start, size);
    snapshot->memory = saved;
}

static void save_allocation(struct lw_snapshot *snapshot, const struct lw_allocation *allocation)
{
    save(snapshot, allocation->start, allocation->size);
    save(snapshot, allocation->defined, allocation->size);
}

static ssize_t show_what_is_new(void *context, const char *bytes, size_t size)
{
    struct lw_snapshot *snapshot = context;
    snapshot->printed += size;
    if (!snapshot->is_muted && snapshot->printed > snapshot->shown) {
        size_t fresh = snapshot->printed - snapshot->shown;
        fwrite(bytes + size - fresh, 1, fresh, snapshot->destination);
        fflush(snapshot->destination);
        snapshot->shown = snapshot->printed;
    }
    return (ssize_t)size;
}

bool lw_take_snapshot(struct lw_snapshot *snapshot, const struct lw_launch *launch)
{
    *snapshot = (struct lw_snapshot){
        .is_whole = true,
        .output = fopencookie(snapshot, "w", (cookie_io_functions_t){.write = show_what_is_new}),
        .destination = launch->output ? launch->output : stdout,
    };
    const struct lw_bytecode *code = lw_program_code(launch->program);
    save(snapshot, lw_program_data(launch->program), code->data.count);
    for (uint32_t i = 0; i < launch->kernel->parameters.count; i++) {
        enum lw_parameter_kind kind = lw_parameters(code, launch->kernel)[i].kind;
        if (kind == LW_BUFFER || kind == LW_IMAGE)
            save_allocation(snapshot, &launch->arguments[i].memory);
    }
    for (size_t i = 0; i < launch->shared_count; i++)
        save_allocation(snapshot, &launch->shared[i]);
    return snapshot->output != NULL;
}

void lw_restore_snapshot(struct lw_snapshot *snapshot)
{
    enum { PIECE = 256 };
    for (const struct lw_saved *saved = snapshot->memory; saved; saved = saved->next) {
        for (size_t at = 0; at < saved->size; at += PIECE) {
            size_t end = saved->size - at < PIECE ? saved->size : at + PIECE;
            if (memcmp(saved->start + at, saved->bytes + at, end - at) == 0)
                continue;
            for (size_t i = at; i < end; i++)
                if (saved->start[i] != saved->bytes[i])
                    saved->start[i] = saved->bytes[i];
        }
    }
    snapshot->printed = 0;
    snapshot->is_muted = false;
}

void lw_free_snapshot(struct lw_snapshot *snapshot)
{
    for (struct lw_saved *saved; (saved = snapshot->memory); free(saved))
        snapshot->memory = saved->next;
    if (snapshot->output)
        fclose(snapshot->output);
}
