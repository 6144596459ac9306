import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { BindingsTable } from './bindings-table.tsx';
import './settings.css';
import { changeSettings, settings, type Settings } from './settings.ts';

type KeysOf<Value> = { [Key in keyof Settings]: Value extends Settings[Key] ? Key : never }[keyof Settings];

function Slider({ name, children }: { name: KeysOf<number>; children: string }): JSX.Element {
  const value = settings.value[name];
  return (
    <label class="setting-slider">
      <span>{children}</span>
      <input
        type="range"
        name={name}
        min={0}
        max={1}
        step={0.1}
        value={value}
        onInput={({ currentTarget }) => changeSettings({ [name]: currentTarget.valueAsNumber })}
      />
      <span class="number muted">{value === 0 ? 'Off' : `${Math.round(value * 100)}%`}</span>
    </label>
  );
}

function Switch({ name, children }: { name: KeysOf<boolean>; children: ComponentChildren }): JSX.Element {
  return (
    <label class="setting-switch">
      <input
        type="checkbox"
        name={name}
        checked={settings.value[name]}
        onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.checked })}
      />
      <span>{children}</span>
    </label>
  );
}

function PublicServiceSwitch(): JSX.Element {
  return (
    <Switch name="usesPublicService">
      Meet through public servers
      <small class="muted">
        Rooms that you open from now on use PeerJS's public broker and a public STUN server, which then see your IP
        address. Your invites ask each friend to agree too.
      </small>
    </Switch>
  );
}

function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Settings" wide onClose={onClose}>
      <div class="settings">
        <div class="stack">
          <h2>Sound and picture</h2>
          <Slider name="effectsVolume">Effects</Slider>
          <Slider name="musicVolume">Music</Slider>
          <Slider name="shake">Shake</Slider>
          <Slider name="flash">Flashes</Slider>
          <Switch name="damageNumbers">Damage numbers</Switch>
          <Switch name="adaptsSharpness">Soften the picture when it is slow</Switch>
          <h2>Aim</h2>
          <Switch name="alwaysAims">
            Always aim at the pointer
            <small class="muted">When off, your weapon picks its own target unless you hold the aim button.</small>
          </Switch>
          <h2>Network</h2>
          <PublicServiceSwitch />
        </div>
        <BindingsTable />
      </div>
    </Dialog>
  );
}

export function SettingsButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button id="settings" kind="quiet" onClick={() => setOpen(true)}>
        Settings
      </Button>
      {isOpen && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
