/* The HLSL front end is one pass: as it parses, it checks types and emits code, and so has no tree.
 * Where the order of evaluation is not that of the text, it moves about in the array of tokens. A
 * constant expression is one that LLVM's builder folds. The first error ends the build.
 *
 * The reference is DXC, for HLSL 2021 with 16-bit types. Types are those of frontend/shader, laid
 * out as in a structured buffer, and a matrix is a list of rows. */
#ifndef LW_HLSL_PARSER_H
#define LW_HLSL_PARSER_H

#include "frontend/hlsl/preprocess.h"
#include "frontend/shader/interface.h"
#include "frontend/shader/intrinsics.h"
#include "frontend/support/map.h"
#include "frontend/support/words.h"

#include <string.h>

enum { LW_MAX_NESTING = 256, LW_MAX_SIDE = 4 };

typedef const struct lw_token lw_token;
typedef LW_VECTOR(lw_datum) lw_values;

/* A resource at module scope, or an array or a struct of them. */
struct lw_binding {
    const char *name;
    lw_data_type *type;
    struct lw_global *global, *counter;
    struct lw_binding *parts;
};

/* What an expression gives: a value, a place that has not been read, or a binding. */
typedef struct lw_operand {
    lw_data_type *type;
    LLVMValueRef value;
    lw_datum pointer;
    bool is_writable;
    uint8_t pick_count, picks[LW_MAX_SIDE]; /* a swizzle of what the pointer points to */
    struct lw_binding *binding;

    /* Of an argument: its text, and where its code ends. */
    lw_token *token;
    LLVMBasicBlockRef block;
    LLVMValueRef last;
} lw_operand;

struct lw_call {
    lw_token *name;
    LW_VECTOR(lw_operand) arguments;
};

enum lw_qualifier {
    LW_IS_STATIC = 1 << 0,
    LW_IS_CONST = 1 << 1,
    LW_IS_GROUPSHARED = 1 << 2,
    LW_IS_IN = 1 << 3,
    LW_IS_OUT = 1 << 4,
    LW_IS_ROW_MAJOR = 1 << 5,
    LW_IS_COLUMN_MAJOR = 1 << 6,
    LW_IS_TYPEDEF = 1 << 7,
};

/* A variable, a member, a parameter or a function's result, as it is written. */
struct lw_declared {
    lw_token *attributes; /* the first bracket, or NULL */
    unsigned qualifiers;
    lw_data_type *type;
    lw_token *name, *semantic;
    LW_VECTOR(lw_token *) registers; /* the first word inside each register(...) */
    bool is_placed;
    uint64_t offset;    /* if it is placed */
    LLVMValueRef usual; /* a parameter's default */
};
typedef LW_VECTOR(struct lw_declared) lw_declarations;

/* What a struct has beyond its type. A base is the first member, and has no name. */
struct lw_record {
    lw_data_type *type;
    const struct lw_record *base;
    lw_declarations members;
    bool is_complete;
};

typedef LW_VECTOR(struct lw_call_site {
    struct lw_function *callee;
    lw_token *name;
}) lw_call_sites;

struct lw_function {
    struct lw_declared head;
    lw_declarations parameters;
    const struct lw_record *owner; /* of a method */
    const char *prefix;            /* its namespace */
    lw_token *body;
    LLVMValueRef llvm;
    struct lw_entry_point entry;
    struct lw_function *overload;
    lw_call_sites calls;
    enum { LW_UNSEEN, LW_BEING_WALKED, LW_WALKED } state;
};

/* A type, a function or a variable. */
struct lw_symbol {
    const char *name;
    lw_data_type *type;
    struct lw_function *function;
    lw_operand variable;
    struct lw_global *global; /* which the variable is in, at `offset` */
    uint64_t offset;
    unsigned depth;
    struct lw_symbol *hidden; /* an earlier one with the same hash */
};

/* A constant buffer that is being filled. */
struct lw_block {
    struct lw_global *global;
    LW_VECTOR(struct lw_member) members;
    uint64_t size;
};

/* What `break`, `continue`, `return` and `case` refer to. */
struct lw_targets {
    LLVMBasicBlockRef exit, latch, end;
    struct lw_switch *cases;
};

