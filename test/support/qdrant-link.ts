import { buffer } from 'node:stream/consumers';
import { serveOnLoopback } from './loopback.ts';
import { qdrantUrl } from './reverie.ts';

/** A line to the tests' Qdrant that can be cut, and that notes what passes. */
export async function startQdrantLink() {
  const link = { cut: false, cutAfter: undefined, requests: [] };
  link.url = await serveOnLoopback(async (request, response) => {
    if (link.cut) return request.socket.destroy();
    const body = await buffer(request);
    link.requests.push({
      line: `${request.method} ${request.url}`,
      body: body.length > 0 ? JSON.parse(body) : undefined,
    });
    const headers = { 'content-type': 'application/json' };
    const reply = await fetch(new URL(request.url, qdrantUrl), {
      method: request.method,
      headers,
      body: body.length > 0 ? body : undefined,
    });
    if (link.cutAfter?.test(`${request.method} ${request.url}`)) link.cut = true;
    response.writeHead(reply.status, headers).end(await reply.text());
  });
  return link;
}
