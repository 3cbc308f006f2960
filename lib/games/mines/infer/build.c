#include "lib/games/mines/infer/infer.h"
#include "lib/infer/oracle.h"

struct witness {
    const struct subject *build;
    void *session;
    struct observation answer;
};

static enum oracle_answer pay(void *context, mpq_ptr paid, const struct evidence_cell *cell,
                              mpq_srcptr stake, struct problem *problem)
{
    struct witness *witness = context;
    struct amount amount;
    if (!amount_from_mpq(&amount, stake))
        return ORACLE_NO_AMOUNT;
    struct mines_command command = mines_pay(cell->setting, cell->steps, amount);
    observation_reset(&witness->answer);
    if (!witness->build->step(witness->session, &witness->answer, &command, problem))
        return ORACLE_BROKE;
    const struct value *value = &witness->answer.values[MINES_FIELD_PAID];
    if (!observed_integer(&witness->answer, MINES_FIELD_OK))
        return ORACLE_REFUSES;
    if (!value->present || value->not_finite || value->count != 1)
        return ORACLE_NO_AMOUNT;
    mpq_set(paid, value->items[0]);
    return ORACLE_PAYS;
}

bool mines_question_build(struct evidence *evidence, const struct subject *build,
                          const struct mines_rules *base, struct problem *problem)
{
    if (!mines_game.has_payouts(base, problem))
        return false;
    struct witness witness = {.build = build};
    enum subject_status status = build->open(build->context, &witness.session, base, problem);
    if (status == SUBJECT_REFUSED)
        return problem_at(problem, "the build refuses to load the rules; give others with --rules");
    if (status != SUBJECT_READY)
        return false;
    bool answered = oracle_question(&(struct oracle){&witness, pay}, evidence, problem);
    build->close(witness.session);
    observation_free(&witness.answer);
    return answered;
}
