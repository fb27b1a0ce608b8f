/* Runs clang's preprocessor alone, with the one pragma of HLSL that changes a result. */
#include "frontend/hlsl/preprocess.h"

#include "frontend/clang/invoke.hpp"
#include "frontend/clang/watchers.hpp"

#include <clang/Lex/Preprocessor.h>

using namespace clang;

namespace
{

struct PackMatrix : PragmaHandler {
    PackMatrix() : PragmaHandler("pack_matrix")
    {
    }

    void HandlePragma(Preprocessor &preprocessor, PragmaIntroducer, Token &token) override
    {
        SourceLocation start = token.getLocation();
        std::string text;
        for (preprocessor.Lex(token); token.isNot(tok::eod); preprocessor.Lex(token))
            text += preprocessor.getSpelling(token);
        packs_rows = text == "(row_major)";
        if (!packs_rows && text != "(column_major)")
            preprocessor.Diag(
                start, preprocessor.getDiagnostics().getCustomDiagID(
                           DiagnosticsEngine::Error, "expected '(row_major)' or '(column_major)'"));
    }

    bool packs_rows = false;
};

lw_token_kind kind_of(const Token &token)
{
    return token.is(tok::eof)                ? LW_TOKEN_END
           : token.is(tok::numeric_constant) ? LW_TOKEN_NUMBER
           : token.isLiteral()               ? LW_TOKEN_STRING
           : token.getIdentifierInfo()       ? LW_TOKEN_NAME
                                             : LW_TOKEN_MARK;
}

struct Tokenise : PreprocessorFrontendAction {
    void ExecuteAction() override
    {
        Preprocessor &preprocessor = getCompilerInstance().getPreprocessor();
        const SourceManager &sources = preprocessor.getSourceManager();
        auto *pragma = new PackMatrix; /* the preprocessor owns it */
        pragma->packs_rows = packs_rows;
        preprocessor.AddPragmaHandler(pragma);
        lanewise::PreprocessorWatcher::attach(preprocessor);
        preprocessor.EnterMainSourceFile();
        for (bool goes_on = true; goes_on;) {
            Token token;
            preprocessor.Lex(token);
            if (token.isAnnotation())
                continue;
            SourceLocation location = sources.getExpansionLoc(token.getLocation());
            PresumedLoc place = sources.getPresumedLoc(location);
            std::string text = token.is(tok::eof) ? "" : preprocessor.getSpelling(token);
            lw_token result = {kind_of(token),
                               text.c_str(),
                               place.getFilename(),
                               sources.getCharacterData(location) - (place.getColumn() - 1),
                               place.getLine(),
                               place.getColumn(),
                               0,
                               pragma->packs_rows};
            goes_on = sink(context, &result) && token.isNot(tok::eof);
        }
    }

    bool packs_rows = false;
    lw_token_sink *sink = nullptr;
    void *context = nullptr;
};

} // namespace

bool lw_clang_preprocess(const char *const *arguments, size_t argument_count,
                         const struct lw_memory_file *file, bool packs_rows, FILE *log,
                         lw_token_sink *sink, void *context)
{
    Tokenise action;
    action.packs_rows = packs_rows;
    action.sink = sink;
    action.context = context;
    return lanewise::invoke_clang(action, {arguments, argument_count}, *file, log);
}
