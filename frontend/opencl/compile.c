/* Sets clang up as the device's compiler. A kernel sees exactly the device's extensions. */
#include "frontend/opencl/compile.h"

#include "frontend/opencl/clang.h"
#include "frontend/opencl/options.h"
#include "frontend/support/headers.h"

#include <errno.h>
#include <string.h>

#define EMBEDDED_HEADERS "/<headers>"
#define CORRECTIONS "/<corrections>"

/* The default header takes it that OpenCL C 2.0 comes with everything. */
static const char corrections[] = "#undef __opencl_c_pipes\n#undef __opencl_c_device_enqueue\n";

static const char *const fixed_arguments[] = {
    "-triple",
    "spir64-unknown-unknown",
    "-x",
    "cl",
    "-O0",
    "-fdeclare-opencl-builtins",
    "-finclude-default-header",
    "-nostdsysteminc",
    "-nobuiltininc",
    "-debug-info-kind=line-tables-only",
    "-fdebug-compilation-dir=.",
    /* A program binary is bitcode, and findings in it need their source. */
    "-dwarf-version=5",
    "-gembed-source",
    "-cl-kernel-arg-info",
    "-ffp-contract=on",
    "-ferror-limit",
    "20",
    /* Errors only since clang 15 or later, and so common in kernels that were written before. */
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    /* On seeing these, the default header would claim every extension that it knows. */
    "-U__SPIR__",
    "-U__SPIR",
    "-U__SPIR64__",
    "-U__SPIR64",
    "-U__IMAGE_SUPPORT__", /* which clang defines for any SPIR target */
    "-D__OPENCL_VERSION__=300",
    "-I",
    EMBEDDED_HEADERS,
};

/* They are beside the compiler, which is started by its absolute path. */
static const char *clang_headers(void)
{
    int folder = (int)(program_invocation_short_name - program_invocation_name);
    return lw_format("%.*sinclude", folder, program_invocation_name);
}

/* The features that belong to an extension come with it in every version of the language. */
static bool is_core_feature(const char *name)
{
    return strstr(name, "__opencl_c_") && !strstr(name, "__opencl_c_integer_dot_product_");
}

static void add_extensions(lw_words *arguments, const char *extensions, unsigned version)
{
    lw_words names = lw_split_words(extensions);
    LW_PUSH(*arguments, "-cl-ext=-all");
    for (uint32_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        LW_PUSH(*arguments, lw_format("-cl-ext=+%s", name));
        /* Clang defines macros only for the names that it knows, in the versions that it expects.
         */
        if (version >= 200 || !is_core_feature(name))
            LW_PUSH(*arguments, lw_format("-D%s=1", name));
        if (strcmp(name, "__opencl_c_images") == 0)
            LW_PUSH(*arguments, "-D__IMAGE_SUPPORT__=1");
    }
}

LLVMModuleRef lw_compile_opencl(LLVMContextRef context, const struct lw_message *request, FILE *log,
                                enum lw_build_status *status)
{
    struct lw_opencl_options options;
    *status = LW_BAD_OPTIONS;
    if (!lw_parse_opencl_options(lw_message_text(request, LW_FIELD_OPTIONS), &options, log))
        return NULL;

    struct lw_field given = lw_message_find(request, LW_FIELD_SOURCE, 0), header;
    struct lw_memory_file source =
        lw_source_file(lw_message_text(request, LW_FIELD_FILE_NAME), given.data, given.size);

    lw_words arguments = {0};
    for (size_t i = 0; i < LW_COUNT(fixed_arguments); i++)
        LW_PUSH(arguments, fixed_arguments[i]);
    LW_PUSH(arguments, "-internal-isystem");
    LW_PUSH(arguments, clang_headers());
    LW_PUSH(arguments,
            lw_format("-cl-std=CL%u.%u", options.version / 100, options.version / 10 % 10));
    if (lw_message_number(request, LW_FIELD_FLAGS) & (LW_DESCRIBE_VARIABLES | LW_DECLARE_VARIABLES))
        LW_PUSH(arguments, "-debug-info-kind=standalone");
    add_extensions(&arguments, lw_message_text(request, LW_FIELD_EXTENSIONS), options.version);
    for (uint32_t i = 0; i < options.arguments.count; i++)
        LW_PUSH(arguments, options.arguments.items[i]);
    LW_PUSH(arguments, "-main-file-name"); /* for the compile unit; clang adds the folder */
    LW_PUSH(arguments, basename(source.path));
    LW_PUSH(arguments, source.path);

    LW_VECTOR(struct lw_memory_file) files = {0};
    if (options.version == 200) {
        LW_PUSH(files, {CORRECTIONS, corrections, sizeof corrections - 1});
        LW_PUSH(arguments, "-include" CORRECTIONS);
    }
    LW_PUSH(files, source);
    for (size_t i = 0; (header = lw_message_find(request, LW_FIELD_HEADER_NAME, i)).data; i++) {
        struct lw_field text = lw_message_find(request, LW_FIELD_HEADER_TEXT, i);
        LW_PUSH(files, lw_source_file(lw_format(EMBEDDED_HEADERS "/%s", header.data), text.data,
                                      text.size));
    }
    *status = LW_BUILD_FAILED;
    return lw_clang_compile(context, arguments.items, arguments.count, files.items, files.count,
                            log);
}
