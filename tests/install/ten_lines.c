#include <assay/assay.h>
#include <stdio.h>

int main(void)
{
    struct assay_session *game = assay_open("mines", ASSAY_REFERENCE, NULL, NULL);
    assay_ask(game, "{\"op\":\"start\",\"hazards\":3,\"stake\":20,\"layout\":[2,8,9]}");
    puts(assay_ask(game, "{\"op\":\"reveal\",\"cell\":4}"));
    assay_close(game);
}
