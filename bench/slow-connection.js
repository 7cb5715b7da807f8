// A slow connection to a host that compresses. The server imposes it, so it is the same for every engine.
import { setTimeout as wait } from "node:timers/promises";
import { gzipSync } from "node:zlib";

export const BYTES_PER_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;
const PACKET_BYTES = 1500;
/** No file changes during a visit. */
const ETAG = '"1"';

/**
 * Each file is compressed once, because compressing a module would hold up the other downloads.
 * @type {Map<string, Buffer>}
 */
const compressed = new Map();

/** Give `send` to `serve`. `downloads` lists the files that have been sent whole, and when each ended. */
export function slowConnection() {
  /** @type {{ file: string, bytes: number, end: number }[]} */
  const downloads = [];
  let busyUntil = 0;

  /**
   * @param {import("node:http").ServerResponse} response
   * @param {Buffer | string} body
   * @param {string} file
   */
  async function send(response, body, file) {
    await wait(LATENCY_MS);
    if (response.statusCode !== 200) return void response.end();
    // As on a real host, the offline copy need not download again what the page already has.
    response.setHeader("etag", ETAG).setHeader("cache-control", "no-cache");
    if (response.req.headers["if-none-match"] === ETAG) return void response.writeHead(304).end();
    const data = compressed.get(file) ?? gzipSync(body, { level: 9 });
    compressed.set(file, data);
    response.setHeader("content-encoding", "gzip").setHeader("content-length", data.length);
    // Downloads take turns, a packet at a time. A timer that fires late is made up for by the next packets.
    busyUntil = Math.max(busyUntil, performance.now());
    for (let sent = 0; sent < data.length; sent += PACKET_BYTES) {
      const packet = data.subarray(sent, sent + PACKET_BYTES);
      busyUntil += (packet.length / BYTES_PER_SECOND) * 1000;
      await wait(Math.max(0, busyUntil - performance.now()));
      if (response.destroyed) return;
      response.write(packet);
    }
    response.end();
    downloads.push({ file, bytes: data.length, end: Date.now() });
  }

  return { send, downloads };
}
