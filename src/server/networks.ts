// Tells which of a computer's addresses pupils' devices are likely to reach.
import type { NetworkInterfaceInfo } from 'node:os';
import type { Network } from '../protocol/computer.js';

type Interfaces = Record<string, NetworkInterfaceInfo[] | undefined>;
type Connection = NetworkInterfaceInfo & Network;

/** The names that containers, virtual machines and VPNs give their connections. */
const VIRTUAL_NAMES = [
  /^(docker|br-|veth(?!ernet)|virbr|lx[cd]br|podman|cni|vboxnet|vmnet|vnic|bridge\d)/i,
  /^(u?tun|tap|wg|ppp|ipsec|zt|cscotun|gpd)/i,
  /virtualbox|vmware|default switch|wsl|vpn|wireguard|tailscale|zerotier|nordlynx|hamachi|warp/i,
];

/** Windows calls VirtualBox's and VMware's connections “Ethernet 2”, so their MACs tell them. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;

const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

/** A computer gives itself such an address when no network has given it one. */
const SELF_ASSIGNED = /^169\.254\./;

const isReal = ({ name, mac, address }: Connection) =>
  !VIRTUAL_NAMES.some((pattern) => pattern.test(name)) &&
  !VIRTUAL_MAC.test(mac) &&
  !SELF_ASSIGNED.test(address);

/** A tunnel has no MAC, and often no neighbours. A school's network is nearly always private. */
const doubtsAbout = ({ mac, netmask, address }: Connection) =>
  [mac === '00:00:00:00:00:00', netmask === '255.255.255.255', !PRIVATE.test(address)].filter(
    Boolean,
  ).length;

/** Gives every network, and the one for pupils: that named `chosen`, or else the likeliest. */
export function findNetworks(interfaces: Interfaces, chosen?: string) {
  const connections = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => doubtsAbout(a) - doubtsAbout(b));
  const best = connections.find(({ name }) => name === chosen) ?? connections.find(isReal);
  const networkOf = ({ name, address }: Connection): Network => ({ name, address });
  return { networks: connections.map(networkOf), network: best && networkOf(best) };
}
