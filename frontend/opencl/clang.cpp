/* Runs clang's parser and IR generator, and none of its back end. */
#include "frontend/opencl/clang.h"

#include "frontend/clang/invoke.hpp"
#include "frontend/clang/watchers.hpp"
#include "frontend/opencl/extensions.hpp"
#include "frontend/opencl/notes.hpp"
#include "frontend/opencl/syntax.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Sema/SemaConsumer.h>
#include <llvm/IR/Module.h>

using namespace clang;

namespace
{

/* For all the C++ in the compiler, which would otherwise end with the name of an exception. */
__attribute__((constructor)) void catch_lack_of_memory()
{
    std::set_new_handler([] { lw_give_up(LW_TOO_LARGE); });
}

void make_external(FunctionDecl *function)
{
    function->setInlineSpecified(false);
    function->setImplicitlyInline(false);
}

/* OpenCL reserves `long long` and `long double`, and clang gives them 128 bits. Code that has them,
 * mostly as a literal's suffix, comes from C and means the widest type that there is. */
void narrow_reserved_types(TargetInfo &target)
{
    target.LongLongWidth = target.LongLongAlign = target.LongWidth;
    target.LongDoubleWidth = target.LongDoubleAlign = target.DoubleWidth;
    target.LongDoubleFormat = target.DoubleFormat;
}

/* Sees each function before the IR generator does. */
class Preparer : public SemaConsumer
{
  public:
    explicit Preparer(CompilerInstance &owner) : compiler(owner)
    {
    }

    IntrusiveRefCntPtr<lanewise::Builtins> builtins;

  private:
    void InitializeSema(Sema &sema) override
    {
        builtins = new lanewise::Builtins(sema, compiler.getLangOpts());
        sema.addExternalSource(builtins.get());
        sema.PP.addPPCallbacks(std::make_unique<lanewise::Pragmas>(sema.PP));
        lanewise::PreprocessorWatcher::attach(sema.PP, [this, &sema](const Token &token) {
            watcher.see(sema, token);
            builtins->join_own_overload();
        });
    }

    void HandleTagDeclDefinition(TagDecl *tag) override
    {
        if (const auto *record = dyn_cast<RecordDecl>(tag))
            watcher.see(*record);
    }

    bool HandleTopLevelDecl(DeclGroupRef group) override
    {
        for (Decl *declaration : group) {
            auto *function = dyn_cast<FunctionDecl>(declaration);
            if (!function || !function->doesThisDeclarationHaveABody())
                continue;
            lanewise::mark_constructs(function, function->getBody());
            lanewise::annotate_fresh_variables(function);
            if (compiler.getCodeGenOpts().hasReducedDebugInfo())
                lanewise::keep_negations(function->getASTContext(), function->getBody());
            builtins->state_assumed_width(function);
            /* Without optimisation, clang would drop the body of a C99 inline definition, and
             * at any level a kernel that is one. */
            if (function->hasAttr<lanewise::KernelAttr>() && function->isInlined())
                make_external(function);
            if (function->isInlined())
                function->addAttr(AlwaysInlineAttr::CreateImplicit(function->getASTContext()));
        }
        return true;
    }

    CompilerInstance &compiler;
    lanewise::ParserWatcher watcher;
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
        narrow_reserved_types(compiler.getTarget());
        std::unique_ptr<CodeGenerator> owned(
            CreateLLVMCodeGen(compiler.getDiagnostics(), file, &compiler.getVirtualFileSystem(),
                              compiler.getHeaderSearchOpts(), compiler.getPreprocessorOpts(),
                              compiler.getCodeGenOpts(), context));
        generator = owned.get();
        std::vector<std::unique_ptr<ASTConsumer>> consumers;
        consumers.emplace_back(preparer = new Preparer(compiler));
        consumers.push_back(std::move(owned));
        return std::make_unique<MultiplexConsumer>(std::move(consumers));
    }

    void note_own_overloads()
    {
        for (llvm::Function &function : *module) {
            const auto *declaration = dyn_cast_or_null<FunctionDecl>(
                generator->GetDeclForMangledName(function.getName()));
            if (declaration && preparer->builtins->is_own_overload(*declaration))
                function.addFnAttr(LW_OWN_OVERLOAD);
        }
    }

    void EndSourceFileAction() override
    {
        module = std::unique_ptr<llvm::Module>(generator->ReleaseModule());
        if (!module)
            return;
        note_own_overloads();
        lanewise::unwrap_kernels(*module);
        lanewise::note_layouts(getCompilerInstance().getASTContext(), *module);
        lanewise::note_implied_jumps(getCompilerInstance().getASTContext(), *module);
    }

    llvm::LLVMContext &context;
    Preparer *preparer = nullptr;
    CodeGenerator *generator = nullptr;
};

} // namespace

LLVMModuleRef lw_clang_compile(LLVMContextRef context, const char *const *arguments,
                               size_t argument_count, const struct lw_memory_file *files,
                               size_t file_count, FILE *log)
{
    Generate action(*llvm::unwrap(context));
    bool succeeded =
        lanewise::invoke_clang(action, {arguments, argument_count}, {files, file_count}, log);
    return succeeded ? llvm::wrap(action.module.release()) : nullptr;
}
