/** Takes each seat's command, from the log or from the bot. This is the only phase that runs during a pause. */
import { alongX, alongY, PIXEL } from '../../core/geometry.ts';
import { MAX_SEATS } from '../../rules/vocabulary.ts';
import { botCommand } from '../bot.ts';
import { Control, kindOf, Press, readPing, type Command, type TickInput } from '../command.ts';
import { takePick } from '../course/picks.ts';
import { Event } from '../events.ts';
import { isOver } from '../queries.ts';
import type { AiRift } from '../rift.ts';
import { refreshStats, seatHero } from '../roster.ts';

/** A bot keeps its controls held between decisions, which gives it a reaction time of about 130 ms. */
const BOT_DECISION_TICKS = 4;

function obey(rift: AiRift, seat: number, { held, presses }: Command): void {
  const { heroes, events } = rift;
  heroes.held[seat] = held;
  for (const press of presses) {
    const kind = kindOf(press);
    heroes.pressed[seat] |= 1 << kind;
    if (kind === Press.Pick) takePick(rift, seat, press);
    if (kind === Press.Ping) {
      const { angle, distancePixels } = readPing(press);
      const distance = distancePixels * PIXEL;
      events.emit(Event.Ping, heroes.x[seat] + alongX(angle, distance), heroes.y[seat] + alongY(angle, distance), seat);
    }
  }
}

export function applyCommands(rift: AiRift, { paused, seats }: TickInput): void {
  const { run, heroes, rng } = rift;
  run.tick++;
  run.paused = paused ? 1 : 0;
  if (isOver(rift)) return;
  if (!paused) run.clock++;
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const input = seat < seats.length ? seats[seat] : undefined;
    if (input?.joins) seatHero(rift, seat, input.joins);
    // A seat that has never had a hero stays empty, whatever the input says.
    const control = input && heroes.level[seat] > 0 ? input.control : Control.Empty;
    const comesOrGoes = (control === Control.Empty) !== (heroes.control[seat] === Control.Empty);
    heroes.control[seat] = control;
    heroes.pressed[seat] = 0;
    if (comesOrGoes) refreshStats(rift);
    if (input && control === Control.Human) obey(rift, seat, input.command);
    else if (control === Control.Bot && !paused && (run.clock + seat) % BOT_DECISION_TICKS === 0) {
      obey(rift, seat, botCommand(rift, seat, rng.ai));
    }
  }
}
