/** The oldest browsers that the game runs in, for every script and style sheet. index.html names them too. */
export const TARGETS = { chrome: [109, 0], firefox: [115, 0], safari: [15, 6] };
