#!/bin/sh
# From its payouts alone, infer finds rules that pay the same as a hidden set.
# needs: build/release/tests/infer/recover
. tests/support/tap.sh

run build/release/tests/infer/recover 100 11
expect "99 of 100 generated rule sets are recovered" status 0 out "of 100 recovered"

done_testing
