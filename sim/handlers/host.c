/* Calls a function of the user's library, for each active lane in turn and from one thread at a
 * time. Pointers are checked and translated on the way. A private variable is interleaved with
 * those of other lanes, so the function works on a plain copy, which is then written back. */
#include "sim/handlers/call.h"
#include "sim/handlers/handlers.h"
#include "sim/system/fork.h"

#include <dlfcn.h>
#include <ffi.h>
#include <stdlib.h>

enum { COPY_ALIGNMENT = 128 }; /* of long16 */

/* The types of a call, as libffi wants them. Each array has a row for each letter of the text. */
struct signature {
    ffi_cif interface;
    ffi_type *structs, **lists; /* what is still free */
};

/* Memory that the function sees: a region that it has a pointer into, or a struct. */
struct loan {
    const struct lw_region *region; /* NULL for a struct */
    unsigned char *host;
};

/* One lane's call. */
struct caller {
    const struct lw_wave *wave;
    unsigned lane;
    struct lw_faults *faults;
    struct loan *loans;
    unsigned loan_count;
    bool is_refused; /* by a bad pointer, or for want of memory */
};

static ffi_type *const scalar_types[] = {
    [LW_LETTER_VOID] = &ffi_type_void,     [LW_LETTER_CHAR] = &ffi_type_sint8,
    [LW_LETTER_UCHAR] = &ffi_type_uint8,   [LW_LETTER_SHORT] = &ffi_type_sint16,
    [LW_LETTER_USHORT] = &ffi_type_uint16, [LW_LETTER_INT] = &ffi_type_sint32,
    [LW_LETTER_LONG] = &ffi_type_sint64,   [LW_LETTER_FLOAT] = &ffi_type_float,
    [LW_LETTER_DOUBLE] = &ffi_type_double, [LW_LETTER_POINTER] = &ffi_type_pointer,
};

/* Parses up to a closing brace or the end of the text. The list ends with NULL. */
static ffi_type **parse_types(struct signature *signature, const char **text, unsigned *count)
{
    ffi_type **list = signature->lists;
    *count = 0;
    unsigned depth = 0;
    for (const char *at = *text; *at && (*at != '}' || depth > 0); at++) {
        *count += depth == 0;
        depth += (*at == '{') - (*at == '}');
    }
    signature->lists += *count + 1;

    for (unsigned i = 0, members; i < *count; i++, ++*text) {
        if (**text != '{') {
            list[i] = scalar_types[(unsigned char)**text];
            continue;
        }
        ++*text;
        list[i] = signature->structs++;
        *list[i] =
            (ffi_type){.type = FFI_TYPE_STRUCT, .elements = parse_types(signature, text, &members)};
    }
    return list;
}

static unsigned char *lend(struct caller *caller, const struct lw_region *region, size_t size)
{
    for (unsigned i = 0; region && i < caller->loan_count; i++)
        if (caller->loans[i].region == region)
            return caller->loans[i].host;

    void *host = region ? region->host : NULL;
    if (!host) {
        if (posix_memalign(&host, COPY_ALIGNMENT, size + sizeof(ffi_arg)) != 0) {
            caller->wave->group->run->outcome = LW_OUT_OF_MEMORY;
            caller->is_refused = true;
            return NULL;
        }
        lw_read_place(caller->wave, caller->lane, (struct lw_place){region, 0}, host, size);
    }
    caller->loans[caller->loan_count++] = (struct loan){region, host};
    return host;
}

static void end_loans(const struct caller *caller)
{
    for (unsigned i = 0; i < caller->loan_count; i++) {
        struct loan loan = caller->loans[i];
        if (loan.region && loan.region->host)
            continue;
        if (loan.region)
            lw_write_place(caller->wave, caller->lane, (struct lw_place){loan.region, 0}, loan.host,
                           loan.region->size);
        free(loan.host);
    }
}

static struct lw_place locate(struct caller *caller, struct lw_pointer pointer, size_t size)
{
    struct lw_place place = lw_locate(caller->wave, caller->lane, pointer, size, 1,
                                      "access by a host function", caller->faults);
    caller->is_refused |= !place.region;
    return place;
}

typedef uint64_t translation(struct caller *caller, struct lw_pointer pointer);

