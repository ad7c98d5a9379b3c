// The release site runs this from its head, so that these waits pass while the page is parsed and painted.

/* global MODULE_PATH */

import { settleInFrame } from "./frame.js";
import { keepJournal, restoreFromJournal } from "./journal.js";

// A preload link would do, but WebKit does not reuse it and fetches the module again.
const moduleRequest = fetch(MODULE_PATH);
// start.js deals with a failure.
moduleRequest.catch(() => {});

// Safari 15 runs no WebAssembly unless the page's policy allows `eval`. Every later browser gets a second that does not.
if (CSS.supports("width:1cqw")) {
  const policy = { httpEquiv: "Content-Security-Policy", content: "script-src * 'unsafe-inline' 'wasm-unsafe-eval'" };
  document.head.append(Object.assign(document.createElement("meta"), policy));
}

settleInFrame();
window.early = { moduleRequest, restored: restoreFromJournal() };
keepJournal();
