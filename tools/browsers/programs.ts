/** Finds the browsers and other programs that `engines` and the tests drive. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, Cache } from '@puppeteer/browsers';

interface Program {
  readonly commands: string[];
  readonly debianPackage: string;
  /** The package also sets up this system service. */
  readonly service?: string;
  /** Where macOS and Windows keep it, off the PATH. */
  readonly places?: string[];
  readonly download?: Browser;
}

const TABLE = {
  chromium: {
    commands: ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'],
    debianPackage: 'chromium',
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    download: Browser.CHROME,
  },
  firefox: {
    commands: ['firefox-esr', 'firefox'],
    debianPackage: 'firefox-esr',
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
    download: Browser.FIREFOX,
  },
  jsc: {
    commands: ['jsc'],
    debianPackage: 'libjavascriptcoregtk-4.0-bin',
    places: ['/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc'],
  },
  ip: { commands: ['ip'], debianPackage: 'iproute2' },
  nft: { commands: ['nft'], debianPackage: 'nftables' },
  nginx: { commands: ['nginx'], debianPackage: 'nginx-light', service: 'nginx' },
  openssl: { commands: ['openssl'], debianPackage: 'openssl' },
  turnserver: { commands: ['turnserver'], debianPackage: 'coturn', service: 'coturn' },
} satisfies Record<string, Program>;

export type ProgramName = keyof typeof TABLE;
export const PROGRAMS: Record<ProgramName, Program> = TABLE;
export const DOWNLOAD_DIRECTORY = join(homedir(), '.cache', 'puppeteer');

/** The program's path, if it is here. `RIFTSTEP_CHROMIUM`, `RIFTSTEP_JSC` and so on override the search. */
export function findProgram(name: ProgramName): string | undefined {
  const chosen = process.env[`RIFTSTEP_${name.toUpperCase()}`];
  if (chosen) return existsSync(chosen) ? chosen : undefined;
  const { commands, places = [], download } = PROGRAMS[name];
  const directories = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'];
  const downloaded = new Cache(DOWNLOAD_DIRECTORY).getInstalledBrowsers().filter(({ browser }) => browser === download);
  return [
    ...commands.flatMap((command) => directories.map((directory) => join(directory, command))),
    ...places,
    ...downloaded.map(({ executablePath }) => executablePath),
  ].find((path) => existsSync(path));
}
