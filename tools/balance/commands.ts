import type { Command } from 'commander';

export function registerBalance(_program: Command): void {}
