#include "lib/audit/replay.h"

#include "lib/audit/prizes.h"

#include <inttypes.h>
#include <stdarg.h>

/* A round on its way through its actions. */
struct course {
    struct replay *replay;
    const struct audit_context *context;
    struct positions *positions;
    const struct model_round *round;
    struct position position;
};

PRINTF_LIKE(3)
__attribute__((cold)) static bool illegal(const struct audit_context *context, const char *rule,
                                          const char *format, ...)
{
    struct text *message = findings_add(context->findings, context->entry,
                                        (struct breach){.check = CHECK_LEGALITY, .rule = rule});
    if (!message)
        return false;
    struct problem written;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    text_add(message, written.message);
    return false;
}

/* Of the entry's actions, or of its draw. */
__attribute__((cold)) static bool blame_label(struct replay *replay,
                                              const struct audit_context *context,
                                              const struct labels *labels, size_t bad)
{
    const struct model *model = context->model;
    bool is_draw = labels == &context->entry->draw;
    const char *rule = is_draw ? model->log_words->rules.start : model->log_words->rules.action;
    const char *lead = is_draw ? "in the " : "";
    const char *list = is_draw ? model->words->draw.one : model->log_words->acted;
    int64_t label = labels->items[bad];
    unsigned first = model->actions.first_label;
    unsigned last = first + model->actions.count - 1;
    if (label >= first && label <= last)
        return illegal(context, rule, "%s %" PRId64 " is %s%s twice", model->words->action.one,
                       label, lead, list);
    replay->stray_label = &labels->items[bad];
    return illegal(context, rule, "%s %" PRId64 " is %s%s, but the board runs from %u to %u",
                   model->words->action.one, label, lead, list, first, last);
}

static bool check_labels(struct replay *replay, const struct audit_context *context, uint64_t *mask,
                         const struct labels *labels)
{
    size_t bad = labels_to_mask(mask, labels, context->model->actions);
    return bad == labels->count || blame_label(replay, context, labels, bad);
}

bool replay_begin(struct replay *replay, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    const struct model *model = context->model;
    /* One by one, as gcc clears a whole structure slowly. The rest are set when they apply. */
    replay->round = log_entry_round(entry);
    replay->ending = END_ILLEGAL;
    replay->exit = MODEL_COLLECT;
    replay->draw = replay->prize_count = replay->steps = 0;
    replay->lacks_draw = replay->is_refunded = replay->is_assumed = false;
    replay->is_unsure = replay->has_bad_stake = false;
    replay->table = NULL;
    replay->stray_label = NULL;
    findings_count_check(context->findings, CHECK_LEGALITY);
    if (!entry->has[LOG_DRAW])
        return true;
    if (model->form != MODEL_BOARD) {
        replay->draw = entry->drawn;
        return true;
    }
    uint64_t size = model->draw_size(entry->setting);
    return check_labels(replay, context, &replay->draw, &entry->draw) &&
           (entry->draw.count == size ||
            illegal(context, model->log_words->rules.start,
                    "the %s has %zu %s, but the round has %" PRIu64, model->words->draw.one,
                    entry->draw.count, model->words->setting.many, size));
}

static bool check_offer(struct replay *replay, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    const struct model *model = context->model;
    if (!model_offers_setting(model, entry->setting))
        return illegal(context, model->log_words->rules.setting,
                       "the rules do not offer %" PRIu64 " %s", entry->setting,
                       model->words->setting.many);
    if (context->stake->is_offered)
        return true;
    replay->has_bad_stake = true;
    struct breach breach = {.check = CHECK_LEGALITY, .rule = "M1"};
    finding_say(findings_add(context->findings, entry, breach),
                "the rules do not offer a stake of ", entry->stake);
    return false;
}

