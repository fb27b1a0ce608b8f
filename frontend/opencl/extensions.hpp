/* Teaches clang the device's extensions: their functions, and their pragmas. Part of clang.cpp.
 * An extension is the device's exactly when its macro is defined. */
#ifndef LW_EXTENSIONS_HPP
#define LW_EXTENSIONS_HPP

#include "frontend/opencl/overloads.h"
#include "frontend/support/versions.h"

#include <clang/Basic/DiagnosticParse.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Lookup.h>
#include <clang/Sema/Sema.h>

namespace lanewise
{

using namespace clang;

/* Clang warns of the pragma of an extension that it does not know, or expects in a later version
 * of the language. */
class Pragmas : public PPCallbacks
{
  public:
    explicit Pragmas(Preprocessor &owner) : preprocessor(owner)
    {
    }

  private:
    void PragmaOpenCLExtension(SourceLocation name_place, const IdentifierInfo *name,
                               SourceLocation state_place, unsigned) override
    {
        if (!preprocessor.isMacroDefined(name))
            return;
        DiagnosticsEngine &diagnostics = preprocessor.getDiagnostics();
        diagnostics.pushMappings(name_place);
        for (diag::kind warning :
             {diag::warn_pragma_unknown_extension, diag::warn_pragma_unsupported_extension})
            diagnostics.setSeverity(warning, diag::Severity::Ignored, name_place);
        diagnostics.popMappings(state_place);
    }

    Preprocessor &preprocessor;
};

/* Declares built-ins on first use. Clang's own table is asked from here, and not by clang itself,
 * because clang would declare all of a name's overloads anew at each use, and would not let a
 * program define a function with the name and type of one. */
class Builtins : public ExternalSemaSource
{
  public:
    Builtins(Sema &owner, LangOptions &options) : sema(owner), ast(owner.Context), language(options)
    {
        language.DeclareOpenCLBuiltins = false;
    }

    /* Code for Intel's GPUs, such as CLBlast's, often states the width that its shuffles need
     * only as `#define SUBGROUP_SIZE 8`, and at any other would silently go wrong. That counts as
     * intel_reqd_sub_group_size, on each kernel after the first call of an Intel function. */
    void state_assumed_width(FunctionDecl *function) const
    {
        if (!uses_intel || !function->hasAttr<KernelAttr>() ||
            function->hasAttr<OpenCLIntelReqdSubGroupSizeAttr>())
            return;
        const MacroInfo *macro = sema.PP.getMacroInfo(&ast.Idents.get("SUBGROUP_SIZE"));
        unsigned width;
        if (macro && macro->getNumTokens() == 1 &&
            !StringRef(sema.PP.getSpelling(macro->tokens().front())).getAsInteger(0, width) &&
            llvm::is_contained({8U, 16U, 32U}, width))
            function->addAttr(OpenCLIntelReqdSubGroupSizeAttr::CreateImplicit(ast, width));
    }

    /* To be called at each token. A name that the program has declared is no longer looked up here.
     * If the declaration turns out to be one more overload, the built-in ones must enter the scope
     * beside it. */
    void join_own_overload()
    {
        if (!redeclared || sema.IdResolver.begin(redeclared) == sema.IdResolver.end())
            return;
        const auto *own = dyn_cast<FunctionDecl>(*sema.IdResolver.begin(redeclared));
        if (!own || !own->hasAttr<OverloadableAttr>())
            return;
        for (NamedDecl *builtin : declared[redeclared])
            if (!ast.hasSameType(cast<ValueDecl>(builtin)->getType(), own->getType()) &&
                sema.IdResolver.tryAddTopLevelDecl(builtin, redeclared))
                sema.TUScope->AddDecl(builtin);
        redeclared = nullptr;
    }

    /* It has the name of a built-in, and the parameters of none. */
    bool is_own_overload(const FunctionDecl &function) const
    {
        if (function.isImplicit() || !function.hasAttr<OverloadableAttr>() ||
            ast.getSourceManager().isInSystemHeader(function.getLocation()))
            return false;
        return llvm::none_of(declared.lookup(function.getIdentifier()),
                             [&](const NamedDecl *builtin) {
                                 return takes_the_same(*cast<FunctionDecl>(builtin), function);
                             });
    }

  private:
    /* A program may declare a built-in for a named address space, where clang has the generic. */
    bool takes_the_same(const FunctionDecl &builtin, const FunctionDecl &function) const
    {
        auto is_like = [&](const ParmVarDecl *a, const ParmVarDecl *b) {
            QualType x = a->getType(), y = b->getType();
            return x->isPointerType() && y->isPointerType()
                       ? ast.hasSameUnqualifiedType(x->getPointeeType(), y->getPointeeType())
                       : ast.hasSameUnqualifiedType(x, y);
        };
        return std::equal(builtin.param_begin(), builtin.param_end(), function.param_begin(),
                          function.param_end(), is_like);
    }

