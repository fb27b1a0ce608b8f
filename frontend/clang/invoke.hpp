/* Runs one action of clang in this process, on files in memory. */
#ifndef LW_INVOKE_HPP
#define LW_INVOKE_HPP

#include "frontend/support/headers.h"
#include "frontend/support/versions.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Lex/PreprocessorOptions.h>

namespace lanewise
{

/* Takes the arguments of `clang -cc1`. Returns false if the log has errors. */
inline bool invoke_clang(clang::FrontendAction &action, llvm::ArrayRef<const char *> arguments,
                         llvm::ArrayRef<lw_memory_file> files, FILE *log)
{
    using namespace clang;
    std::string text;
    llvm::raw_string_ostream stream(text);
    CompilerInstance compiler;
    compiler.setVerboseOutputStream(stream);
    DiagnosticOptions plain;
    TextDiagnosticPrinter printer(stream, lend(plain));
    DiagnosticsEngine argument_errors(new DiagnosticIDs, lend(plain), &printer, false);

    bool succeeded =
        CompilerInvocation::CreateFromArgs(compiler.getInvocation(), arguments, argument_errors);
    if (succeeded) {
        for (const lw_memory_file &file : files)
            compiler.getPreprocessorOpts().addRemappedFile(
                file.path,
                llvm::MemoryBuffer::getMemBuffer({file.text, file.size}, file.path).release());
        start_diagnostics(compiler,
                          new TextDiagnosticPrinter(stream, lend(compiler.getDiagnosticOpts())));
        succeeded = compiler.ExecuteAction(action);
    }
    fputs(text.c_str(), log);
    return succeeded;
}

} // namespace lanewise

#endif