typedef struct lw_parser {
    struct lw_shader *shader;
    bool packs_rows, has_c_literals; /* -Zpr and -HV 202x */
    lw_token *token;
    lw_token *blamed; /* see lw_emit_at */
    bool is_in_shift; /* the first half of a ">>" has closed a template */
    unsigned nesting;
    lw_data_type *literal_int, *literal_float; /* 64 bits wide, until they meet another type */

    struct lw_map symbols, records, tables;
    LW_VECTOR(struct lw_symbol *) locals;
    unsigned depth;                 /* of scopes; 0 outside functions */
    const char *prefix;             /* the namespace: "", or "a::b::" */
    LW_VECTOR(const char *) opened; /* by `using namespace` */

    struct lw_function *function; /* NULL while code goes to an initialiser */
    lw_operand self, result;
    struct lw_targets targets;
    LW_VECTOR(LLVMValueRef) initialisers; /* functions that run before an entry point */
    lw_call_sites initial_calls;
    LW_VECTOR(struct lw_function *) entries;
    lw_token *last_definition;
    struct lw_block loose; /* the uniform variables that are in no cbuffer */
} lw_parser;

/* options.c: returns the arguments for the preprocessor. */

lw_words lw_read_hlsl_options(lw_parser *parser);

/* tokens.c */

