#include "lib/simulate/run.h"

#include "app/cli/cli.h"
#include "lib/io/memory.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#define NANOSECONDS_PER_SECOND 1000000000L
#define PROGRESS_NANOSECONDS (NANOSECONDS_PER_SECOND / 4)
#define SECONDS_PER_MINUTE 60

/* Pieces are blocks of rounds, or histories. Each thread takes the next that is free. */
struct crew {
    const struct simulate_job *job;
    uint64_t pieces;
    atomic_uint_fast64_t taken;
    atomic_uint_fast64_t finished;
    pthread_mutex_t lock; /* guards the two below */
    unsigned working;
    struct simulate_tally *total;
    pthread_cond_t idle;
};

static atomic_bool interrupted;

static void on_interrupt(int signal_number)
{
    (void)signal_number;
    atomic_store(&interrupted, true);
}

void simulate_catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = on_interrupt,
                               .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool simulate_was_interrupted(void)
{
    return atomic_load(&interrupted);
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS_PER_SECOND;
}

static void play_piece(const struct simulate_job *job, struct simulate_tally *tally, uint64_t piece)
{
    if (job->wallet != NULL) {
        simulate_history(job->plan, tally, piece, job->wallet, job->rounds, &interrupted);
        return;
    }
    uint64_t size = simulate_block_rounds(job->plan);
    uint64_t rest = job->rounds - piece * size;
    simulate_block(job->plan, tally, piece, rest < size ? rest : size, &interrupted);
}

static void *work(void *argument)
{
    struct crew *crew = argument;
    struct simulate_tally *tally = memory_zeroed(1, sizeof *tally);
    uint64_t piece = 0;
    while (!simulate_was_interrupted() && (piece = crew->taken++) < crew->pieces) {
        play_piece(crew->job, tally, piece);
        crew->finished++;
    }
    pthread_mutex_lock(&crew->lock);
    simulate_tally_merge(crew->job->plan, crew->total, tally);
    crew->working--;
    pthread_cond_signal(&crew->idle);
    pthread_mutex_unlock(&crew->lock);
    free(tally);
    return NULL;
}

static void show_progress(struct crew *crew, double elapsed)
{
    double done = (double)crew->finished / (double)crew->pieces;
    if (done == 0) {
        cli_progress("%s: 0%%. Ctrl-C prints the result so far.", crew->job->label);
        return;
    }
    double seconds = elapsed * (1 - done) / done + 1;
    uint64_t left = seconds < (double)INT64_MAX ? (uint64_t)seconds : INT64_MAX;
    uint64_t minutes = left / SECONDS_PER_MINUTE;
    cli_progress("%s: %.1f%%, %llu:%02u:%02u left. Ctrl-C prints the result so far.",
                 crew->job->label, 100 * done, (unsigned long long)(minutes / SECONDS_PER_MINUTE),
                 (unsigned)(minutes % SECONDS_PER_MINUTE), (unsigned)(left % SECONDS_PER_MINUTE));
}

static void watch(struct crew *crew, double started)
{
    pthread_mutex_lock(&crew->lock);
    while (crew->working > 0) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += PROGRESS_NANOSECONDS;
        until.tv_sec += until.tv_nsec / NANOSECONDS_PER_SECOND;
        until.tv_nsec %= NANOSECONDS_PER_SECOND;
        if (pthread_cond_timedwait(&crew->idle, &crew->lock, &until) != 0) {
            show_progress(crew, seconds_now() - started);
        }
    }
    pthread_mutex_unlock(&crew->lock);
    cli_progress_end();
}

/* The result is the same on any number of threads, so it makes do with those that it gets. */
static unsigned hire(struct crew *crew, pthread_t *threads)
{
    pthread_mutex_lock(&crew->lock);
    unsigned hired = 0;
    while (hired < crew->job->threads && hired < crew->pieces &&
           pthread_create(&threads[hired], NULL, work, crew) == 0) {
        hired++;
    }
    crew->working = hired > 0 ? hired : 1;
    pthread_mutex_unlock(&crew->lock);
    return hired;
}

struct simulate_tally *simulate_run(const struct simulate_job *job)
{
    uint64_t size = simulate_block_rounds(job->plan);
    struct crew crew = {
        .job = job,
        .pieces = job->wallet != NULL ? job->histories : (job->rounds + size - 1) / size,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .idle = PTHREAD_COND_INITIALIZER,
        .total = memory_zeroed(1, sizeof *crew.total),
    };
    pthread_t *threads = memory_zeroed(job->threads, sizeof *threads);
    double started = seconds_now();
    unsigned hired = hire(&crew, threads);
    if (hired == 0) {
        work(&crew);
    }
    watch(&crew, started);
    for (unsigned i = 0; i < hired; i++) {
        pthread_join(threads[i], NULL);
    }
    free(threads);
    return crew.total;
}
