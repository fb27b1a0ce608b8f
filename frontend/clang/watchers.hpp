/* Follows clang's work, to hold it to our limits and to see the headers that it reads. Nothing can
 * stop clang in the middle of a macro, so an excess ends the compiler. */
#ifndef LW_WATCHERS_HPP
#define LW_WATCHERS_HPP

#include "frontend/support/death.h"
#include "frontend/support/headers.h"
#include "frontend/support/limits.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Scope.h>
#include <clang/Sema/Sema.h>

namespace lanewise
{

using namespace clang;

[[noreturn]] inline void abandon(const SourceManager &sources, SourceLocation location,
                                 const char *subject, int limit, const char *unit)
{
    lw_abandon(sources.getExpansionLoc(location).printToString(sources).c_str(),
               "%s limited to %d %s", subject, limit, unit);
}

/* The preprocessor owns it, and calls `on_token` too for each token that it reads. */
class PreprocessorWatcher : public PPCallbacks
{
  public:
    static void attach(Preprocessor &preprocessor,
                       llvm::unique_function<void(const Token &)> on_token = nullptr)
    {
        auto *watcher = new PreprocessorWatcher(preprocessor.getSourceManager());
        preprocessor.addPPCallbacks(std::unique_ptr<PPCallbacks>(watcher));
        preprocessor.setPreprocessToken(true); /* also those of directives and macros' arguments */
        preprocessor.setTokenWatcher(
            [watcher, on_token = std::move(on_token)](const Token &token) mutable {
                watcher->step(token);
                if (on_token)
                    on_token(token);
            });
    }

  private:
    explicit PreprocessorWatcher(SourceManager &manager) : sources(manager)
    {
    }

    void step(const Token &token, unsigned count = 1)
    {
        if ((steps += count) > LW_MAX_MACRO_STEPS)
            abandon(sources, token.getLocation(), "the expansion of macros is", LW_MAX_MACRO_STEPS,
                    "steps");
    }

    void MacroExpands(const Token &name, const MacroDefinition &, SourceRange,
                      const MacroArgs *) override
    {
        step(name, 2);
    }

    /* Clang skips a byte-order mark, but counts it as three columns. */
    void InclusionDirective(SourceLocation, const Token &, StringRef, bool, CharSourceRange,
                            OptionalFileEntryRef file, StringRef, StringRef, const Module *, bool,
                            SrcMgr::CharacteristicKind kind) override
    {
        auto buffer = file && kind == SrcMgr::C_User ? sources.getMemoryBufferForFileOrNone(*file)
                                                     : std::nullopt;
        if (!buffer)
            return;
        const lw_header *header = lw_add_header(file->getName().str().c_str(),
                                                buffer->getBufferStart(), buffer->getBufferSize());
        if (header->size < buffer->getBufferSize() && sources.translateFile(*file).isInvalid())
            sources.overrideFileContents(*file, llvm::MemoryBuffer::getMemBuffer(
                                                    {header->text, header->size}, header->path));
    }

    SourceManager &sources;
    unsigned steps = 0;
};

/* The limits of OpenCL C's syntax. Clang has one for brackets alone. */
class ParserWatcher
{
  public:
    void see(const Sema &sema, const Token &token)
    {
        const SourceManager &sources = sema.getSourceManager();
        unsigned count = sema.PP.getTokenCount();
        if (token.isOneOf(tok::semi, tok::comma))
            last_separator = count;
        if (count > LW_MAX_TOKENS)
            abandon(sources, token.getLocation(), "a program is", LW_MAX_TOKENS, "tokens");
        if (count - last_separator > LW_MAX_STATEMENT_TOKENS)
            abandon(sources, token.getLocation(), "an expression is", LW_MAX_STATEMENT_TOKENS,
                    "tokens");
        /* A statement has a scope, and so has its body. */
        if (sema.getCurScope() && sema.getCurScope()->getDepth() / 2 > LW_MAX_STATEMENT_DEPTH + 1)
            abandon(sources, token.getLocation(), "the nesting of statements is",
                    LW_MAX_STATEMENT_DEPTH, "levels");
    }

    void see(const RecordDecl &record)
    {
        const ASTContext &ast = record.getASTContext();
        unsigned deepest = 0;
        for (const FieldDecl *field : record.fields())
            deepest = std::max(
                deepest,
                depths.lookup(ast.getBaseElementType(field->getType())->getAsRecordDecl()));
        if ((depths[&record] = deepest + 1) > LW_MAX_STRUCT_DEPTH)
            abandon(ast.getSourceManager(), record.getLocation(), "the nesting of structs is",
                    LW_MAX_STRUCT_DEPTH, "levels");
    }

  private:
    unsigned last_separator = 0;
    llvm::DenseMap<const RecordDecl *, unsigned> depths;
};

} // namespace lanewise

#endif
