import { z } from 'zod';
import type { ListedModel } from '@shared/contract/models';
import { Fault } from '../fault';
import { readingsOf } from './address';
import { call } from './call';

/** A model that has been checked to run where the server does. */
export interface Vetted {
  address: string;
  name: string;
  /** Names the weights and their template, whatever the model is called. Empty where the server gives none. */
  digest: string;
  thinks: boolean;
  /** Its thinking can only be turned down, never off. */
  thinksByLevel: boolean;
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
  details: z.object({ family: z.string().optional() }).optional(),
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

/** The reading of the address at which an Ollama answers, and its models. */
export async function locate(
  given: string,
  signal: AbortSignal,
): Promise<{ address: string; models: Listed[] }> {
  const settled = new AbortController();
  const either = AbortSignal.any([signal, settled.signal]);
  try {
    // All at once, since a firewall can leave the wrong port silent.
    return await Promise.any(
      readingsOf(given).map(async (address) => ({ address, models: await list(address, either) })),
    );
  } catch (error) {
    const [first] = (error as AggregateError).errors;
    // Whatever has no list of models is no Ollama, which is not to say that a model is missing.
    throw first instanceof Fault && first.kind === 'missing' ? new Fault('absent', first.message) : first;
  } finally {
    settled.abort();
  }
}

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

export async function listChatModels(given: string, signal: AbortSignal): Promise<ListedModel[]> {
  const { address, models } = await locate(given, signal);
  const local = models.filter((model) => !isCloud(model));
  // One damaged model does not hide the others.
  const usable = await Promise.all(
    local.map((model) => describe(address, model, signal).then(canChat, () => false)),
  );
  return local
    .filter((_, index) => usable[index])
    .map(({ name, size, digest = '' }) => ({ name, bytes: size, digest }))
    .sort((a, b) => b.bytes - a.bytes);
}

/** Asked before every turn: a saved game can name any model, and a name can come to mean another. */
export async function vet(given: string | null, name: string, signal: AbortSignal): Promise<Vetted> {
  if (given === null) throw new Fault('address');
  if (hasCloudName(name)) throw new Fault('cloud');
  const { address, models } = await locate(given, signal);
  const listed = models.find(named(name));
  if (listed && isCloud(listed)) throw new Fault('cloud');
  const shown = await (listed ? describe(address, listed, signal) : show(address, name, signal));
  if (shown.remote_host) throw new Fault('cloud');
  return {
    address,
    name,
    digest: listed?.digest ?? '',
    thinks: shown.capabilities.includes('thinking'),
    thinksByLevel: /^gpt-?oss$/.test(shown.details?.family ?? ''),
  };
}

export const isLoaded = ({ address, name }: Vetted, signal: AbortSignal): Promise<boolean> =>
  call(
    address,
    signal,
    async (client) => listing.parse(await client.ps()).models?.some(named(name)) ?? false,
  );
