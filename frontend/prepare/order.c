/* Orders blocks by splitting the graph into strongly connected components, sorting those, and
 * doing the same inside each with the edges to its header removed. Beforehand, every block that the
 * source puts inside a loop gets an imagined edge back to its header. */
#include "frontend/prepare/order.h"

#include "frontend/support/annotations.h"
#include "frontend/support/llvm.h"
#include "sim/bytecode/bytecode.h"

struct vertex;
typedef LW_VECTOR(struct vertex *) vertices;

struct component {
    vertices members;
    struct vertex *earliest;
    uint32_t waiting;              /* edges into it from components not yet placed */
    struct component *children[2]; /* in the heap of those that wait for no other */
};

/* Vertices lie in an array in source order, so their addresses compare. */
struct vertex {
    LLVMBasicBlockRef block;
    vertices successors;   /* the imagined edge, if any, is last */
    uint32_t real_count;   /* of successors */
    vertices predecessors; /* real and reachable */
    uint64_t rank;         /* where there is a choice, the lowest goes first */
    bool is_reachable;
    struct vertex *enclosing_header;
    const struct vertex *visitor;
    const void *scope; /* the set being ordered that it belongs to, with the header taken out */
    uint32_t number, low;
    struct component *component;
};

LLVMBasicBlockRef lw_certain_successor(LLVMValueRef terminator)
{
    if (!LLVMIsABranchInst(terminator) || !LLVMIsConditional(terminator) ||
        !LLVMIsAConstantInt(LLVMGetCondition(terminator)))
        return NULL;
    return LLVMGetSuccessor(terminator, LLVMIsNull(LLVMGetCondition(terminator)));
}

static void reach(struct vertex *vertex)
{
    vertex->is_reachable = true;
    for (uint32_t i = 0; i < vertex->real_count; i++) {
        struct vertex *next = vertex->successors.items[i];
        LW_PUSH(next->predecessors, vertex);
        if (!next->is_reachable)
            reach(next);
    }
}

/* Collects what the header reaches without leaving the source text between it and `end`. */
static void collect_body(struct vertex *vertex, const struct vertex *header,
                         const struct vertex *end, vertices *body)
{
    for (uint32_t i = 0; i < vertex->real_count; i++) {
        struct vertex *next = vertex->successors.items[i];
        if (next > header && next <= end && next->visitor != header) {
            next->visitor = header;
            LW_PUSH(*body, next);
            collect_body(next, header, end, body);
        }
    }
}

/* Outer loops come first in the source, so an inner one has the last word on its blocks. */
static void imagine_back_edges(struct vertex *graph, struct vertex *const *ends, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        struct vertex *header = &graph[i];
        if (!ends[i] || !header->is_reachable)
            continue;
        vertices body = {0};
        collect_body(header, header, ends[i], &body);
        if (ends[i]->is_reachable && ends[i]->visitor != header)
            continue; /* a backward goto from code that the label does not lead to */
        for (uint32_t j = 0; j < body.count; j++)
            body.items[j]->enclosing_header = header;
    }
    for (uint32_t i = 0; i < count; i++)
        if (graph[i].enclosing_header)
            LW_PUSH(graph[i].successors, graph[i].enclosing_header);
}

static uint64_t rank_of(uint32_t position, uint32_t seed)
{
    if (seed == LW_USUAL_ORDER || seed == LW_FORWARD)
        return position;
    return seed == LW_BACKWARD ? ~position : lw_mix(lw_mix(0, seed), position);
}

static vertices build_graph(LLVMValueRef function, uint32_t seed)
{
    uint32_t count = LLVMCountBasicBlocks(function);
    struct vertex *graph = LW_NEW(struct vertex, count);
    struct vertex **ends = LW_NEW(struct vertex *, count); /* the last block to jump back to each */
    struct lw_map by_block = {0};
    LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function);
    for (uint32_t i = 0; i < count; i++, block = LLVMGetNextBasicBlock(block)) {
        graph[i].block = block;
        graph[i].rank = rank_of(i, seed);
        lw_map_put(&by_block, block, &graph[i]);
    }
    for (struct vertex *vertex = graph; vertex < graph + count; vertex++) {
        LLVMValueRef terminator = LLVMGetBasicBlockTerminator(vertex->block);
        LLVMBasicBlockRef certain = lw_certain_successor(terminator);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(terminator); i++) {
            struct vertex *next = lw_map_get(&by_block, LLVMGetSuccessor(terminator, i));
            if (certain && certain != next->block)
                continue;
            LW_PUSH(vertex->successors, next);
            if (next <= vertex)
                ends[next - graph] = vertex;
        }
        vertex->real_count = vertex->successors.count;
    }
    reach(graph);
    if (!lw_function_attribute(function, LW_UNSTRUCTURED))
        imagine_back_edges(graph, ends, count);

    vertices reachable = {0};
    for (uint32_t i = 0; i < count; i++)
        if (graph[i].is_reachable)
            LW_PUSH(reachable, &graph[i]);
    return reachable;
}

