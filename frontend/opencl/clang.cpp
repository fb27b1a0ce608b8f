/* Runs clang's parser and IR generator, and none of its back end. */
#include "frontend/opencl/clang.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/IR/Module.h>

using namespace clang;

namespace
{

/* Clang emits a label even where no path reaches it. One at the end of each loop body therefore
 * leaves a back edge at the loop's end in the source, which frontend/prepare/order.c looks for. */
template <typename Loop> void label_end(FunctionDecl *function, Stmt *statement)
{
    auto *loop = dyn_cast<Loop>(statement);
    if (!loop || !loop->getBody())
        return;
    ASTContext &ast = function->getASTContext();
    Stmt *body = loop->getBody();
    SourceLocation end = body->getEndLoc();
    LabelDecl *name = LabelDecl::Create(ast, function, end, &ast.Idents.get("loop.end"));
    name->setStmt(new (ast) LabelStmt(end, name, new (ast) NullStmt(end)));
    loop->setBody(CompoundStmt::Create(ast, {body, name->getStmt()}, FPOptionsOverride(),
                                       body->getBeginLoc(), end));
}

void label_loop_ends(FunctionDecl *function, Stmt *statement)
{
    if (!statement)
        return;
    for (Stmt *child : statement->children())
        label_loop_ends(function, child);
    label_end<ForStmt>(function, statement);
    label_end<WhileStmt>(function, statement);
    label_end<DoStmt>(function, statement);
}

/* Sees each function before the IR generator does. */
class Preparer : public ASTConsumer
{
    bool HandleTopLevelDecl(DeclGroupRef group) override
    {
        for (Decl *declaration : group) {
            auto *function = dyn_cast<FunctionDecl>(declaration);
            if (!function || !function->doesThisDeclarationHaveABody())
                continue;
            label_loop_ends(function, function->getBody());
            /* Without optimisation, clang would drop the body of a C99 inline definition. */
            if (function->isInlined())
                function->addAttr(AlwaysInlineAttr::CreateImplicit(function->getASTContext()));
        }
        return true;
    }
};

class Generate : public ASTFrontendAction
{
  public:
    explicit Generate(llvm::LLVMContext &owner) : context(owner)
    {
    }

    std::unique_ptr<llvm::Module> module;

  private:
    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler,
                                                   StringRef file) override
    {
        generator =
            CreateLLVMCodeGen(compiler.getDiagnostics(), file, &compiler.getVirtualFileSystem(),
                              compiler.getHeaderSearchOpts(), compiler.getPreprocessorOpts(),
                              compiler.getCodeGenOpts(), context);
        std::vector<std::unique_ptr<ASTConsumer>> consumers;
        consumers.push_back(std::make_unique<Preparer>());
        consumers.emplace_back(generator);
        return std::make_unique<MultiplexConsumer>(std::move(consumers));
    }

    void EndSourceFileAction() override
    {
        module.reset(generator->ReleaseModule());
    }

    llvm::LLVMContext &context;
    CodeGenerator *generator = nullptr;
};

} // namespace

LLVMModuleRef lw_clang_compile(LLVMContextRef context, const char *const *arguments,
                               size_t argument_count, const struct lw_memory_file *files,
                               size_t file_count, FILE *log)
{
    std::string text;
    llvm::raw_string_ostream stream(text);
    CompilerInstance compiler;
    compiler.setVerboseOutputStream(stream);
    TextDiagnosticPrinter printer(stream, new DiagnosticOptions);
    DiagnosticsEngine argument_errors(new DiagnosticIDs, new DiagnosticOptions, &printer, false);
    Generate action(*llvm::unwrap(context));

    bool succeeded = CompilerInvocation::CreateFromArgs(
        compiler.getInvocation(), {arguments, argument_count}, argument_errors);
    if (succeeded) {
        for (const lw_memory_file &file : ArrayRef(files, file_count))
            compiler.getPreprocessorOpts().addRemappedFile(
                file.path,
                llvm::MemoryBuffer::getMemBuffer({file.text, file.size}, file.path).release());
        compiler.createDiagnostics(
            new TextDiagnosticPrinter(stream, &compiler.getDiagnosticOpts()));
        succeeded = compiler.ExecuteAction(action);
    }
    fputs(text.c_str(), log);
    return succeeded ? llvm::wrap(action.module.release()) : nullptr;
}
