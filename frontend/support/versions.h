/* Everything in which the releases of LLVM and clang differ. No other file asks for a version.
 * Releases 19 and 22 are tested. */
#ifndef LW_VERSIONS_H
#define LW_VERSIONS_H

#include <llvm-c/Core.h>
#include <llvm/Config/llvm-config.h>

/* The value that sends a switch to a successor other than the first, which is the default. */
static inline LLVMValueRef lw_case_value(LLVMValueRef choice, unsigned successor)
{
#if LLVM_VERSION_MAJOR >= 22
    return LLVMGetSwitchCaseValue(choice, successor);
#else
    return LLVMGetOperand(choice, 2 * successor);
#endif
}

#ifdef __cplusplus
#include <clang/AST/Attr.h>
#include <clang/Frontend/CompilerInstance.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace lanewise
{

#if LLVM_VERSION_MAJOR >= 21
using KernelAttr = clang::DeviceKernelAttr;

/* Options in the form that a printer or an engine of diagnostics takes them. */
inline clang::DiagnosticOptions &lend(clang::DiagnosticOptions &options)
{
    return options;
}
#else
using KernelAttr = clang::OpenCLKernelAttr;

inline clang::DiagnosticOptions *lend(clang::DiagnosticOptions &options)
{
    return new clang::DiagnosticOptions(options); /* whose references are counted */
}
#endif

/* The compiler takes the printer over. */
inline void start_diagnostics(clang::CompilerInstance &compiler, clang::DiagnosticConsumer *printer)
{
#if LLVM_VERSION_MAJOR >= 22
    compiler.createVirtualFileSystem(llvm::vfs::getRealFileSystem(), printer);
    compiler.createDiagnostics(printer);
#elif LLVM_VERSION_MAJOR >= 20
    compiler.createDiagnostics(*llvm::vfs::getRealFileSystem(), printer);
#else
    compiler.createDiagnostics(printer);
#endif
}

/* Later releases place the branch of an `if` at its condition's operator, and not at its start.
 * Parentheses have no operator. */
inline void place_at_start(const clang::ASTContext &ast, clang::IfStmt &choice)
{
    if (clang::Expr *test = choice.getCond())
        choice.setCond(new (ast) clang::ParenExpr(test->getBeginLoc(), test->getEndLoc(), test));
}

/* From 21, clang puts a kernel's body in a function of its own, which the kernel and any other
 * caller call. Moving it back gives the same call stacks, and the same symbols to link, in every
 * release. The two have one type on SPIR. */
inline void unwrap_kernels(llvm::Module &module)
{
    constexpr llvm::StringLiteral prefix = "__clang_ocl_kern_imp_";
    llvm::SmallVector<llvm::Function *> bodies;
    for (llvm::Function &function : module)
        if (function.getName().starts_with(prefix))
            bodies.push_back(&function);
    for (llvm::Function &body : llvm::make_pointee_range(bodies)) {
        llvm::StringRef name = body.getName().drop_front(prefix.size());
        for (llvm::User *user : body.users())
            if (auto *call = llvm::dyn_cast<llvm::CallInst>(user))
                call->setCallingConv(llvm::CallingConv::SPIR_KERNEL);
        body.setCallingConv(llvm::CallingConv::SPIR_KERNEL);
        llvm::Function *wrapper = module.getFunction(name);
        if (!wrapper) {
            body.setName(name.str());
            continue;
        }
        body.setAttributes(wrapper->getAttributes());
        llvm::SmallVector<std::pair<unsigned, llvm::MDNode *>> notes;
        wrapper->getAllMetadata(notes);
        for (auto [kind, note] : notes)
            if (kind != llvm::LLVMContext::MD_dbg)
                body.setMetadata(kind, note);
        body.takeName(wrapper);
        module.getFunctionList().splice(wrapper->getIterator(), module.getFunctionList(),
                                        body.getIterator());
        wrapper->replaceAllUsesWith(&body);
        wrapper->eraseFromParent();
    }
}

} // namespace lanewise
#endif

#endif
