/* Takes letters, words and numbers from the scanner, and reports on them. */
#include "spec/dice/reader.h"

#define DECIMAL 10

static void advance(struct dice_scanner *scanner)
{
    unsigned at = scanner->at;
    if (at >= scanner->count)
        return;
    scanner->last_end = scanner->ends[at];
    scanner->at = at + 1;
}

char dice_scan_peek(struct dice_scanner *scanner)
{
    unsigned at = scanner->at;
    while (at < scanner->count && dice_is_gap(scanner->letters[at]))
        at++;
    scanner->at = at;
    return dice_letter_at(scanner, at);
}

unsigned dice_scan_place(struct dice_scanner *scanner)
{
    dice_scan_peek(scanner);
    unsigned at = scanner->at;
    return at < scanner->count ? scanner->starts[at] : scanner->length;
}

bool dice_scan_after_gap(struct dice_scanner *scanner)
{
    dice_scan_peek(scanner);
    return dice_is_gap(dice_letter_at(scanner, scanner->at - 1));
}

bool dice_scan_take(struct dice_scanner *scanner, char letter)
{
    if (dice_scan_peek(scanner) != letter)
        return false;
    advance(scanner);
    return true;
}

struct dice_word dice_scan_word(struct dice_scanner *scanner, const struct dice_word *words,
                                unsigned count)
{
    char first = dice_scan_peek(scanner);
    unsigned at = scanner->at;
    unsigned last_end = scanner->last_end;
    for (unsigned i = 0; i < count; i++) {
        struct dice_word word = words[i];
        if (word.text[0] != first)
            continue;
        for (unsigned taken = 0; taken < DICE_WORD_SIZE; taken++) {
            if (!word.text[taken])
                return word;
            if (!dice_scan_take(scanner, word.text[taken]))
                break;
        }
        scanner->at = at;
        scanner->last_end = last_end;
    }
    return (struct dice_word){.dialects = IN_ALL};
}

bool dice_scan_at_digit(struct dice_scanner *scanner)
{
    return dice_is_digit(dice_scan_peek(scanner));
}

bool dice_scan_number(struct dice_scanner *scanner, int64_t *number)
{
    if (!dice_scan_at_digit(scanner))
        return dice_fail_here(scanner, "a whole number is needed here");
    unsigned start = dice_scan_place(scanner);
    int64_t value = 0;
    for (char letter = dice_scan_peek(scanner); letter >= '0' && letter <= '9';
         letter = dice_letter_at(scanner, scanner->at)) {
        if (value <= DICE_MAX_TOTAL)
            value = value * DECIMAL + (letter - '0');
        advance(scanner);
    }
    if (value > DICE_MAX_TOTAL)
        return dice_fail_limit(scanner->error, start, scanner->last_end,
                               "this number is past the limit of " DICE_QUOTE(DICE_MAX_TOTAL));
    *number = value;
    return true;
}

bool dice_fail(struct dice_error *error, unsigned start, unsigned end, const char *message)
{
    *error = (struct dice_error){.start = start, .end = end, .message = message};
    return false;
}

bool dice_fail_limit(struct dice_error *error, unsigned start, unsigned end, const char *message)
{
    dice_fail(error, start, end, message);
    error->over_limit = true;
    return false;
}

bool dice_fail_here(struct dice_scanner *scanner, const char *message)
{
    unsigned start = dice_scan_place(scanner);
    unsigned at = scanner->at;
    return dice_fail(scanner->error, start, at < scanner->count ? scanner->ends[at] : start,
                     message);
}

bool dice_fail_from(struct dice_scanner *scanner, unsigned start, const char *message)
{
    /* If nothing has been taken since, the last end lies before the space in front of `start`. */
    unsigned end = scanner->last_end > start ? scanner->last_end : start;
    return dice_fail(scanner->error, start, end, message);
}

bool dice_check_dialect(struct dice_scanner *scanner, unsigned start, int dialects)
{
    if (dialects & scanner->dialect)
        return true;
    return dice_fail_from(
        scanner, start,
        scanner->dialect == IN_ROLL20
            ? "Roll20 has no such notation; its dice take !, !!, !p, r, ro, kh, kl, dh, dl, > and "
              "f, and a group stands in for min and max; or choose another dialect, or none"
        : scanner->dialect == IN_FOUNDRY
            ? "Foundry has no such notation; its dice take x, xo, r, rr, kh, kl, dh, dl, min, "
              "max, cs, cf, df, sf and ms; or choose another dialect, or none"
        : scanner->dialect == IN_AVRAE
            ? "Avrae has no such notation; its dice take e, ra, ro, rr, k, kh, kl, p, ph, pl, mi "
              "and ma; or choose another dialect, or none"
        : scanner->dialect == IN_RPG
            ? "rpg-dice-roller has no such notation; its dice take !, !!, !p, r, ro, kh, kl, dh, "
              "dl, min, max, > and f; or choose another dialect, or none"
            : "tools disagree on this; choose a dialect");
}

void dice_add_note(struct dice_roll *roll, unsigned start, unsigned end, const char *message)
{
    unsigned count = roll->note_count;
    if (count >= DICE_MAX_NOTES)
        return;
    if (count == DICE_MAX_NOTES - 1)
        message = "no more notes are listed after this point";
    roll->notes[count] = (struct dice_note){start, end, message};
    roll->note_count = count + 1;
}

void dice_note_dialects(struct dice_scanner *scanner, unsigned start, const char *message)
{
    if (scanner->dialect == IN_NONE)
        dice_add_note(scanner->roll, start, scanner->last_end, message);
}
