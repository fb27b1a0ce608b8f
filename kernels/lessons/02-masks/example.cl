//@ launch --width 8 --global 8
//@   arg data = int[8] = 3, -1, 4, -1, 5, 9, -2, 6
//@   expect data = 3, 1, 4, 1, 5, 9, 2, 6
kernel void magnitude(global int *data)
{
    int x = data[get_global_id(0)];
    if (x < 0)
        x = -x; // PREDICT
    data[get_global_id(0)] = x;
}
