// The same game on plain doubles, which loses coins: assay compare mines --exec 'node doubles.mjs'
import { serve } from "./adapter.mjs";
import { Mines } from "./game.mjs";

/** @type {import("./game.mjs").Arithmetic<number>} */
const doubles = {
  read(amount) {
    const [numerator, denominator = 1] = String(amount).split("/").map(Number);
    return numerator / denominator;
  },
  write: (x) => x,
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  compare: (a, b) => Math.sign(a - b),
  floor: (x) => BigInt(Math.floor(x)),
};

serve((rules) => {
  if (rules.unit) throw new Error("this build pays whole coins only");
  return new Mines(doubles, rules);
});
