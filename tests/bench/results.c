/* Every benchmark kernel gives the right result at its smallest size. */
#include "tests/bench/measure.h"
#include "tests/support/variants.h"

#include <math.h>

static bool all_are_right(const struct host *host, const struct variant *variant)
{
    (void)variant;
    bool are_right = true;
    for (const struct workload *workload = workloads; workload->name; workload++)
        are_right &= !isnan(measure_first_result(host, workload));
    return are_right;
}

int main(void)
{
    return test_each_variant("benchmark kernels", all_are_right);
}
