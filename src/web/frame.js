// In another page's frame. With a link in its address, the frame is a guest.

export const isFramed = top !== self;

/** Before anything has asked for storage. */
export function settleInFrame() {
  if (!isFramed) return;
  const isGuest = Boolean(location.hash);
  document.documentElement.dataset.frame = isGuest ? "guest" : "own";
  // To the rest of the page storage is then denied, so nothing can reach the reader's games.
  if (isGuest) for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Reflect.deleteProperty(self, name);
  // A link that comes later makes a guest too.
  addEventListener("hashchange", (event) => {
    event.stopImmediatePropagation();
    location.reload();
  });
}
