/* A header is looked for beside the file that includes it, in the -I folders, and beside the
 * shader. */
#include "frontend/glsl/includes.h"

#include "frontend/glsl/stand_ins.h"
#include "frontend/support/death.h"
#include "frontend/support/headers.h"
#include "frontend/support/limits.h"

#include <cstring>
#include <glslang/Public/ShaderLang.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

namespace
{

class Includer : public glslang::TShader::Includer
{
  public:
    explicit Includer(const lw_glsl_search &places) : search(places)
    {
    }

  private:
    IncludeResult *look_in(llvm::StringRef folder, const char *name, size_t depth) const
    {
        llvm::SmallString<256> path(*name == '/' ? "" : folder);
        llvm::sys::path::append(path, name);
        llvm::sys::path::remove_dots(path);
        auto file = llvm::MemoryBuffer::getFile(path);
        if (!file)
            return nullptr;
        if (depth >= LW_MAX_INCLUDE_DEPTH)
            lw_abandon(path.c_str(), "#include is limited to %d levels", LW_MAX_INCLUDE_DEPTH);
        const lw_header *header =
            lw_add_header(path.c_str(), (*file)->getBufferStart(), (*file)->getBufferSize());
        const char *text = lw_use_stand_ins(header->text, search.stand_ins);
        return new IncludeResult("h" + std::to_string(header->number), text, strlen(text), nullptr);
    }

    IncludeResult *includeLocal(const char *name, const char *includer, size_t depth) override
    {
        const char *from = lw_glsl_header_path(includer);
        return look_in(llvm::sys::path::parent_path(from ? from : search.file), name, depth);
    }

    IncludeResult *includeSystem(const char *name, const char *, size_t depth) override
    {
        for (const char *folder : llvm::ArrayRef(search.folders, search.folder_count))
            if (IncludeResult *result = look_in(folder, name, depth))
                return result;
        return look_in(llvm::sys::path::parent_path(search.file), name, depth);
    }

    void releaseInclude(IncludeResult *result) override
    {
        delete result;
    }

    const lw_glsl_search &search;
};

} // namespace

/* A path might not survive a #line directive, or the parsing of a message. */
const char *lw_glsl_header_path(const char *name)
{
    const lw_header *header = lw_latest_header();
    while (header && name != "h" + std::to_string(header->number))
        header = header->earlier;
    return header ? header->path : nullptr;
}

char *lw_expand_glsl_includes(const glslang_input_t *input, const char *preamble,
                              const lw_glsl_search *search, char **log)
{
    auto stage = static_cast<EShLanguage>(input->stage);
    glslang::TShader unit(stage);
    unit.setStrings(&input->code, 1);
    unit.setPreamble(preamble);
    unit.setEnvInput(glslang::EShSourceGlsl, stage, glslang::EShClientVulkan,
                     input->default_version);
    unit.setEnvClient(glslang::EShClientVulkan,
                      static_cast<glslang::EShTargetClientVersion>(input->client_version));
    unit.setEnvTarget(glslang::EShTargetSpv, static_cast<glslang::EShTargetLanguageVersion>(
                                                 input->target_language_version));
    Includer includer(*search);
    std::string text;
    bool succeeded = unit.preprocess(reinterpret_cast<const TBuiltInResource *>(input->resource),
                                     input->default_version, ENoProfile, false, false,
                                     static_cast<EShMessages>(input->messages), &text, includer);
    *log = strdup(unit.getInfoLog());
    return succeeded ? strdup(text.c_str()) : nullptr;
}
