#include "fuzz/mines/invariant/formula.h"

#include "fuzz/driver/match.h"
#include "lib/io/memory.h"

#include <stdlib.h>
#include <string.h>

#define OLD "old."

struct term {
    const char *word;
    bool is_number;
    mpq_t number;
    mpq_t place; /* of the stack, which is never deeper than the formula is long */
};

struct formula {
    struct text words;
    struct term *terms;
    size_t count;
};

struct formula *formula_read(const char *postfix)
{
    struct formula *formula = memory_zeroed(1, sizeof *formula);
    formula->terms = memory_zeroed(strlen(postfix) + 1, sizeof *formula->terms);
    text_add(&formula->words, postfix);
    char *rest = formula->words.bytes;
    for (const char *word; (word = strtok_r(rest, " ", &rest));) {
        struct term *term = &formula->terms[formula->count++];
        struct problem problem;
        mpq_inits(term->number, term->place, NULL);
        term->word = word;
        term->is_number = number_read(term->number, word, &problem);
    }
    return formula;
}

void formula_free(struct formula *formula)
{
    for (size_t i = 0; i < formula->count; i++)
        mpq_clears(formula->terms[i].number, formula->terms[i].place, NULL);
    text_free(&formula->words);
    free(formula->terms);
    free(formula);
}

static bool look_up(mpq_ptr out, const char *name, const struct transition *transition)
{
    bool is_old = strncmp(name, OLD, strlen(OLD)) == 0;
    const struct mines_ref_game *game = is_old ? transition->before : transition->after;
    const struct mines_ref *ref = transition->ref;
    const struct money_ref *money = &ref->money;
    const struct {
        const char *name;
        mpq_srcptr amount;
        unsigned count;
    } names[] = {
        {"accepted", .count = transition->accepted},
        {"active", .count = game->active},
        {"balance", .amount = game->wallet.balance},
        {"banked", .amount = game->banked},
        {"carry", .amount = game->wallet.carry},
        {"hazards", .count = game->hazards},
        {"picks", .count = (unsigned)__builtin_popcountll(mines_ref_revealed(game))},
        {"stake", .amount = game->stake},
        {"value", .amount = game->value},
        {"cells", .count = ref->cells},
        {"restore_below", .amount = money->restore_below},
        {"restore_to", .amount = money->restore_to},
        {"rtp", .amount = ref->rtp},
        {"unit", .amount = money->unit},
        {"cap_clamps", .count = money->cap_mode == MONEY_CAP_CLAMP},
        {"cap_closes", .count = money->cap_mode == MONEY_CAP_CLOSE},
        {"has_minimum", .count = money->has_min_multiplier},
        {"has_pays", .count = ref->pays != NULL},
        {"keeps_carry", .count = money->settlement == MONEY_CARRY},
        {"rounds_multiplier", .count = money->rounds_multiplier},
    };
    name += is_old ? strlen(OLD) : 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i].name) != 0)
            continue;
        mpq_set_ui(out, names[i].count, 1);
        if (names[i].amount)
            mpq_set(out, names[i].amount);
        return true;
    }
    if (strcmp(name, "cap") != 0)
        return false;
    money_ref_cap(money, out, game->stake);
    return true;
}

/* The other operators are written with these. */
static void apply(const char *sign, mpq_ptr left, mpq_srcptr right)
{
    if (*sign == '+')
        mpq_add(left, left, right);
    else if (*sign == '-')
        mpq_sub(left, left, right);
    else if (*sign == '*')
        mpq_mul(left, left, right);
    else if (*sign == '<')
        mpq_set_ui(left, mpq_cmp(left, right) < 0, 1);
    else if (*sign == '=')
        mpq_set_ui(left, mpq_equal(left, right) != 0, 1);
    else
        match_fail("each word of a formula is a number, a name or an operator");
}

bool formula_holds(struct formula *formula, const struct transition *transition)
{
    struct term *top = formula->terms;
    for (struct term *term = formula->terms; term < formula->terms + formula->count; term++) {
        if (term->is_number) {
            mpq_set(top++->place, term->number);
        } else if (term->word[1] && look_up(top->place, term->word, transition)) {
            top++;
        } else {
            match_require(top - formula->terms >= 2, "an operator has two operands");
            top--;
            apply(term->word, top[-1].place, top->place);
        }
    }
    match_require(top == formula->terms + 1, "a formula has one value");
    return mpq_sgn(formula->terms->place) != 0;
}

void json_add_formula_values(json_object *object, struct formula *formula,
                             const struct transition *transition)
{
    for (struct term *term = formula->terms; term < formula->terms + formula->count; term++)
        if (look_up(term->place, term->word, transition))
            json_add_amount(object, term->word, term->place);
}
