/* A kernel of values as OpenCL C. Every expression is printed with exactly its node's type. */
#include "tests/random/values/builtins.h"

#include <inttypes.h>

static void print_type(FILE *out, struct type type)
{
    if (type.pointer && *type.pointer)
        fprintf(out, "%s ", type.pointer);
    fputs(scalar_name(type.scalar), out);
    if (type.components > 1)
        fprintf(out, "%u", type.components);
    if (type.pointer)
        fputs(" *", out);
}

/* Opens a parenthesis, whose contents become `type`. Vectors need a function for that. */
static void open_cast(FILE *out, struct type type, const char *vector_function)
{
    bool is_call = type.components > 1 && !type.pointer && vector_function;
    fputs(is_call ? vector_function : "(", out);
    print_type(out, type);
    fputs(is_call ? "(" : ")(", out);
}

static void print_name(FILE *out, const struct object *object)
{
    fprintf(out, "%c%u", object->space == VARIABLE ? 'v' : 'a', object->id);
}

static void print_expression(FILE *out, const struct node *node);

static void print_between(FILE *out, const char *before, const struct node *node, const char *after)
{
    fputs(before, out);
    print_expression(out, node);
    fputs(after, out);
}

static void print_constant(FILE *out, const struct node *node)
{
    enum scalar scalar = node->type.scalar;
    open_cast(out, node->type, NULL);
    if (is_floating(scalar))
        fprintf(out, scalar == FLOAT ? "%af)" : "%a)", scalar_to_real(scalar, node->number));
    else
        fprintf(out, "%#" PRIx64 ")", node->number);
}

static void print_binary(FILE *out, const struct node *node)
{
    static const char *const symbols[] = {
        [ADVANCE] = " + ",   [AND] = " && ",     [OR] = " || ",         [ADD] = " + ",
        [SUBTRACT] = " - ",  [MULTIPLY] = " * ", [BIT_AND] = " & ",     [BIT_OR] = " | ",
        [BIT_XOR] = " ^ ",   [DIVIDE] = " / ",   [SHIFT_LEFT] = " << ", [SHIFT_RIGHT] = " >> ",
        [REMAINDER] = " % ", [LESS] = " < ",     [AT_MOST] = " <= ",    [EQUAL] = " == ",
        [UNEQUAL] = " != ",
    };
    enum kind kind = node->kind;
    bool must_be_unsigned = !node->cannot_overflow && !is_floating(node->type.scalar) &&
                            ((kind >= ADD && kind <= MULTIPLY) || kind == SHIFT_LEFT);
    struct type wrapping = node->type;
    wrapping.scalar |= 1;
    if (wrapping.components == 1 && wrapping.scalar < UINT)
        wrapping.scalar = UINT;

    open_cast(out, node->type, "as_");
    for (unsigned i = 0; i < 2; i++) {
        if (must_be_unsigned)
            open_cast(out, wrapping, "as_");
        print_between(out, "", node->children[i], must_be_unsigned ? ")" : "");
        fputs(i == 0 ? symbols[kind] : ")", out);
    }
}

static void print_query(FILE *out, const struct node *node)
{
    static const char *const names[QUERIES] = {
        "global_id",  "local_id",      "group_id",         "global_size",    "local_size",
        "num_groups", "global_offset", "global_linear_id", "local_linear_id"};
    open_cast(out, node->type, NULL);
    fprintf(out, "get_%s(", names[node->kind - GLOBAL_ID]);
    if (node->kind < GLOBAL_LINEAR_ID)
        fprintf(out, "%" PRIu64, node->number);
    fputs("))", out);
}

static void print_built_in(FILE *out, const struct node *node)
{
    open_cast(out, node->type, "as_");
    for (const char *text = built_in_forms[node->number].text; *text; text++)
        if (*text == '$')
            print_expression(out, node->children[*++text - '0']);
        else
            fputc(*text, out);
    fputc(')', out);
}

static void print_saturation(FILE *out, const struct node *node)
{
    static const char *const suffixes[ROUNDINGS] = {"_sat(", "_sat_rte(", "_sat_rtp(", "_sat_rtn("};
    fputs("convert_", out);
    print_type(out, node->type);
    print_between(out, suffixes[node->number], node->children[0], ")");
}

static void print_atomic(FILE *out, const struct node *node)
{
    static const char *const names[ATOMICS] = {"add", "sub", "min", "max",
                                               "and", "or",  "xor", "xchg"};
    fprintf(out, "%s_%s", node->type.scalar >= LONG ? "atom" : "atomic", names[node->number]);
    print_between(out, "(&", node->children[0], ", ");
    print_between(out, "", node->children[1], ")");
}

/* A load, unless there is a value to store. */
static void print_run(FILE *out, const struct node *run, const struct node *value)
{
    fprintf(out, "%s%u(", value ? "vstore" : "vload", run->type.components);
    if (value)
        print_between(out, "", value, ", ");
    print_between(out, "", run->children[1], ", ");
    print_between(out, "&", run->children[0], ")");
}

