// A mark of 80 or more is grade 1, one of 50 or more is grade 2, and the rest are grade 3.
//
//@ launch --width 8 --global 8
//@   arg marks = int[8] = 91, 45, 67, 80, 12, 50, 99, 49
//@   arg grades = int[8]
//@   expect grades = 1, 3, 2, 1, 3, 2, 1, 3
//@   expect masks at FIRST = 0x49
//@   expect masks at SECOND = 0x24
//@   expect masks at THIRD = 0x92
//@   hint The three masks must not overlap. Only lanes that fail the first test need the second.
kernel void grade(global const int *marks, global int *grades)
{
    size_t i = get_global_id(0);
    if (marks[i] >= 80)
        grades[i] = 1; // FIRST
    if (marks[i] >= 50)
        grades[i] = 2; // SECOND
    else
        grades[i] = 3; // THIRD
}
