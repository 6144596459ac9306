import type { Command } from 'commander';

export function registerDesync(_program: Command): void {}