static void print_place(FILE *out, const struct node *node)
{
    struct node *const *children = node->children;
    switch (node->kind) {
    case NAME:
    case ELEMENT:
        fputs(node->object->space == FIELD ? "s->" : "", out);
        print_name(out, node->object);
        if (node->kind == ELEMENT)
            print_between(out, "[", children[0], "]");
        break;
    case DEREFERENCE:
        print_between(out, "(*", children[0], ")");
        break;
    case SWIZZLE:
        print_between(out, "(", children[0], ").s");
        for (unsigned i = 0; i < node->type.components; i++)
            fprintf(out, "%" PRIx64, node->number >> 4 * i & 15);
        break;
    case BYTE:
        fprintf(out, "((%s uchar *)", children[0]->type.pointer);
        print_between(out, "", children[0], ")");
        print_between(out, "[", children[1], "]");
        break;
    default:
        print_run(out, node, NULL);
    }
}

static void print_expression(FILE *out, const struct node *node)
{
    struct node *const *children = node->children;
    switch (node->kind) {
    case NAME ... RUN:
        print_place(out, node);
        break;
    case GLOBAL_ID ... LOCAL_LINEAR_ID:
        print_query(out, node);
        break;
    case CONSTANT:
        print_constant(out, node);
        break;
    case ARGUMENT:
        fprintf(out, "n%" PRIu64, node->number);
        break;
    case SATURATE:
        print_saturation(out, node);
        break;
    case BUILT_IN:
        print_built_in(out, node);
        break;
    case ATOMIC:
        print_atomic(out, node);
        break;
    case CALL:
        fputs("CALL", out);
        break;
    case ADDRESS:
        if (node->number) {
            open_cast(out, node->type, NULL);
            fputs("(uintptr_t)", out);
        }
        open_cast(out, node->type, NULL);
        print_between(out, "&", children[0], node->number ? "))" : ")");
        break;
    case CONVERT:
        open_cast(out, node->type, "convert_");
        print_between(out, "", children[0], ")");
        break;
    case REINTERPRET:
        fputs("as_", out);
        print_type(out, node->type);
        print_between(out, "(", children[0], ")");
        break;
    case VECTOR:
        open_cast(out, node->type, NULL);
        for (unsigned i = 0; i < MAX_CHILDREN && children[i]; i++)
            print_between(out, i > 0 ? ", " : "", children[i], "");
        fputc(')', out);
        break;
    case CHOICE:
        open_cast(out, node->type, "as_");
        print_between(out, "", children[0], " ? ");
        print_between(out, "", children[1], " : ");
        print_between(out, "", children[2], ")");
        break;
    case ASSIGN:
        if (children[0]->kind == RUN) {
            print_run(out, children[0], children[1]);
            break;
        }
        print_between(out, "", children[0], " = ");
        print_expression(out, children[1]);
        break;
    default:
        print_binary(out, node);
    }
}

static void print_block(FILE *out, const struct node *first, int indent);

static void print_body(FILE *out, const char *before, const struct node *first, int indent)
{
    fprintf(out, "%s\n", before);
    print_block(out, first, indent + 2);
    fprintf(out, "%*s", indent, "");
}

static void print_statement(FILE *out, const struct node *node, int indent)
{
    struct node *const *children = node->children;
    switch (node->kind) {
    case IF:
        print_between(out, "if (", children[0], "");
        print_body(out, ") {", children[1], indent);
        if (children[2])
            print_body(out, "} else {", children[2], indent);
        fputc('}', out);
        break;
    case FOR:
        print_between(out, "for (; ", children[0], "; ");
        print_expression(out, children[2]);
        print_body(out, ") {", children[1], indent);
        fputc('}', out);
        break;
    case DO:
        print_body(out, "do {", children[1], indent);
        print_between(out, "} while (", children[0], ");");
        break;
    case SWITCH:
        print_between(out, "switch (", children[0], ") { ");
        print_body(out, "case 0:", children[1], indent);
        print_body(out, "case 1:", children[2], indent);
        print_body(out, node->number ? "default:" : "case 2:", children[3], indent);
        fputc('}', out);
        break;
    case COPY:
        fputs("*s = COPY(*s);", out);
        break;
    case RETURN:
        if (children[0])
            print_between(out, "return ", children[0], ";");
        else
            fputs("return;", out);
        break;
    case BREAK:
    case CONTINUE:
        fputs(node->kind == BREAK ? "break;" : "continue;", out);
        break;
    case GOTO:
    case LABEL:
        fprintf(out, node->kind == GOTO ? "goto l%" PRIu64 ";" : "l%" PRIu64 ":;", node->number);
        break;
    default:
        print_between(out, "", node, ";");
    }
}

static void print_block(FILE *out, const struct node *first, int indent)
{
    for (const struct node *node = first; node; node = node->next) {
        fprintf(out, "%*s", indent, "");
        print_statement(out, node, indent);
        fputc('\n', out);
    }
}

