import { expect, it } from 'vitest';
import { isCommand } from '../../src/net/tick.ts';
import { constant } from '../../src/sim/core/formula.ts';
import { aimOf, kindOf, moveOf, Press } from '../../src/sim/rift/command.ts';
import { editRules, shortRules } from '../support/short-rules.ts';
import { startBrowser, startServer, until } from './harness/index.ts';
import { openPlayer, rulesFlags } from './harness/player.ts';

const longBreach = editRules(
  ({ objectives: { breach } }) => Object.assign(breach, { goal: constant(900_000), clockTicks: 18_000 }),
  shortRules(),
);
const server = await startServer(rulesFlags(longBreach));
const player = await openPlayer(await startBrowser(), server.url, { width: 640, height: 360, hasTouch: true });
const { page } = player;
const { keyboard, mouse, touchscreen } = page;
const [RIGHT, DOWN, LEFT, UP, STILL] = [0, 64, 128, 192, -1];

const moves = (angle: number) => until(`a move of ${angle}`, async () => moveOf((await player.hero()).held) === angle);
const aims = (angle: number) =>
  until(`an aim of ${angle}`, async () => Math.abs(aimOf((await player.hero()).held) - angle) < 16);

async function presses(kind: number) {
  const commands = (await player.log()).ticks.map(({ seats }) => seats[0]).filter(isCommand);
  return commands.flatMap((command) => command.presses).filter((press) => kindOf(press) === kind).length;
}

/** Sends key events within one task of the page, so no tick can fall between them. */
function sendKeys(code: string, key: string, ...types: string[]) {
  return page.evaluate(
    (init, all) => all.forEach((type) => document.body.dispatchEvent(new KeyboardEvent(type, init))),
    { code, key, bubbles: true },
    types,
  );
}

it('reaches a fight in two key presses, and teaches the controls', async () => {
  for (const button of ['#solo', '#start']) {
    await player.sees(`${button}:focus`);
    await keyboard.press('Enter');
  }
  expect(await player.text('.coach')).toMatch(/WASD Move/);
  await keyboard.down('KeyD');
  await moves(RIGHT);
  expect(await player.text('.coach .learnt')).toMatch(/Move/);
});

it('lets go of a held key when the focus goes', async () => {
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await moves(STILL);
  await keyboard.up('KeyD');
});

it('counts a tap shorter than a tick once', async () => {
  await sendKeys('Space', ' ', 'keydown', 'keyup');
  await until('a dash', () => presses(Press.Dash));
  await player.reaches((await player.tick()) + 5);
  expect(await presses(Press.Dash)).toBe(1);
});

it('uses the same physical keys on another layout, under their own names', async () => {
  await sendKeys('KeyW', 'z', 'keydown');
  await moves(UP);
  await sendKeys('KeyW', 'z', 'keyup');
  expect(await player.text('.coach')).toMatch(/ZASD Move/);
});

it('aims at the pointer while the button is held', async () => {
  await moves(STILL);
  const hero = await page.evaluate(() => riftstep!.feed.stage!.heroOnScreen(0));
  await mouse.move(hero.x - 150, hero.y);
  await mouse.down();
  await aims(LEFT);
  await mouse.up();
});

it('rebinds a key, and keeps that and the run through a reload', async () => {
  await keyboard.press('Digit1');
  await keyboard.press('Escape');
  await player.click('#settings');
  await player.click('#bind-down-0');
  await player.sees('#bind-down-0[aria-pressed=true]');
  await keyboard.press('KeyJ');
  await until('the new key', async () => (await player.text('#bind-down-0')) === 'J');
  await player.reaches(320);
  const before = await player.hashes();

  await page.reload();
  await player.click('#resume');
  expect((await player.hashes()).slice(0, 150)).toEqual(before.slice(0, 150));
  await keyboard.down('KeyJ');
  await moves(DOWN);
  await keyboard.up('KeyJ');
});

it('plays by touch, with a thumb on the stick and another on a button', async () => {
  await touchscreen.tap(100, 250);
  await player.sees('.thumb-zone');
  const thumb = await touchscreen.touchStart(120, 250);
  await thumb.move(60, 250);
  await moves(LEFT);
  const before = await presses(Press.Signature);
  await page.tap('[data-action=signature]');
  await until('the signature', async () => (await presses(Press.Signature)) === before + 1);
  await moves(LEFT);
  await thumb.end();
  await moves(STILL);
});

it('plays and works the menu with a gamepad', async () => {
  // No browser can be given a real pad from outside, so this stands where the browser's own list of pads does.
  const holdPad = (axes: number[], button = -1) =>
    page.evaluate(
      async (pad) => {
        navigator.getGamepads = () => [pad as unknown as Gamepad];
        dispatchEvent(new Event('gamepadconnected'));
        for (const _ of [0, 1]) await new Promise(requestAnimationFrame);
      },
      { axes, buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === button })) },
    );
  const [A, START, PAD_RIGHT, LEFT_TRIGGER] = [0, 9, 15, 6];
  const before = await presses(Press.Dash);
  await holdPad([0, -1, 0, 1], LEFT_TRIGGER);
  await moves(UP);
  await aims(DOWN);
  expect(await presses(Press.Dash)).toBe(before + 1);
  await holdPad([], START);
  await player.sees('#back:focus');
  await holdPad([], PAD_RIGHT);
  await player.sees('#settings:focus');
  await holdPad([], A);
  await player.sees('.bindings');
  expect(page.errors).toEqual([]);
});
