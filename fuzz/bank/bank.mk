.PHONY: compare-bank
compare-bank: all ## Show that compare catches each faulty build; FAULT=text narrows it, SEED=n varies it
	@tools/setup.sh bank
	@python3 -B fuzz/bank/bank.py --only "$$FAULT" --seed "$${SEED:-1}"
