/* One call of a seat, and the values in its reply. */
#include "lib/probe/moves.h"

bool seat_explain_halt(const struct seat *seat, struct problem *problem)
{
    return problem_set(problem, "%s", seat->problem.message);
}

/* So that a server which wants a key for each request gets a new one. */
static void give_uuid(struct seat *seat)
{
    uint32_t words[4];
    struct text uuid = {0};
    randombytes_buf(words, sizeof words);
    text_format(&uuid, "%08x-%04x-4%03x-a%03x-%04x%08x", words[0], words[1] >> 16, words[1] & 0xfff,
                words[2] >> 20, words[2] & 0xffff, words[3]);
    http_session_give(seat->session, "uuid", json_object_new_string(uuid.bytes));
    text_free(&uuid);
}

bool seat_call(struct seat *seat, const struct http_call *call, size_t copies)
{
    static const enum seat_halt halts[] = {[HTTP_UNUSABLE] = SEAT_UNUSABLE,
                                           [HTTP_BROKEN] = SEAT_MISBEHAVED,
                                           [HTTP_STOPPED] = SEAT_STOPPED};
    if (seat->halt)
        return false;
    for (size_t i = 0; i < HTTP_MAX_COPIES; i++)
        http_exchange_free(&seat->replies[i]);
    if (json_object_object_get_ex(seat->map.used, "uuid", NULL))
        give_uuid(seat);
    seat->halt =
        halts[http_session_call(seat->session, seat->replies, call, copies, &seat->problem)];
    if (seat->halt == SEAT_STOPPED)
        problem_set(&seat->problem, "the wait for the server was cut short");
    for (size_t i = 0; i < copies; i++) {
        json_object_iter kept;
        if (seat->replies[i].record.request)
            transcript_add(&seat->transcript, &seat->replies[i].record);
        json_object_object_foreachC(seat->replies[i].kept, kept)
        {
            if (kept.val && seat->replies[i].answer <= HTTP_BANKED)
                json_object_object_add(seat->known, kept.key, json_object_get(kept.val));
        }
    }
    return !seat->halt;
}

void seat_halt_on_reply(struct seat *seat, enum seat_halt halt, const struct http_call *call,
                        const char *words)
{
    const struct http_record *record = &seat->replies[0].record;
    const char *hint =
        record->status / 100 == 3
            ? ". Assay follows no redirect; check the path, and the log-in in \"setup\""
        : record->status == 401 || record->status == 403
            ? ". Check the log-in in \"setup\" and \"headers\""
            : "";
    seat->halt = halt;
    problem_set(&seat->problem, "%s: %s: %.300s got %ld %s%s", call->place, words, record->request,
                record->status, record->reply, hint);
}

bool seat_add_kept(const struct seat *seat, struct text *out, json_object *kept, const char *name)
{
    json_object *value = json_object_object_get(kept, name);
    bool is_list = json_object_is_type(value, json_type_array);
    size_t length = out->length;
    for (size_t i = 0; value && i < (is_list ? json_object_array_length(value) : 1); i++) {
        json_object *item = is_list ? json_object_array_get_idx(value, i) : value;
        text_add(out, i ? " " : "");
        if (json_object_is_type(item, json_type_int) || !item)
            text_add(out, json_object_to_json_string(item));
        else
            http_session_hide(seat->session, out, json_object_get_string(item));
    }
    return out->length > length;
}

bool seat_read(struct seat *seat, struct seat_amount *out, const struct http_exchange *reply,
               const char *name, mpq_srcptr scale)
{
    json_object *value = json_object_object_get(reply->kept, name);
    if (json_object_is_type(value, json_type_array) && json_object_array_length(value) == 1)
        value = json_object_array_get_idx(value, 0);
    struct number_style style = {0};
    struct problem ignored;
    out->is_known = value && !json_is_not_finite(value);
    if (!out->is_known)
        return false;
    if (!number_read_typed(out->value, &style, json_object_get_string(value), MARK_POINT,
                           &ignored)) {
        seat->halt = SEAT_UNUSABLE;
        problem_set(&seat->problem, "\"%s\" is no number in the reply to %.300s: %s; see --dry-run",
                    name, reply->record.request, reply->record.reply);
        return out->is_known = false;
    }
    out->decimals = style.decimals;
    if (scale)
        mpq_mul(out->value, out->value, scale);
    return true;
}
