/** Ore, and what it buys. An order is refused with its reason, or gives a save with more entries. */
import { accept, refuse, type Result } from '../../result.ts';
import { evaluate } from '../core/formula.ts';
import { MAX_LEVEL, type ArchetypeId } from '../rules/vocabulary.ts';
import { foldEcho, type Echo } from './echoes.ts';
import type { Choices, EchoLedger, ForgeEntry } from './ledgers.ts';
import type { Save } from './save.ts';
import type { Weights } from './weights.ts';

export interface Forge {
  readonly ore: number;
  readonly level: number;
  readonly guildLevel: number;
}

type Purchase = { readonly type: 'forge' | 'guild' | 'echo' } | { readonly type: 'level'; readonly id: string };

export type Order =
  | { readonly type: 'forge' | 'guild' }
  | { readonly type: 'echo'; readonly id: string; readonly name: string; readonly archetype: ArchetypeId }
  | { readonly type: 'level'; readonly id: string }
  | { readonly type: 'rename'; readonly id: string; readonly name: string }
  | { readonly type: 'recast'; readonly id: string; readonly archetype: ArchetypeId }
  | { readonly type: 'choose'; readonly choices: Partial<Choices> };

interface Quote {
  /** Null when there is nothing higher to buy. */
  readonly ore: number | null;
  /** Why it cannot be bought now. */
  readonly obstacle: string | null;
}

interface Holdings {
  readonly forge: Forge;
  readonly echoes: readonly Echo[];
  readonly weights: Weights;
}

export function foldForge(entries: readonly ForgeEntry[], { forge }: Weights): Forge {
  const bought = (what: string): number =>
    entries.filter((entry) => entry.type === 'spent' && entry.on === what).length;
  const balance = entries.reduce((sum, { type, ore }) => (type === 'earned' ? sum + ore : sum - ore), 0);
  return {
    ore: Math.max(0, forge.startingOre + balance),
    level: Math.min(forge.levels.length, 1 + bought('forge')),
    guildLevel: Math.min(MAX_LEVEL, 1 + bought('guild')),
  };
}

export function quote({ forge, echoes, weights }: Holdings, purchase: Purchase): Quote {
  const { levels, echoOre, guildOre, temperOre } = weights.forge;
  const { echoes: room, levelCap } = levels[forge.level - 1];
  const highest: Quote = { ore: null, obstacle: 'Already at the highest level.' };
  const priced = (ore: number, obstacle: string | null = null): Quote => ({
    ore,
    obstacle: obstacle ?? (ore > forge.ore ? `Needs ${ore - forge.ore} more ore.` : null),
  });
  switch (purchase.type) {
    case 'forge':
      return forge.level === levels.length ? highest : priced(levels[forge.level].ore);
    case 'guild':
      return forge.guildLevel === MAX_LEVEL ? highest : priced(evaluate(guildOre, { levelStep: forge.guildLevel }));
    case 'echo':
      return priced(echoOre, echoes.length >= room ? `A level ${forge.level} forge holds ${room} echoes.` : null);
    case 'level': {
      const echo = echoes.find(({ id }) => id === purchase.id);
      if (!echo || echo.level === MAX_LEVEL) return highest;
      const lacking = weights.experience.levels[echo.level] - echo.experience;
      const ore = evaluate(temperOre, { levelStep: echo.level });
      if (lacking > 0) return priced(ore, `Needs ${lacking} more experience.`);
      const needed = levels.findIndex((level) => level.levelCap > echo.level) + 1;
      return priced(ore, echo.level >= levelCap ? `Needs a level ${needed} forge.` : null);
    }
  }
}

export function withDeed(save: Save, id: string, deed: EchoLedger['deeds'][number]): Save {
  const echoes = save.echoes.map((echo) => (echo.id === id ? { ...echo, deeds: [...echo.deeds, deed] } : echo));
  return { ...save, echoes };
}

/** Names must already have been checked. */
export function placeOrder(save: Save, order: Order, weights: Weights): Result<Save> {
  if (order.type === 'choose') return accept({ ...save, choices: { ...save.choices, ...order.choices } });
  const echoes = save.echoes.map((ledger) => foldEcho(ledger, weights));
  const echo = 'id' in order ? echoes.find(({ id }) => id === order.id) : undefined;
  if (order.type === 'rename') return accept(withDeed(save, order.id, { type: 'renamed', name: order.name }));
  if (order.type === 'recast') {
    if (echo?.battles !== 0) return refuse('An echo that has fought keeps its archetype. Forge another.');
    return accept(withDeed(save, order.id, { type: 'recast', archetype: order.archetype }));
  }

  const { ore, obstacle } = quote({ forge: foldForge(save.forge, weights), echoes, weights }, order);
  if (obstacle !== null) return refuse(obstacle);
  const paid: Save = { ...save, forge: [...save.forge, { type: 'spent', on: order.type, ore: ore! }] };
  if (order.type === 'level') return accept(withDeed(paid, order.id, { type: 'tempered', level: echo!.level + 1 }));
  if (order.type !== 'echo') return accept(paid);
  const { id, name, archetype } = order;
  const choices = { ...save.choices, echo: id };
  return accept({ ...paid, choices, echoes: [...save.echoes, { id, name, archetype, deeds: [] }] });
}
