// The release site's entry point.

/* global LANGUAGES */

import { initSync } from "wasm:app";
import { download } from "./download.js";
import { reportFaults } from "./faults.js";
import { arrived, wantedLanguage } from "./language.js";
import { workOffline } from "./offline.js";

/** A catalogue is far smaller than the module. If it is later by this much, the game starts in English. */
const PATIENCE_MILLIS = 1500;
/** Messages, by their line in a catalogue. */
const [DIRECTION, TITLE, DESCRIPTION] = [0, 9, 10];

async function fetchCatalogue() {
  const tag = wantedLanguage(LANGUAGES);
  if (tag === "en") return undefined;
  const catalogue = (arrived[tag] = new TextDecoder().decode(await download(`lang/${tag}.txt`)));
  // leptos_meta takes over when the features arrive, as they do before any change of language.
  const messages = catalogue.split("\n");
  Object.assign(document.documentElement, { lang: tag, dir: messages[DIRECTION] });
  document.title = messages[TITLE];
  document.querySelector("meta[name=description]")?.setAttribute("content", messages[DESCRIPTION]);
  return catalogue;
}

const fetched = fetchCatalogue().catch(() => undefined);
const catalogue = () => Promise.race([fetched, new Promise((late) => setTimeout(late, PATIENCE_MILLIS))]);
const reportFailure = reportFaults(catalogue);

async function start() {
  const { moduleRequest, restored } = window.early;
  const module = await WebAssembly.compile(await download("app_bg.wasm", moduleRequest));
  await restored;
  await catalogue();
  initSync({ module });
}

start().then(workOffline, reportFailure);
