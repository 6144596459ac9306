// oxlint loads plugins with plain Node, which before version 22 reads no TypeScript.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
const { importTable } = await import('./import-table.ts');
const { exactSim, ownStream } = await import('./bans.ts');

export default {
  meta: { name: 'riftstep' },
  rules: { 'import-table': importTable, 'exact-sim': exactSim, 'own-stream': ownStream },
};
