/* The number of elements in an array. */
#ifndef LW_COUNT_H
#define LW_COUNT_H

#define LW_COUNT(array) (sizeof(array) / sizeof *(array))

#endif
