/* What the tests of the host API share. Each program is one cmocka group on one context. */
#ifndef TESTS_API_COMMON_H
#define TESTS_API_COMMON_H

#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include "tests/support/host.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka passes each test a state that these do not need. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

/* Ends a test that hangs. */
enum { DEADLOCK_SECONDS = 300 };

extern struct host host;

/* For the error code of a call that returns a handle. */
extern cl_int status;

int open_host(void **state);
int close_host(void **state);

#define RUN_TESTS(...)                                                                           \
    cmocka_run_group_tests_name(__FILE__, ((const struct CMUnitTest[]){__VA_ARGS__}), open_host, \
                                close_host)
#define TEST cmocka_unit_test

#define assert_ok(call) assert_int_equal(call, CL_SUCCESS)

/* The call passes &status. */
#define assert_refused(call, code)      \
    do {                                \
        assert_null(call);              \
        assert_int_equal(status, code); \
    } while (0)

/* The answer to a query of the form clGet*Info(..., size, value, NULL). */
#define QUERY(type, function, ...)                                      \
    ({                                                                  \
        type answer;                                                    \
        assert_ok(function(__VA_ARGS__, sizeof answer, &answer, NULL)); \
        answer;                                                         \
    })

/* The last parameters of a clEnqueue* that waits for nothing and gives no event. */
#define NO_EVENTS 0, NULL, NULL

cl_command_queue new_queue(cl_command_queue_properties flags);
cl_mem new_buffer(cl_mem_flags flags, size_t size, void *host_pointer);
cl_event new_user_event(void);
cl_program new_program(const char *source);

/* Builds the source's kernel `k`, as OpenCL C 3.0. */
cl_kernel new_kernel(const char *source);

cl_int launch(cl_command_queue queue, cl_kernel kernel, size_t items, cl_event *event);
cl_int status_of(cl_event event);
int read_int(cl_mem buffer, size_t index);

/* The log lasts until the next call. */
const char *build_log(cl_program program);

#endif
