const DEFAULT_PORT = '11434';
export const DEFAULT_ADDRESS = `http://127.0.0.1:${DEFAULT_PORT}`;

/** `localhost` may resolve to IPv6 while Ollama listens on IPv4, and a server's "everywhere" is no place to call. */
const THIS_COMPUTER = ['localhost', '0.0.0.0', '[::]'];

/** Reads an address as people and `OLLAMA_HOST` write it. Null where it is none, or is Ollama's cloud. */
export function normaliseAddress(text: string): string | null {
  const given = text.trim().replace(/^(["'])(.*)\1$/, '$2');
  const [, scheme = 'http', place = '', path = ''] = /^(?:([a-z]+):\/\/)?([^/]*)(.*)$/i.exec(given) ?? [];
  const isBareIpv6 = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(place);
  const host = isBareIpv6 ? `[${place}]` : place.replace(/^(?=:\d)/, '127.0.0.1');
  if (!/^https?$/i.test(scheme) || host === '' || /[\s@?#]/.test(given)) return null;

  const port = /:\d+$/.test(host) || /https/i.test(scheme) ? '' : `:${DEFAULT_PORT}`;
  const whole = `${scheme}://${host}${port}${path}`;
  if (!URL.canParse(whole)) return null;
  const url = new URL(whole);
  if (/(^|\.)ollama\.com\.?$/.test(url.hostname)) return null;
  if (THIS_COMPUTER.includes(url.hostname)) url.hostname = '127.0.0.1';
  return url.href.replace(/\/+$/, '');
}

export const isLoopback = (address: string): boolean =>
  /^(?:127(?:\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);

export interface Whereabouts {
  address: string | null;
  ignoredVariable: boolean;
}

/** The variable is often set for other programs, so it can choose a port but never send a game to another machine. */
export function addressForTables(setting: string, variable = ''): Whereabouts {
  if (setting.trim()) return { address: normaliseAddress(setting), ignoredVariable: false };
  const named = normaliseAddress(variable);
  return named && isLoopback(named)
    ? { address: named, ignoredVariable: false }
    : { address: DEFAULT_ADDRESS, ignoredVariable: named !== null };
}

/** Whoever runs a command chooses its environment, so there the variable comes first, wherever it points. */
export const addressForCommands = (setting: () => string, variable = ''): string | null =>
  normaliseAddress(variable.trim() || setting().trim() || DEFAULT_ADDRESS);
