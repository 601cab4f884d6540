import { parseArgs } from 'node:util';
import { parseAddress, type Address } from '../../net/address.ts';
import { GameClient } from '../../net/gameClient.ts';
import { queryServer, type ListedClient, type ServerInfo } from '../../net/serverInfo.ts';
import { describeBytes } from '../../model/words.ts';
import { ExitCode, type Command } from '../command.ts';
import { writeWhole } from '../files.ts';
import { printJson, printLines, showProgress } from '../output.ts';

const MAX_TIMEOUT_SECONDS = 3600;

const describeClient = ({ name, clan, score, isPlayer }: ListedClient): string =>
  `  ${name.padEnd(16)} ${clan.padEnd(12)} ${isPlayer ? `score ${score}` : 'spectator'}`;

function describeServer(info: ServerInfo): string[] {
  const unlistedCount = info.clientCount - info.clients.length;
  return [
    info.name,
    `Map:       ${info.map}`,
    `Game type: ${info.gameType}`,
    `Version:   ${info.version}`,
    `Password:  ${info.hasPassword ? 'needed' : 'none'}`,
    `Clients:   ${info.clientCount} of ${info.maxClients}`,
    ...info.clients.map(describeClient),
    ...(unlistedCount > 0 ? [`  ${unlistedCount} not listed by the server`] : []),
  ];
}

function parseTimeoutMs(seconds: string | undefined): number | undefined {
  if (seconds === undefined) return undefined;
  if (!(Number(seconds) > 0 && Number(seconds) <= MAX_TIMEOUT_SECONDS))
    throw new Error(`--timeout takes a number of seconds, above 0 and up to ${MAX_TIMEOUT_SECONDS}.`);
  return Number(seconds) * 1000;
}

async function saveMap(address: Address, file: string, password?: string, timeoutMs?: number): Promise<void> {
  const client = await GameClient.connect(address, { password, timeoutMs });
  client.on('progress', ({ name, receivedBytes, totalBytes }) =>
    showProgress(`${name}: ${describeBytes(receivedBytes)} of ${describeBytes(totalBytes)}`),
  );
  const { name, bytes } = await client.downloadedMap().finally(() => {
    client.close();
    showProgress('');
  });
  await writeWhole(file, bytes);
  printLines(`${file}: ${name}, ${describeBytes(bytes.length)}, checksum verified`);
}

export const server: Command = {
  name: 'server',
  usage: 'info|map HOST:PORT [OPTIONS]',
  summary: 'Show who is on a game server, or download its map.',
  details: [
    '  server info HOST:PORT [--json]',
    '  server map HOST:PORT -o FILE [--password TEXT]',
    '',
    '  --json             Print one JSON object.',
    '  -o, --output FILE  Where the map goes. It is written only once its checksum is verified.',
    "  --password TEXT    The server's password.",
    '  --timeout SECONDS  How long to wait for a silent server.',
    '',
    'The protocol (Teeworlds 0.6, DDNet or Teeworlds 0.7) is found by asking the server.',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: {
        json: { type: 'boolean' },
        output: { type: 'string', short: 'o' },
        password: { type: 'string' },
        timeout: { type: 'string' },
      },
      allowPositionals: true,
    });
    const [action, target] = positionals;
    if (positionals.length !== 2 || (action !== 'info' && action !== 'map'))
      throw new Error('"server" takes "info" or "map", and then HOST:PORT.');
    const [address, timeoutMs] = [parseAddress(target), parseTimeoutMs(values.timeout)];
    if (action === 'map') {
      if (!values.output) throw new Error('"server map" needs -o FILE.');
      if (values.json) throw new Error('--json belongs to "server info".');
      await saveMap(address, values.output, values.password, timeoutMs);
      return ExitCode.ok;
    }
    if (values.output !== undefined) throw new Error('-o belongs to "server map".');
    const info = await queryServer(address, { timeoutMs });
    if (values.json) printJson(info);
    else printLines(...describeServer(info));
    return ExitCode.ok;
  },
};
