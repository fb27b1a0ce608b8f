/* A program of masks as OpenCL C. The counter of a loop inside N others is i<N+1>. */
#include "tests/random/masks/program.h"

#include <inttypes.h>

static const char prelude[] =
    "#define MACRO(...) __VA_ARGS__\n"
    "#define NOTHING 0\n"
    "#define GROUP (uint)get_group_id(0)\n"
    "#define SUBGROUP get_sub_group_id()\n"
    "#define LANE get_sub_group_local_id()\n"
    "#define ITEM ((uint)get_global_id(0) * 5 / 3)\n"
    "ulong ballot(bool p) { return as_ulong(sub_group_ballot(p).xy); }\n"
    "bool parity(bool p) { return sub_group_ballot_bit_count(sub_group_ballot(p)) & 1; }\n";

static const char *const keys[KEYS] = {"NOTHING", "GROUP", "SUBGROUP", "LANE", "ITEM"};

static void print_note(FILE *out, const struct node *node)
{
    fprintf(out, "note(notes + %" PRIu64 ")", node->number);
}

static void print_condition(FILE *out, const struct node *node, unsigned loops)
{
    static const char *const texts[][3] = {
        [ELECT] = {"sub_group_elect("}, [PARITY] = {"parity("}, [NOT] = {"(!"},
        [AND] = {"(", " && "},          [OR] = {"(", " || "},   [CHOICE] = {"(", " ? ", " : "},
    };
    if (node->kind == BIT) {
        fprintf(out, "(%#" PRIx64 "ul >> (%s", node->number, keys[node->key]);
        if (loops > 0)
            fprintf(out, " + i%u", loops);
        fputs(") & 1", out);
    } else if (node->kind == NOTED) {
        fputc('(', out);
        print_note(out, node);
        fputs(", ", out);
    } else {
        fputs(texts[node->kind][0], out);
    }
    for (unsigned i = 0; i < 3 && node->children[i]; i++) {
        if (i > 0)
            fputs(texts[node->kind][i], out);
        print_condition(out, node->children[i], loops);
    }
    fputc(')', out);
}

/* A number from 0 to 3. */
static void print_pick(FILE *out, const struct node *node)
{
    fprintf(out, "(%#" PRIx64 "ul >> %s & 3)", node->number, keys[node->key]);
}

static void print_block(FILE *out, const struct node *first, int indent, unsigned loops);

static void print_loop_test(FILE *out, const struct node *node, unsigned loops)
{
    fprintf(out, node->kind == FOR ? "i%u <= " : "i%u++ <= ", loops);
    print_pick(out, node);
    if (node->children[1]) {
        fputs(" && ", out);
        print_condition(out, node->children[1], loops);
    }
}

static void print_loop_head(FILE *out, const struct node *node, unsigned loops)
{
    switch (node->kind) {
    case FOR:
        fputs("for (; ", out);
        print_loop_test(out, node, loops);
        fprintf(out, "; i%u++", loops);
        if (node->children[2]) {
            fputs(", ", out);
            print_note(out, node->children[2]);
        }
        fputs(") {\n", out);
        break;
    case WHILE:
        fputs("while (", out);
        print_loop_test(out, node, loops);
        fputs(") {\n", out);
        break;
    case AGAIN:
        fprintf(out, "l%" PRIx64 ": {\n", node->number);
        break;
    case FOREVER:
        fputs(node->number >> 63 ? "for (;;) { if (!(" : "while (true) { if (!(", out);
        print_loop_test(out, node, loops);
        fputs(")) break;\n", out);
        break;
    default:
        fputs("do {\n", out);
    }
}

static void print_loop(FILE *out, const struct node *node, int indent, unsigned loops)
{
    fprintf(out, "%s{ uint i%u = 0; ", node->is_in_macro ? "MACRO(" : "", loops);
    print_loop_head(out, node, loops);
    print_block(out, node->children[0], indent, loops);
    if (node->kind == DO) {
        fputs("} while (", out);
        print_loop_test(out, node, loops);
        fputs("); }", out);
    } else if (node->kind == AGAIN) {
        fputs("} if (", out);
        print_loop_test(out, node, loops);
        fprintf(out, ") goto l%" PRIx64 "; }", node->number);
    } else {
        fputs(node->kind == ONCE ? "} while (0); }" : "} }", out);
    }
    if (node->is_in_macro)
        fputc(')', out);
}

static void print_statement(FILE *out, const struct node *node, int indent, unsigned loops)
{
    static const char *const labels[] = {") { case 0:\n", "case 1: case 2:\n", "default: ;\n"};
    switch (node->kind) {
    case NOTE:
        print_note(out, node);
        fputc(';', out);
        break;
    case IF:
        fputs("if (", out);
        print_condition(out, node->children[0], loops);
        fputs(") {\n", out);
        print_block(out, node->children[1], indent, loops);
        if (node->children[2]) {
            fputs("} else {\n", out);
            print_block(out, node->children[2], indent, loops);
        }
        fputc('}', out);
        break;
    case SWITCH:
        fputs("switch (", out);
        print_pick(out, node);
        for (unsigned i = 0; i < 3; i++) {
            fputs(labels[i], out);
            print_block(out, node->children[i], indent, loops);
        }
        fputc('}', out);
        break;
    case SCOPE:
        fputs("{\n", out);
        print_block(out, node->children[0], indent, loops);
        fprintf(out, "} l%" PRIx64 ":;", node->number);
        break;
    case LEAVE:
        fprintf(out, "goto l%" PRIx64 ";", node->number);
        break;
    case BREAK:
    case CONTINUE:
    case RETURN:
        fputs(node->kind == BREAK ? "break;" : node->kind == RETURN ? "return;" : "continue;", out);
        break;
    case CALL:
        fprintf(out, "f%" PRIu64 "(notes);", node->number);
        break;
    default:
        print_loop(out, node, indent, loops + 1);
    }
}

/* Leaves the next line indented for the closing brace. */
static void print_block(FILE *out, const struct node *first, int indent, unsigned loops)
{
    for (const struct node *node = first; node; node = node->next) {
        fprintf(out, "%*s", indent + 2, "");
        print_statement(out, node, indent + 2, loops);
        fputc('\n', out);
    }
    fprintf(out, "%*s", indent, "");
}

void print_program(const struct program *program, FILE *out)
{
    fprintf(out, "%svoid note(global ulong *site) { *site = *site * %d + ballot(true); }\n",
            prelude, FOLD);
    for (unsigned i = 0; i < FUNCTIONS; i++) {
        if (i < FUNCTIONS - 1)
            fprintf(out, "void f%u(global ulong *notes) {\n", i);
        else
            fprintf(out,
                    "kernel void test(global ulong *notes) { notes += get_global_id(0) * %d;\n",
                    SITES);
        print_block(out, program->functions[i], 0, 0);
        fputs("}\n", out);
    }
}
