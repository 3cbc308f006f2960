#include "spec/dice/reader.h"

#define DECIMAL 10
#define NOT_UTF8 0xFFFD
#define INVISIBLE '\0'

/* What pasted text holds in place of the plain letters. */
static const struct {
    uint32_t first;
    uint32_t last;
    char letter;
} stand_ins[] = {
    {'\t', '\r', ' '},           {0x00A0, 0x00A0, ' '},       {0x00D7, 0x00D7, '*'},
    {0x061C, 0x061C, INVISIBLE}, {0x2000, 0x200A, ' '},       {0x200B, 0x200F, INVISIBLE},
    {0x2013, 0x2013, '-'},       {0x202A, 0x202E, INVISIBLE}, {0x202F, 0x202F, ' '},
    {0x2060, 0x2060, INVISIBLE}, {0x2066, 0x2069, INVISIBLE}, {0x2212, 0x2212, '-'},
    {0x3000, 0x3000, ' '},       {0xFEFF, 0xFEFF, INVISIBLE},
};

static char plain_letter(uint32_t code)
{
    if (code >= 'A' && code <= 'Z')
        return (char)(code - 'A' + 'a');
    if (code >= ' ' && code <= '~')
        return (char)code;
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++)
        if (code >= stand_ins[i].first && code <= stand_ins[i].last)
            return stand_ins[i].letter;
    return DICE_STRANGER;
}

/* Decodes the character at `start`, and returns the byte after it. */
static unsigned decode(uint32_t *code, const char *text, unsigned start, unsigned length)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint32_t)(text[start] & 0xFF);
    unsigned more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0 ? 1 : 0;
    uint32_t value = more ? lead & (0x3FU >> more) : lead;
    unsigned end = start + 1;
    *code = NOT_UTF8;
    for (unsigned i = 0; i < more; i++, end++) {
        if (end >= length || (text[end] & 0xC0) != 0x80)
            return end;
        value = (value & 0x7FFF) << 6 | (uint32_t)(text[end] & 0x3F);
    }
    if (more ? value >= least[more] : value < least[1])
        *code = value;
    return end;
}

static bool fail(struct dice_error *error, unsigned start, unsigned end, const char *message)
{
    *error = (struct dice_error){.start = start, .end = end, .message = message};
    return false;
}

bool dice_fail_limit(struct dice_error *error, unsigned start, unsigned end, const char *message)
{
    fail(error, start, end, message);
    error->over_limit = true;
    return false;
}

/* The byte after the label that opens at `start`, or 0 if it is not closed. */
static unsigned label_end(const char *text, unsigned start, unsigned length)
{
    for (unsigned at = start + 1; at < length && text[at] != '['; at++)
        if (text[at] == ']')
            return at + 1;
    return 0;
}

bool dice_scan_open(struct dice_scanner *scanner, const char *text, size_t length,
                    struct dice_error *error)
{
    if (length > DICE_MAX_TEXT)
        return dice_fail_limit(error, DICE_MAX_TEXT, DICE_MAX_TEXT + 1,
                               "the roll is longer than the limit of " DICE_QUOTE(
                                   DICE_MAX_TEXT) " bytes; join like dice, as in 3d6");
    *scanner = (struct dice_scanner){.length = (unsigned)length, .error = error};
    unsigned count = 0;
    for (unsigned start = 0, end = 0; start < length && count < DICE_MAX_TEXT; start = end) {
        uint32_t code = 0;
        end = decode(&code, text, start, (unsigned)length);
        char letter = plain_letter(code);
        if (letter == '[') {
            end = label_end(text, start, (unsigned)length);
            if (!end)
                return fail(error, start, start + 1,
                            "this label is not closed; end it with ], and put no [ inside it");
            letter = ' ';
        }
        if (letter == INVISIBLE)
            continue;
        scanner->letters[count] = letter;
        scanner->starts[count] = (uint16_t)start;
        scanner->ends[count++] = (uint16_t)end;
    }
    scanner->count = count;
    return true;
}

static char letter_at(const struct dice_scanner *scanner, unsigned at)
{
    if (at >= scanner->count)
        return '\0';
    return scanner->letters[at];
}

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
    while (at < scanner->count && scanner->letters[at] == ' ')
        at++;
    scanner->at = at;
    return letter_at(scanner, at);
}

unsigned dice_scan_place(struct dice_scanner *scanner)
{
    dice_scan_peek(scanner);
    unsigned at = scanner->at;
    return at < scanner->count ? scanner->starts[at] : scanner->length;
}

bool dice_scan_take(struct dice_scanner *scanner, const char *word)
{
    unsigned at = scanner->at;
    unsigned last_end = scanner->last_end;
    /*@ loop unroll 6; */
    for (; *word; word++) {
        if (dice_scan_peek(scanner) != *word) {
            scanner->at = at;
            scanner->last_end = last_end;
            return false;
        }
        advance(scanner);
    }
    return true;
}

bool dice_scan_at_digit(struct dice_scanner *scanner)
{
    char letter = dice_scan_peek(scanner);
    return letter >= '0' && letter <= '9';
}

bool dice_scan_number(struct dice_scanner *scanner, int64_t *number)
{
    if (!dice_scan_at_digit(scanner))
        return dice_fail_here(scanner, "a whole number is needed here");
    unsigned start = dice_scan_place(scanner);
    int64_t value = 0;
    for (char letter = dice_scan_peek(scanner); letter >= '0' && letter <= '9';
         letter = letter_at(scanner, scanner->at)) {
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

bool dice_fail_here(struct dice_scanner *scanner, const char *message)
{
    unsigned start = dice_scan_place(scanner);
    unsigned at = scanner->at;
    return fail(scanner->error, start, at < scanner->count ? scanner->ends[at] : start, message);
}

bool dice_fail_from(struct dice_scanner *scanner, unsigned start, const char *message)
{
    return fail(scanner->error, start, scanner->last_end, message);
}
