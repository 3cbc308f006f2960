/* How a build ended, in words. */
#include "lib/io/memory.h"
#include "lib/transport/process.h"

#include <signal.h>
#include <string.h>

#define STATUS_OF_SIGNALS 128

static const struct {
    int number;
    const char *name;
} deadly_signals[] = {
    {SIGHUP, "SIGHUP"},   {SIGINT, "SIGINT"},   {SIGQUIT, "SIGQUIT"}, {SIGILL, "SIGILL"},
    {SIGTRAP, "SIGTRAP"}, {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},
    {SIGKILL, "SIGKILL"}, {SIGUSR1, "SIGUSR1"}, {SIGSEGV, "SIGSEGV"}, {SIGUSR2, "SIGUSR2"},
    {SIGPIPE, "SIGPIPE"}, {SIGALRM, "SIGALRM"}, {SIGTERM, "SIGTERM"}, {SIGXCPU, "SIGXCPU"},
    {SIGXFSZ, "SIGXFSZ"}, {SIGSYS, "SIGSYS"},
};

static const char *signal_name(int number)
{
    for (size_t i = 0; i < COUNT_OF(deadly_signals); i++)
        if (deadly_signals[i].number == number)
            return deadly_signals[i].name;
    return NULL;
}

void process_explain_fate(struct fate fate, bool is_shell, struct problem *problem)
{
    bool relayed =
        is_shell && fate.kind == FATE_EXITED && signal_name(fate.number - STATUS_OF_SIGNALS);
    int number = relayed ? fate.number - STATUS_OF_SIGNALS : fate.number;
    const char *name = signal_name(number);
    if (fate.kind == FATE_WANTS_TERMINAL)
        problem_set(problem,
                    "the build tried to %s the terminal, and was stopped; read requests from "
                    "standard input, and ask for no password or confirmation",
                    number == SIGTTIN ? "read" : "change or write to");
    else if (fate.kind == FATE_KILLED || relayed)
        problem_set(problem, "the build crashed: it was killed by %s (signal %d, %s)%s",
                    name ? name : "a signal", number, strsignal(number),
                    relayed ? ", going by its shell's exit status" : "");
    else
        problem_set(problem, "the build exited with status %d without answering", number);
}
