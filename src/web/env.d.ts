// What the build supplies to these scripts.

declare module "wasm:app" {
  export function initSync(options?: { module: WebAssembly.Module }): WebAssembly.Exports;
}

declare module "*/coach.js" {
  export default function init(options: { module_or_path: Uint8Array }): Promise<unknown>;
}

/** The checksum and the kilobytes of each file that `download` can fetch, by name. */
declare const FILES: Record<string, [checksum: string, kilobytes: number]>;

/** In the page: names this build. */
declare const BUILD_ID: string;

/** In the page: where the main module is. */
declare const MODULE_PATH: string;

interface Window {
  /** What early.js has begun for start.js. */
  early: { moduleRequest: Promise<Response>; restored: Promise<void> };
}

/** In the service worker. */
declare const BUILD: {
  id: string;
  /** The checksums of the page's inline scripts and style. */
  inline: string[];
  /** The checksums of the files that the browser asks for at a fixed path, such as the manifest. */
  fixed: Record<string, string>;
  /** The names in `FILES` of each part that is cached on first use. The rest are cached on the first visit. */
  optional: string[][];
};

/** In the page: the tags of the catalogues, in order, between spaces. */
declare const LANGUAGES: string;

/** In the page: the English messages that faults.js shows. */
declare const ENGLISH: string[];

/** In the page: the names in `FILES` that a hint on 4x4 needs. */
declare const HINT_FILES: string[];

interface Navigator {
  connection?: { saveData?: boolean };
}
