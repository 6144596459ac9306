// Vitest's own process has no TypeScript loader.
import { tsImport } from 'tsx/esm/api';

export const { setup } = await tsImport('./install.ts', import.meta.url);
