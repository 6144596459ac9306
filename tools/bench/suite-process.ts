/** Runs the suite that its argument names, and answers in JSON on file descriptor 3. */
import { writeSync } from 'node:fs';
import { BadInput } from '../terminal.ts';
import { SUITES } from './suites.ts';

const answer = await SUITES[process.argv[2]]().catch((error: unknown) => {
  if (error instanceof BadInput) return { error: error.message };
  throw error;
});
writeSync(3, JSON.stringify(answer));
// WebRTC's native threads would keep the process alive.
process.exit(0);
