/* A language's front end annotates each private variable that starts without a value, at its
 * declaration. The text is this, then its size in bytes, a space and its name. */
#ifndef LW_DECLARATION_H
#define LW_DECLARATION_H

#define LW_DECLARATION "lanewise.declare "

#endif
