import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { quote } from '../../sim/world/forge.ts';
import { Button } from '../kit/button.tsx';
import { report, type Desk } from './desk.ts';
import { ArchetypeChoice, ArchetypeNote, CarryDialog, ForgeEchoDialog } from './echo-dialogs.tsx';
import { archetypeName, Buy, EchoFigure, Ore } from './parts.tsx';

/** The lobby's choice of hero. A new player sees only the four archetypes. */
export function EchoPicker({ guild }: { guild: Desk }): JSX.Element {
  const [dialog, setDialog] = useState<'forge' | 'carry' | null>(null);
  const world = guild.world.value;
  const { echo, echoes, forge } = world;
  const isNew = echoes.length === 1 && echo.battles === 0;
  const close = (): void => setDialog(null);
  const temper = { type: 'level', id: echo.id } as const;
  return (
    <div class="stack">
      {!isNew && (
        <div class="world-choices" role="group" aria-label="Your echoes">
          {echoes.map(({ id, name, archetype, level }) => (
            <button
              key={id}
              class="world-card"
              data-echo={id}
              aria-pressed={id === echo.id}
              onClick={() => void report(guild.order({ type: 'choose', choices: { echo: id } }))}
            >
              <EchoFigure archetype={archetype} />
              <b class="name">{name}</b>
              <span class="small muted">
                {archetypeName(archetype)} {level}
              </span>
            </button>
          ))}
        </div>
      )}
      {isNew ? (
        <ArchetypeChoice
          chosen={echo.archetype}
          onChoose={(archetype) => void report(guild.order({ type: 'recast', id: echo.id, archetype }))}
        />
      ) : (
        <ArchetypeNote archetype={echo.archetype} />
      )}
      <div class="row">
        {quote(world, temper).obstacle === null && (
          <Buy guild={guild} order={temper}>{`Raise to level ${echo.level + 1}`}</Buy>
        )}
        <Button id="forge-echo" size="small" onClick={() => setDialog('forge')}>
          Forge an echo
        </Button>
        <Button id="carry-echo" size="small" onClick={() => setDialog('carry')}>
          Carry one in or out
        </Button>
        <Ore amount={forge.ore} />
      </div>
      {dialog === 'forge' && <ForgeEchoDialog guild={guild} onClose={close} />}
      {dialog === 'carry' && <CarryDialog guild={guild} echo={echo} onClose={close} />}
    </div>
  );
}
