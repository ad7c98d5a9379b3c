// What the build supplies to these scripts.

declare module "wasm:app" {
  export default function init(options: { module_or_path: URL }): Promise<unknown>;
}

declare module "*/coach.js" {
  export default function init(): Promise<unknown>;
}

/** Paths are relative to the site's root. */
declare const BUILD: {
  /** Holds this build's code, and ends in a slash. */
  folder: string;
  /** Cached on the first visit. */
  core: string[];
  /** The files of each part that is cached on first use. */
  optional: string[][];
};
