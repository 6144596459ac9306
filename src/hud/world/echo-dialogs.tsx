/** Making, naming and carrying echoes. */
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Result } from '../../result.ts';
import { DEFAULT_RULES } from '../../sim/rules/defaults.ts';
import { ARCHETYPES, type ArchetypeId } from '../../sim/rules/vocabulary.ts';
import type { Echo } from '../../sim/world/echoes.ts';
import { quote } from '../../sim/world/forge.ts';
import { echoName } from '../../sim/world/names.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { toast } from '../kit/toast.tsx';
import type { Desk } from './desk.ts';
import { archetypeName, EchoFigure, Ore } from './parts.tsx';

interface DialogProps {
  readonly guild: Desk;
  readonly onClose: () => void;
}

export function ArchetypeNote({ archetype }: { archetype: ArchetypeId }): JSX.Element {
  const { text, weapon, signature } = DEFAULT_RULES.archetypes[ARCHETYPES.indexOf(archetype)];
  return (
    <p class="small muted">
      <b class="gold">
        {weapon} · {signature}.
      </b>{' '}
      {text}
    </p>
  );
}

export function ArchetypeChoice(props: { chosen: ArchetypeId; onChoose: (id: ArchetypeId) => void }): JSX.Element {
  return (
    <div class="stack tight">
      <div class="world-choices" role="group" aria-label="Archetype">
        {ARCHETYPES.map((archetype) => (
          <button
            key={archetype}
            type="button"
            class="world-card"
            data-archetype={archetype}
            aria-pressed={archetype === props.chosen}
            onClick={() => props.onChoose(archetype)}
          >
            <EchoFigure archetype={archetype} />
            <b>{archetypeName(archetype)}</b>
          </button>
        ))}
      </div>
      <ArchetypeNote archetype={props.chosen} />
    </div>
  );
}

interface TextFormProps {
  readonly label: string;
  readonly initial: string;
  readonly verb: ComponentChildren;
  readonly obstacle?: string | null;
  readonly onSubmit: (text: string) => Promise<Result<unknown>>;
  readonly onDone: () => void;
}

/** One field, whose refusal is shown beside it. */
function TextForm({ label, initial, verb, obstacle, onSubmit, onDone }: TextFormProps): JSX.Element {
  const [text, setText] = useState(initial);
  const [error, setError] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setBusy(true);
    const result = await onSubmit(text);
    setBusy(false);
    if (result.ok) onDone();
    else setError(result.error);
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <div class="row">
        <input
          class="grow"
          name="text"
          aria-label={label}
          placeholder={label}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={error !== null}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setError(null);
          }}
        />
        <Button kind="primary" submits disabled={isBusy || Boolean(obstacle)}>
          {verb}
        </Button>
      </div>
      <p class="small bad" role="alert">
        {error ?? obstacle}
      </p>
    </form>
  );
}

export function ForgeEchoDialog({ guild, onClose }: DialogProps): JSX.Element {
  const world = guild.world.value;
  const { echoes, save } = world;
  const lacking = ARCHETYPES.find((id) => echoes.every((echo) => echo.archetype !== id));
  const [archetype, setArchetype] = useState(lacking ?? ARCHETYPES[0]);
  const { ore, obstacle } = quote(world, { type: 'echo' });
  const taken = echoes.map(({ name }) => name);
  return (
    <Dialog title="Forge an echo" onClose={onClose}>
      <ArchetypeChoice chosen={archetype} onChoose={setArchetype} />
      <TextForm
        label="Its name"
        initial={echoName(save.seed, taken)}
        verb={
          <>
            Forge <Ore amount={ore!} />
          </>
        }
        obstacle={obstacle}
        onSubmit={(name) => guild.forgeEcho(name, archetype)}
        onDone={onClose}
      />
    </Dialog>
  );
}

export function RenameDialog({ guild, echo, onClose }: DialogProps & { echo: Echo }): JSX.Element {
  const rename = (name: string): Promise<Result<unknown>> => guild.order({ type: 'rename', id: echo.id, name });
  return (
    <Dialog title="Rename the echo" onClose={onClose}>
      <TextForm label="Its name" initial={echo.name} verb="Rename" onSubmit={rename} onDone={onClose} />
    </Dialog>
  );
}

export function CarryDialog({ guild, echo, onClose }: DialogProps & { echo: Echo }): JSX.Element {
  const code = useMemo(() => guild.echoCode(echo.id), [echo]);
  const copy = (): void => {
    // Plain http has no clipboard object, but copying a selection works everywhere.
    document.querySelector<HTMLInputElement>('#echo-code')!.select();
    if (document.execCommand('copy')) toast('Copied. Paste it into Carry at the other address.', { tone: 'good' });
  };
  const arrived = (): void => {
    toast(`${guild.world.peek().echo.name} has arrived.`, { tone: 'good' });
    onClose();
  };
  return (
    <Dialog title="Carry an echo" onClose={onClose}>
      <p class="muted">
        A browser keeps a separate save for each address. Copy an echo’s code at one and paste it at the other. Carry it
        back the same way, and it brings home its deeds and ore.
      </p>
      <h3>Take {echo.name} away</h3>
      <div class="row">
        <input id="echo-code" class="grow" aria-label="This echo’s code" readOnly value={code} />
        <Button onClick={copy}>Copy</Button>
      </div>
      <h3>Bring one here</h3>
      <TextForm
        label="Paste its code"
        initial=""
        verb="Bring"
        onSubmit={(text) => guild.carryIn(text)}
        onDone={arrived}
      />
    </Dialog>
  );
}
