/** The server in a process of its own, which answers each message with its live memory. */
import { startServer } from '../../../tools/server/server.ts';

const server = await startServer({ host: '127.0.0.1', port: 0, pageDirectory: process.argv[2] });
process.on('disconnect', () => process.exit());
process.on('message', () => {
  globalThis.gc!();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send!({ liveMb: (heapUsed + external) / 1e6, residentMb: rss / 1e6 });
});
process.send!(server.address.port);
