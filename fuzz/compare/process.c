/* A keeper process stands between us and the build. It holds one end of a socket, the lifeline.
 * When our end closes, even because we were killed, the keeper ends everything below it. */
#include "fuzz/compare/process.h"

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

static void watch(pid_t build, int lifeline)
{
    struct pollfd line = {.fd = lifeline, .events = POLLIN};
    bool running = true;
    while (poll(&line, 1, running ? KEEPER_POLL_MILLISECONDS : -1) <= 0) {
        /* It stays a zombie, so that its group's number cannot pass to a stranger. */
        siginfo_t ended = {0};
        if (running && waitid(P_PID, (id_t)build, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
            ended.si_pid == build) {
            int status = ended.si_code == CLD_EXITED ? ended.si_status : -ended.si_status;
            send(lifeline, &status, sizeof status, MSG_NOSIGNAL);
            running = false;
        }
    }
    kill(-build, SIGKILL);
    kill(build, SIGKILL);
    waitpid(build, NULL, 0);
    while (kill_adopted())
        wait(NULL);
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
        signal(SIGPIPE, SIG_DFL);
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

bool process_start(struct process *process, int (*body)(const void *context), const void *context,
                   struct problem *problem)
{
    int ends[CHANNELS][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    bool opened = true;
    for (int channel = 0; opened && channel < CHANNELS; channel++)
        opened = open_channel(ends[channel], channel);
    fflush(NULL);
    signal(SIGPIPE, SIG_IGN); /* a build that closes its input is a finding, not our end */
    pid_t keeper = opened ? fork() : -1;
    if (keeper == 0)
        keep(ends, body, context);
    if (keeper < 0)
        problem_set(problem, "cannot start the build: %s", strerror(errno));
    for (int channel = 0; channel < CHANNELS; channel++) {
        descriptor_close(&ends[channel][THEIRS]);
        if (keeper < 0)
            descriptor_close(&ends[channel][OURS]);
    }
    *process = (struct process){ends[INPUT][OURS], ends[OUTPUT][OURS], ends[ERRORS][OURS],
                                ends[LIFELINE][OURS], keeper};
    return keeper > 0;
}

bool process_ended(struct process *process, int *status, int milliseconds)
{
    struct pollfd line = {.fd = process->lifeline, .events = POLLIN};
    return poll(&line, 1, milliseconds) > 0 &&
           read(process->lifeline, status, sizeof *status) == sizeof *status;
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
