void note_call()
{
    calls += STEP;
}
