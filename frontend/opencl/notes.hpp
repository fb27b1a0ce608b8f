/* Writes on the finished module what only the syntax tree knows. Part of clang.cpp. */
#ifndef LW_NOTES_HPP
#define LW_NOTES_HPP

#include "frontend/support/annotations.h"
#include "frontend/support/versions.h"

#include <clang/AST/ASTContext.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace lanewise
{
using namespace clang;

/* The `layout` of sim/bytecode/bytecode.h, for a type or for the elements of an array. */
inline std::string layout_of(const ASTContext &ast, QualType type)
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
inline void note_layouts(const ASTContext &ast, llvm::Module &module)
{
    for (const Decl *declaration : ast.getTranslationUnitDecl()->decls()) {
        std::vector<QualType> types;
        const auto *kernel = dyn_cast<FunctionDecl>(declaration);
        if (const auto *variable = dyn_cast<VarDecl>(declaration))
            types.push_back(variable->getType());
        else if (kernel && kernel->hasAttr<KernelAttr>())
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
            object->setMetadata(LW_LAYOUTS_NOTE, llvm::MDNode::get(module.getContext(), layouts));
    }
}

using Places = llvm::DenseSet<std::pair<unsigned, unsigned>>; /* lines and columns */

inline void find_written_jumps(const SourceManager &sources, const Stmt *statement, Places &places)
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
inline void place_at_loop_end(llvm::BranchInst &test)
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
inline void note_implied_jumps(const ASTContext &ast, llvm::Module &module)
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
                jump->setMetadata(LW_WRITTEN_JUMP, llvm::MDNode::get(module.getContext(), {}));
            else if (!jump->hasMetadata(llvm::LLVMContext::MD_loop))
                jump->setMetadata(LW_IMPLIED_JUMP, llvm::MDNode::get(module.getContext(), {}));
        }
    }
}

} // namespace lanewise

#endif
