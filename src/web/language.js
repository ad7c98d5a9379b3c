// Chooses the language. It is here and not in Rust so that its catalogue can arrive beside the module.
// It imports nothing, because wasm-bindgen copies it alone for `trunk serve` and the component tests.

/** @type {Record<string, string>} The catalogue that came with the module, by its tag. */
export const arrived = {};

/** @param {string} tag */
export function takeArrived(tag) {
  const catalogue = arrived[tag];
  delete arrived[tag];
  return catalogue;
}

/**
 * The catalogue for a language, if there is one.
 * @param {string} tag as a browser or a link gives it
 * @param {string} known the tags of the catalogues, in order, between spaces
 */
export function matchLanguage(tag, known) {
  const wanted = tag.toLowerCase().replace(/^zh(?!-hans)\b.*\b(hant|tw|hk|mo)\b.*/, "zh-hant");
  const tags = known.split(" ");
  return tags.find((it) => it.toLowerCase() === wanted) ?? tags.find((it) => it.split("-")[0] === wanted.split("-")[0]);
}

/**
 * A catalogue's language as the player's region writes its numbers and dates.
 * @param {string} tag
 */
export function regional(tag) {
  const own = navigator.languages.find((it) => it.split("-")[0] === tag.split("-")[0]);
  // Not the whole tag, which some systems end with what `Intl` refuses.
  const region = own?.match(/-([A-Z]{2}|\d{3})\b/)?.[0];
  return region ? tag.replace(/-[A-Z]{2}$/, "") + region : tag;
}

/**
 * The first that has a catalogue: of the link's language, the chosen one, and the browser's.
 * @param {string} known
 */
export function wantedLanguage(known) {
  let chosen;
  try {
    chosen = localStorage.getItem("2048:language:v1");
  } catch {
    // Storage is denied.
  }
  const wishes = [/[#&]lang=([\w-]+)/i.exec(location.hash)?.[1], chosen, ...navigator.languages];
  return wishes.map((tag) => matchLanguage(tag ?? "", known)).find(Boolean) ?? "en";
}
