/* The payouts that were compared, by cell, and how far a money finding reaches. */
#include "lib/harness/compare/report.h"

#include <inttypes.h>

#define LISTED_CELLS 40
#define NAMED_CELLS 4

static bool is_wrong(const struct payout_tally *tally)
{
    return tally->low || tally->high;
}

static void add_counted(struct text *out, uint64_t count, const char *after)
{
    text_add_count(out, count);
    text_add(out, after);
}

static void add_summary(struct text *out, const struct payout_table *table)
{
    uint64_t cells = 0;
    uint64_t wrong = 0;
    for (size_t hazards = 1; hazards < PAY_CELL_LIMIT; hazards++) {
        for (size_t picks = 0; picks < PAY_CELL_LIMIT; picks++) {
            cells += table->cells[hazards][picks].compared > 0;
            wrong += is_wrong(&table->cells[hazards][picks]);
        }
    }
    add_counted(out, table->total.compared, cells ? " compared, in " : " compared: ");
    if (cells)
        add_counted(out, cells,
                    cells == 1 ? " cell of (hazards, picks): " : " cells of (hazards, picks): ");
    add_counted(out, table->total.low, " low and ");
    add_counted(out, table->total.high, " high");
    if (wrong)
        text_format(out, ", in %" PRIu64 " cell%s", wrong, wrong == 1 ? "" : "s");
    text_add(out, ".");
}

void report_payouts_text(struct text *out, const struct comparison *comparison)
{
    const struct payout_table *table = comparison->payouts;
    if (!table)
        return;
    text_add(out, "\nPayouts: ");
    add_summary(out, table);
    text_add(out, "\n");
    if (!comparison->payouts_only || !is_wrong(&table->total))
        return;
    text_add(out, "  hazards  picks   compared        low       high\n");
    size_t wrong = 0;
    for (size_t hazards = 0; hazards < PAY_CELL_LIMIT; hazards++) {
        for (size_t picks = 0; picks < PAY_CELL_LIMIT; picks++) {
            const struct payout_tally *cell = &table->cells[hazards][picks];
            if (is_wrong(cell) && wrong++ < LISTED_CELLS)
                text_format(out, "  %7zu %6zu %10" PRIu64 " %10" PRIu64 " %10" PRIu64 "\n", hazards,
                            picks, cell->compared, cell->low, cell->high);
        }
    }
    if (wrong > LISTED_CELLS)
        text_format(out, "  and %zu more cells: see --json or --html\n", wrong - LISTED_CELLS);
}

static json_object *add_tally(json_object *object, const struct payout_tally *tally)
{
    json_add_count(object, "compared", tally->compared);
    json_add_count(object, "low", tally->low);
    json_add_count(object, "high", tally->high);
    return object;
}

static json_object *new_cell(size_t hazards, size_t picks)
{
    json_object *cell = json_object_new_object();
    json_add_count(cell, "hazards", hazards);
    json_add_count(cell, "picks", picks);
    return cell;
}

json_object *report_payouts_json(const struct comparison *comparison)
{
    static const struct payout_tally none = {0};
    const struct payout_table *table = comparison->payouts;
    json_object *root = add_tally(json_object_new_object(), table ? &table->total : &none);
    if (!comparison->payouts_only)
        return root;
    json_object *cells = json_object_new_array();
    for (size_t hazards = 0; table && hazards < PAY_CELL_LIMIT; hazards++)
        for (size_t picks = 0; picks < PAY_CELL_LIMIT; picks++)
            if (table->cells[hazards][picks].compared)
                json_object_array_add(
                    cells, add_tally(new_cell(hazards, picks), &table->cells[hazards][picks]));
    json_object_object_add(root, "cells", cells);
    return root;
}

/* "35k", so that a count fits its square. */
static void add_short_count(struct text *out, uint64_t count)
{
    if (count < 10000)
        text_format(out, "%" PRIu64, count);
    else
        text_format(out, "%" PRIu64 "k", count / 1000);
}

static void add_heat_cell(struct text *out, const struct payout_tally *cell, size_t hazards,
                          size_t picks)
{
    if (!cell->compared) {
        text_add(out, "<td></td>");
        return;
    }
    uint64_t wrong = cell->low + cell->high;
    const char *tone = !wrong ? "right" : !cell->high ? "low" : cell->low ? "both" : "high";
    text_format(out,
                "<td class=\"%s\" style=\"--heat:%" PRIu64 "%%\" title=\"%zu hazards, %zu picks: "
                "%" PRIu64 " low and %" PRIu64 " high of %" PRIu64 "\">",
                tone, 25 + 50 * wrong / cell->compared, hazards, picks, cell->low, cell->high,
                cell->compared);
    if (cell->low) {
        text_add(out, "&minus;");
        add_short_count(out, cell->low);
    }
    if (cell->high) {
        text_add(out, cell->low ? "<br>+" : "+");
        add_short_count(out, cell->high);
    }
    text_add(out, wrong ? "</td>" : "&middot;</td>");
}

