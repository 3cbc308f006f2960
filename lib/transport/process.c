/* A keeper process stands between us and the build. It holds one end of a socket, the lifeline.
 * When our end closes, even because we were killed, the keeper ends everything below it.
 * It blocks all signals, so that one sent to every process of our name leaves it to do that. */
#include "lib/transport/process.h"

#include "lib/io/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#define KEEPER_POLL_MILLISECONDS 20
#define CANNOT_RUN 126

enum channel { INPUT, OUTPUT, ERRORS, LIFELINE, CHANNELS };
enum end { OURS, THEIRS };

void descriptor_close(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Processes that left the build's group come back to the keeper as their parents die. */
static bool kill_adopted(void)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%ld/children", (long)getpid());
    FILE *children = fopen(path, "r");
    if (!children)
        return false;
    bool any = false;
    for (char digits[16]; fscanf(children, "%15s", digits) == 1;) {
        pid_t child = (pid_t)strtol(digits, NULL, 10);
        any |= child > 0 && kill(child, SIGKILL) == 0;
    }
    fclose(children);
    return any;
}

static struct fate look_at(pid_t build)
{
    /* It stays a zombie, so that its group's number cannot pass to a stranger. */
    siginfo_t news = {0};
    if (waitid(P_PID, (id_t)build, &news, WEXITED | WSTOPPED | WNOHANG | WNOWAIT) != 0 ||
        news.si_pid != build)
        return (struct fate){FATE_RUNNING, 0};
    int number = news.si_status;
    if (news.si_code != CLD_STOPPED)
        return (struct fate){news.si_code == CLD_EXITED ? FATE_EXITED : FATE_KILLED, number};
    /* The terminal stops a whole background group when any member turns to it. */
    bool wants_terminal = number == SIGTTIN || number == SIGTTOU;
    return (struct fate){wants_terminal ? FATE_WANTS_TERMINAL : FATE_RUNNING, number};
}

static void watch(pid_t build, int lifeline)
{
    struct pollfd line = {.fd = lifeline, .events = POLLIN};
    bool told = false;
    while (poll(&line, 1, told ? -1 : KEEPER_POLL_MILLISECONDS) <= 0) {
        struct fate fate = look_at(build);
        if (!told && fate.kind != FATE_RUNNING) {
            send(lifeline, &fate, sizeof fate, MSG_NOSIGNAL);
            told = true;
        }
    }
    kill(-build, SIGKILL);
    kill(build, SIGKILL);
    waitpid(build, NULL, 0);
    while (kill_adopted())
        wait(NULL);
}

/* A library's process runs no exec, which would have dropped our handlers. */
static void reset_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGPIPE, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        signal(signals[i], SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* for a keeper that is killed outright */
#endif
}

static _Noreturn void keep(int ends[CHANNELS][2], int (*body)(const void *), const void *context)
{
    setpgid(0, 0); /* so that Ctrl-C ends us, and not the keeper */
    signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    for (int channel = 0; channel < CHANNELS; channel++)
        close(ends[channel][OURS]);
    pid_t build = fork();
    if (build == 0) {
        setpgid(0, 0);
        reset_signals();
        for (int stream = INPUT; stream <= ERRORS; stream++)
            if (dup2(ends[stream][THEIRS], stream) < 0)
                _exit(CANNOT_RUN);
        for (int channel = 0; channel < CHANNELS; channel++)
            close(ends[channel][THEIRS]);
        _exit(body(context));
    }
    for (int stream = INPUT; stream <= ERRORS; stream++)
        close(ends[stream][THEIRS]);
    if (build > 0) {
        setpgid(build, build);
        watch(build, ends[LIFELINE][THEIRS]);
    }
    _exit(0);
}

static bool open_channel(int ends[2], int channel)
{
    int pair[2];
    if ((channel == LIFELINE ? socketpair(AF_UNIX, SOCK_STREAM, 0, pair) : pipe(pair)) != 0)
        return false;
    /* Above the standard streams, any of which we may have been started without. */
    ends[OURS] = fcntl(pair[channel == INPUT], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    ends[THEIRS] = fcntl(pair[channel != INPUT], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(pair[0]);
    close(pair[1]);
    return ends[OURS] >= 0 && ends[THEIRS] >= 0 && fcntl(ends[OURS], F_SETFL, O_NONBLOCK) == 0;
}

static pid_t fork_with_signals_blocked(void)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t child = fork();
    if (child != 0)
        pthread_sigmask(SIG_SETMASK, &before, NULL);
    return child;
}

bool process_start(struct process *process, int (*body)(const void *context), const void *context,
                   struct problem *problem)
{
    int ends[CHANNELS][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    bool opened = true;
    for (int channel = 0; opened && channel < CHANNELS; channel++)
        opened = open_channel(ends[channel], channel);
    fflush(NULL);
    signal(SIGPIPE, SIG_IGN); /* a build that closes its input is a finding, not our end */
    pid_t keeper = opened ? fork_with_signals_blocked() : -1;
    if (keeper == 0)
        keep(ends, body, context);
    if (keeper < 0)
        problem_set(problem, "cannot start the build: %s", strerror(errno));
    for (int channel = 0; channel < CHANNELS; channel++) {
        descriptor_close(&ends[channel][THEIRS]);
        if (keeper < 0)
            descriptor_close(&ends[channel][OURS]);
    }
    *process = (struct process){.input = ends[INPUT][OURS],
                                .output = ends[OUTPUT][OURS],
                                .errors = ends[ERRORS][OURS],
                                .lifeline = ends[LIFELINE][OURS],
                                .keeper = keeper};
    return keeper > 0;
}

bool process_learn_fate(struct process *process, int milliseconds)
{
    struct pollfd line = {.fd = process->lifeline, .events = POLLIN};
    struct fate *fate = &process->fate;
    /* Only SIGKILL silences the keeper, and the build then gets the same. */
    if (fate->kind == FATE_RUNNING && poll(&line, 1, milliseconds) > 0 &&
        read(process->lifeline, fate, sizeof *fate) != sizeof *fate)
        *fate = (struct fate){FATE_KILLED, SIGKILL};
    return fate->kind != FATE_RUNNING;
}

void process_stop(struct process *process)
{
    descriptor_close(&process->lifeline);
    while (waitpid(process->keeper, NULL, 0) < 0 && errno == EINTR)
        continue;
    descriptor_close(&process->input);
    descriptor_close(&process->output);
    descriptor_close(&process->errors);
}
