/* The reading half of number.h. */
#include "lib/io/memory.h"
#include "lib/io/number.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define GROUP 3
#define WORD_DIGITS 18

static void append_digits(mpz_ptr number, const char *digits, size_t length)
{
    while (length > 0) {
        size_t take = length < WORD_DIGITS ? length : WORD_DIGITS;
        unsigned long word = 0;
        unsigned long scale = 1;
        for (size_t i = 0; i < take; i++) {
            word = word * 10 + (unsigned long)(digits[i] - '0');
            scale *= 10;
        }
        mpz_mul_ui(number, number, scale);
        mpz_add_ui(number, number, word);
        digits += take;
        length -= take;
    }
}

static bool not_a_number(struct problem *problem, const char *string)
{
    return problem_set(problem, "\"%.40s\" is not a number; write it like 20, 0.97 or 97/100",
                       string);
}

static bool read_denominator(mpq_ptr out, const char *at, const char *string,
                             struct problem *problem)
{
    size_t length = strspn(at, DIGITS);
    if (length == 0 || at[length])
        return not_a_number(problem, string);
    if (strspn(at, "0") == length)
        return problem_set(problem, "\"%.40s\" divides by zero; give a denominator above 0",
                           string);
    mpz_set_ui(mpq_denref(out), 0);
    append_digits(mpq_denref(out), at, length);
    return true;
}

static bool read_decimal_tail(mpq_ptr out, int *decimals, const char *at, bool has_digits,
                              const char *string, struct problem *problem)
{
    size_t places = 0;
    if (*at == '.') {
        places = strspn(++at, DIGITS);
        append_digits(mpq_numref(out), at, places);
        at += places;
    }
    long exponent = 0;
    if (*at == 'e' || *at == 'E') {
        size_t sign = at[1] == '-' || at[1] == '+';
        size_t length = strspn(at + 1 + sign, DIGITS);
        if (length == 0)
            return not_a_number(problem, string);
        exponent = strtol(at + 1, NULL, 10);
        at += 1 + sign + length;
    }
    if (*at || !(has_digits || places))
        return not_a_number(problem, string);
    if (exponent > NUMBER_MAX_EXPONENT || exponent < -NUMBER_MAX_EXPONENT)
        return problem_set(problem, "\"%.40s\" has an exponent past the limit of %d", string,
                           NUMBER_MAX_EXPONENT);
    *decimals = (int)((long)places - exponent);
    mpz_ui_pow_ui(mpq_denref(out), 10, (unsigned long)abs(*decimals));
    if (*decimals < 0) {
        mpz_mul(mpq_numref(out), mpq_numref(out), mpq_denref(out));
        mpz_set_ui(mpq_denref(out), 1);
    }
    return true;
}

static bool read_plain(mpq_ptr out, int *decimals, const char *string, struct problem *problem)
{
    if (strnlen(string, NUMBER_MAX_LENGTH + 1) > NUMBER_MAX_LENGTH)
        return problem_set(problem, "a number is past the limit of %d digits", NUMBER_MAX_LENGTH);
    const char *at = string + (*string == '-' || *string == '+');
    size_t whole = strspn(at, DIGITS);
    mpq_set_ui(out, 0, 1);
    append_digits(mpq_numref(out), at, whole);
    at += whole;
    *decimals = 0;
    bool read = *at == '/' && whole
                    ? read_denominator(out, at + 1, string, problem)
                    : read_decimal_tail(out, decimals, at, whole > 0, string, problem);
    mpq_canonicalize(out);
    if (*string == '-')
        mpq_neg(out, out);
    return read;
}

bool number_read(mpq_ptr out, const char *string, struct problem *problem)
{
    int decimals;
    return read_plain(out, &decimals, string, problem);
}

/* Rewrites typographic characters as ASCII, with a space for anything that only groups digits. */
static void simplify(struct text *out, const char *string)
{
    static const char *const swaps[][2] = {
        {"\u00a0", " "}, {"\u202f", " "}, {"\u2009", " "}, {"\u2019", " "}, {"'", " "}, {"\t", " "},
        {"\r", " "},     {"\n", " "},     {"\u2212", "-"}, {"\u00d7", "x"}, {"X", "x"},
    };
    text_add(out, "");
    while (*string) {
        size_t i = *string >= '0' && *string <= '9' ? COUNT_OF(swaps) : 0;
        while (i < COUNT_OF(swaps) && strncmp(string, swaps[i][0], strlen(swaps[i][0])) != 0)
            i++;
        text_add_bytes(out, i < COUNT_OF(swaps) ? swaps[i][1] : string, 1);
        string += i < COUNT_OF(swaps) ? strlen(swaps[i][0]) : 1;
    }
}

static char *trim(char *string)
{
    string += strspn(string, " ");
    for (size_t length = strlen(string); length && string[length - 1] == ' '; length--)
        string[length - 1] = '\0';
    return string;
}

