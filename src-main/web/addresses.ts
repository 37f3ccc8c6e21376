import { hostname, networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { NetworkAddress, NetworkKind } from '@shared/contract/party';

export type Adapters = Record<
  string,
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined
>;

const EVERY_NETWORK = '0.0.0.0';
const LIKELIEST_FIRST: NetworkKind[] = ['name', 'wifi', 'hotspot', 'wired', 'other', 'virtual', 'loopback'];

// Node tells only an adapter's name, so these are the names that Linux, macOS and Windows give. The first match counts.
const ADAPTER_NAMES: [NetworkKind, RegExp][] = [
  ['virtual', /^(docker|br-|veth|virbr|lx[cd]|cni|podman|flannel|cali|vmnet|vboxnet|vnic)/i],
  ['virtual', /^(tun|tap|utun|wg|ppp|ipsec|zt|gpd|cscotun|nord|proton|mullvad|ham)/i],
  ['virtual', /vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|cloudflare/i],
  ['hotspot', /^ap\d|\* ?\d+$/i],
  ['wifi', /^wl|wi-?fi|wireless/i],
  ['wired', /^(en|eth)/i],
];

const isPrivate = (address: string): boolean => /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./.test(address);

function kindOf(adapter: string, address: string, platform: string): NetworkKind {
  if (address.startsWith('127.')) return 'loopback';
  // An adapter gives itself such an address when no network answers.
  if (address.startsWith('169.254.')) return 'virtual';
  // A Mac gives this name to its hotspot and to a virtual machine's bridge, and only the hotspot is on this network.
  if (/^bridge\d/.test(adapter)) return address.startsWith('192.168.2.') ? 'hotspot' : 'virtual';
  // VirtualBox's, which Windows may just call Ethernet 2.
  if (address === '192.168.56.1') return 'virtual';
  if (platform === 'darwin' && adapter === 'en0') return 'wifi';
  return ADAPTER_NAMES.find(([, pattern]) => pattern.test(adapter))?.[0] ?? 'other';
}

/** This computer's IPv4 addresses, starting with the one that a phone most probably reaches. */
export function rankAddresses(adapters: Adapters, platform: string = process.platform): NetworkAddress[] {
  const rank = ({ kind, address }: NetworkAddress): number =>
    2 * LIKELIEST_FIRST.indexOf(kind) + Number(!isPrivate(address));
  return Object.entries(adapters)
    .flatMap(([adapter, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, adapter, kind: kindOf(adapter, address, platform) })),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** Where to listen for other devices. */
export const lanBind = (): string => process.env.SPARE_SEAT_BIND || EVERY_NETWORK;

function ownAdapters(): Adapters {
  try {
    return networkInterfaces();
  } catch {
    // Some sandboxes forbid the question.
    return {};
  }
}

/** What other devices can type to reach a server that listens on `bind`. */
export function reachableAddresses(bind: string, adapters: Adapters = ownAdapters()): NetworkAddress[] {
  const name = process.env.SPARE_SEAT_HOSTNAME;
  const named: NetworkAddress[] = name ? [{ address: name, kind: 'name', adapter: '' }] : [];
  const all = rankAddresses(adapters);
  if (bind === EVERY_NETWORK) return [...named, ...all];
  const only = all.find(({ address }) => address === bind);
  return [...named, only ?? { address: bind, kind: kindOf('', bind, ''), adapter: '' }];
}

/** The names, as against numbers, that mean this computer. */
export function ownNames(): string[] {
  const own = hostname().replace(/\.local$/i, '');
  return ['localhost', own, `${own}.local`, process.env.SPARE_SEAT_HOSTNAME || own].map((name) =>
    name.toLowerCase(),
  );
}
