#!/bin/sh
# The axiom same_cells_same_mask of spec/mines/cells.acsl, negated, over 64-bit words.
set -eu

# differ_on CELLS: can two different masks agree on their first CELLS cells?
differ_on() {
    {
        echo '(declare-const a (_ BitVec 64)) (declare-const b (_ BitVec 64))'
        echo '(define-fun has ((mask (_ BitVec 64)) (cell (_ BitVec 64))) Bool'
        echo '  (distinct (bvand mask (bvshl (_ bv1 64) cell)) (_ bv0 64)))'
        seq 0 $(($1 - 1)) | sed 's/.*/(assert (= (has a (_ bv& 64)) (has b (_ bv& 64))))/'
        echo '(assert (distinct a b)) (check-sat)'
    } | z3 -in
}

[ "$(differ_on 63)" = sat ]
[ "$(differ_on 64)" = unsat ]
echo "1 goals"
