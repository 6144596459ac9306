/** The player's world, as the rest of the page uses it. */
import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { toast } from '../../hud/kit/toast.tsx';
import type { Desk, KeptSave, Trouble } from '../../hud/world/desk.ts';
import { checkName, type Profile } from '../../match/profile.ts';
import type { Run } from '../../match/run.ts';
import type { MatchSetup } from '../../match/setup.ts';
import { accept, refuse, type Result } from '../../result.ts';
import type { Rules } from '../../sim/rules/schema.ts';
import type { ArchetypeId } from '../../sim/rules/vocabulary.ts';
import { welcomeEcho } from '../../sim/world/carry.ts';
import { placeOrder, type Order } from '../../sim/world/forge.ts';
import { createSave } from '../../sim/world/genesis.ts';
import { makeOffer, setupFor } from '../../sim/world/offer.ts';
import { isFinished, openSlot, settleRuns } from '../../sim/world/pending.ts';
import { formatSave, MAX_SAVE_BYTES, parseSave, type Save } from '../../sim/world/save.ts';
import { nextCompanion, recruitOf, type Recruit } from '../../sim/world/squad.ts';
import { DEFAULT_WEIGHTS as WEIGHTS } from '../../sim/world/weights.ts';
import { foldWorld, type World } from '../../sim/world/world.ts';
import { randomId } from '../random-id.ts';
import { readEchoCode, writeEchoCode } from './echo-code.ts';
import { followRun } from './follow.ts';
import { Vault, type Change } from './vault.ts';

function freshSave(): Save {
  return createSave(crypto.getRandomValues(new Uint32Array(1))[0], randomId(), WEIGHTS);
}

export class Guild implements Desk {
  /** A finished run shows here at once, though it is written for good only when the player moves on. */
  readonly world: ReadonlySignal<World>;
  readonly trouble: ReadonlySignal<Trouble | null>;
  /** The fielded echo: a profile, less the player's name. */
  readonly hero: ReadonlySignal<Omit<Profile, 'name'>>;
  /** The next run, as text for the room's settings. */
  readonly offer: ReadonlySignal<string>;
  private readonly vault: Vault;

  constructor(vault: Vault) {
    let earlier: World | undefined;
    this.vault = vault;
    this.trouble = vault.trouble;
    this.world = computed(
      () => (earlier = foldWorld(settleRuns(vault.save.value, isFinished, WEIGHTS), WEIGHTS, earlier)),
    );
    this.offer = computed(() => JSON.stringify(makeOffer(this.world.value)));
    this.hero = computed(() => {
      const { archetype, level, echo } = recruitOf(this.world.value.echo);
      return { archetype, level, echo };
    });
  }

  companion(members: readonly Recruit[]): Profile {
    return nextCompanion(this.world.peek(), members);
  }

  /** Gives up any unfinished run, and opens the slot of a new one in this world. `members` are by seat. */
  async host(members: readonly Recruit[], rules: Rules): Promise<MatchSetup> {
    const runId = randomId();
    const { site, tier } = makeOffer(this.world.peek());
    await this.giveUp();
    const offer = makeOffer(this.world.peek(), { site, tier });
    await this.vault.update((save) => accept(openSlot(save, runId, offer, WEIGHTS)));
    return { runId, run: setupFor(offer, members, rules, WEIGHTS), world: offer };
  }

  /** For host and guests alike. A spectator, and a run outside any world, record nothing. */
  follow(run: Run): void {
    if (run.setup.world !== null) run.observe(followRun(this.vault, run, WEIGHTS));
  }

  async giveUp(): Promise<void> {
    await this.vault.update((save) => accept(settleRuns(save, () => true, WEIGHTS)));
  }

  order(order: Order): Promise<Result<unknown>> {
    if (!('name' in order)) return this.change((save) => placeOrder(save, order, WEIGHTS));
    const name = checkName(order.name);
    return name.ok
      ? this.change((save) => placeOrder(save, { ...order, name: name.value }, WEIGHTS))
      : Promise.resolve(name);
  }

  forgeEcho(name: string, archetype: ArchetypeId): Promise<Result<unknown>> {
    return this.order({ type: 'echo', id: randomId(), name, archetype });
  }

  echoCode(id: string): string {
    return writeEchoCode(this.world.peek().save.echoes.find((echo) => echo.id === id)!);
  }

  async carryIn(code: string): Promise<Result<unknown>> {
    const carried = readEchoCode(code);
    return carried.ok ? this.change((save) => welcomeEcho(save, carried.value)) : carried;
  }

  exportSave(): string {
    return formatSave(this.world.peek().save);
  }

  async importSave(file: Blob): Promise<Result<unknown>> {
    if (file.size > MAX_SAVE_BYTES) return refuse(`That file is over the limit of ${MAX_SAVE_BYTES / 1e6} MB.`);
    const parsed = parseSave(await file.text());
    return parsed.ok ? this.replace(parsed.value) : refuse(`That file was not imported: ${parsed.error}.`);
  }

  startAnew(): Promise<Result<unknown>> {
    return this.replace(this.trouble.peek()?.kind === 'unreadable' ? this.vault.save.peek() : freshSave());
  }

  keptSaves(): Promise<KeptSave[]> {
    return this.vault.kept().catch(() => []);
  }

  private change(change: Change): Promise<Result<Save>> {
    // So that a full disk does not evict the save. Firefox asks the player, hence here and not in a fight. Plain http lacks it.
    void globalThis.navigator?.storage?.persist();
    return this.vault.update((save) => change(settleRuns(save, isFinished, WEIGHTS)));
  }

  private replace(save: Save): Promise<Result<unknown>> {
    const failed = (error: Error): Result<never> => refuse(`Nothing was changed, as storage failed: ${error.message}`);
    return this.vault.replace(save, Date.now()).then(accept, failed);
  }
}

async function open(): Promise<Guild> {
  const vault = new Vault('riftstep-world', freshSave());
  await vault.update(accept);
  const kind = computed(() => vault.trouble.value?.kind);
  effect(() => {
    if (kind.value) toast('Your progress is not being saved. The Forge screen says why.', { tone: 'bad' });
  });
  return new Guild(vault);
}

let opening: Promise<Guild> | undefined;

/** Opens this browser's save, or makes one. It never fails: without storage, the world lasts as long as the tab. */
export function openGuild(): Promise<Guild> {
  return (opening ??= open());
}
