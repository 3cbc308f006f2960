# This test runs the theorems' drivers, which are no part of the library.
build/sanitized/tests/families/theorems_test: \
	$(patsubst %,build/sanitized/proofs/%.o,draw/chances draw/mean ladder/mean money/gains)
