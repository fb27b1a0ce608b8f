/* Given a library, the compiler turns each call of an undefined function into `call_host`. The
 * names are looked up here, in the process that makes the calls. The library is never unloaded. */
#include "runtime/core/host_library.h"

#include <dlfcn.h>
#include <link.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>

static void *_Atomic library;

void *lw_host_library(void)
{
    return library;
}

/* A file in the working directory wins over one that the dynamic linker would find. */
static bool load(const char *name)
{
    if (library)
        return true;
    char *path = realpath(name, NULL);
    void *loaded = dlopen(path ? path : name, RTLD_NOW | RTLD_LOCAL);
    free(path);
    if (loaded)
        library = loaded;
    return loaded;
}

/* dlsym also finds data, and the symbols of the libraries that this one needs. */
static bool defines_function(const char *name)
{
    void *address = dlsym(library, name), *own, *holder, *entry;
    Dl_info info;
    if (!address || dlinfo(library, RTLD_DI_LINKMAP, &own) != 0 ||
        !dladdr1(address, &info, &holder, RTLD_DL_LINKMAP) ||
        !dladdr1(address, &info, &entry, RTLD_DL_SYMENT))
        return false;
    const ElfW(Sym) *symbol = entry;
    return holder == own && !(symbol && ELF64_ST_TYPE(symbol->st_info) == STT_OBJECT);
}

__attribute__((format(printf, 2, 3))) static bool fail(char **complaint, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    if (vasprintf(complaint, format, values) < 0)
        *complaint = NULL;
    va_end(values);
    return false;
}

bool lw_link_host_functions(const struct lw_settings *settings, const struct lw_bytecode *code,
                            char **complaint)
{
    for (uint32_t i = 0; i < code->instructions.count; i++) {
        const struct lw_instruction *call = &lw_bytecode_instructions(code)[i];
        if (call->opcode != LW_OP_call_host)
            continue;
        if (!load(settings->host_library))
            return fail(complaint, "error: cannot load the host library: %s\n", dlerror());
        const char *name = lw_string(code, call->detail.callee.name);
        if (defines_function(name))
            continue;
        const struct lw_site *site = &lw_bytecode_sites(code)[call->site];
        return fail(complaint,
                    "%s:%u:%u: error: function '%s' is defined neither in the program nor in %s\n",
                    lw_string(code, site->file), site->line, site->column, name,
                    settings->host_library);
    }
    return true;
}
