import type { Command } from 'commander';

export function registerServer(_program: Command): void {}