/* 0 if nothing was compared with this many hazards. */
static size_t deepest_pick(const struct payout_table *table, size_t hazards)
{
    size_t picks = PAY_CELL_LIMIT - 1;
    while (picks > 0 && !table->cells[hazards][picks].compared)
        picks--;
    return picks;
}

void report_payouts_html(struct text *out, const struct comparison *comparison)
{
    const struct payout_table *table = comparison->payouts;
    if (!table)
        return;
    size_t columns = 0;
    for (size_t hazards = 0; hazards < PAY_CELL_LIMIT; hazards++)
        if (deepest_pick(table, hazards) > columns)
            columns = deepest_pick(table, hazards);
    text_add(out, "<h2>Payouts</h2>\n<p>");
    add_summary(out, table);
    if (columns == 0) {
        text_add(out, "</p>\n");
        return;
    }
    text_add(out,
             " A row is a hazard count, and a column a number of safe picks. &minus; counts low "
             "payouts and + high ones; the stronger the colour, the greater their share. A dot "
             "marks a cell with neither, and a blank one that was not compared.</p>\n"
             "<div class=\"heat scroll\"><table><tr><th></th>");
    for (size_t picks = 1; picks <= columns; picks++)
        text_format(out, "<th>%zu</th>", picks);
    text_add(out, "</tr>\n");
    for (size_t hazards = 0; hazards < PAY_CELL_LIMIT; hazards++) {
        if (!deepest_pick(table, hazards))
            continue;
        text_format(out, "<tr><th>%zu</th>", hazards);
        for (size_t picks = 1; picks <= columns; picks++)
            add_heat_cell(out, &table->cells[hazards][picks], hazards, picks);
        text_add(out, "</tr>\n");
    }
    text_add(out, "</table></div>\n");
}

static void add_cell_names(struct text *out, const struct reach *reach)
{
    const char *lead = ": (hazards, picks) = ";
    for (size_t hazards = 0; hazards < PAY_CELL_LIMIT; hazards++) {
        for (uint64_t rest = reach->picks[hazards]; rest; rest &= rest - 1) {
            text_format(out, "%s(%zu, %d)", lead, hazards, __builtin_ctzll(rest));
            lead = ", ";
        }
    }
}

void report_reach_text(struct text *out, const struct comparison *comparison,
                       const struct reported_finding *reported)
{
    const struct reach *reach = reported->reach;
    const char *bound = reported->undercounted ? "at least " : "";
    size_t cells = reach_cells(reach);
    text_add(out, bound);
    text_add_count(out, reach->count);
    const struct payment *example = reported->finding.payment;
    bool is_win = example && mpq_sgn(example->multiplier) > 0;
    if (is_win && reported->rules_index == 0 && comparison->payouts) {
        text_add(out, " of the ");
        add_counted(out, comparison->payouts->total.compared, " payouts compared");
    } else {
        text_add(out, reach->count == 1 ? " payout" : " payouts");
    }
    if (cells)
        text_format(out, ", in %s%zu cell%s", bound, cells, cells == 1 ? "" : "s");
    if (cells <= NAMED_CELLS)
        add_cell_names(out, reach);
    bool one_stake = mpq_equal(reach->least_stake, reach->greatest_stake);
    text_add(out, one_stake ? ", at a stake of " : ", at stakes from ");
    text_add_readable(out, reach->least_stake);
    if (!one_stake) {
        text_add(out, " to ");
        text_add_readable(out, reach->greatest_stake);
    }
    text_add(out, ". The largest error is ");
    text_add_readable(out, reach->largest_error);
    text_add(out, ".");
}

json_object *report_reach_json(const struct reported_finding *reported)
{
    const struct reach *reach = reported->reach;
    json_object *root = json_object_new_object();
    json_object *cells = json_object_new_array();
    for (size_t hazards = 0; hazards < PAY_CELL_LIMIT; hazards++)
        for (uint64_t rest = reach->picks[hazards]; rest; rest &= rest - 1)
            json_object_array_add(cells, new_cell(hazards, (size_t)__builtin_ctzll(rest)));
    json_add_count(root, "payouts", reach->count);
    json_add_amount(root, "least_stake", reach->least_stake);
    json_add_amount(root, "greatest_stake", reach->greatest_stake);
    json_add_amount(root, "largest_error", reach->largest_error);
    json_object_object_add(root, "cells", cells);
    return root;
}
