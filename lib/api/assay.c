#include "assay/assay.h"

#include "lib/games/mines/mines.h"
#include "lib/harness/compare/report.h"
#include "lib/harness/server.h"
#include "lib/io/memory.h"
#include "spec/version.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct assay_session {
    void *rules;
    struct server server;
};

const char *assay_version(void)
{
    return ASSAY_VERSION;
}

static void tell(struct assay_error *error, const char *message)
{
    if (error)
        snprintf(error->message, sizeof error->message, "%.*s", (int)sizeof error->message - 1,
                 message);
}

static void *read_rules(const struct game *game, const char *rules, struct problem *problem)
{
    rules = rules ? rules : game->default_rules;
    return game_parse_rules(game, rules, strlen(rules), problem);
}

struct assay_session *assay_open(const char *game, enum assay_side side, const char *rules,
                                 struct assay_error *error)
{
    struct problem problem;
    const struct game *found = game_find(game ? game : "", &problem);
    void *read = found ? read_rules(found, rules, &problem) : NULL;
    if (read) {
        struct assay_session *session = memory_zeroed(1, sizeof *session);
        session->rules = read;
        if (server_open(&session->server, found,
                        side == ASSAY_ENGINE ? found->engine : found->reference, read, &problem))
            return session;
        assay_close(session);
    }
    tell(error, problem.message);
    return NULL;
}

const char *assay_ask(struct assay_session *session, const char *request)
{
    /* The request may be the last reply, so that stays until the new one is made. */
    struct text *replies = &session->server.replies;
    struct text last = *replies;
    *replies = (struct text){0};
    server_answer(&session->server, request ? request : "", request ? strlen(request) : 0);
    text_free(&last);
    replies->bytes[--replies->length] = '\0';
    return replies->bytes;
}

void assay_close(struct assay_session *session)
{
    if (!session)
        return;
    server_close(&session->server);
    session->server.game->rules_free(session->rules);
    free(session);
}

enum assay_verdict assay_compare_mines(const struct assay_mines_adapter *adapter, const char *rules,
                                       uint64_t seed, unsigned flags, char **report,
                                       struct assay_error *error)
{
    struct problem problem = {"the adapter's version must be ASSAY_ADAPTER_VERSION"};
    bool usable = adapter && adapter->version == ASSAY_ADAPTER_VERSION;
    void *read = usable ? read_rules(&mines_game, rules, &problem) : NULL;
    if (report)
        *report = NULL;
    if (!read) {
        tell(error, problem.message);
        return ASSAY_BAD_INPUT;
    }
    struct subject subject = mines_adapt(adapter);
    struct comparison comparison = {
        .game = &mines_game,
        .subject = &subject,
        .seed = seed,
        .quick = flags & ASSAY_QUICK,
        .typed = true,
    };
    comparison_play(&comparison, read, !rules);
    if (report) {
        struct text text = {0};
        json_object *root = report_json(&comparison);
        text_add_document(&text, root, true);
        json_object_put(root);
        *report = text.bytes;
    }
    bool passed = comparison_verdict(&comparison) == VERDICT_PASS;
    comparison_free(&comparison);
    return passed ? ASSAY_PASS : ASSAY_FAIL;
}
