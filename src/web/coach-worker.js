// A worker must start from a script. This one only starts the coach's wasm module.

import init from "./coach.js";

// A rejected promise would go unnoticed; an error reaches the page.
init().catch(reportError);
