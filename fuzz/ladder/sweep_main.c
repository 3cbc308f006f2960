#include "fuzz/family/family.h"
#include "lib/games/ladder/play.h"

static const char towers[] = {
#include "generated/towers.json.inc"
    '\0'};
static const char chicken[] = {
#include "generated/chicken.json.inc"
    '\0'};
static const char coin_streak[] = {
#include "generated/coin-streak.json.inc"
    '\0'};

int main(int argc, char **argv)
{
    const char *const files[] = {towers, chicken, coin_streak, NULL};
    struct differential target = {.game = &ladder_game, .control = &ladder_control};
    return family_sweep(&target, files, argc, argv);
}
