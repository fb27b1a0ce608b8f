/* Calls that leave the machine: `print` and `call_host`. They take any number of arguments, so each
 * scalar is first stored in a slot of a private variable, whose region is the instruction's
 * operand.
 *
 * The instruction's `callee.types` is a text with a type for the result, and then one for each
 * argument. A type is a letter of lw_letter, or several types between brackets:
 *
 *     <ffff>   a vector, which has a slot for each component
 *     {i{dp}}  a struct, whose one slot points to it; a struct result takes the first slot
 */
#ifndef LW_CALL_H
#define LW_CALL_H

#include <stdint.h>

enum lw_letter {
    LW_LETTER_VOID = 'v',
    LW_LETTER_CHAR = 'c',
    LW_LETTER_UCHAR = 'C',
    LW_LETTER_SHORT = 's',
    LW_LETTER_USHORT = 'S',
    LW_LETTER_INT = 'i', /* this and the next stand for either sign */
    LW_LETTER_LONG = 'l',
    LW_LETTER_FLOAT = 'f',
    LW_LETTER_DOUBLE = 'd',
    LW_LETTER_POINTER = 'p',
};

enum { LW_MAX_CALL_TYPES = 4096 }; /* the length of the text */

struct lw_slot {
    uint64_t bits;   /* a narrower value leaves the rest unset */
    uint32_t region; /* of a pointer */
};

#endif
