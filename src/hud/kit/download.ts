/** At four bytes a character this stays under the 255 bytes that file systems allow. */
const MAX_STEM_CHARACTERS = 56;
const KEEP_URL_MS = 60_000;

/** A name that every file system takes, whatever players have put in `title`. */
export function safeFileName(title: string, extension: string): string {
  const words = title.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const stem = [...words].slice(0, MAX_STEM_CHARACTERS).join('').replace(/^-|-$/g, '');
  const isWindowsDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem);
  return `${isWindowsDevice ? `riftstep-${stem}` : stem || 'riftstep'}.${extension}`;
}

export function download(title: string, extension: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: safeFileName(title, extension) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
