/* Saved wallets of the terminal game. One that loads is written back as it was read. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/games/mines/play/wallet.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct mines_session *session;
    struct problem problem = {""};
    if (!session) {
        struct mines_rules *rules = game_read_rules(&mines_game, NULL, &problem);
        rules->reload_resumes = true; /* so that a wallet may hold a round */
        session = mines_session_open(rules, &problem);
    }
    mpq_t forfeited;
    mpq_init(forfeited);
    json_object *root = json_parse((const char *)data, size, JSON_REFUSE_BIG_INTEGERS, &problem);
    if (root && wallet_from_json(session, forfeited, root, &problem)) {
        json_object *written = wallet_to_json(session);
        match_require(wallet_from_json(session, forfeited, written, &problem),
                      "a saved wallet loads");
        json_object *again = wallet_to_json(session);
        match_require(json_object_equal(written, again), "saving and loading changes nothing");
        json_object_put(again);
        json_object_put(written);
    } else {
        match_require(problem.message[0], "a refusal gives its reason");
    }
    json_object_put(root);
    mpq_clear(forfeited);
    return 0;
}