    bool LookupUnqualified(LookupResult &result, Scope *scope) override
    {
        IdentifierInfo *name = result.getLookupName().getAsIdentifierInfo();
        if (name && result.isForRedeclaration()) {
            if (scope == sema.TUScope && !name->getName().starts_with("__") &&
                !overloads_of(name, result.getNameLoc()).empty())
                redeclared = name;
            return false;
        }
        if (!name || result.getLookupKind() != Sema::LookupOrdinaryName)
            return false;
        for (NamedDecl *function : overloads_of(name, result.getNameLoc()))
            result.addDecl(function);
        if (result.empty())
            return false;
        result.resolveKind();
        return true;
    }

    ArrayRef<NamedDecl *> overloads_of(IdentifierInfo *name, SourceLocation place)
    {
        auto known = declared.find(name);
        if (known != declared.end())
            return known->second;
        LookupResult found(sema, name, place, Sema::LookupOrdinaryName);
        found.suppressDiagnostics();
        language.DeclareOpenCLBuiltins = true;
        sema.LookupBuiltin(found);
        language.DeclareOpenCLBuiltins = false;
        add_overloads(found, name);
        if (found.empty())
            return {};
        uses_intel |= name->getName().starts_with("intel_sub_group_");
        return declared[name] = SmallVector<NamedDecl *>(found.begin(), found.end());
    }

    void add_overloads(LookupResult &result, IdentifierInfo *name)
    {
        const lw_overload *overloads;
        size_t count = lw_find_overloads(name->getNameStart(), &overloads);
        for (const lw_overload &overload : ArrayRef(overloads, count)) {
            SmallVector<QualType> types;
            for (const lw_declared_type &type : ArrayRef(overload.types, overload.count))
                types.push_back(translate(type));
            if (sema.PP.isMacroDefined(overload.extension) &&
                !llvm::is_contained(types, QualType()))
                result.addDecl(declare(name, result.getNameLoc(), types));
        }
    }

    FunctionDecl *declare(IdentifierInfo *name, SourceLocation place, ArrayRef<QualType> types)
    {
        FunctionProtoType::ExtProtoInfo convention(ast.getDefaultCallingConvention(false, false));
        FunctionDecl *function = FunctionDecl::Create(
            ast, ast.getTranslationUnitDecl(), place, place, name,
            ast.getFunctionType(types.front(), types.drop_front(), convention), nullptr, SC_Extern);
        SmallVector<ParmVarDecl *> parameters;
        for (QualType type : types.drop_front()) {
            parameters.push_back(ParmVarDecl::Create(ast, function, place, place, nullptr, type,
                                                     nullptr, SC_None, nullptr));
            parameters.back()->setScopeInfo(0, parameters.size() - 1);
        }
        function->setParams(parameters);
        function->setImplicit();
        function->addAttr(OverloadableAttr::CreateImplicit(ast));
        return function;
    }

    /* Null if the device lacks the type. */
    QualType element_type(const lw_declared_type &type) const
    {
        switch (type.kind) {
        case lw_declared_type::LW_DECLARED_SIGNED:
            return ast.getIntTypeForBitwidth(type.bits, true);
        case lw_declared_type::LW_DECLARED_UNSIGNED:
            return ast.getIntTypeForBitwidth(type.bits, false);
        case lw_declared_type::LW_DECLARED_FLOATING:
            if (type.bits == 32)
                return ast.FloatTy;
            if (!sema.PP.isMacroDefined(type.bits == 16 ? "cl_khr_fp16" : "cl_khr_fp64"))
                return QualType();
            return type.bits == 16 ? ast.HalfTy : ast.DoubleTy;
        case lw_declared_type::LW_DECLARED_READ_IMAGE:
            return ast.OCLImage2dROTy;
        case lw_declared_type::LW_DECLARED_WRITE_IMAGE:
            return ast.OCLImage2dWOTy;
        case lw_declared_type::LW_DECLARED_READ_WRITE_IMAGE:
            return ast.OCLImage2dRWTy;
        default:
            return ast.VoidTy;
        }
    }

    QualType translate(const lw_declared_type &type) const
    {
        QualType result = element_type(type);
        if (type.count > 1)
            result = ast.getExtVectorType(result, type.count);
        if (type.is_const)
            result.addConst();
        if (type.is_pointer)
            result = ast.getPointerType(ast.getAddrSpaceQualType(result, LangAS::opencl_global));
        return result;
    }

    Sema &sema;
    ASTContext &ast;
    LangOptions &language;
    bool uses_intel = false;
    IdentifierInfo *redeclared = nullptr; /* the last built-in name that the program took */
    llvm::DenseMap<const IdentifierInfo *, SmallVector<NamedDecl *>> declared;
};

} // namespace lanewise

#endif
