const DEFAULT_PORT = '11434';
export const DEFAULT_ADDRESS = `http://127.0.0.1:${DEFAULT_PORT}`;

/** `localhost` may resolve to IPv6 while Ollama listens on IPv4, and a server's "everywhere" is no place to call. */
const THIS_COMPUTER = ['localhost', '0.0.0.0', '[::]'];

/** People paste the address of Ollama's API, or of its OpenAI form, which is not where Ollama's paths begin. */
const API_PATH = /(?:\/v1(?:\/models|(?:\/chat)?\/completions)?|\/api(?:\/(?:chat|generate|tags))?)$/i;

/** Reads an address as people and `OLLAMA_HOST` write it. Null where it is none, or is Ollama's cloud. */
export function normaliseAddress(text: string): string | null {
  const given = text.trim().replace(/^(["'])(.*)\1$/, '$2');
  const [, named, place = '', path = ''] = /^(?:([a-z]+):\/\/)?([^/]*)(.*)$/i.exec(given) ?? [];
  const scheme = named ?? 'http';
  const isBareIpv6 = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(place);
  const host = isBareIpv6 ? `[${place}]` : place.replace(/^(?=:\d)/, '127.0.0.1');
  if (!/^https?$/i.test(scheme) || host === '' || /[\s@?#]/.test(given)) return null;

  const port = /:\d+$/.test(host) || named ? '' : `:${DEFAULT_PORT}`;
  const whole = `${scheme}://${host}${port}${path}`;
  if (!URL.canParse(whole)) return null;
  const url = new URL(whole);
  if (/(^|\.)ollama\.com\.?$/.test(url.hostname)) return null;
  if (THIS_COMPUTER.includes(url.hostname)) url.hostname = '127.0.0.1';
  // A URL drops port 80, but an address that names its port means no other.
  const origin = url.protocol === 'http:' && /:0*80$/.test(host) ? `${url.origin}:80` : url.origin;
  return origin + url.pathname.replace(/\/+$/, '');
}

/**
 * Where a normalised address may point. To Ollama `http://host` means port 80, but a setting that was stored with
 * Ollama's own port in mind must go on working, and so must one for a proxy that really serves it under `/api`.
 */
export function readingsOf(address: string): string[] {
  const [, origin = '', path = ''] = /^(\w+:\/\/[^/]*)(.*)$/.exec(address) ?? [];
  const origins = /^https:|:\d+$/.test(origin) ? [origin] : [`${origin}:80`, `${origin}:${DEFAULT_PORT}`];
  const paths = new Set([path.replace(API_PATH, ''), path]);
  return [...paths].flatMap((each) => origins.map((start) => start + each));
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
