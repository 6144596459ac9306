/** Compares this peer's state with each other's. A state chain folds in every tick before it, so no tick goes unchecked. */

import type { Log } from './log.ts';
import type { Proof } from './mesh/packets.ts';

const MAX_WAITING_PROOFS = 8;

interface Account {
  agreedTick: number;
  rerun: number;
  isAlarmed: boolean;
  /** Proofs of ticks that this peer has yet to run, oldest first. */
  waiting: Proof[];
}

export class Agreement {
  ranTick = 0;
  agreedTick = 0;
  private readonly stateChains: (number | undefined)[] = [];
  private readonly accounts = new Map<string, Account>();
  private rerun = 0;

  ran(tick: number, stateChain: bigint): void {
    if (tick <= this.ranTick) this.goBackTo(Math.max(0, tick - 1));
    this.ranTick = tick;
    this.stateChains[tick] = Number(BigInt.asUintN(32, stateChain));
  }

  goBackTo(tick: number): void {
    if (tick >= this.ranTick) return;
    this.rerun++;
    this.ranTick = tick;
    this.stateChains.length = tick + 1;
    this.agreedTick = Math.min(this.agreedTick, tick);
    for (const account of this.accounts.values()) {
      account.agreedTick = Math.min(account.agreedTick, tick);
      account.isAlarmed = false;
      account.waiting = [];
    }
  }

  proof(log: Log): Proof | null {
    const { ranTick: tick, rerun } = this;
    const stateChain = this.stateChains[tick];
    return tick > 0 && stateChain !== undefined ? { tick, logChain: log.chainAt(tick), stateChain, rerun } : null;
  }

  /** Proofs from one peer must come in order. */
  hear(key: string, proof: Proof): void {
    const account = this.accounts.get(key) ?? { agreedTick: 0, rerun: proof.rerun, isAlarmed: false, waiting: [] };
    this.accounts.set(key, account);
    if (proof.rerun !== account.rerun) Object.assign(account, { rerun: proof.rerun, isAlarmed: false, waiting: [] });
    if (account.waiting.length >= MAX_WAITING_PROOFS) account.waiting.pop();
    account.waiting.push(proof);
  }

  /** The first disagreement with this peer since either side last went back, once. */
  check(key: string, log: Log): { tick: number; agreedTick: number } | null {
    const account = this.accounts.get(key);
    while (account && account.waiting.length > 0 && account.waiting[0].tick <= this.ranTick) {
      const [{ tick, logChain, stateChain }] = account.waiting.splice(0, 1);
      const mine = this.stateChains[tick];
      // Different inputs give different states, and that is no desync.
      if (mine === undefined || logChain !== log.chainAt(tick) || account.isAlarmed) continue;
      if (mine === stateChain) account.agreedTick = Math.max(account.agreedTick, tick);
      else {
        account.isAlarmed = true;
        // A peer that has run the log afresh, as after a reload, may now differ where it once agreed.
        if (account.agreedTick >= tick) account.agreedTick = 0;
        return { tick, agreedTick: account.agreedTick };
      }
    }
    return null;
  }

  /** Moves `agreedTick` up to what all of these peers have confirmed. */
  confirm(keys: readonly (string | null)[]): void {
    const ticks = keys.map((key) => this.accounts.get(key ?? '')?.agreedTick ?? 0);
    this.agreedTick = Math.max(this.agreedTick, Math.min(this.ranTick, ...ticks));
  }
}
