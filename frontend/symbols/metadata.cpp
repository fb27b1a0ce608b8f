/* Passes nodes between LLVM and C, and decides nothing. */
#include "frontend/symbols/metadata.h"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Instruction.h>

using namespace llvm;

namespace
{

int64_t constant_of(DISubrange::BoundType bound)
{
    const auto *constant = dyn_cast_if_present<ConstantInt *>(bound);
    return constant ? std::max<int64_t>(constant->getSExtValue(), 0) : 0;
}

void read_type(const DIType *type, lw_debug_node &node)
{
    node.size = type->getSizeInBits() / 8;
    node.value = static_cast<int64_t>(type->getOffsetInBits() / 8);
    node.is_vector = type->isVector();
    if (const auto *basic = dyn_cast<DIBasicType>(type)) {
        node.encoding = basic->getEncoding();
    } else if (const auto *derived = dyn_cast<DIDerivedType>(type)) {
        node.type = wrap(derived->getBaseType());
    } else if (const auto *composite = dyn_cast<DICompositeType>(type)) {
        node.type = wrap(composite->getBaseType());
        node.elements = composite->getElements().size();
    }
}

} // namespace

lw_debug_node lw_read_debug_node(LLVMMetadataRef metadata)
{
    const auto *source = unwrap<DINode>(metadata);
    lw_debug_node node = {};
    StringRef name;
    const DIScope *scope = nullptr;
    if (const auto *type = dyn_cast<DIType>(source)) {
        name = type->getName();
        read_type(type, node);
    } else if (const auto *enumerator = dyn_cast<DIEnumerator>(source)) {
        name = enumerator->getName();
        node.value = enumerator->getValue().sextOrTrunc(64).getSExtValue();
    } else if (const auto *range = dyn_cast<DISubrange>(source)) {
        node.value = constant_of(range->getCount());
        node.size = constant_of(range->getStride());
    } else if (const auto *variable = dyn_cast<DIVariable>(source)) {
        const auto *local = dyn_cast<DILocalVariable>(variable);
        name = variable->getName();
        scope = local && local->isArtificial() ? nullptr : variable->getScope();
        node.type = wrap(variable->getType());
        node.line = variable->getLine();
        node.is_parameter = local && local->isParameter();
    } else if (const auto *function = dyn_cast<DISubprogram>(source)) {
        if (function->getType() && function->getType()->getTypeArray().size() > 0)
            node.type = wrap(function->getType()->getTypeArray()[0]);
    } else if (const auto *block = dyn_cast<DILexicalBlockBase>(source)) {
        scope = block->getScope();
    }
    node.tag = source->getTag();
    node.name = name.data();
    node.name_length = name.size();
    node.scope = wrap(dyn_cast_or_null<DILocalScope>(scope));
    return node;
}

LLVMMetadataRef lw_debug_element(LLVMMetadataRef composite, unsigned index)
{
    return wrap(unwrap<DICompositeType>(composite)->getElements()[index]);
}

LLVMMetadataRef lw_debug_file(LLVMContextRef context, const char *name, const char *text)
{
    return wrap(DIFile::get(*unwrap(context), name, ".", std::nullopt, StringRef(text)));
}

LLVMMetadataRef lw_debug_range(LLVMContextRef context, uint64_t count, uint64_t stride)
{
    auto number = [&](uint64_t value) {
        return ConstantAsMetadata::get(ConstantInt::get(Type::getInt64Ty(*unwrap(context)), value));
    };
    return wrap(DISubrange::get(*unwrap(context), number(count), nullptr, nullptr, number(stride)));
}

lw_declaration lw_read_declaration(LLVMValueRef holder, unsigned index)
{
    if (const auto *global = dyn_cast<GlobalVariable>(unwrap(holder))) {
        SmallVector<DIGlobalVariableExpression *> all;
        global->getDebugInfo(all);
        return {index < all.size() ? wrap(all[index]->getVariable()) : nullptr, holder, false};
    }
    for (const DbgVariableRecord &record :
         filterDbgVars(unwrap<Instruction>(holder)->getDbgRecordRange()))
        if (record.getType() == DbgVariableRecord::LocationType::Declare && record.getAddress() &&
            index-- == 0)
            return {wrap(record.getVariable()), wrap(record.getAddress()),
                    is_contained(record.getExpression()->getElements(), dwarf::DW_OP_deref)};
    return {};
}
