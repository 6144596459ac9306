/** The next run: the rift, its tier, and the champions who wait there. */
import type { JSX } from 'preact';
import { DEFAULT_RULES } from '../../sim/rules/defaults.ts';
import { CLANS } from '../../sim/rules/vocabulary.ts';
import { clanName } from '../../sim/world/chronicle.ts';
import { suggestTier, type Foe, type Offer } from '../../sim/world/offer.ts';
import { Button } from '../kit/button.tsx';
import { report, type Desk } from './desk.ts';
import { Face } from './face.tsx';
import { BandTag, GrudgeMeter, tinted } from './parts.tsx';

function TierStepper({ guild, tier }: { guild: Desk; tier: number }): JSX.Element {
  const world = guild.world.value;
  const choose = (chosen: number): void =>
    void report(guild.order({ type: 'choose', choices: { tier: chosen === suggestTier(world) ? null : chosen } }));
  const isHighest = tier >= world.highestTier;
  return (
    <div class="row world-tier">
      <Button size="small" label="Lower tier" disabled={tier === 1} onClick={() => choose(tier - 1)}>
        −
      </Button>
      <b>Tier {tier}</b>
      <Button
        size="small"
        label={isHighest ? 'Win on this tier to open the next' : 'Higher tier'}
        disabled={isHighest}
        onClick={() => choose(tier + 1)}
      >
        +
      </Button>
    </div>
  );
}

function FoeRow({ foe, part }: { foe: Foe; part: string }): JSX.Element {
  return (
    <li class="world-foe" style={tinted(foe.clan)}>
      <Face of={foe} />
      <div class="grow">
        <span class="world-kicker">{part}</span> <b>{foe.name}</b>
        <q class="small muted">{foe.taunt}</q>
        {foe.grudge > 0 && <GrudgeMeter foe={foe} />}
      </div>
    </li>
  );
}

/** With a `guild`, the tier can be changed. */
export function RiftCard({ offer, guild }: { offer: Offer; guild?: Desk }): JSX.Element {
  const { siteName, clan, band, clanStrength, tier, foes } = offer;
  return (
    <div class="stack world-rift" style={tinted(clan)} data-site={offer.site}>
      <div class="row spread">
        <div class="stack tight">
          <h3>{siteName}</h3>
          <div class="row">
            <b class="world-clan">{clanName(clan)}</b>
            <BandTag band={band} strength={clanStrength} />
          </div>
        </div>
        {guild ? <TierStepper guild={guild} tier={tier} /> : <b>Tier {tier}</b>}
      </div>
      <p class="small muted">{DEFAULT_RULES.clans[CLANS.indexOf(clan)].text}</p>
      <ul class="stack tight world-list">
        {foes.raider && <FoeRow foe={foes.raider} part="Raids your forge" />}
        <FoeRow foe={foes.hunted} part="Quarry" />
        <FoeRow foe={foes.warlord} part="Leads the horde" />
      </ul>
    </div>
  );
}
