// A plain static host on loopback, which serves the site under a sub-path.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SUB_PATH = "/some/sub/path/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Set `root` on the result to publish another folder at the same address, and `intercept` to answer
 * some requests otherwise: it returns true for those. `send` writes a body, and may compress or delay it.
 */
export async function serve(root = "dist", { send = (response, body, _file) => response.end(body) } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    if (site.intercept?.(file, response)) return;
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(site.root, file)).catch(() => null));
    response.statusCode = body ? 200 : 404;
    response.setHeader("content-type", TYPES[extname(file)] ?? "text/plain");
    send(response, body || "", file);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const site = {
    root,
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
