// A small HTTP server on loopback, for the samples.
import { createServer } from 'node:http';
import { Refusal } from './table.mjs';

/**
 * @typedef {{body: any, id: string, headers: import('node:http').IncomingHttpHeaders,
 *     reply: import('node:http').ServerResponse}} Call
 * @typedef {Record<string, (call: Call) => unknown>} Routes a path may have one part that is :id
 */

export class Stranger extends Error {}

/** @param {Routes} routes @param {import('node:http').IncomingMessage} request @param {Call['reply']} reply */
async function answer(routes, request, reply) {
  let text = '';
  for await (const piece of request) text += piece;
  const id = /\/(r\d+)\//.exec(request.url ?? '')?.[1] ?? '';
  const route = routes[`${request.method} ${id ? request.url?.replace(id, ':id') : request.url}`];
  try {
    if (!route) return { status: 404, body: { error: 'no such route' } };
    const isJson = request.headers['content-type'] === 'application/json';
    const body = isJson ? JSON.parse(text) : Object.fromEntries(new URLSearchParams(text));
    return { body: await route({ body, id, headers: request.headers, reply }), status: reply.statusCode };
  } catch (error) {
    const status = error instanceof Refusal ? 400 : error instanceof Stranger ? 401 : 500;
    return { status, body: { error: String(/** @type {Error} */ (error).message) } };
  }
}

/** Prints its URL once it listens. Port 0 is any free one. @param {Routes} routes @param {number} port */
export function serve(routes, port) {
  const server = createServer(async (request, reply) => {
    const { status, body } = await answer(routes, request, reply);
    reply.statusCode = status;
    reply.setHeader('Content-Type', 'application/json');
    reply.end(JSON.stringify(body));
  });
  server.listen(port, '127.0.0.1', () => {
    console.log(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`);
  });
}
