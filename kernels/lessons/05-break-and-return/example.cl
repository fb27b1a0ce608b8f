//@ launch --width 8 --global 8
//@   arg table = int[4] = 10, 20, 30, 40
//@   arg keys = int[8] = 20, 10, 40, 40, 10, 99, 20, 40
//@   arg places = int[8] = -1
//@   expect places = 1, 0, 3, 3, 0, -1, 1, 3
kernel void search(global const int *table, global const int *keys, global int *places)
{
    size_t i = get_global_id(0);
    for (int place = 0; place < 4; place++) {
        if (table[place] == keys[i]) {
            places[i] = place; // PREDICT
            break;
        }
    }
}
