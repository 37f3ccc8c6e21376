import { describe, expect, it } from 'vitest';
import { rankAddresses, reachableAddresses } from '@main/web/addresses';

const adapters = (addresses: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(addresses).map(([name, address]) => [
      name,
      [
        { address: 'fe80::1', family: 'IPv6' as const, internal: false },
        { address, family: 'IPv4' as const, internal: address === '127.0.0.1' },
      ],
    ]),
  );

const LINUX = adapters({
  lo: '127.0.0.1',
  docker0: '172.17.0.1',
  'br-5f3c': '192.168.49.1',
  tun0: '10.8.0.2',
  enp3s0: '192.168.0.9',
  wlp2s0: '192.168.1.20',
});

describe('the addresses on offer', () => {
  it.each([
    ['linux', LINUX, ['wlp2s0', 'enp3s0', 'docker0', 'br-5f3c', 'tun0']],
    [
      'darwin',
      adapters({ utun3: '100.64.0.5', en5: '169.254.7.7', en7: '10.0.0.4', en0: '192.168.1.20' }),
      ['en0', 'en7', 'utun3', 'en5'],
    ],
    ['darwin', adapters({ bridge100: '192.168.64.1', en1: '192.168.1.20' }), ['en1', 'bridge100']],
    ['darwin', adapters({ en7: '10.0.0.4', bridge100: '192.168.2.1' }), ['bridge100', 'en7']],
    ['win32', adapters({ 'Ethernet 2': '192.168.56.1', Ethernet: '10.0.0.4' }), ['Ethernet', 'Ethernet 2']],
    [
      'win32',
      adapters({
        'vEthernet (WSL)': '172.22.0.1',
        'VirtualBox Host-Only Network': '192.168.56.1',
        Ethernet: '192.168.0.9',
        'Local Area Connection* 10': '192.168.137.1',
        'Wi-Fi': '192.168.1.20',
      }),
      ['Wi-Fi', 'Local Area Connection* 10', 'Ethernet', 'vEthernet (WSL)', 'VirtualBox Host-Only Network'],
    ],
  ])('on %s start with Wi-Fi, and end with VPNs and containers', (platform, own, order) => {
    expect(rankAddresses(own, platform).map(({ adapter }) => adapter)).toEqual(order);
  });

  it('are none on a computer without a network', () => {
    expect(reachableAddresses('0.0.0.0', adapters({ lo: '127.0.0.1' }))).toEqual([]);
  });

  it('are only the one that is listened on, where one is set', () => {
    expect(reachableAddresses('192.168.0.9', LINUX)).toMatchObject([
      { address: '192.168.0.9', kind: 'wired' },
    ]);
    expect(reachableAddresses('127.0.0.1', LINUX)).toMatchObject([
      { address: '127.0.0.1', kind: 'loopback' },
    ]);
  });
});
