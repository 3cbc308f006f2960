import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { doneTesting, report, startServer } from "./server.mjs";

const server = await startServer();
const { hostname, port } = new URL(server.url);

/** Unlike fetch, this sends the path as it is written. */
async function ask(path, method = "GET") {
  const [response] = await once(request({ hostname, port, path, method, agent: false }).end(), "response");
  return response.resume();
}

await report("it listens on loopback only", () => assert.equal(hostname, "127.0.0.1"));

await report("it serves pages and modules with their types", async () => {
  assert.match((await ask("/mines/?from=test")).headers["content-type"], /^text\/html/);
  assert.equal((await ask("/mines/engine.wasm")).headers["content-type"], "application/wasm");
  assert.equal((await ask("/mines?a=1")).headers.location, "./mines/?a=1");
});

await report("it serves nothing from outside the site, and takes no writes", async () => {
  for (const path of ["/../../Makefile", "/%2e%2e/%2e%2e/Makefile", "/..%2f..%2fMakefile", "/%", "/%00"]) {
    assert.equal((await ask(path)).statusCode, 404, path);
  }
  assert.equal((await ask("/", "POST")).statusCode, 405);
});

await report("a bad or taken port is explained", () => {
  for (const [given, said] of [["http", /is not a port/], ["65536", /is not a port/], [port, /Choose another/]]) {
    const { status, stderr } = spawnSync(process.execPath, ["app/web/serve.js", "build/web", given]);
    assert.equal(status, 2);
    assert.match(String(stderr), said);
  }
});

server.stop();
doneTesting();
