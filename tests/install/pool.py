"""Uses OpenCL in a parent, and in pools of workers that each of Python's methods starts."""
import multiprocessing

import numpy
import pyopencl


def total(factor):
    context = pyopencl.Context(pyopencl.get_platforms()[0].get_devices())
    queue = pyopencl.CommandQueue(context)
    source = "kernel void k(global long *p) { p[get_global_id(0)] = %d * get_global_id(0); }"
    data = numpy.zeros(10000, numpy.int64)
    buffer = pyopencl.Buffer(context, pyopencl.mem_flags.WRITE_ONLY, data.nbytes)
    pyopencl.Program(context, source % factor).build().k(queue, data.shape, None, buffer)
    pyopencl.enqueue_copy(queue, data, buffer)
    return int(data.sum())


if __name__ == "__main__":
    for method in "fork", "fork", "forkserver", "spawn":
        with multiprocessing.get_context(method).Pool(2) as pool:
            assert pool.map(total, range(6)) == [49995000 * factor for factor in range(6)]
        assert total(7) == 49995000 * 7
        print("ran with", method)
