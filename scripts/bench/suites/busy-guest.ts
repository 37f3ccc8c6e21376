import { build } from '../../setup/commands';
import { busyGuest } from '../party/busy-guest';
import { HostedParty } from '../party/hosted-party';
import type { Suite } from '../suite';

const suite: Suite = async ({ seed }) => {
  build();
  console.log((await HostedParty.run(seed, busyGuest)).join('\n'));
};

export default suite;
