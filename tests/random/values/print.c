/* A kernel of values as OpenCL C. Every expression is printed with exactly its node's type. */
#include "tests/random/values/program.h"

#include <inttypes.h>

static void print_type(FILE *out, struct type type)
{
    fputs(scalar_name(type.scalar), out);
    if (type.components > 1)
        fprintf(out, "%u", type.components);
    if (type.is_pointer)
        fputs(" *", out);
}

/* Opens a parenthesis, whose contents become `type`. Vectors need a function for that. */
static void open_cast(FILE *out, struct type type, const char *vector_function)
{
    bool is_call = type.components > 1 && !type.is_pointer && vector_function;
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

static void print_expression(FILE *out, const struct node *node)
{
    static const char *const ids[] = {"global", "local", "group"};
    struct node *const *children = node->children;
    switch (node->kind) {
    case NAME:
    case ELEMENT:
        fputs(node->object->space == FIELD ? "s." : "", out);
        print_name(out, node->object);
        if (node->kind == ELEMENT)
            print_between(out, "[", children[0], "]");
        break;
    case DEREFERENCE:
        print_between(out, "(*", children[0], ")");
        break;
    case COMPONENT:
        print_between(out, "(", children[0], ")");
        fprintf(out, ".s%" PRIu64, node->number);
        break;
    case BYTE:
        print_between(out, "((uchar *)&", children[0], ")");
        print_between(out, "[", children[1], "]");
        break;
    case CONSTANT:
        print_constant(out, node);
        break;
    case GLOBAL_ID:
    case LOCAL_ID:
    case GROUP_ID:
        open_cast(out, node->type, NULL);
        fprintf(out, "get_%s_id(%" PRIu64 "))", ids[node->kind - GLOBAL_ID], node->number);
        break;
    case ADDRESS:
    case CONVERT:
        open_cast(out, node->type, "convert_");
        print_between(out, node->kind == ADDRESS ? "&" : "", children[0], ")");
        break;
    case REINTERPRET:
        fputs("as_", out);
        print_type(out, node->type);
        print_between(out, "(", children[0], ")");
        break;
    case VECTOR:
        open_cast(out, node->type, NULL);
        for (unsigned i = 0; i < MAX_COMPONENTS && children[i]; i++)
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
        print_body(out, "case 2:", children[3], indent);
        fputc('}', out);
        break;
    case COPY:
        fputs("s = copy(s);", out);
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

static void print_declarations(FILE *out, const struct program *program, enum space space,
                               const char *prefix)
{
    for (unsigned i = 0; i < program->object_count; i++) {
        const struct object *object = &program->objects[i];
        if (object->space != space)
            continue;
        fputs(prefix, out);
        print_type(out, object->type);
        fputs(object->is_volatile ? " volatile " : " ", out);
        print_name(out, object);
        if (space != VARIABLE)
            fprintf(out, "[%u]", object->length);
        fputs(";\n", out);
    }
}

void print_program(const struct program *program, FILE *out)
{
    const char *separator = "";
    fputs("#pragma OPENCL FP_CONTRACT OFF\ntypedef struct {\n", out);
    print_declarations(out, program, FIELD, "  ");
    fputs("} fields;\nfields copy(fields s) { return s; }\nkernel void test(", out);
    for (unsigned i = 0; i < program->object_count; i++) {
        if (!is_buffer(&program->objects[i]))
            continue;
        fprintf(out, "%sglobal ", separator);
        print_type(out, program->objects[i].type);
        fputs(" *", out);
        print_name(out, &program->objects[i]);
        separator = ", ";
    }
    fputs(") {\n  fields s;\n", out);
    print_declarations(out, program, VARIABLE, "  ");
    print_declarations(out, program, PRIVATE, "  ");
    print_declarations(out, program, LOCAL, "  local ");
    print_block(out, program->prologue, 2);
    for (unsigned i = 0; i < SECTIONS; i++) {
        print_block(out, program->sections[i], 2);
        fputs("  barrier(CLK_LOCAL_MEM_FENCE);\n", out);
    }
    print_block(out, program->epilogue, 2);
    fputs("}\n", out);
}
