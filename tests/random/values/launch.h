/* A random launch, and the expressions by which a work-item finds its place in it. */
#ifndef TESTS_RANDOM_VALUES_LAUNCH_H
#define TESTS_RANDOM_VALUES_LAUNCH_H

#include "tests/random/values/nodes.h"

/* In an array with a ROWS layout, a work-item's own elements are adjacent. */
enum layout { ROWS, REVERSED, ROTATED, SCATTERED, COLUMNS, LAYOUTS = COLUMNS + 2 };

void choose_launch(struct program *program);

/* GLOBAL_ID, LOCAL_ID or GROUP_ID, counted from 0 through all dimensions. In a kernel that does not
 * know its groups, the second is the first and the third is 0. */
struct node *work_item_id(struct program *program, enum kind kind);

/* Any work-item function, of any dimension. */
struct node *any_query(struct program *program, bool is_uniform);

/* An id of some kind, as an index; sets the least number that it stays below. */
struct node *any_coordinate(struct program *program, unsigned *limit);

struct node *own_element(struct program *program, unsigned array, struct node *slot);
/* The element of a tile that belongs to the group's work-item `local_id`. */
struct node *tile_element(struct program *program, unsigned tile, struct node *local_id);

#endif
