/* The process in which tests run, and which a test may therefore crash or hang. It lasts for any
 * number of launches, so that they share a compiler, or for one command. */
#ifndef LW_WORKER_H
#define LW_WORKER_H

#include "runtime/cli/launch/options.h"
#include "runtime/cli/suite/suite.h"

/* Each process of a run is forked from the one that made the suite, so an order for a test is just
 * the test's address, sent over a SOCK_SEQPACKET socket. */
bool lw_order_test(int socket, const struct lw_test *test);
const struct lw_test *lw_next_order(int socket); /* NULL once the other end has closed */

/* Answers each order with a struct lw_ending; all else goes to standard output and error. A command
 * has `temporary` for its TMPDIR. */
void lw_serve_as_worker(int socket, const struct lw_request *request, const char *temporary);

#endif
