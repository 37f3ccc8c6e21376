import { z } from 'zod';
import type { LocalModel } from '@shared/contract/models';
import { Fault } from '../fault';
import { call } from './call';

/** A model that has been checked to run where the server does. */
export interface Vetted {
  address: string;
  name: string;
  thinks: boolean;
}

// The library's typings leave out `remote_host`, which is all that marks a cloud model with an ordinary name.
const remoteHost = z.string().optional();
const listing = z.object({
  models: z
    .array(
      z.object({
        name: z.string(),
        size: z.number().default(0),
        digest: z.string().optional(),
        remote_host: remoteHost,
      }),
    )
    .nullable(),
});
const details = z.object({
  capabilities: z.array(z.string()).default(['completion']),
  remote_host: remoteHost,
});
type Listed = NonNullable<z.output<typeof listing>['models']>[number];
type Details = z.output<typeof details>;

/** Such a name needs no pull, and even asking about it makes Ollama call the cloud. */
const hasCloudName = (name: string): boolean => /:(?:.*-)?cloud$/i.test(name.trim());
const isCloud = (model: Listed): boolean => Boolean(model.remote_host) || hasCloudName(model.name);
const fullName = (name: string): string => name.toLowerCase().replace(/:latest$/, '');
const named = (name: string) => (model: { name: string }) => fullName(model.name) === fullName(name);

const list = (address: string, signal: AbortSignal): Promise<Listed[]> =>
  call(address, signal, async (client) => listing.parse(await client.list()).models ?? []);

const show = (address: string, model: string, signal: AbortSignal): Promise<Details> =>
  call(address, signal, async (client) => details.parse(await client.show({ model })));

/** Ollama reads a model's file to describe it, and one digest always has one description. */
const described = new Map<string, Details>();

async function describe(address: string, { name, digest }: Listed, signal: AbortSignal): Promise<Details> {
  const key = JSON.stringify([address, name, digest]);
  const known = described.get(key) ?? (await show(address, name, signal));
  if (digest) described.set(key, known);
  return known;
}

const canChat = ({ capabilities, remote_host }: Details): boolean =>
  capabilities.includes('completion') && !remote_host;

export async function listChatModels(address: string, signal: AbortSignal): Promise<LocalModel[]> {
  const local = (await list(address, signal)).filter((model) => !isCloud(model));
  // One damaged model does not hide the others.
  const usable = await Promise.all(
    local.map((model) => describe(address, model, signal).then(canChat, () => false)),
  );
  return local
    .filter((_, index) => usable[index])
    .map(({ name, size }) => ({ name, bytes: size }))
    .sort((a, b) => b.bytes - a.bytes);
}

/** Asked before every turn: a saved game can name any model, and a name can come to mean another. */
export async function vet(address: string | null, name: string, signal: AbortSignal): Promise<Vetted> {
  if (address === null) throw new Fault('address');
  if (hasCloudName(name)) throw new Fault('cloud');
  const listed = (await list(address, signal)).find(named(name));
  if (listed && isCloud(listed)) throw new Fault('cloud');
  const { capabilities, remote_host } = await (listed
    ? describe(address, listed, signal)
    : show(address, name, signal));
  if (remote_host) throw new Fault('cloud');
  return { address, name, thinks: capabilities.includes('thinking') };
}

export const isLoaded = ({ address, name }: Vetted, signal: AbortSignal): Promise<boolean> =>
  call(
    address,
    signal,
    async (client) => listing.parse(await client.ps()).models?.some(named(name)) ?? false,
  );
