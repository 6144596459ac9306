import type { ClanId } from '../../../sim/rules/vocabulary.ts';
import { blood } from './blood.ts';
import type { ClanArt } from './clan.ts';
import { grove } from './grove.ts';
import { khargol } from './khargol.ts';
import { ossari } from './ossari.ts';
import { tallymen } from './tallymen.ts';
import { vhel } from './vhel.ts';

export const CLAN_ART: Readonly<Record<ClanId, ClanArt>> = { blood, grove, khargol, ossari, tallymen, vhel };
