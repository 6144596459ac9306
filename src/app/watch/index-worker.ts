/** Indexes one replay, at full speed however slowly the page draws. */
import { openReplay } from '../../match/replay/open.ts';
import { indexReplay } from '../../match/watch/indexer.ts';
import { importFrozen } from './frozen.ts';

export interface IndexJob {
  readonly bytes: Uint8Array;
  readonly pageUrl: string;
}

addEventListener('message', ({ data: { bytes, pageUrl } }: MessageEvent<IndexJob>) => {
  openReplay(bytes, (fileName) => importFrozen(fileName, pageUrl))
    .then((replay) => {
      if (!replay.ok) throw new Error(replay.error);
      for (const finding of indexReplay(replay.value)) {
        postMessage(finding, { transfer: [finding.keyframe.snapshot.buffer] });
      }
    })
    // A rejection alone would not reach the page.
    .catch(reportError);
});
