import { byId, reasonOf, setText } from "../common/dom.js";
import { download, loadModule } from "../common/module.js";
import { MinesGame } from "./game.js";
import { MinesPage } from "./page.js";

try {
  const [engine, rules] = await Promise.all([
    loadModule(new URL("engine.wasm", import.meta.url)),
    download(new URL("rules.json", import.meta.url)).then((response) => response.json()),
  ]);
  await new MinesPage(new MinesGame(engine, rules)).open();
  byId("game").inert = false;
} catch (error) {
  setText("trouble", `The game could not load: ${reasonOf(error)}. Reload to try again.`);
  byId("notice").classList.add("shown");
}
