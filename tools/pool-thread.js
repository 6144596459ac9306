// A thread does not inherit the main thread's TypeScript loader, so this file is JavaScript and registers its own.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });

export default async function runJob({ worker, job }) {
  return (await import(worker)).default(job);
}