/* From "$1", "-$1", "1 €" or "USD 1". One that holds another comes before it. */
static char *strip_currency(char *string, struct number_style *style)
{
    static const char *const currencies[] = {
        "US$",    "CA$",    "AU$",    "R$",     "C$",     "A$",     "$",      "\u20ac",
        "\u00a3", "\u00a5", "\u20b9", "\u20bd", "\u20a9", "\u20ba", "\u20bf", "z\u0142",
        "kr",     "USDT",   "USDC",   "USD",    "EUR",    "GBP",    "CAD",    "AUD",
        "NZD",    "CHF",    "SEK",    "NOK",    "DKK",    "PLN",    "JPY",    "CNY",
        "INR",    "BRL",    "BTC",    "ETH",    "LTC",    "SOL",    "DOGE"};
    size_t length = strlen(string);
    size_t sign = *string == '-' || *string == '+';
    if (length == 0 || (strchr(DIGITS, string[sign]) && strchr(DIGITS, string[length - 1])))
        return string;
    for (size_t i = 0; i < COUNT_OF(currencies) && !style->currency; i++) {
        size_t size = strlen(currencies[i]);
        if (strncmp(string + sign, currencies[i], size) == 0) {
            char *digits = trim(string + sign + size) - sign;
            memmove(digits, string, sign);
            string = digits;
        } else if (size < length && strcmp(string + length - size, currencies[i]) == 0) {
            string[length - size] = '\0';
        } else {
            continue;
        }
        style->currency = currencies[i];
    }
    return string;
}

static char *strip_unit(char *string, struct number_style *style)
{
    string = trim(string);
    size_t length = strlen(string);
    if (length == 0)
        return string;
    style->percent = string[length - 1] == '%';
    style->times = string[length - 1] == 'x';
    if (style->percent || style->times) {
        string[length - 1] = '\0';
    } else if (*string == 'x') {
        style->times = true;
        string++;
    } else {
        string = strip_currency(string, style);
    }
    return trim(string);
}

/* The length of a leading "1,234,567", whose groups `separator` parts; 0 if there is none. */
static size_t grouped_length(const char *digits, char separator)
{
    size_t first = strspn(digits, DIGITS);
    if (first == 0 || first > GROUP || *digits == '0')
        return 0;
    size_t length = first;
    while (digits[length] == separator && strspn(digits + length + 1, DIGITS) == GROUP)
        length += 1 + GROUP;
    return length > first ? length : 0;
}

/* The decimal mark that the spelling proves. "1,234" and "1.234" prove none. */
static enum decimal_mark proven_mark(const char *digits)
{
    const char *point = strrchr(digits, '.');
    const char *comma = strrchr(digits, ',');
    if (point && comma)
        return point > comma ? MARK_POINT : MARK_COMMA;
    if (!point && !comma)
        return MARK_UNKNOWN;
    const char *last = point ? point : comma;
    bool repeated = strchr(digits, *last) != last;
    if (!repeated && grouped_length(digits, *last) == strlen(digits))
        return MARK_UNKNOWN;
    return (point != NULL) != repeated ? MARK_POINT : MARK_COMMA;
}

/* Drops the separators of well-formed groups, and makes the decimal mark a point. */
static void ungroup(char *digits, enum decimal_mark mark)
{
    char separator = mark == MARK_COMMA ? '.' : ',';
    size_t grouped = grouped_length(digits, separator);
    if (!grouped)
        grouped = grouped_length(digits, ' ');
    char *out = digits;
    for (size_t i = 0; digits[i]; i++) {
        char c = digits[i];
        if (i < grouped && !strchr(DIGITS, c))
            continue;
        if (mark == MARK_COMMA && (c == ',' || c == '.'))
            c = c == ',' ? '.' : ',';
        *out++ = c;
    }
    *out = '\0';
}

static bool read_simplified(mpq_ptr out, struct number_style *style, char *number,
                            enum decimal_mark mark, const char *string, struct problem *problem)
{
    char *digits = number + (*number == '-' || *number == '+');
    style->mark = proven_mark(digits);
    style->mark_in_doubt =
        style->mark == MARK_UNKNOWN && mark == MARK_UNKNOWN && strchr(digits, ',');
    if (style->mark_in_doubt)
        return problem_set(problem,
                           "\"%.40s\" is ambiguous: its comma may mark decimals or thousands; "
                           "write it with a point, or without the comma",
                           string);
    ungroup(digits, style->mark == MARK_UNKNOWN ? mark : style->mark);
    if (strpbrk(digits, ", "))
        return not_a_number(problem, string);
    if (!read_plain(out, &style->decimals, number, problem))
        return false;
    if (style->percent) {
        mpz_mul_ui(mpq_denref(out), mpq_denref(out), 100);
        mpq_canonicalize(out);
    }
    return true;
}

bool number_read_typed(mpq_ptr out, struct number_style *style, const char *string,
                       enum decimal_mark mark, struct problem *problem)
{
    struct number_style found = {0};
    struct text simple = {0};
    simplify(&simple, string);
    bool read =
        read_simplified(out, &found, strip_unit(simple.bytes, &found), mark, string, problem);
    text_free(&simple);
    if (style)
        *style = found;
    return read;
}
