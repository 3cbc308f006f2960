#include "lib/simulate/run.h"

#include "lib/harness/clock.h"
#include "lib/harness/interrupt.h"
#include "lib/io/memory.h"
#include "lib/model/distribution.h"
#include "lib/simulate/dealer.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#define NANOSECONDS_PER_SECOND 1000000000L
#define PROGRESS_NANOSECONDS (NANOSECONDS_PER_SECOND / 4)
#define SECONDS_PER_MINUTE 60

const unsigned simulate_percentiles[SIMULATE_PERCENTILES] = {10, 25, 50, 75, 90};

/* Pieces are blocks of rounds, or histories. Each thread takes the next that is free. */
struct crew {
    const struct simulate_job *job;
    const struct model_sampler *sampler;
    void *plan;
    uint64_t pieces;
    atomic_uint_fast64_t taken;
    atomic_uint_fast64_t finished;
    pthread_mutex_t lock; /* guards the two below */
    unsigned working;
    void *total;
    pthread_cond_t idle;
};

static uint64_t rounds_in(const struct crew *crew, uint64_t piece)
{
    if (crew->job->sampling.balance != NULL)
        return crew->job->rounds;
    uint64_t size = crew->sampler->block_rounds(crew->plan);
    uint64_t rest = crew->job->rounds - piece * size;
    return rest < size ? rest : size;
}

static void free_tally(const struct crew *crew, void *tally)
{
    if (crew->sampler->release)
        crew->sampler->release(tally);
    free(tally);
}

static void *work(void *argument)
{
    struct crew *crew = argument;
    void *tally = memory_zeroed(1, crew->sampler->tally_size);
    uint64_t piece = 0;
    while (!interrupt_asked() && (piece = crew->taken++) < crew->pieces) {
        crew->sampler->play(crew->plan, tally, piece, rounds_in(crew, piece), interrupt_flag());
        crew->finished++;
    }
    pthread_mutex_lock(&crew->lock);
    crew->sampler->merge(crew->plan, crew->total, tally);
    crew->working--;
    pthread_cond_signal(&crew->idle);
    pthread_mutex_unlock(&crew->lock);
    free_tally(crew, tally);
    return NULL;
}

static void show_progress(struct crew *crew, double elapsed)
{
    const struct simulate_job *job = crew->job;
    double done = (double)crew->finished / (double)crew->pieces;
    struct text line = {0};
    model_say_setting(&line, job->sampling.round.model, job->sampling.round.setting);
    text_format(&line, ", %s: %.*f%%", job->policy_name, done > 0, 100 * done);
    if (done > 0) {
        double seconds = elapsed * (1 - done) / done + 1;
        uint64_t left = seconds < (double)INT64_MAX ? (uint64_t)seconds : INT64_MAX;
        uint64_t minutes = left / SECONDS_PER_MINUTE;
        text_format(
            &line, ", %llu:%02u:%02u left", (unsigned long long)(minutes / SECONDS_PER_MINUTE),
            (unsigned)(minutes % SECONDS_PER_MINUTE), (unsigned)(left % SECONDS_PER_MINUTE));
    }
    job->progress("%s. Ctrl-C prints the result so far.", line.bytes);
    text_free(&line);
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
        if (pthread_cond_timedwait(&crew->idle, &crew->lock, &until) != 0 && crew->job->progress)
            show_progress(crew, clock_seconds() - started);
    }
    pthread_mutex_unlock(&crew->lock);
}

/* The result is the same on any number of threads, so it makes do with those that it gets. */
static unsigned hire(struct crew *crew, pthread_t *threads)
{
    pthread_mutex_lock(&crew->lock);
    unsigned hired = 0;
    while (hired < crew->job->threads && hired < crew->pieces &&
           pthread_create(&threads[hired], NULL, work, crew) == 0)
        hired++;
    crew->working = hired > 0 ? hired : 1;
    pthread_mutex_unlock(&crew->lock);
    return hired;
}

static void play_all(struct crew *crew)
{
    const struct simulate_job *job = crew->job;
    uint64_t size = crew->sampler->block_rounds(crew->plan);
    crew->pieces = job->sampling.balance ? job->histories : (job->rounds + size - 1) / size;
    pthread_t *threads = memory_zeroed(job->threads, sizeof *threads);
    double started = clock_seconds();
    unsigned hired = hire(crew, threads);
    if (hired == 0)
        work(crew);
    watch(crew, started);
    for (unsigned i = 0; i < hired; i++)
        pthread_join(threads[i], NULL);
    free(threads);
}

static bool find_exact_rtp(mpq_ptr rtp, const struct model_sampling *sampling)
{
    const struct model *model = sampling->round.model;
    const struct money_ref *money = model->money;
    bool pays_the_value = money->settlement == MONEY_CARRY && !money->rounds_multiplier &&
                          !money->has_min_multiplier && money->cap_mode != MONEY_CAP_CLAMP;
    if (model->rtp && pays_the_value) {
        mpq_set(rtp, model->rtp);
        return true;
    }
    struct model_distribution distribution;
    uint64_t limit = MODEL_WORK_LIMIT;
    if (!model_follow(&distribution, &sampling->round, &sampling->policy, &limit))
        return false;
    mpq_set(rtp, distribution.rtp);
    model_distribution_clear(&distribution);
    return true;
}

/* A sampler counts whole units. Where the balance also shows the rest, nothing is rounded, and so
 * the returns give it; but not once a history has been cut short. */
static void show_fractions(struct model_totals *totals, const struct model_sampling *sampling)
{
    if (!sampling->round.model->money->balance_shows_carry || totals->histories == 0 ||
        totals->rounds != totals->history_rounds)
        return;
    mpq_t gain;
    mpq_init(gain);
    mpq_set_ui(gain, totals->rounds, 1);
    mpq_sub(gain, totals->returns, gain);
    mpq_mul(gain, gain, sampling->round.stake);
    mpq_set_ui(totals->final_balances, totals->histories, 1);
    mpq_mul(totals->final_balances, totals->final_balances, sampling->balance);
    mpq_add(totals->final_balances, totals->final_balances, gain);
    mpq_clear(gain);
}

bool simulate_run(struct simulate_result *result, const struct simulate_job *job,
                  struct problem *problem)
{
    const struct model_sampler *sampler = job->sampling.round.model->sampler;
    sampler = sampler ? sampler : &simulate_dealer;
    struct crew crew = {.job = job,
                        .sampler = sampler,
                        .plan = sampler->open(&job->sampling, problem),
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .idle = PTHREAD_COND_INITIALIZER};
    if (crew.plan == NULL)
        return false;
    struct model_totals *totals = &result->totals;
    mpq_inits(result->exact_rtp, totals->returns, totals->squared_returns, totals->final_balances,
              NULL);
    result->job = job;
    result->has_exact_rtp = find_exact_rtp(result->exact_rtp, &job->sampling);
    crew.total = memory_zeroed(1, sampler->tally_size);
    play_all(&crew);
    sampler->read(crew.plan, totals, crew.total);
    show_fractions(totals, &job->sampling);
    for (size_t i = 0; totals->histories > 0 && i < SIMULATE_PERCENTILES; i++)
        result->lengths[i] = sampler->length_percentile(crew.total, simulate_percentiles[i]);
    free_tally(&crew, crew.total);
    sampler->close(crew.plan);
    return true;
}

void simulate_result_clear(struct simulate_result *result)
{
    struct model_totals *totals = &result->totals;
    mpq_clears(result->exact_rtp, totals->returns, totals->squared_returns, totals->final_balances,
               NULL);
}