void lw_read_tokens(lw_parser *parser);
_Noreturn void lw_error_at(lw_parser *parser, lw_token *token, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* An error at the token that code is being emitted for. */
#define LW_ERROR(parser, ...) lw_error_at(parser, (parser)->blamed, __VA_ARGS__)
_Noreturn void lw_refuse_at(lw_parser *parser, lw_token *token, const char *feature);
/* The code and the errors that follow are the token's. */
void lw_emit_at(lw_parser *parser, lw_token *token);

static inline bool lw_spells(lw_token *token, const char *text)
{
    return *token->text == *text && strcmp(token->text, text) == 0;
}

/* `words` has a space before and after each. */
bool lw_is_among(const char *word, const char *words);
bool lw_accept(lw_parser *parser, const char *text);
lw_token *lw_expect(lw_parser *parser, const char *text);
lw_token *lw_expect_name(lw_parser *parser);
void lw_close_template(lw_parser *parser);
/* Returns the token that was next. */
lw_token *lw_seek(lw_parser *parser, lw_token *token);
/* Counts a level of recursion, which the caller takes off `nesting` when it is done. */
void lw_nest(lw_parser *parser);

/* numbers.c */

lw_datum lw_number_of(lw_parser *parser, lw_token *token);

/* symbols.c */

struct lw_symbol *lw_find_symbol(lw_parser *parser, const char *name); /* by its full name */
struct lw_symbol *lw_find_in_record(lw_parser *parser, const struct lw_record *record,
                                    const char *name);
struct lw_symbol *lw_look_up(lw_parser *parser, const char *name);
const char *lw_qualified(lw_parser *parser, const char *name);
struct lw_symbol *lw_add_symbol(lw_parser *parser, lw_token *token, const char *name);
void lw_open_scope(lw_parser *parser);
void lw_close_scope(lw_parser *parser);

/* types.c */

static inline bool lw_is_aggregate(lw_data_type *type)
{
    return type->kind == LW_DATA_ARRAY || type->kind == LW_DATA_STRUCT;
}

/* A scalar, a vector or a matrix. */
static inline bool lw_is_numeric(lw_data_type *type)
{
    return !lw_is_aggregate(type) && type->kind != LW_DATA_VOID && type->kind != LW_DATA_POINTER;
}

lw_data_type *lw_scalar_type(lw_parser *parser, enum lw_data_kind kind, unsigned bits);
/* "float", "uint3" or "half4x4"; NULL for another name. */
lw_data_type *lw_numeric_type(lw_parser *parser, const char *name, bool is_row_major);
/* In any layout, except within a resource. */
bool lw_is_same_type(lw_data_type *a, lw_data_type *b);
bool lw_has_resources(lw_data_type *type);
const char *lw_spelling(lw_data_type *type);
const struct lw_record *lw_record_of(lw_parser *parser, lw_data_type *type);
void lw_need_complete(lw_parser *parser, lw_token *token, lw_data_type *type);
void lw_limit_type(lw_parser *parser, lw_token *token, lw_data_type *type);

/* layout.c */

enum { LW_ROW_BYTES = 16 }; /* of a constant buffer */
enum lw_layout_rule { LW_STRUCTURED, LW_CONSTANT_BUFFER, LW_IN_ORDER /* of the scalars */ };

lw_data_type *lw_tight_vector(lw_data_type *scalar, unsigned count);
lw_data_type *lw_tight_matrix(lw_data_type *scalar, unsigned rows, unsigned columns,
                              bool is_row_major);
lw_data_type *lw_array_of(lw_data_type *element, uint64_t count);
lw_data_type *lw_laid_out(lw_parser *parser, lw_data_type *type, enum lw_layout_rule rule);
/* The type of a value from anywhere, as a structured buffer would hold it. */
lw_data_type *lw_as_declared(lw_parser *parser, lw_data_type *type);
/* Puts a member at or after *size, and moves that on. */
struct lw_member lw_place_member(lw_parser *parser, const struct lw_declared *member,
                                 enum lw_layout_rule rule, uint64_t *size);
lw_data_type *lw_lay_out_struct(lw_parser *parser, const char *name, lw_declarations members,
                                enum lw_layout_rule rule);

/* conversions.c */

#define LW_NO_CONVERSION UINT64_MAX

void lw_list_scalars(lw_parser *parser, lw_datum value, lw_values *scalars);
/* Converts each scalar that it takes. */
lw_datum lw_from_scalars(lw_parser *parser, lw_data_type *type, const lw_datum *scalars);
uint64_t lw_conversion_cost(lw_parser *parser, lw_data_type *from, lw_data_type *to);
lw_datum lw_convert_implicitly(lw_parser *parser, lw_datum value, lw_data_type *type);
lw_datum lw_convert_explicitly(lw_parser *parser, lw_datum value, lw_data_type *type);
/* Gives a literal the type that it has on its own. */
lw_datum lw_settle(lw_parser *parser, lw_datum value);
lw_data_type *lw_common_type(lw_parser *parser, lw_data_type *a, lw_data_type *b);

/* operands.c */

static inline lw_operand lw_rvalue(lw_datum value)
{
    return (lw_operand){.type = value.type, .value = value.llvm};
}

static inline lw_operand lw_place_at(lw_datum pointer, bool is_writable)
{
    return (lw_operand){
        .type = pointer.type->element, .pointer = pointer, .is_writable = is_writable};
}

lw_datum lw_point_at_byte(lw_parser *parser, lw_datum pointer, lw_datum offset, lw_data_type *type);
lw_datum lw_fetch(lw_parser *parser, lw_operand operand);
lw_datum lw_fetch_as(lw_parser *parser, lw_operand operand, lw_data_type *type);
void lw_assign(lw_parser *parser, lw_operand place, lw_operand source);
lw_operand lw_temporary(lw_parser *parser, lw_data_type *type);
lw_operand lw_operand_part(lw_parser *parser, lw_operand whole, unsigned index);
lw_operand lw_subscript(lw_parser *parser, lw_operand whole, lw_datum index);
lw_operand lw_select_member(lw_parser *parser, lw_operand whole, const char *name);

/* operators.c: an operator is named by its text. */

lw_datum lw_operate(lw_parser *parser, const char *mark, lw_datum a, lw_datum b);
#define LW_OPERATE(a, mark, b) lw_operate(parser, mark, a, b)
lw_datum lw_operate_on_one(lw_parser *parser, char mark, lw_datum value);
lw_datum lw_select_each(lw_parser *parser, lw_datum condition, lw_datum a, lw_datum b);

/* expressions.c */

lw_operand lw_parse_expression(lw_parser *parser);
lw_operand lw_parse_assignment(lw_parser *parser);
int64_t lw_parse_integer(lw_parser *parser, int64_t least, int64_t most);
int64_t lw_parse_template_integer(lw_parser *parser, int64_t least, int64_t most);
int64_t lw_integer_of(lw_datum constant);
/* An expression or a list in braces. It gives its length to an array that has none. */
lw_operand lw_parse_initialiser(lw_parser *parser, lw_data_type **type);

/* primaries.c */

lw_operand lw_parse_postfix(lw_parser *parser);
/* ++ or --. */
lw_operand lw_step_place(lw_parser *parser, lw_token *mark, lw_operand place, bool gives_old);

/* calls.c */

struct lw_call lw_parse_call(lw_parser *parser, lw_token *name);
void lw_count_arguments(lw_parser *parser, const struct lw_call *call, unsigned least,
                        unsigned most);
/* The value that an argument had before the later ones were evaluated. */
lw_datum lw_argument_value(lw_parser *parser, const struct lw_call *call, unsigned index);
lw_datum lw_argument_as(lw_parser *parser, const struct lw_call *call, unsigned index,
                        lw_data_type *type);
bool lw_is_passed_by_address(const struct lw_declared *parameter);
bool lw_takes_object(const struct lw_function *function);
/* The best overload, or NULL if none fits. */
struct lw_function *lw_choose_overload(lw_parser *parser, const struct lw_call *call,
                                       struct lw_function *overloads);
lw_operand lw_call_function(lw_parser *parser, const struct lw_call *call,
                            struct lw_function *function, lw_operand object);

/* intrinsics.c, elementwise.c and waves.c: a result with no type means that there is no such name.
 */

enum lw_domain { LW_ANY_SCALAR, LW_NUMBERS, LW_INTEGERS, LW_REALS, LW_SHORT_REALS /* no double */ };

/* The first `count` arguments, converted to one type of the domain. */
lw_datum *lw_unify_arguments(lw_parser *parser, const struct lw_call *call, unsigned count,
                             enum lw_domain domain);
lw_datum lw_call_intrinsic(lw_parser *parser, const struct lw_call *call);
unsigned lw_intrinsic_arity(const char *name); /* or 0 */
unsigned lw_elementwise_arity(const char *name);
lw_datum lw_call_elementwise(lw_parser *parser, const struct lw_call *call);
lw_datum lw_call_wave_intrinsic(lw_parser *parser, const struct lw_call *call);
/* An Interlocked function of that name. The first argument only stands for `place`. */
lw_datum lw_call_interlocked(lw_parser *parser, const struct lw_call *call, const char *name,
                             lw_operand place);

static inline lw_datum lw_no_value(lw_parser *parser)
{
    return (lw_datum){.type = parser->shader->void_type};
}

/* statements.c */

/* Moves a block to the end of the function, and goes on in it. */
void lw_enter_block(lw_parser *parser, LLVMBasicBlockRef block);
/* A jump that the source only implies. */
void lw_fall_to(lw_parser *parser, LLVMBasicBlockRef block);

void lw_fall_into(lw_parser *parser, LLVMBasicBlockRef block); /* and goes on in it */
/* From an opening brace to its partner, in the current scope. */
void lw_parse_statements(lw_parser *parser);

/* specifiers.c */

lw_token *lw_parse_attributes(lw_parser *parser);
lw_token *lw_find_attribute(lw_token *attributes, const char *name);
/* Returns how many arguments it has, which is from 1 to `most`. */
unsigned lw_attribute_numbers(lw_parser *parser, lw_token *attribute, uint32_t *numbers,
                              unsigned most);
bool lw_starts_type(lw_parser *parser, lw_token *token);
struct lw_declared lw_parse_specifiers(lw_parser *parser);
lw_data_type *lw_parse_type(lw_parser *parser); /* with its dimensions */
void lw_parse_annotations(lw_parser *parser, struct lw_declared *declared);
struct lw_declared lw_parse_declarator(lw_parser *parser, struct lw_declared specifiers);

/* records.c: each starts after its keyword. */

lw_data_type *lw_parse_struct(lw_parser *parser);
lw_data_type *lw_parse_enum(lw_parser *parser);

/* variables.c */

void lw_add_local(lw_parser *parser, const struct lw_declared *declared, lw_operand variable);
/* The rest of a declaration that is not a function's. `block` is for uniform variables. */
void lw_parse_variables(lw_parser *parser, struct lw_declared specifiers, struct lw_block *block);

/* functions.c */

/* It is declared when it is first needed, by when its types are complete. */
LLVMValueRef lw_llvm_function(lw_parser *parser, struct lw_function *function);
bool lw_starts_function(lw_parser *parser);
/* Skips the body. Returns the function if it has one here, for lw_parse_body. */
struct lw_function *lw_parse_function(lw_parser *parser, struct lw_declared head,
                                      const struct lw_record *owner);
void lw_parse_body(lw_parser *parser, struct lw_function *function);
void lw_begin_initialiser(lw_parser *parser);

/* entries.c */

void lw_note_entry_point(lw_parser *parser, struct lw_function *function);
void lw_add_entry_points(lw_parser *parser);

/* resources.c: a resource's value is a pointer, whose type has the name of its kind. */

enum lw_resource_form { LW_TYPED, LW_OF_STRUCTS, LW_QUEUE, LW_RAW, LW_CONSTANTS };

struct lw_resource_kind {
    const char *name;
    enum lw_resource_form form;
    char letter; /* of its registers; 'u' can be written */
};

const struct lw_resource_kind *lw_resource_kind(const char *name); /* or NULL */
lw_data_type *lw_parse_resource_type(lw_parser *parser, const struct lw_resource_kind *kind);
/* What a resource holds, as a place. */
lw_operand lw_contents_of(lw_parser *parser, lw_operand resource);
/* A ConstantBuffer stands for its contents; anything else stays as it is. */
lw_operand lw_open_constants(lw_parser *parser, lw_operand operand);
void lw_declare_resource(lw_parser *parser, const struct lw_declared *declared);
void lw_open_block(lw_parser *parser, struct lw_block *block, const char *name,
                   const struct lw_declared *declared);
void lw_declare_uniform(lw_parser *parser, struct lw_block *block,
                        const struct lw_declared *declared);
void lw_close_block(lw_parser *parser, struct lw_block *block);

/* methods.c: from after the method's name. */

lw_operand lw_parse_resource_method(lw_parser *parser, lw_operand resource, lw_token *name);

#endif
