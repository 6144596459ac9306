/** Taking in an echo that was carried from another address. Its ledger is merged, so nothing is lost or paid twice. */
import { accept, refuse, type Result } from '../../result.ts';
import type { EchoLedger } from './ledgers.ts';
import { isPaid } from './pending.ts';
import { MAX_ECHOES, type Save } from './save.ts';

function identify(deed: EchoLedger['deeds'][number]): string {
  return deed.type === 'fought' ? deed.run : JSON.stringify(deed);
}

/** A newcomer arrives without ore, which stays where it was earned. An echo that comes back brings what it earned away. */
export function welcomeEcho(save: Save, carried: EchoLedger): Result<Save> {
  const choices = { ...save.choices, echo: carried.id };
  const known = save.echoes.find(({ id }) => id === carried.id);
  if (!known) {
    if (save.echoes.length === MAX_ECHOES) return refuse(`A save holds at most ${MAX_ECHOES} echoes.`);
    return accept({ ...save, choices, echoes: [...save.echoes, carried] });
  }
  const had = new Set(known.deeds.map(identify));
  const gained = carried.deeds.filter((deed) => !had.has(identify(deed)));
  const earned = gained.flatMap((deed) =>
    deed.type === 'fought' && !isPaid(save, deed.run)
      ? [{ type: 'earned', run: deed.run, ore: deed.ore } as const]
      : [],
  );
  const echoes = save.echoes.map((echo) => (echo === known ? { ...echo, deeds: [...echo.deeds, ...gained] } : echo));
  return accept({ ...save, choices, echoes, forge: [...save.forge, ...earned] });
}
