import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseServerConfig, withPublicService } from '../../../src/net/links/config.ts';
import { inviteBase, reachOf } from '../../../src/net/links/reach.ts';

const pageUrl = 'http://localhost:8080/';

test.for([
  ['{"version":1', 'not valid JSON'],
  ['{"version":2}', 'a bad version'],
  ['{"version":1,"brokre":"./"}', 'an unknown key, brokre'],
  ['{"version":1,"broker":"ftp://example.org"}', 'a bad broker'],
  ['{"version":1,"broker":"peers.example.org:9000"}', 'a bad broker'],
  ['{"version":1,"publicUrl":"javascript:alert(1)"}', 'a bad publicUrl'],
  ['{"version":1,"iceServers":[{"url":"stun:a"}]}', 'a bad iceServers.0.urls'],
])('%s is refused as having %s', ([text, cause]) => {
  expect(parseServerConfig(text, pageUrl)).toEqual({ ok: false, error: expect.stringContaining(cause) });
});

test('a plain broker is refused for a page on https, whose browser would block it', () => {
  const text = '{"version":1,"broker":"http://example.org:9000/"}';
  expect(parseServerConfig(text, 'https://example.org/').error).toContain('only use https');
  expect(parseServerConfig(text, 'http://example.org/').ok).toBe(true);
});

test('arbitrary text is refused, never thrown at', () => {
  const refused = (text: string) => !parseServerConfig(text, pageUrl).ok;
  fc.assert(fc.property(fc.oneof(fc.string(), fc.json()), refused), { seed: 1, numRuns: 500 });
});

test("the opt-in replaces the page's own broker, and leaves no relay that would not know its peers", () => {
  const config = withPublicService({ version: 1, pageUrl, broker: './', relay: './relay' });
  expect(config).toMatchObject({ broker: 'https://0.peerjs.com/', relay: undefined });
});

test.for([
  ['this-machine', ['localhost:8080', '127.0.0.1', '[::1]', 'game.localhost']],
  ['lan', ['192.168.1.5', '10.0.0.2', '172.31.0.1', '100.64.0.9', '[fd00::1]', 'den.local', 'den']],
  ['internet', ['example.org', '172.32.0.1', '203.0.113.5', '[2001:db8::1]', '10.example.org']],
] as const)('%s addresses are told apart', ([reach, hosts]) => {
  expect(hosts.map((host) => reachOf(`http://${host}/`))).toEqual(hosts.map(() => reach));
});

test('an invite uses the public address, else one that works from another machine', () => {
  const config = { version: 1, pageUrl, lanUrls: ['http://192.168.1.5:8080/'] } as const;
  expect(inviteBase({ ...config, publicUrl: 'https://example.org/a/' }).url).toBe('https://example.org/a/');
  expect(inviteBase(config)).toEqual({ url: config.lanUrls[0], reach: 'lan' });
  expect(inviteBase({ ...config, pageUrl: 'https://example.org/' }).reach).toBe('internet');
  expect(inviteBase({ ...config, lanUrls: [] })).toEqual({ url: pageUrl, reach: 'this-machine' });
});
