/** Serves the built page from memory. No request ever names a path on disk, and a rebuild cannot mix two builds. */
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { RequestHandler } from 'express';
import { filesUnder } from '../build/identity.ts';

const COMPRESSORS = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};
type Encoding = keyof typeof COMPRESSORS;
const COMPRESSIBLE = /\.(html|js|css|json|svg|wasm|webmanifest)$/;

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
  // The public broker is contacted only if the player opts in.
  "connect-src 'self' wss://0.peerjs.com",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const securityHeaders: RequestHandler = (_request, response, next) => {
  response.set({
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    'Cross-Origin-Resource-Policy': 'same-origin',
  });
  next();
};

export function pageFiles(directory: string): RequestHandler {
  const files = new Map(
    filesUnder(directory).map((name) => [
      `/${name}`,
      { bytes: readFileSync(join(directory, name)), compressed: {} as Partial<Record<Encoding, Promise<Buffer>>> },
    ]),
  );
  return async (request, response) => {
    const path = request.path === '/' ? '/index.html' : request.path;
    const file = files.get(path);
    if (!file) return void response.sendStatus(404);
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.set('Allow', 'GET, HEAD').sendStatus(405);

    // Assets carry a hash of their content in their names.
    response.set('Cache-Control', path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache');
    response.type(extname(path)).vary('Accept-Encoding');
    const encoding = (['br', 'gzip'] as const).find(
      (name) => COMPRESSIBLE.test(path) && request.acceptsEncodings(name),
    );
    if (!encoding) return void response.send(file.bytes);
    response.set('Content-Encoding', encoding);
    response.send(await (file.compressed[encoding] ??= COMPRESSORS[encoding](file.bytes)));
  };
}