static bool start(struct course *course)
{
    const struct model *model = course->round->model;
    model_draw draw = course->replay->draw;
    bool is_board = model->form == MODEL_BOARD;
    course->position = positions_start(course->positions, course->round);
    if (is_board && draw &&
        !positions_can_draw(course->positions, course->round, course->position, draw,
                            course->context->entry->has[LOG_DRAW])) {
        struct text labels = {0};
        text_add_cell_labels(&labels, draw, model->actions);
        illegal(course->context, model->log_words->rules.support, "the %s %s is not in the support",
                model->words->draw.one, labels.bytes);
        text_free(&labels);
        return false;
    }
    course->replay->path[0] = course->position.worth;
    if (positions_has_choice(course->positions, course->round, course->position))
        return true;
    const char *rule = model->log_words->rules.start;
    return is_board
               ? illegal(course->context, rule, "the round would begin with no open uncertain %s",
                         model->words->action.one)
               : illegal(course->context, rule, "the round may not start: %s",
                         model->closure(course->round, MODEL_START, 0).cause);
}

/* With no draw to go by, the log's outcome or its payout tells whether the last step lost. */
static bool seems_lost(const struct course *course, struct position next)
{
    const struct log_entry *entry = course->context->entry;
    if (next.steps < entry->steps || entry->outcome == OUTCOME_WIN ||
        entry->outcome == OUTCOME_FORFEIT ||
        mpq_equal(next.worth->reach, course->position.worth->reach))
        return false;
    return entry->outcome == OUTCOME_LOSS || mpq_sgn(entry->paid) == 0;
}

static const char *acted(const struct model *model)
{
    return model->form == MODEL_BOARD ? model->log_words->acted : "taken";
}

static bool step(struct course *course, unsigned number)
{
    struct replay *replay = course->replay;
    const struct model_round *round = course->round;
    const struct model *model = round->model;
    const struct model_log_words *words = model->log_words;
    const char *noun = model->words->action.one;
    unsigned action = context_action(course->context, number);
    int64_t label = model->form == MODEL_BOARD ? action + model->actions.first_label : number + 1;
    if (replay->ending == END_LOST)
        return illegal(course->context, words->rules.loss, "%s %" PRId64 " is %s after a %s", noun,
                       label, acted(model), model->words->loss);
    if (replay->ending == END_AUTO_BANKED)
        return illegal(course->context, words->rules.auto_bank,
                       "%s %" PRId64 " is %s after the game had to bank", noun, label,
                       acted(model));
    model_state state = course->position.state;
    struct position next = positions_after(course->positions, round, course->position, action);
    if (!next.worth) {
        struct model_closure closure = model->closure(round, state, action);
        return illegal(course->context, closure.rule, "%s %" PRId64 " is closed: %s", noun, label,
                       closure.cause);
    }
    if (replay->draw ? model->resolve(round, replay->draw, state, action) == MODEL_LOST
                     : seems_lost(course, next)) {
        replay->ending = END_LOST;
        replay->is_assumed = !replay->draw && course->context->entry->outcome != OUTCOME_LOSS;
    } else if (model->banks_itself && !positions_has_choice(course->positions, round, next)) {
        replay->ending = END_AUTO_BANKED;
    }
    course->position = next;
    replay->steps = next.steps;
    replay->path[next.steps] = next.worth;
    return true;
}

static bool check_outcome(const struct audit_context *context, enum ending ending)
{
    const struct model_words *words = context->model->words;
    const struct model_log_words *log_words = context->model->log_words;
    enum log_outcome stated = context->entry->outcome;
    const char *word = context->entry->text[LOG_OUTCOME];
    if (ending == END_LOST && (stated == OUTCOME_WIN || stated == OUTCOME_FORFEIT))
        return illegal(context, log_words->rules.loss,
                       "the outcome is \"%.40s\", but the last %s is a %s", word, words->action.one,
                       words->loss);
    if (ending != END_LOST && stated == OUTCOME_LOSS)
        return illegal(context, log_words->rules.loss,
                       "the outcome is \"%.40s\", but no %s %s is a %s", word,
                       acted(context->model), words->action.one, words->loss);
    return ending != END_AUTO_BANKED || stated != OUTCOME_FORFEIT ||
           illegal(context, log_words->rules.auto_bank,
                   "the outcome is \"%.40s\", but the game had to bank", word);
}

