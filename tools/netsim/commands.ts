import type { Command } from 'commander';

export function registerNetsim(_program: Command): void {}
