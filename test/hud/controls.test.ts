import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ACTIONS, actionOf, DEFAULT_BINDINGS, rebind } from '../../src/hud/controls/bindings.ts';
import { Controls, type Bearings } from '../../src/hud/controls/controls.ts';
import { PIXEL } from '../../src/sim/core/geometry.ts';
import { aimOf, botInput, Control, isUsing, moveOf, NEUTRAL, Press, readPing } from '../../src/sim/rift/command.ts';
import { offerOf } from '../../src/sim/rift/queries.ts';
import { scenarioSetup } from '../../src/sim/rift/scenario.ts';
import { loadSim } from '../../src/sim/rift/sim.ts';
import { shortRules } from '../support/short-rules.ts';

const start = await loadSim();

function seated(given: Partial<Bearings> = {}) {
  const sim = start(scenarioSetup({ players: 2, rules: shortRules() }));
  const controls = new Controls();
  const sample = () => controls.sample({ view: sim.view, seat: 0, toPointer: null, alwaysAims: false, ...given });
  return { sim, controls, sample };
}

describe('the controls', () => {
  it('count a tap shorter than a tick once', () => {
    const { controls, sample } = seated();
    for (const [key, action] of [
      ['Space', 'dash'],
      ['KeyS', 'down'],
      ['KeyE', 'use'],
    ] as const) {
      controls.press(key, action);
      controls.release(key);
    }
    const { held, presses } = sample();
    expect([moveOf(held), isUsing(held), presses]).toEqual([64, true, [Press.Dash, Press.Use]]);
    expect(sample()).toEqual(NEUTRAL);
  });

  it('do not repeat a held press', () => {
    const { controls, sample } = seated();
    controls.press('Space', 'dash');
    expect(sample().presses).toEqual([Press.Dash]);
    controls.press('Space', 'dash');
    expect(sample().presses).toEqual([]);
  });

  it('keep moving while one of two keys for a direction is held', () => {
    const { controls, sample } = seated();
    controls.press('KeyA', 'left');
    controls.press('ArrowLeft', 'left');
    sample();
    controls.release('KeyA');
    expect(moveOf(sample().held)).toBe(128);
  });

  it('are neutral at once when the focus goes', () => {
    const { controls, sample } = seated();
    controls.press('KeyD', 'right');
    controls.press('Space', 'dash');
    controls.aimStick = { x: 1, y: 0 };
    controls.releaseAll();
    expect(sample()).toEqual(NEUTRAL);
  });

  it('aim at the pointer only when asked, and ping where it is', () => {
    const toPointer = { x: 0, y: -320 * PIXEL };
    const { controls, sample } = seated({ toPointer });
    expect(aimOf(sample().held)).toBe(-1);
    controls.press('Mouse0', 'aim');
    controls.tap('ping');
    const { held, presses } = sample();
    expect(aimOf(held)).toBe(192);
    expect(readPing(presses[0])).toEqual({ angle: 192, distancePixels: 320 });
    expect(aimOf(seated({ toPointer, alwaysAims: true }).sample().held)).toBe(192);
  });

  it('take the upgrade on the card, and only one for two presses in flight', () => {
    const { sim, controls, sample } = seated();
    const step = (command = NEUTRAL) =>
      sim.step({ paused: false, seats: [{ control: Control.Human, command }, botInput(2).seats[1]] });
    controls.tap('pick2');
    expect(sample().presses).toEqual([]);
    while (sim.view.run.level < 2 && sim.tick < 3_000) step();
    const wanted = offerOf(sim.view, 0)[1];
    const inFlight = [0, 1].map(() => (controls.tap('pick2'), sample()));
    inFlight.forEach((command) => step(command));
    expect(sim.view.heroes.picks[0]).toBe(1);
    expect(sim.view.traits.rank[sim.view.book.traits.indexOf(wanted)]).toBe(1);
  });
});

describe('rebinding', () => {
  it('never leaves one input on two actions', () => {
    const change = fc.tuple(
      fc.constantFrom(...ACTIONS),
      fc.nat(1),
      fc.constantFrom('KeyW', 'KeyZ', 'Space', 'Mouse2', ''),
    );
    const property = fc.property(fc.array(change), (changes) => {
      let bindings = DEFAULT_BINDINGS;
      for (const [action, slot, input] of changes) {
        bindings = rebind(bindings, action, slot, input);
        expect(actionOf(bindings, input)).toBe(input ? action : undefined);
        const inputs = Object.values(bindings).flat().filter(Boolean);
        expect(new Set(inputs).size).toBe(inputs.length);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('gives the other action the displaced key', () => {
    expect(rebind(DEFAULT_BINDINGS, 'dash', 0, 'KeyE').use[0]).toBe('Space');
  });
});
