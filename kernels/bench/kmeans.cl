// Nested loops over an array of structures: the nearest centre to each point.
#define FEATURES 6

typedef struct {
    int features[FEATURES];
} point;

kernel void kmeans(global const point *points, global const point *centres, global int *nearest,
                   int count)
{
    int i = get_global_id(0), best = 0, least = INT_MAX;
    for (int c = 0; c < count; c++) {
        int distance = 0;
        for (int f = 0; f < FEATURES; f++) {
            int gap = points[i].features[f] - centres[c].features[f];
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            best = c;
        }
    }
    nearest[i] = best;
}
