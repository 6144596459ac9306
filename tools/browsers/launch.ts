import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';
import { inPrivateNetwork } from './namespace.ts';
import { findProgram } from './programs.ts';

export type BrowserName = 'chromium' | 'firefox';

function chromiumOptions(): LaunchOptions {
  return {
    browser: 'chrome',
    args: [
      '--disable-quic',
      '--disable-component-update',
      '--enable-unsafe-swiftshader',
      // Chromium will not start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      // On a real network, hiding local addresses would multicast their names to it.
      ...(inPrivateNetwork() ? [] : ['--disable-features=WebRtcHideLocalIpsWithMdns']),
    ],
    // Hidden tabs must be throttled as a player's are.
    ignoreDefaultArgs: [
      '--disable-background-timer-throttling',
      '--disable-backgrounding-occluded-windows',
      '--disable-renderer-backgrounding',
    ],
  };
}

function firefoxOptions(): LaunchOptions {
  return {
    browser: 'firefox',
    extraPrefsFirefox: { 'media.peerconnection.ice.obfuscate_host_addresses': inPrivateNetwork() },
  };
}

/** Starts a headless browser with an empty profile. `extra.args` are added to the usual ones. */
export function launchBrowser(name: BrowserName, extra: LaunchOptions = {}): Promise<Browser> {
  const executablePath = findProgram(name);
  if (!executablePath) throw new Error(`${name} is not installed. Set RIFTSTEP_${name.toUpperCase()} to its path.`);
  const usual = name === 'chromium' ? chromiumOptions() : firefoxOptions();
  const args = [...(usual.args ?? []), ...(extra.args ?? [])];
  return puppeteer.launch({ executablePath, timeout: 120_000, ...usual, ...extra, args });
}
