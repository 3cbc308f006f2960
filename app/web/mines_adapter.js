// The page's own module and binding on the line protocol, after `make web`:
//   assay compare mines --exec 'node app/web/mines_adapter.js'
import { readFile } from "node:fs/promises";
import { serve } from "../../fuzz/samples/node/adapter.mjs";
import { instantiate } from "./site/common/module.js";
import { MinesGame } from "./site/mines/game.js";

const bytes = await readFile(new URL("../../build/web/mines/engine.wasm", import.meta.url));
const engine = await instantiate(new Uint8Array(bytes));
serve((rules) => new MinesGame(engine, rules));