/* Tarjan's algorithm. */
struct search {
    vertices stack;
    uint32_t visits;
};

static void connect(struct search *search, struct vertex *vertex)
{
    vertex->number = vertex->low = ++search->visits;
    LW_PUSH(search->stack, vertex);
    for (uint32_t i = 0; i < vertex->successors.count; i++) {
        struct vertex *next = vertex->successors.items[i];
        if (next->scope != search)
            continue;
        if (next->number == 0)
            connect(search, next);
        if (!next->component && next->low < vertex->low)
            vertex->low = next->low;
    }
    if (vertex->low != vertex->number)
        return;

    struct component *component = LW_NEW(struct component, 1);
    component->earliest = vertex;
    for (struct vertex *member = NULL; member != vertex;) {
        member = search->stack.items[--search->stack.count];
        member->component = component;
        LW_PUSH(component->members, member);
        if (member < component->earliest)
            component->earliest = member;
    }
}

/* A goto can give a loop several entries. The earliest in the source is its header. */
static struct vertex *choose_header(const struct component *component)
{
    struct vertex *header = NULL;
    for (uint32_t i = 0; i < component->members.count; i++) {
        struct vertex *member = component->members.items[i];
        for (uint32_t j = 0; j < member->predecessors.count; j++)
            if (member->predecessors.items[j]->component != component &&
                (!header || member < header))
                header = member;
    }
    return header;
}

static void place_block(struct lw_order *order, struct vertex *vertex,
                        const struct lw_source_loop *loop)
{
    struct lw_source_block *block = LW_NEW(struct lw_source_block, 1);
    *block = (struct lw_source_block){vertex->block, order->blocks.count, loop};
    LW_PUSH(order->blocks, block);
    lw_map_put(&order->by_block, vertex->block, block);
    vertex->scope = NULL;
}

static void place_set(struct lw_order *order, vertices set, const struct lw_source_loop *loop);

static void place_component(struct lw_order *order, const struct component *component,
                            const struct lw_source_loop *parent)
{
    struct vertex *only = component->members.items[0];
    bool is_loop = component->members.count > 1;
    for (uint32_t i = 0; i < only->real_count; i++)
        is_loop |= only->successors.items[i] == only;
    if (!is_loop) {
        place_block(order, only, parent);
        return;
    }

    struct lw_source_loop *loop = LW_NEW(struct lw_source_loop, 1);
    *loop = (struct lw_source_loop){order->loop_count++, order->blocks.count, 0, parent};
    struct vertex *header = choose_header(component);
    vertices body = {0};
    for (uint32_t i = 0; i < component->members.count; i++)
        if (component->members.items[i] != header)
            LW_PUSH(body, component->members.items[i]);
    place_block(order, header, loop);
    place_set(order, body, loop);
    loop->last = order->blocks.count - 1;
}

/* Of two skew heaps, with the lowest rank on top. */
static struct component *merge(struct component *a, struct component *b)
{
    if (!a || !b)
        return a ? a : b;
    if (b->earliest->rank < a->earliest->rank)
        return merge(b, a);
    struct component *merged = merge(a->children[1], b);
    a->children[1] = a->children[0];
    a->children[0] = merged;
    return a;
}

/* Adds `change` to the count of each other component that the vertex leads to. */
static void count_edges(const struct vertex *vertex, int change, struct component **ready)
{
    for (uint32_t i = 0; i < vertex->successors.count; i++) {
        const struct vertex *next = vertex->successors.items[i];
        if (next->scope != vertex->scope || next->component == vertex->component)
            continue;
        next->component->waiting += change;
        if (next->component->waiting == 0)
            *ready = merge(*ready, next->component);
    }
}

static void place_set(struct lw_order *order, vertices set, const struct lw_source_loop *loop)
{
    struct search *search = LW_NEW(struct search, 1);
    struct component *ready = NULL;
    for (uint32_t i = 0; i < set.count; i++) {
        set.items[i]->scope = search;
        set.items[i]->number = 0;
        set.items[i]->component = NULL;
    }
    for (uint32_t i = 0; i < set.count; i++)
        if (set.items[i]->number == 0)
            connect(search, set.items[i]);
    for (uint32_t i = 0; i < set.count; i++)
        count_edges(set.items[i], +1, &ready);
    for (uint32_t i = 0; i < set.count; i++)
        if (set.items[i]->component->earliest == set.items[i] && !set.items[i]->component->waiting)
            ready = merge(ready, set.items[i]->component);

    while (ready) {
        const struct component *component = ready;
        ready = merge(ready->children[0], ready->children[1]);
        for (uint32_t i = 0; i < component->members.count; i++)
            count_edges(component->members.items[i], -1, &ready);
        place_component(order, component, loop);
    }
}

struct lw_order *lw_order_blocks(LLVMValueRef function, uint32_t seed)
{
    struct lw_order *order = LW_NEW(struct lw_order, 1);
    place_set(order, build_graph(function, seed), NULL);
    return order;
}
