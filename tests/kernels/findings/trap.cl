//@ options --global 8

//@ launch trap --arg at=3
//@   expect trap at TRAP
//@ launch trap --arg at=8
//@   expect no findings
kernel void trap(uint at)
{
    if (get_global_id(0) == at)
        __builtin_trap(); // TRAP
}

//@ launch unreachable
kernel void unreachable(void)
{
    if (get_global_id(0) == 3)
        __builtin_unreachable(); //@ expect trap
}
