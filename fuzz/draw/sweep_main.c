#include "fuzz/family/family.h"
#include "lib/games/draw/play.h"

static const char plinko[] = {
#include "generated/plinko.json.inc"
    '\0'};
static const char keno[] = {
#include "generated/keno.json.inc"
    '\0'};
static const char wheel[] = {
#include "generated/wheel.json.inc"
    '\0'};
static const char roulette[] = {
#include "generated/roulette.json.inc"
    '\0'};
static const char over_under[] = {
#include "generated/over-under.json.inc"
    '\0'};
static const char limbo[] = {
#include "generated/limbo.json.inc"
    '\0'};
static const char crash[] = {
#include "generated/crash.json.inc"
    '\0'};

int main(int argc, char **argv)
{
    const char *const files[] = {plinko, keno, wheel, roulette, over_under, limbo, crash, NULL};
    struct differential target = {.game = &draw_game, .control = &draw_control};
    return family_sweep(&target, files, argc, argv);
}
