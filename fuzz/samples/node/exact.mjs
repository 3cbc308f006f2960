// A right build: assay compare mines --exec 'node exact.mjs'
import { serve } from "./adapter.mjs";
import { fractions } from "./fractions.mjs";
import { Mines } from "./game.mjs";

serve((rules) => new Mines(fractions, rules));
