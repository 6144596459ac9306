/** Which code a peer runs. Peers with different ids may not share a room. */
export interface Build {
  /** A hash of everything under `src`, so a page and a headless bot from the same sources agree. */
  readonly id: string;
  /** The commit to check out, with `-dirty` after it when the sources had been edited, or `unknown`. */
  readonly commit: string;
}

declare const __BUILD__: Build;

/** Only in the page, where the bundler fills it in. Node calls `currentBuild` in `tools/build/identity.ts`. */
export function pageBuild(): Build {
  return __BUILD__;
}
