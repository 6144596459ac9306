import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { detectBrowserPlatform, install, resolveBuildId, type Browser } from '@puppeteer/browsers';
import { DOWNLOAD_DIRECTORY, findProgram, PROGRAMS, type ProgramName } from './programs.ts';

function installDebianPackages(names: ProgramName[]): void {
  const packages = names.map((name) => PROGRAMS[name].debianPackage);
  console.error(`Installing ${packages.join(', ')} with apt-get...`);
  // Debian would start a server's package at once and at every boot. A test must not leave a TURN relay open.
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive', SYSTEMD_OFFLINE: '1' };
  const apt = (...words: string[]): boolean =>
    spawnSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=120', ...words], {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    }).status === 0;
  const add = (...wanted: string[]): boolean => apt('install', '-y', '--no-install-recommends', ...wanted);
  apt('update');
  // One name that this release lacks would otherwise cost all the others.
  if (!add(...packages)) for (const name of packages) add(name);
  for (const service of names.flatMap((name) => PROGRAMS[name].service ?? [])) {
    spawnSync('systemctl', ['disable', '--now', service]);
  }
}

async function download(browser: Browser): Promise<void> {
  const platform = detectBrowserPlatform();
  if (!platform) return;
  console.error(`Downloading ${browser} to ${DOWNLOAD_DIRECTORY}...`);
  const buildId = await resolveBuildId(browser, platform, 'stable');
  await install({ browser, buildId, cacheDir: DOWNLOAD_DIRECTORY, downloadProgressCallback: 'default' });
}

/** Installs what is missing: Debian's packages as root, else puppeteer's browsers. Returns what still is. */
export async function installPrograms(names: ProgramName[]): Promise<ProgramName[]> {
  const missing = (): ProgramName[] => names.filter((name) => !findProgram(name));
  if (missing().length > 0 && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    installDebianPackages(missing());
  }
  for (const name of missing()) {
    const browser = PROGRAMS[name].download;
    if (browser)
      await download(browser).catch((error: Error) => console.error(`Could not download ${name}: ${error.message}`));
  }
  return missing();
}
