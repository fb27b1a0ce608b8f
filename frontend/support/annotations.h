/* The names by which one step tells a later one what LLVM IR has no way to say. Program binaries
 * hold those of the front ends, so they cannot change. */
#ifndef LW_ANNOTATIONS_H
#define LW_ANNOTATIONS_H

/* Annotates a private variable that starts without a value, at its declaration. The text is this,
 * then its size in bytes, a space and its name. */
#define LW_DECLARATION "lanewise.declare "
/* A kernel calls this with a function that has no body, and a value. From then on, in all that the
 * kernel calls, a call of that function stands for the value. */
#define LW_BIND_MARKER "lanewise.bind"
/* The attribute of a function whose blocks are in no source's order. Its loops are its cycles. */
#define LW_UNSTRUCTURED "lanewise.unstructured"

/* The attribute of a function that has a built-in's name, but is the program's to define. */
#define LW_OWN_OVERLOAD "lanewise.own"

/* Metadata of a jump. */
#define LW_WRITTEN_JUMP "lanewise.written" /* findings name it as the place where lanes left */
#define LW_IMPLIED_JUMP "lanewise.implied" /* its line is borrowed, and is not traced */

/* Metadata of a kernel: a text for each parameter, as struct lw_parameter has them. */
#define LW_LAYOUTS_NOTE "lanewise.layouts" /* a program-scope variable has one too */
#define LW_BINDINGS_NOTE "lanewise.bindings"
#define LW_SHAPES_NOTE "lanewise.shapes"
#define LW_ROLES_NOTE "lanewise.roles"
#define LW_STAGE_NOTE "lanewise.stage" /* one text, for a shader: "compute" or "vertex" */

/* Functions that frontend/prepare calls, and frontend/builtins expands. */
#define LW_LINE_MARKER "lanewise.line"
#define LW_PIN_MARKER "lanewise.pin"             /* keeps its argument in memory */
#define LW_UNDEFINED_MARKER "lanewise.undefined" /* the value of a fresh variable: (name) */
#define LW_INDEX_MARKER "lanewise.index"         /* (index, length of its array) */
#define LW_COPY_MARKER "lanewise.copy"           /* (to, from, size, padding) */

#endif
