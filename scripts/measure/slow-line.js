// A slow connection in front of a server on loopback. All its requests share one line.

import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const LATENCY_MILLIS = 150;
export const BYTES_A_SECOND = 1_600_000 / 8;
/** Connections take turns at sending this much. */
const SHARE_BYTES = 3000;

/**
 * @param {string} url of the server
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function slowLineTo(url) {
  const target = new URL(url);
  let freeAt = 0;
  const proxy = createServer((client) => {
    const server = connect(Number(target.port), target.hostname);
    const end = () => void (client.destroy(), server.destroy());
    client.on("data", (bytes) => setTimeout(() => server.write(bytes), LATENCY_MILLIS));
    client.on("error", end).on("close", end);
    const answer = async () => {
      for await (const bytes of server) {
        for (let at = 0; at < bytes.length && !client.destroyed; at += SHARE_BYTES) {
          const share = bytes.subarray(at, at + SHARE_BYTES);
          // A timer that fires a little late must not leave the line idle.
          freeAt = Math.max(freeAt, performance.now() - 5) + (1000 * share.length) / BYTES_A_SECOND;
          await sleep(freeAt - performance.now());
          client.write(share);
        }
      }
    };
    answer().then(() => client.end(), end);
  });
  await new Promise((listening) => proxy.listen(0, target.hostname, () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (proxy.address());
  return { url: `http://${target.hostname}:${port}${target.pathname}`, close: () => proxy.close() };
}
