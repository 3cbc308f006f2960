#include "lib/harness/interrupt.h"

#include "lib/harness/clock.h"

#include <signal.h>
#include <stddef.h>

#define SECONDS_TO_WIND_UP 3

static volatile sig_atomic_t first_signal;
static volatile sig_atomic_t repeated;
static atomic_bool asked;

static void take_signal(int number)
{
    repeated = first_signal != 0;
    if (!first_signal)
        first_signal = number;
    asked = true;
}

void interrupt_catch(void)
{
    struct sigaction action = {.sa_handler = take_signal, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

int interrupt_signal(void)
{
    return first_signal;
}

bool interrupt_asked(void)
{
    return asked;
}

const atomic_bool *interrupt_flag(void)
{
    return &asked;
}

bool interrupt_forced(void)
{
    static double deadline;
    if (!first_signal)
        return false;
    if (deadline == 0)
        deadline = clock_seconds() + clock_patient(SECONDS_TO_WIND_UP);
    return repeated || clock_seconds() > deadline;
}