static uint64_t to_host(struct caller *caller, struct lw_pointer pointer)
{
    if (pointer.address == 0)
        return 0;
    struct lw_place place = locate(caller, pointer, 1);
    if (!place.region)
        return 0;
    return (uintptr_t)lend(caller, place.region, place.region->size) + place.offset;
}

static uint64_t to_device(struct caller *caller, struct lw_pointer pointer)
{
    for (unsigned i = 0; i < caller->loan_count; i++) {
        const struct lw_region *region = caller->loans[i].region;
        uint64_t offset = pointer.address - (uintptr_t)caller->loans[i].host;
        if (region && offset <= region->size)
            return region->address + offset;
    }
    return pointer.address;
}

/* Translates the pointers in a value. */
static void translate(struct caller *caller, const ffi_type *type, unsigned char *value,
                      uint32_t region, translation *direction)
{
    if (type == &ffi_type_pointer) {
        uint64_t *address = (uint64_t *)value;
        *address = direction(caller, (struct lw_pointer){region, *address});
    }
    size_t offset = 0;
    for (ffi_type **member = type->elements; member && *member; offset += (*member++)->size) {
        offset += -offset % (*member)->alignment;
        translate(caller, *member, value + offset, LW_UNKNOWN_REGION, direction);
    }
}

static uint64_t call_lane(struct caller *caller, const struct lw_step *step, ffi_cif *interface,
                          void *function)
{
    const struct lw_wave *wave = caller->wave;
    unsigned lane = caller->lane, slot = 0;
    uint64_t scalar = 0;
    void *result = &scalar;
    struct lw_place destination = {0};
    if (interface->rtype->elements) {
        destination = locate(caller, lw_slot_pointer(lw_read_slot(step, wave, lane, slot++)),
                             interface->rtype->size);
        result = lend(caller, NULL, interface->rtype->size);
    }

    struct lw_slot slots[interface->nargs + 1];
    void *values[interface->nargs + 1];
    for (unsigned i = 0; i < interface->nargs; i++) {
        const ffi_type *type = interface->arg_types[i];
        slots[i] = lw_read_slot(step, wave, lane, slot++);
        values[i] = type->elements ? lend(caller, NULL, type->size) : (void *)&slots[i].bits;
        if (!values[i])
            return 0;
        if (type->elements)
            lw_read_place(wave, lane, locate(caller, lw_slot_pointer(slots[i]), type->size),
                          values[i], type->size);
        translate(caller, type, values[i], slots[i].region, to_host);
    }
    if (!caller->is_refused) {
        ffi_call(interface, FFI_FN(function), result, values);
        translate(caller, interface->rtype, result, LW_UNKNOWN_REGION, to_device);
    }
    if (result)
        lw_write_place(wave, lane, destination, result, interface->rtype->size);
    return scalar;
}

LW_TURNSTILE(turn)

const struct lw_step *lw_run_call_host(const struct lw_step *step, struct lw_wave *wave)
{
    const struct lw_run *run = wave->group->run;
    const char *name = lw_string(run->code, step->instruction.detail.callee.name);
    const char *text = lw_call_types(step, wave);
    size_t letters = strlen(text) + 1;
    ffi_type structs[letters], *lists[letters];
    struct loan loans[letters];
    memset(lists, 0, sizeof lists);

    struct signature signature = {.structs = structs, .lists = lists};
    unsigned count;
    ffi_type **types = parse_types(&signature, &text, &count);
    void *function = run->launch->host_library ? dlsym(run->launch->host_library, name) : NULL;
    if (!function || ffi_prep_cif(&signature.interface, FFI_DEFAULT_ABI, count - 1, types[0],
                                  types + 1) != FFI_OK) {
        lw_report(step, wave, LW_TRAP, wave->active, "host function '%s' cannot be called", name);
        return NULL;
    }

    struct lw_faults faults = {0};
    pthread_mutex_lock(&turn);
    LW_EACH_LANE (lane, wave->active) {
        struct caller caller = {.wave = wave, .lane = lane, .faults = &faults, .loans = loans};
        lw_write(step, wave, LW_64, lane, call_lane(&caller, step, &signature.interface, function));
        end_loans(&caller);
    }
    pthread_mutex_unlock(&turn);
    lw_report_faults(step, wave, &faults);
    return step + 1;
}
