/** An echo as one line of text, to paste into the game at another address. */
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { packJson, unpackJson } from '../../match/packed-json.ts';
import { refuse, type Result } from '../../result.ts';
import { parseWith } from '../../sim/rules/parse.ts';
import { deriveSeed } from '../../sim/core/random.ts';
import { echoLedgerSchema, type EchoLedger } from '../../sim/world/ledgers.ts';

const VERSION = 1;
/** About 10,000 runs. */
const MAX_JSON_BYTES = 10_000_000;

/** Deflate has no checksum of its own, and a changed digit can inflate to another valid echo. */
function checksum(digits: string): string {
  return deriveSeed(digits).toString(16).padStart(8, '0');
}

export function writeEchoCode(ledger: EchoLedger): string {
  const digits = bytesToHex(packJson(ledger));
  return `riftstep-echo-${VERSION}-${digits}-${checksum(digits)}`;
}

/** Letter case, line breaks and text around the code do not matter. */
export function readEchoCode(pasted: string): Result<EchoLedger> {
  const text = pasted.replace(/\s/g, '').toLowerCase();
  const [, version, digits, sum] = /riftstep-echo-(\d+)-([\da-f]*)(?:-([\da-f]{8}))?/.exec(text) ?? [];
  if (version === undefined) return refuse('That is not an echo code. One begins with “riftstep-echo”.');
  if (Number(version) > VERSION) return refuse(`A newer release wrote that code (version ${version}).`);
  if (digits.length % 2 === 1 || sum !== checksum(digits)) {
    return refuse('That code is cut short or changed. Copy all of it again.');
  }
  const json = unpackJson(hexToBytes(digits), MAX_JSON_BYTES);
  if (!json.ok) return refuse(`That code ${json.error}.`);
  const ledger = parseWith(echoLedgerSchema, json.value);
  return ledger.ok ? ledger : refuse(`That code is damaged at ${ledger.error}.`);
}
