import type { SimModule } from '../../match/replay/open.ts';

/** The frozen sims are served beside the page, as they were written. A worker has to be told where that is. */
export function importFrozen(fileName: string, pageUrl = location.href): Promise<SimModule> {
  return import(/* @vite-ignore */ new URL(`sims/${fileName}`, pageUrl).href);
}
