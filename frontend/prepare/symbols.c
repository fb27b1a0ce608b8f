/* Each inlined call has scopes and symbols of its own, so a site leads to the right copy. */
#include "frontend/prepare/symbols.h"

#include "frontend/prepare/prepare.h"
#include "frontend/symbols/types.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

static LLVMValueRef flat_function(const struct lw_module *module)
{
    return LLVMGetBasicBlockParent(LLVMGetInsertBlock(module->builder));
}

static void add_symbol(struct lw_module *module, struct lw_debug_node node,
                       struct lw_source_symbol symbol, LLVMValueRef storage)
{
    symbol.name = lw_intern_name(module->unit, node);
    symbol.type = lw_describe_type(module->unit, &module->symbols->types, node.type);
    symbol.line = node.line;
    LW_PUSH(module->unit->symbols, symbol);
    LW_PUSH(module->symbols->homes, {flat_function(module), storage});
}

/* The scope starts with its static, local and constant variables. NULL is the program's. */
static uint32_t add_scope(struct lw_module *module, LLVMMetadataRef source, uint32_t parent)
{
    uint32_t scope = module->unit->scopes.count;
    LW_PUSH(module->unit->scopes, {parent});
    for (LLVMValueRef global = LLVMGetFirstGlobal(module->module); global;
         global = LLVMGetNextGlobal(global)) {
        struct lw_declaration declaration;
        for (unsigned i = 0; (declaration = lw_read_declaration(global, i)).variable; i++) {
            struct lw_debug_node node = lw_read_debug_node(declaration.variable);
            if (node.scope == source && node.name_length > 0)
                add_symbol(module, node, (struct lw_source_symbol){.scope = scope}, global);
        }
    }
    return scope;
}

void lw_start_symbols(struct lw_module *module)
{
    if (module->unit->scopes.count == 0)
        LW_PUSH(module->unit->scopes, {0});
    module->symbols->program_scope = add_scope(module, NULL, 0);
}

uint32_t lw_scope_of(struct lw_module *module, struct lw_map *scopes, LLVMMetadataRef scope)
{
    if (!scope)
        return module->symbols->program_scope;
    uint32_t *row = lw_map_get(scopes, scope);
    if (!row) {
        row = LW_NEW(uint32_t, 1);
        *row =
            add_scope(module, scope, lw_scope_of(module, scopes, lw_read_debug_node(scope).scope));
        lw_map_put(scopes, scope, row);
    }
    return *row;
}

static LLVMValueRef prologue_end(LLVMValueRef flat)
{
    return LLVMGetBasicBlockTerminator(LLVMGetEntryBasicBlock(flat));
}

/* For a variable whose address is computed, such as a struct that is built where it is returned. */
static LLVMValueRef store_address(struct lw_module *module, LLVMValueRef address)
{
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(module->context);
    LLVMPositionBuilderBefore(builder, prologue_end(flat_function(module)));
    LLVMValueRef storage = LLVMBuildAlloca(builder, LLVMTypeOf(address), "");
    LLVMDisposeBuilder(builder);
    LLVMBuildStore(module->builder, address, storage);
    return storage;
}

void lw_declare_variables(struct lw_module *module, struct lw_map *scopes,
                          const struct lw_map *copies, LLVMValueRef instruction)
{
    struct lw_declaration declaration;
    for (unsigned i = 0; (declaration = lw_read_declaration(instruction, i)).variable; i++) {
        struct lw_debug_node node = lw_read_debug_node(declaration.variable);
        LLVMValueRef copy = lw_map_get(copies, declaration.address);
        LLVMValueRef storage = copy ? copy : declaration.address;
        bool is_computed = !LLVMIsAAllocaInst(storage);
        if (node.name_length == 0 || (is_computed && declaration.is_indirect))
            continue;
        add_symbol(module, node,
                   (struct lw_source_symbol){
                       .scope = lw_scope_of(module, scopes, node.scope),
                       .kind = node.is_parameter ? LW_NAMES_PARAMETER : LW_NAMES_VARIABLE,
                       .is_indirect = is_computed || declaration.is_indirect,
                   },
                   is_computed ? store_address(module, storage) : storage);
    }
}

void lw_declare_result(struct lw_module *module, struct lw_map *scopes, LLVMValueRef function,
                       LLVMValueRef storage)
{
    LLVMMetadataRef scope = LLVMGetSubprogram(function);
    if (scope && lw_read_debug_node(scope).type)
        add_symbol(module, lw_read_debug_node(scope),
                   (struct lw_source_symbol){.scope = lw_scope_of(module, scopes, scope),
                                             .kind = LW_NAMES_RESULT},
                   storage);
}

static bool is_only_used_whole(LLVMValueRef variable)
{
    for (LLVMUseRef use = LLVMGetFirstUse(variable); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (!LLVMIsALoadInst(user) &&
            !(LLVMIsAStoreInst(user) && LLVMGetOperand(user, 0) != variable &&
              LLVMTypeOf(LLVMGetOperand(user, 0)) == LLVMGetAllocatedType(variable)))
            return false;
    }
    return true;
}

static bool is_fresh_value(LLVMValueRef value)
{
    return LLVMIsACallInst(value) &&
           strcmp(lw_name_of(LLVMGetCalledValue(value)), LW_UNDEFINED_MARKER) == 0;
}

static LLVMValueRef mirror(struct lw_module *module, LLVMValueRef variable)
{
    LLVMPositionBuilderBefore(module->builder, variable);
    LLVMValueRef image = LLVMBuildAlloca(module->builder, LLVMGetAllocatedType(variable), "");
    for (LLVMUseRef use = LLVMGetFirstUse(variable); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef store = LLVMIsAStoreInst(LLVMGetUser(use));
        if (!store || is_fresh_value(LLVMGetOperand(store, 0)))
            continue;
        LLVMPositionBuilderBefore(module->builder, store);
        LLVMBuildStore(module->builder, LLVMGetOperand(store, 0), image);
    }
    return image;
}

void lw_keep_symbols(struct lw_module *module, LLVMValueRef flat)
{
    for (uint32_t i = 0; i < module->symbols->homes.count; i++) {
        struct lw_home *home = &module->symbols->homes.items[i];
        if (home->function != flat || !LLVMIsAAllocaInst(home->storage))
            continue;
        if (is_only_used_whole(home->storage))
            home->storage = mirror(module, home->storage);
        LLVMPositionBuilderBefore(module->builder, prologue_end(flat));
        lw_call_marker(module, LW_PIN_MARKER, home->storage);
    }
}
