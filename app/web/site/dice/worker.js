// Counts off the page's own thread. Each message names a method of Calculator, and gets one reply.
import { reasonOf } from "../common/dom.js";
import { loadModule } from "../common/module.js";
import { Calculator } from "./calculator.js";

const ready = loadModule(new URL("engine.wasm", import.meta.url)).then((engine) => new Calculator(engine));

addEventListener("message", async ({ data: [method, ...given] }) => {
  try {
    postMessage({ value: /** @type {any} */ (await ready)[method](...given) });
  } catch (error) {
    postMessage({ error: reasonOf(error) });
  }
});
