// Rust cannot write a dynamic `import()`.

/**
 * Starts the 3D module and returns its `Scene` class.
 * @param {string} url
 * @returns {Promise<Function>}
 */
export async function loadScene(url) {
  const module = await import(url);
  await module.default();
  return module.Scene;
}
