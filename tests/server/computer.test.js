import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findNetworks } from '../../src/server/networks.ts';
import { Passes } from '../../src/server/computer/passes.ts';

const at = (address, mac = '3c:22:fb:00:00:01', netmask = '255.255.255.0') => [
  { address: 'fe80::1', family: 'IPv6', internal: false, mac },
  { address, family: 'IPv4', internal: address === '127.0.0.1', mac, netmask },
];

const VIRTUAL = {
  lo: at('127.0.0.1'),
  docker0: at('172.17.0.1'),
  utun3: at('10.8.0.2'),
  'vEthernet (WSL)': at('172.20.0.1'),
  'Ethernet 2': at('192.168.56.1', '0a:00:27:00:00:0b'),
  'Ethernet 3': at('169.254.7.7'),
};

const addressIn = (interfaces, chosen) => findNetworks(interfaces, chosen).network?.address;

test('pupils are given the address of a real network, or none', () => {
  assert.equal(addressIn(VIRTUAL), undefined);
  assert.equal(addressIn({ ...VIRTUAL, 'Wi-Fi': at('10.1.2.3') }), '10.1.2.3');
  assert.equal(addressIn({ ...VIRTUAL, 'vEthernet (External)': at('10.1.2.3') }), '10.1.2.3');
  const tunnel = at('10.9.0.2', '00:00:00:00:00:00', '255.255.255.255');
  assert.equal(addressIn({ school: tunnel, en0: at('198.51.100.7') }), '198.51.100.7');
});

test('the teacher’s choice of network holds while that network is there', () => {
  const interfaces = { ...VIRTUAL, en0: at('10.1.2.3') };
  assert.equal(addressIn(interfaces, 'utun3'), '10.8.0.2');
  assert.equal(addressIn(interfaces, 'en5'), '10.1.2.3');
});

test('the ticket in the download’s link runs out', (t) => {
  const passes = new Passes();
  const [early, late] = [passes.newTicket(), passes.newTicket()];
  assert.ok(passes.isPass(passes.redeem(early)));
  const later = Date.now() + 16 * 60_000;
  t.mock.method(Date, 'now', () => later);
  assert.equal(passes.redeem(late), undefined);
});
