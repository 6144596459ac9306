#!/usr/bin/env node
// The installed command runs the same TypeScript as the checkout, so a desync report can name real source lines.
import { register } from 'tsx/esm/api';

// The settings of whatever project the user is standing in must not change how ours is compiled.
register({ tsconfig: false });
await import('./cli.ts');
