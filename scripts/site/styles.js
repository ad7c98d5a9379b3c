// Bundles a style sheet, and rewrites it for the oldest browsers that the game supports.

import { bundle } from "lightningcss";
import { TARGETS } from "./targets.js";

const targets = Object.fromEntries(
  Object.entries(TARGETS).map(([browser, [major, minor]]) => [browser, (major << 16) | (minor << 8)]),
);

/** What some of them lack, and Lightning CSS cannot rewrite. */
const TOO_NEW = /:has\(|color-mix\(|light-dark\(|[\d.]r?lh\b|\) ?or \(|@layer|@scope|subgrid/;
/** Safari 15 takes these from the variables in style/layout.css. */
const CONTAINER_LENGTH = /(?<!@supports not \(width:)(-?\d*\.?\d+)(cq[wh])\b/g;

/** @param {string} filename */
export function lowerStyles(filename) {
  const css = bundle({ filename, targets, minify: true }).code.toString();
  const tooNew = TOO_NEW.exec(css);
  if (tooNew) throw new Error(`${filename} uses ${tooNew[0]}, which a supported browser lacks`);
  return css.replace(CONTAINER_LENGTH, "calc($1*var(--$2,1$2))");
}
