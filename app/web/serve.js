// serve.js FOLDER PORT: serves a static site to this machine alone. Port 0 takes any free one.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

const LOOPBACK = "127.0.0.1";
const HIGHEST_PORT = 65535;

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @typedef {{status: number, headers?: Record<string, string>, body?: Buffer | string}} Reply */

/** @type {(folder: string, target: string) => Promise<Reply>} */
async function find(folder, target) {
  const [path] = target.split("?");
  try {
    // Normalising from the root drops every ".." that would leave the folder.
    const inside = posix.normalize(`/${decodeURIComponent(path)}`);
    const file = join(folder, inside.endsWith("/") ? `${inside}index.html` : inside);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    return { status: 200, headers: { "Content-Type": type }, body: await readFile(file) };
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EISDIR") {
      return { status: 404, headers: { "Content-Type": "text/plain" }, body: "No such page.\n" };
    }
    const Location = `./${posix.basename(path)}/${target.slice(path.length)}`;
    return { status: 302, headers: { Location } };
  }
}

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(2);
}

const [folder, port] = process.argv.slice(2);
if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
  fail(`PORT: "${port}" is not a port; give a number up to ${HIGHEST_PORT}, such as PORT=8080`);
}

const server = createServer(async ({ method, url = "/" }, response) => {
  const reads = method === "GET" || method === "HEAD";
  /** @type {Reply} */
  const reply = reads ? await find(folder, url) : { status: 405, headers: { Allow: "GET, HEAD" } };
  response.writeHead(reply.status, { ...reply.headers, "Cache-Control": "no-cache" });
  response.end(reply.body);
});
server.on("error", (error) => {
  fail(`Cannot serve on port ${port}: ${error.message}. Choose another, as in: make serve PORT=0`);
});
server.listen(Number(port), LOOPBACK, () => {
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Serving http://${bound.address}:${bound.port}/ (Ctrl-C stops it)`);
});
