/* Changes a function's syntax tree before IR is made of it, so that the IR keeps what the machine
 * and its observers need of the source. Part of clang.cpp. */
#ifndef LW_SYNTAX_HPP
#define LW_SYNTAX_HPP

#include "frontend/support/annotations.h"
#include "frontend/support/versions.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>

namespace lanewise
{
using namespace clang;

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

inline void mark_constructs(FunctionDecl *function, Stmt *statement)
{
    if (!statement)
        return;
    for (Stmt *child : statement->children())
        mark_constructs(function, child);
    label_end<ForStmt>(function, statement);
    label_end<WhileStmt>(function, statement);
    label_end<DoStmt>(function, statement);
    if (auto *choice = dyn_cast<IfStmt>(statement))
        place_at_start(function->getASTContext(), *choice);
}

/* The annotation is the only trace that a declaration leaves in unoptimised IR. */
inline void annotate_fresh_variables(FunctionDecl *function)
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

/* Clang makes `if (!x)` a branch on x with its ways exchanged. A debugger reports the value of the
 * condition as written, so a cast hides the negation. */
inline void keep_negations(const ASTContext &ast, Stmt *statement)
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

} // namespace lanewise

#endif
