/** Names for champions, places and new echoes. Each clan has a sound of its own. */
import { below, createStream, type Stream } from '../core/random.ts';
import type { ClanId } from '../rules/vocabulary.ts';

/** Each is a list, split at its commas. */
interface Tongue {
  readonly starts: string;
  readonly ends: string;
  readonly bynames: string;
  /** The capital first. */
  readonly places: string;
}

const TONGUES: Readonly<Record<ClanId, Tongue>> = {
  blood: {
    starts: 'Vra,Ska,Rau,Dra,Kre,Mor,Sar,Zha,Gor,Vey',
    ends: 'sk,x,th,zek,gash,kka,ven,dra',
    bynames:
      'Redhand,the Flayer,Veinbiter,the Thirsting,Gorespill,Hotmouth,the Unstaunched,Heartwring,Ninecuts,the Wet',
    places: 'The Red Altar,Clotmere,Vein Hollow,Butcher’s Stair',
  },
  grove: {
    starts: 'Ael,Bry,Syl,Fen,Wil,Hol,Ys,Mar,Ow,Lin',
    ends: 'wen,low,ra,dis,ith,na,rin,mor',
    bynames:
      'Thornmother,Rootbound,the Overgrown,Mossback,Briarcrown,the Blighted,Sapblood,Nettlekiss,the Evergreen,Burr',
    places: 'Heartwood,Briargate,Mossfall,The Strangled Mill',
  },
  khargol: {
    starts: 'Bor,Khaz,Ur,Grom,Dur,Tor,Hag,Mug,Orr,Brak',
    ends: 'ak,gul,dun,ga,rok,um,dra,nar',
    bynames: 'Ironjaw,the Wall,Shieldbiter,Anvilborn,the Unmoved,Rustbeard,Gatebreaker,Hobnail,the Dented,Bolt-Eater',
    places: 'Anvil Keep,Rivet Pass,Slagwatch,The Ninth Wall',
  },
  ossari: {
    starts: 'Os,Neph,Sep,Kal,Ish,Ves,Teth,Ank,Mer,Sil',
    ends: 'ara,eth,uru,is,ekh,imon,ut,esa',
    bynames: 'the Hollow,Twice-Buried,Marrowless,the Pale,Knucklebone,Dustvoice,the Unmourned,Gravewed,Rattle,the Dry',
    places: 'The Ossuary,Barrow Nine,Palefield,Marrow Wells',
  },
  tallymen: {
    starts: 'Quil,Pen,Grim,Ob,Scriv,Fen,Mal,Crad,Til,Hob',
    ends: 'lock,wick,ley,bert,sby,ett,dle,kin',
    bynames:
      'the Auditor,Redink,the Collector,Halfpenny,the Usurer,Short-Weight,the Bailiff,Last Notice,Tithe,the Exact',
    places: 'The Counting House,Tollbridge,Debtor’s Rest,Arrears',
  },
  vhel: {
    starts: 'Ix,Zy,Vhe,Ssi,Chi,Xa,Thi,Kli,Izz,Ny',
    ends: 'ssa,tik,lix,rith,xis,vek,thra,ki',
    bynames:
      'Thrice-Shed,the Soft,Glasswing,the Unfinished,Huskmaker,Many-Eyed,the Newest,Skinleaver,Chitter,the Imago',
    places: 'The Chrysalis,Huskfield,Silkdeep,Instar Spire',
  },
};

const ECHO_NAMES = 'Ash,Wren,Ember,Flint,Rook,Sable,Vesper,Cinder,Lark,Onyx,Tarn,Gale,Sorrel,Jet,Hale,Corvin';

function pick(stream: Stream<string>, words: string, isFree: (word: string) => boolean = () => true): string {
  const all = words.split(',');
  const free = all.filter(isFree);
  const options = free.length > 0 ? free : all;
  return options[below(stream, options.length)];
}

/** No two living clanmates begin or end alike, so they are easy to tell apart. */
export function championName(stream: Stream<string>, clan: ClanId, taken: readonly string[]): string {
  const { starts, ends, bynames } = TONGUES[clan];
  const start = pick(stream, starts, (word) => !taken.some((name) => name.startsWith(word)));
  const byname = pick(stream, bynames, (word) => !taken.some((name) => name.endsWith(word)));
  return `${start}${pick(stream, ends)} ${byname}`;
}

export function placeName(clan: ClanId, index: number): string {
  return TONGUES[clan].places.split(',')[index];
}

export function echoName(seed: number, taken: readonly string[]): string {
  return pick(createStream(seed + taken.length, 'world'), ECHO_NAMES, (name) => !taken.includes(name));
}