static void print_declarator(FILE *out, const struct object *object, bool is_parameter)
{
    bool is_array = object->space != VARIABLE;
    if (object->space >= LOCAL || (is_array && is_parameter))
        fprintf(out, "%s ", object->qualifier);
    print_type(out, object->type);
    fputs(object->is_volatile ? " volatile " : is_array && is_parameter ? " *" : " ", out);
    print_name(out, object);
    if (is_array && !is_parameter)
        fprintf(out, "[%u]", object->length);
}

enum list {
    STRUCTURE,
    KERNEL_PARAMETERS,
    KERNEL_LOCALS,
    HELPER_PARAMETERS,
    HELPER_LOCALS,
    CALL_ARGUMENTS
};

static bool is_listed(const struct object *object, enum list list)
{
    switch (list) {
    case STRUCTURE:
        return object->space == FIELD;
    case KERNEL_PARAMETERS:
        return object->is_used && object->is_kernel_parameter;
    case KERNEL_LOCALS:
        return object->is_used && object->space != FIELD && !object->is_kernel_parameter;
    case HELPER_LOCALS:
        return object->is_used && object->space == VARIABLE && !object->is_helper_parameter;
    default:
        return object->is_helper_parameter;
    }
}

static void print_declarations(FILE *out, const struct program *program, enum list list)
{
    for (unsigned id = 0; id < program->object_count; id++)
        if (is_listed(&program->objects[id], list)) {
            fputs("  ", out);
            print_declarator(out, &program->objects[id], false);
            fputs(";\n", out);
        }
}

/* The list starts with `first`, unless that is empty. */
static void print_parameters(FILE *out, const struct program *program, enum list list,
                             const char *first)
{
    const char *separator = *first ? ", " : "";
    fputs(first, out);
    for (unsigned id = 0; id < program->object_count; id++) {
        if (!is_listed(&program->objects[id], list))
            continue;
        fputs(separator, out);
        if (list == CALL_ARGUMENTS)
            print_name(out, &program->objects[id]);
        else
            print_declarator(out, &program->objects[id], true);
        separator = ", ";
    }
    for (unsigned i = 0; i < program->argument_count; i++)
        fprintf(out, list == CALL_ARGUMENTS ? ", n%u" : ", int n%u", i);
    fputc(')', out);
}

static void print_launch(FILE *out, const struct program *program)
{
    const struct launch *launch = &program->launch;
    const size_t *const ranges[] = {launch->offset, launch->global, launch->local};
    static const char *const titles[] = {"// offset", "; global", "; local"};
    for (unsigned i = 0; i < 2u + launch->has_local_size; i++) {
        fputs(titles[i], out);
        for (unsigned d = 0; d < launch->dimensions; d++)
            fprintf(out, " %zu", ranges[i][d]);
    }
    for (unsigned i = 0; i < program->argument_count; i++)
        fprintf(out, "; n%u = %d", i, program->arguments[i]);
    fputc('\n', out);
}

static void print_helper(FILE *out, const struct program *program, const char *suffix)
{
    print_type(out, program->helper_type);
    fprintf(out, " helper%s(private fields%s ", suffix, suffix);
    print_parameters(out, program, HELPER_PARAMETERS, "*s");
    fputs(" {\n", out);
    print_declarations(out, program, HELPER_LOCALS);
    print_block(out, program->helper, 2);
    fprintf(out, "}\n#define CALL helper%s(", suffix);
    print_parameters(out, program, CALL_ARGUMENTS, "s");
    fputc('\n', out);
}

static void print_phase(FILE *out, const struct program *program, const struct node *first)
{
    print_block(out, first, 2);
    if (program->style.has_barriers)
        fputs("  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);\n", out);
}

void print_program(const struct program *program, const char *suffix, FILE *out)
{
    print_launch(out, program);
    fputs("#pragma OPENCL FP_CONTRACT OFF\n"
          "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable\n"
          "#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable\ntypedef struct {\n",
          out);
    print_declarations(out, program, STRUCTURE);
    fprintf(
        out,
        "} fields%1$s;\nfields%1$s copy%1$s(fields%1$s s) { return s; }\n#define COPY copy%1$s\n",
        suffix);
    if (program->helper)
        print_helper(out, program, suffix);
    fprintf(out, "kernel void test%s(", suffix);
    print_parameters(out, program, KERNEL_PARAMETERS, "");
    fprintf(out, " {\n  fields%s s[1];\n", suffix);
    print_declarations(out, program, KERNEL_LOCALS);
    print_phase(out, program, program->prologue);
    if (program->rounds)
        print_between(out, "  for (int pass = 0; pass < ", program->rounds, "; pass++) {\n");
    for (unsigned i = 0; i < SECTIONS; i++)
        print_phase(out, program, program->sections[i]);
    fputs(program->rounds ? "  }\n" : "", out);
    print_block(out, program->epilogue, 2);
    fputs("}\n#undef CALL\n#undef COPY\n", out);
}
