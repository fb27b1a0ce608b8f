/* Lanes of one subgroup compete for a lock. The winner waits at the loop's
 * exit for the losers, who wait for the winner.
 *
 * Launch:  kernel spin_lock_in_subgroup, global 32, local 32.
 * Args:    gate  uint[1] = 0;  visits  uint[1] = 0.
 * Expect:  in lockstep: a no-progress error in bounded time, showing 31 lanes
 *            looping at SPIN and one parked at HELD. Never a silent hang.
 *          If lanes may be scheduled independently: visits[0] = 32, gate[0] = 0
 *            and no race report, since acquire/release orders the increments.
 */
kernel void spin_lock_in_subgroup(global atomic_uint *gate, global uint *visits)
{
    while (atomic_exchange_explicit(gate, 1u, memory_order_acquire,
                                    memory_scope_work_group) != 0u) /* SPIN */
        ;
    visits[0] += 1; /* HELD */
    atomic_store_explicit(gate, 0u, memory_order_release, memory_scope_work_group);
}

//@ arg gate = uint[1]
//@ arg visits = uint[1]
//@ launch --global 32
//@   expect no-progress at SPIN
//@   expect note at SPIN "lanes 1..31 kept spinning"
//@   expect note at HELD "lane 0 stayed parked"
