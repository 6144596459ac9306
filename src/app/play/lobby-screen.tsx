import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../hud/kit/button.tsx';
import { Panel } from '../../hud/kit/panel.tsx';
import { InvitePanel } from '../../hud/lobby/invite-panel.tsx';
import { LobbyFrame, ModeChoice, NameField, SwarmChoice } from '../../hud/lobby/lobby.tsx';
import { Roster } from '../../hud/lobby/roster.tsx';
import { changeSettings } from '../../hud/settings/settings.ts';
import { EchoPicker, RiftChoice, SquadPower } from '../../hud/world/index.ts';
import { checkName, decodeProfile, encodeProfile } from '../../match/profile.ts';
import { MAX_SEATS } from '../../net/limits.ts';
import { DEFAULT_RULES } from '../../sim/rules/defaults.ts';
import { loadRules } from '../server.ts';
import { readPlan, swarmSetup } from './plan.ts';
import { invitationOf, profileOf, seatedOf, type Stay } from './stay.ts';

const START_PATIENCE_MS = 5_000;

/** Returns what is wrong with the name, if anything. */
function rename(typed: string): string | undefined {
  const name = checkName(typed);
  if (name.ok) changeSettings({ name: name.value });
  return name.ok ? undefined : name.error;
}

async function startRun({ session, guild }: Stay, swarmEnemies: number): Promise<void> {
  const { match } = session;
  const lineUp = (): string[] => match.room.status().members.map(({ profile }) => profile);
  const rules = await loadRules();
  const planned = lineUp();
  const members = planned.map(decodeProfile);
  const setup = swarmEnemies > 0 ? swarmSetup(swarmEnemies, members, rules) : await guild.host(members, rules);
  // Someone may have come or gone while the world was being asked.
  if (lineUp().join() !== planned.join()) return startRun({ session, guild }, swarmEnemies);
  session.tell(() => match.start(setup));
}

/** `isSettled` is whether the arena has finished loading. */
export function LobbyScreen({ isSettled, ...stay }: Stay & { isSettled: boolean }): JSX.Element {
  const { session, guild } = stay;
  const status = session.status.value;
  const { isHost } = status;
  const seated = seatedOf(status);
  const members = useMemo(() => seated, [status.members.map(({ profile }) => profile).join()]);
  const invitation = invitationOf(stay);
  const plan = readPlan(status.settings);
  const [rules, setRules] = useState(DEFAULT_RULES);
  const [isStarting, setStarting] = useState(false);
  useEffect(() => void loadRules().then(setRules), []);

  const offer = guild.offer.value;
  const propose = (swarmEnemies: number): void =>
    session.tell((room) => room.setSettings(JSON.stringify({ swarmEnemies, offer })));
  useEffect(() => void (isHost && propose(plan.swarmEnemies)), [isHost, offer]);
  useEffect(() => {
    if (!isStarting || !isSettled) return;
    // The run replaces this screen. Until it has had time to, a second start would give up the first one's run.
    void startRun(stay, plan.swarmEnemies).finally(() => setTimeout(() => setStarting(false), START_PATIENCE_MS));
  }, [isStarting, isSettled]);

  // A host is usually in another tab, sending the invite, when friends arrive.
  useEffect(() => {
    const { title } = document;
    if (invitation) document.title = `${seated.length} in the lobby · ${title}`;
    return () => void (document.title = title);
  }, [seated.length]);

  const awaited = seated.filter(({ isBot, isHost: hosts, ready }) => !isBot && !hosts && !ready);
  const isReady = seated.some(({ isSelf, ready }) => isSelf && ready);
  const hostNote = awaited.length > 0 ? `Not ready: ${awaited.map(({ name }) => name).join(', ')}` : '';
  const footer = isHost ? (
    <Button
      id="start"
      size="large"
      kind={awaited.length > 0 ? undefined : 'primary'}
      disabled={isStarting}
      onClick={() => setStarting(true)}
    >
      {isStarting
        ? 'Opening…'
        : awaited.length > 0
          ? 'Start anyway'
          : plan.swarmEnemies > 0
            ? 'Face the swarm'
            : 'Enter the rift'}
    </Button>
  ) : (
    <Button
      id="ready"
      size="large"
      kind={isReady ? undefined : 'primary'}
      pressed={isReady}
      onClick={() => session.tell((room) => room.setReady(!isReady))}
    >
      {isReady ? 'Ready ✓' : 'I am ready'}
    </Button>
  );
  const addBot = (): void => session.tell((room) => room.addBot(encodeProfile(guild.companion(members))));

  return (
    <LobbyFrame
      note={status.reconnecting ? 'Reconnecting…' : isHost ? hostNote : isReady ? 'The host will start the run' : ''}
      footer={footer}
    >
      <div class="stack">
        {invitation && (
          <InvitePanel
            invitation={invitation}
            onLock={isHost ? (locked) => session.tell((room) => room.setLocked(locked)) : undefined}
          />
        )}
        <Panel
          title={`Squad ${seated.length} / ${MAX_SEATS}`}
          actions={
            isHost && (
              <Button id="add-bot" size="small" disabled={seated.length >= MAX_SEATS} onClick={addBot}>
                Add a bot
              </Button>
            )
          }
        >
          <Roster
            seated={seated}
            rules={rules}
            onKick={isHost ? (seat) => session.tell((room) => room.kick(seat)) : undefined}
          />
        </Panel>
        {plan.swarmEnemies === 0 && (
          <Panel class="lobby-power">
            <SquadPower offer={plan.offer} members={members} rules={rules} />
          </Panel>
        )}
      </div>
      <div class="stack">
        <Panel
          class="lobby-hero"
          title="Your hero"
          actions={<NameField name={profileOf(guild).name} onType={rename} />}
        >
          <EchoPicker guild={guild} />
        </Panel>
        <Panel title="The fight" actions={isHost && <ModeChoice swarmEnemies={plan.swarmEnemies} onChoose={propose} />}>
          {plan.swarmEnemies > 0 ? (
            <SwarmChoice
              swarmEnemies={plan.swarmEnemies}
              ticks={rules.run.swarmTicks}
              onChoose={isHost ? propose : undefined}
            />
          ) : (
            <RiftChoice guild={guild} offer={plan.offer} canChoose={isHost} />
          )}
        </Panel>
      </div>
    </LobbyFrame>
  );
}
