/* What a player types. A refused line changes nothing (D6), and says why. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/games/mines/play/seat.h"
#include "lib/games/mines/play/wallet.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 512};

static void obey(struct seat *seat, char *line)
{
    json_object *before = wallet_to_json(seat->session);
    bool accepted = seat_obey(seat, line);
    json_object *after = wallet_to_json(seat->session);
    match_require(accepted || json_object_equal(before, after), "a refused line changes nothing");
    match_require(accepted || seat->news.length > 0, "a refusal gives its reason");
    struct text screen = {0};
    text_add_seat(&screen, seat);
    text_free(&screen);
    json_object_put(before);
    json_object_put(after);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct mines_session *session;
    struct problem problem;
    if (!session)
        session = mines_session_open(game_read_rules(&mines_game, NULL, &problem), &problem);
    mines_ref_game_clear(&session->game);
    mines_ref_game_init(&session->ref, &session->game);
    struct seat seat = {.session = session};
    uint64_t seed = 1;
    dealer_init(&seat.dealer, &seed);
    struct text typed = {0};
    text_add_bytes(&typed, (const char *)data, size);
    char *rest = NULL;
    for (char *line = size ? strtok_r(typed.bytes, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest))
        obey(&seat, line);
    text_free(&typed);
    text_free(&seat.news);
    return 0;
}
