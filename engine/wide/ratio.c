#include "engine/wide/wide.h"

#include "engine/wide/leading.h"
#include "engine/wide/require.h"

double wide_ratio(const struct wide *num, const struct wide *den)
{
    WIDE_REQUIRE(den->size > 0);
    if (num->size == 0)
        return 0;
    double leading = words_leading(num->word, num->size) / words_leading(den->word, den->size);
    return words_rescale(leading, num->size, den->size);
}