/* Houses call a return of no more than the stake a loss, and some call one above 0 a win. */
static bool check_draw_outcome(const struct audit_context *context, const struct replay *replay)
{
    enum log_outcome stated = context->entry->outcome;
    bool is_lost = replay->ending == END_LOST;
    bool gains = !is_lost && mpq_cmp_ui(replay->path[1]->multiplier, 1, 1) > 0 &&
                 mpq_cmp(context->entry->paid, context->entry->stake) > 0;
    bool is_denied = !is_lost && replay->round.target != 0;
    if (stated == OUTCOME_FORFEIT || (stated == OUTCOME_WIN && is_lost) ||
        (stated == OUTCOME_LOSS && (gains || is_denied)))
        return illegal(context, context->model->log_words->rules.loss,
                       "the outcome is \"%.40s\", but the %s %s", context->entry->text[LOG_OUTCOME],
                       context->model->words->action.one, is_lost ? "lost" : "won");
    return true;
}

static enum model_ending leave(const struct course *course, enum model_exit way)
{
    return positions_leave(course->positions, course->round, course->position, way);
}

/* A round that is still going after its last step was collected, or abandoned. */
static bool finish(struct course *course)
{
    struct replay *replay = course->replay;
    const struct audit_context *context = course->context;
    const struct log_entry *entry = context->entry;
    const struct model *model = context->model;
    enum model_ending ending = leave(course, MODEL_COLLECT);
    bool is_stated = entry->outcome == OUTCOME_FORFEIT;
    bool is_implied = mpq_sgn(entry->paid) == 0 && entry->outcome != OUTCOME_WIN &&
                      !context->settings->no_forfeits;
    replay->exit = MODEL_COLLECT;
    if (ending != MODEL_FORFEITED && (is_stated || is_implied)) {
        enum model_exit way =
            leave(course, MODEL_RELOAD) == MODEL_FORFEITED ? MODEL_RELOAD : MODEL_RESTART;
        if (leave(course, way) == MODEL_FORFEITED) {
            ending = MODEL_FORFEITED;
            replay->exit = way;
            replay->is_assumed = !is_stated;
        } else if (is_stated) {
            return illegal(context, model->log_words->rules.resume,
                           "the outcome is \"%.40s\", but a reload resumes the round",
                           entry->text[LOG_OUTCOME]);
        }
    }
    replay->ending = ending == MODEL_FORFEITED ? END_FORFEITED : END_COLLECTED;
    replay->is_refunded = ending == MODEL_REFUNDED;
    return ending != MODEL_GOES_ON ||
           illegal(context, model->log_words->rules.collect, "the round is collected before any %s",
                   model->words->act.one);
}

void replay_round(struct replay *replay, const struct audit_context *context,
                  struct positions *positions, model_draw draw)
{
    const struct log_entry *entry = context->entry;
    struct course course = {replay, context, positions, .round = &replay->round};
    replay->path = positions->path;
    replay->draw = draw;
    replay->lacks_draw = !draw;
    replay->ending = END_COLLECTED;
    uint64_t taken;
    enum model_form form = context->model->form;
    bool legal = check_offer(replay, context) && start(&course) &&
                 (form != MODEL_BOARD || check_labels(replay, context, &taken, &entry->actions));
    if (legal && form == MODEL_ONE_DRAW) {
        prizes_resolve(replay, context, positions);
        legal = check_draw_outcome(context, replay);
    } else {
        for (unsigned i = 0; legal && i < entry->steps; i++)
            legal = step(&course, i);
        legal = legal && check_outcome(context, replay->ending);
    }
    if (!legal || (replay->ending == END_COLLECTED && !finish(&course)))
        replay->ending = END_ILLEGAL;
}
