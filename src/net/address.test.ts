import { expect, test } from 'vitest';
import { formatAddress, parseAddress } from './address.ts';

test('reads names, IPv4 and IPv6', () => {
  expect(parseAddress('127.0.0.1:8304')).toEqual({ host: '127.0.0.1', port: 8304 });
  expect(parseAddress('localhost')).toEqual({ host: 'localhost', port: 8303 });
  expect(parseAddress('[::1]:65535')).toEqual({ host: '::1', port: 65535 });
  expect(formatAddress({ host: '::1', port: 1 })).toBe('[::1]:1');
});

test.each(['', ':8303', 'a:0', 'a:65536', 'a:b', 'a b:1', '::1', 'udp://a:1'])('refuses "%s"', (text) => {
  expect(() => parseAddress(text)).toThrow('not a server address');
});
