/* Runs clang's parser and IR generator, and none of its back end. */
#include "frontend/opencl/clang.h"

#include "frontend/opencl/extensions.hpp"
#include "frontend/opencl/invoke.hpp"
#include "frontend/opencl/watchers.hpp"
#include "frontend/prepare/declaration.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Sema/SemaConsumer.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

using namespace clang;

namespace
{

/* For all the C++ in the compiler, which would otherwise end with the name of an exception. */
__attribute__((constructor)) void catch_lack_of_memory()
{
    std::set_new_handler([] { lw_give_up(LW_TOO_LARGE); });
}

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

void mark_constructs(FunctionDecl *function, Stmt *statement)
{
    if (!statement)
        return;
    for (Stmt *child : statement->children())
        mark_constructs(function, child);
    label_end<ForStmt>(function, statement);
    label_end<WhileStmt>(function, statement);
    label_end<DoStmt>(function, statement);
    if (auto *choice = dyn_cast<IfStmt>(statement))
        lanewise::place_at_start(function->getASTContext(), *choice);
}

/* The annotation is the only trace that a declaration leaves in unoptimised IR. */
void annotate_fresh_variables(FunctionDecl *function)
{
    ASTContext &ast = function->getASTContext();
    for (Decl *declaration : function->decls()) {
        auto *variable = dyn_cast<VarDecl>(declaration);
        if (!variable || isa<ParmVarDecl>(variable) || variable->hasInit() ||
            variable->isInvalidDecl() || !variable->hasLocalStorage() ||
            variable->getType().getAddressSpace() != LangAS::opencl_private ||
            ast.getBaseElementType(variable->getType())->isOpenCLSpecificType())
            continue;
        std::string size =
            std::to_string(ast.getTypeSizeInChars(variable->getType()).getQuantity());
        variable->addAttr(AnnotateAttr::CreateImplicit(
            ast, LW_DECLARATION + size + " " + variable->getNameAsString(), nullptr, 0));
    }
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

/* Clang makes `if (!x)` a branch on x with its ways exchanged. A debugger reports the value of the
 * condition as written, so a cast hides the negation. */
void keep_negations(const ASTContext &ast, Stmt *statement)
{
    for (Stmt *&child : statement->children()) {
        if (child)
            keep_negations(ast, child);
        auto *negation = dyn_cast_or_null<UnaryOperator>(child);
        if (negation && negation->getOpcode() == UO_LNot)
            child = ImplicitCastExpr::Create(ast, negation->getType(), CK_NoOp, negation, nullptr,
                                             VK_PRValue, FPOptionsOverride());
    }
}

/* Sees each function before the IR generator does. */
class Preparer : public SemaConsumer
{
  public:
    explicit Preparer(CompilerInstance &owner) : compiler(owner)
    {
    }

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
            mark_constructs(function, function->getBody());
            annotate_fresh_variables(function);
            if (compiler.getCodeGenOpts().hasReducedDebugInfo())
                keep_negations(function->getASTContext(), function->getBody());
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
    IntrusiveRefCntPtr<lanewise::Builtins> builtins;
    lanewise::ParserWatcher watcher;
};

/* The `layout` of sim/bytecode/bytecode.h, for a type or for the elements of an array. */
std::string layout_of(const ASTContext &ast, QualType type)
{
    constexpr size_t longest = 4096;
    type = ast.getBaseElementType(type).getAtomicUnqualifiedType();
    if (const auto *vector = type->getAs<ExtVectorType>())
        return layout_of(ast, vector->getElementType()) + std::to_string(vector->getNumElements());
    if (type->isIncompleteType() || type->isBitIntType())
        return "";
    if (type->isScalarType()) {
        static const char *const names[][4] = {{"uchar", "ushort", "uint", "ulong"},
                                               {"char", "short", "int", "long"},
                                               {"", "half", "float", "double"}};
        unsigned size = llvm::Log2_64(ast.getTypeSize(type) / 8);
        unsigned kind = type->isFloatingType() ? 2 : type->isSignedIntegerOrEnumerationType();
        return size < 4 && !type->isComplexType() ? names[kind][size] : "";
    }

    /* An attribute may pack or align. */
    const RecordDecl *record = type->getAsRecordDecl();
    if (!record || record->isUnion() || record->hasAttrs() || record->field_empty())
        return "";
    std::string text;
    for (const FieldDecl *field : record->fields()) {
        std::string member = layout_of(ast, field->getType());
        if (member.empty() || text.size() + member.size() > longest || field->hasAttrs() ||
            ast.isAlignmentRequired(field->getType()) || ast.getTypeSize(field->getType()) == 0)
            return "";
        text += (text.empty() ? "{" : ", ") + member;
        if (const auto *array = ast.getAsConstantArrayType(field->getType()))
            text += "[" + std::to_string(ast.getConstantArrayElementCount(array)) + "]";
    }
    return text + "}";
}

/* LLVM's types have no signs, and its pointers no pointees. */
void note_layouts(const ASTContext &ast, llvm::Module &module)
{
    for (const Decl *declaration : ast.getTranslationUnitDecl()->decls()) {
        std::vector<QualType> types;
        const auto *kernel = dyn_cast<FunctionDecl>(declaration);
        if (const auto *variable = dyn_cast<VarDecl>(declaration))
            types.push_back(variable->getType());
        else if (kernel && kernel->hasAttr<lanewise::KernelAttr>())
            for (QualType type :
                 llvm::map_range(kernel->parameters(), std::mem_fn(&ValueDecl::getType)))
                types.push_back(type->isPointerType() ? type->getPointeeType() : type);
        if (types.empty())
            continue;

        std::vector<llvm::Metadata *> layouts;
        for (QualType type : types)
            layouts.push_back(llvm::MDString::get(module.getContext(), layout_of(ast, type)));
        if (auto *object = dyn_cast_or_null<llvm::GlobalObject>(
                module.getNamedValue(cast<NamedDecl>(declaration)->getName())))
            object->setMetadata("lanewise.layouts",
                                llvm::MDNode::get(module.getContext(), layouts));
    }
}

using Places = llvm::DenseSet<std::pair<unsigned, unsigned>>; /* lines and columns */

void find_written_jumps(const SourceManager &sources, const Stmt *statement, Places &places)
{
    if (!statement)
        return;
    for (const Stmt *child : statement->children())
        find_written_jumps(sources, child, places);
    if (isa<BreakStmt, ContinueStmt, GotoStmt, ReturnStmt>(statement)) {
        PresumedLoc place = sources.getPresumedLoc(statement->getBeginLoc());
        places.insert({place.getLine(), place.getColumn()});
    }
}

/* Clang places the test of a `do` loop at the end of its body, and not at its `while`. */
void place_at_loop_end(llvm::BranchInst &test)
{
    const llvm::MDNode *loop = test.getMetadata(llvm::LLVMContext::MD_loop);
    if (!loop)
        return;
    llvm::DebugLoc wrong = test.getDebugLoc(), end = wrong;
    for (const llvm::MDOperand &operand : loop->operands())
        if (auto *place = dyn_cast<llvm::DILocation>(operand))
            end = place;
    for (llvm::Instruction *part = &test; part && part->getDebugLoc() == wrong;
         part = part->getPrevNode())
        part->setDebugLoc(end);
}

/* The jump that ends a construct borrows the place of a statement inside it, though lanes that
 * skipped the statement take it too. Observers must not see those lanes at that line. A
 * jump that is written is where findings say that lanes left. */
void note_implied_jumps(const ASTContext &ast, llvm::Module &module)
{
    Places written;
    for (const Decl *declaration : ast.getTranslationUnitDecl()->decls())
        find_written_jumps(ast.getSourceManager(), declaration->getBody(), written);
    for (llvm::Function &function : module) {
        for (llvm::BasicBlock &block : function) {
            auto *jump = dyn_cast_or_null<llvm::BranchInst>(block.getTerminator());
            if (jump && jump->isConditional())
                place_at_loop_end(*jump);
            if (!jump || !jump->isUnconditional() || !jump->getDebugLoc())
                continue;
            if (written.contains({jump->getDebugLoc().getLine(), jump->getDebugLoc().getCol()}))
                jump->setMetadata("lanewise.written", llvm::MDNode::get(module.getContext(), {}));
            else if (!jump->hasMetadata(llvm::LLVMContext::MD_loop))
                jump->setMetadata("lanewise.implied", llvm::MDNode::get(module.getContext(), {}));
        }
    }
}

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
        consumers.push_back(std::make_unique<Preparer>(compiler));
        consumers.push_back(std::move(owned));
        return std::make_unique<MultiplexConsumer>(std::move(consumers));
    }

    void EndSourceFileAction() override
    {
        module = std::unique_ptr<llvm::Module>(generator->ReleaseModule());
        if (!module)
            return;
        lanewise::unwrap_kernels(*module);
        note_layouts(getCompilerInstance().getASTContext(), *module);
        note_implied_jumps(getCompilerInstance().getASTContext(), *module);
    }

    llvm::LLVMContext &context;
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
