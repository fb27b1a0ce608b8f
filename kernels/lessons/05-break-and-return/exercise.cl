// Make the line COSTLY run once. A lane that does not find its key must still leave its -1 alone.
//
//@ launch --width 8 --global 8
//@   arg table = int[4] = 10, 20, 30, 40
//@   arg keys = int[8] = 20, 10, 40, 40, 10, 99, 20, 40
//@   arg cubes = int[8] = -1
//@   expect cubes = 1, 0, 27, 27, 0, -1, 1, 27
//@   expect masks at COSTLY = 0xdf
//@   hint Lanes that break rejoin after the loop. There, `place` says whether a lane found its key.
kernel void search(global const int *table, global const int *keys, global int *cubes)
{
    size_t i = get_global_id(0);
    int place;
    for (place = 0; place < 4; place++) {
        if (table[place] == keys[i]) {
            cubes[i] = place * place * place; // COSTLY
            break;
        }
    }
}
