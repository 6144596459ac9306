import type { LinkAction, LinkEvent } from '../../../src/net/link.ts';
import { loadServerConfig, type ServerConfig } from '../../../src/net/links/config.ts';
import { pump } from '../../../src/net/links/pump.ts';
import { nodePlatform } from '../../../tools/server/node-platform.ts';
import { onClose, until } from '../harness/index.ts';

export async function configAt(url: string) {
  const config = await loadServerConfig(url);
  if (!config.ok) throw new Error(config.error);
  return config.value;
}

/** The real transport in Node, with a test in place of the protocol. */
export function openEnd(config: ServerConfig, platform = nodePlatform()) {
  const events: LinkEvent[] = [];
  const actions: LinkAction[] = [];
  const running = pump(
    { receive: (event) => void events.push(event), advance: () => Infinity, takeActions: () => actions.splice(0) },
    config,
    platform,
  );
  onClose(running.stop);
  return {
    events,
    stop: running.stop,
    act(action: LinkAction) {
      actions.push(action);
      running.wake();
    },
    /** Takes the oldest event of one of these types. */
    async next(...types: LinkEvent['type'][]) {
      const find = () => events.findIndex(({ type }) => types.includes(type));
      await until(types.join(' or '), () => find() >= 0, 40_000);
      return events.splice(find(), 1)[0];
    },
  };
}
