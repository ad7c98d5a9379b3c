/** The words of plain letters anywhere on the page, and the labels that do not fit. */
export function faultsOnPage() {
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    if (parent.closest("script, noscript, time, .languages, .too-old") || !node.data.trim()) continue;
    if (/[a-z]{2}/i.test(node.data)) faults.push(`in the code: ${node.data}`);
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    if (!text.width || parent.closest(".unseen, .gain, .example")) continue;
    const box = parent
      .closest("button, label, .figure, .side-game, .gauge, .notice, .outcome, .body, main, dialog")
      .getBoundingClientRect();
    const isTooTall =
      parent.closest("button, .figure, .side-game") && (text.top < box.top - 3 || text.bottom > box.bottom + 3);
    if (text.left < Math.max(box.left, 0) - 1 || text.right > Math.min(box.right, innerWidth) + 1 || isTooTall) {
      faults.push(`clipped: ${node.data}`);
    }
  }
  for (const name of ["aria-label", "title", "placeholder", "aria-valuetext"]) {
    const values = [...document.querySelectorAll(`body [${name}]:not(.chart svg)`)].map((it) => it.getAttribute(name));
    faults.push(...values.filter((it) => /[a-z]{2}/i.test(it)).map((it) => `in the code: ${it}`));
  }
  return faults;
}
