// Serves a folder until interrupted.
// Usage: node scripts/site/serve.js FOLDER

import { serve } from "./server.js";

// The same port each time, because the browser keeps saved games by address.
const port = Number(process.env.PORT ?? 2048);
const root = process.argv[2];

const { url } = await serve({ root, port, brotli: true }).catch((/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.log(`Port ${port} is taken, so this address has its own saved games.`);
  return serve({ root, brotli: true });
});
console.log(`\nPlay at ${url} (Ctrl+C stops the server)`);
