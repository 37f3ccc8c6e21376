import { computed, inject, ref, type InjectionKey, type Ref } from 'vue';
import type { CountedPoll, PollKind } from '@shared/audience';
import type { HostParty } from '@shared/contract/party';
import type { Showing } from '@shared/contract/snapshot';
import { useTable } from '../table/context';

type Party = Readonly<Ref<HostParty | null | undefined>>;

export const partyKey: InjectionKey<Party> = Symbol('televised party');

/** Of several public windows, only one makes any sound. */
export const isHeard = ref(false);

export function useParty(): Party {
  const party = inject(partyKey);
  if (!party) throw new Error('This component belongs on the television');
  return party;
}

/** What the audience has been asked about this table. */
export function usePoll(kind: PollKind, round = (): number => 1): Readonly<Ref<CountedPoll | undefined>> {
  const party = useParty();
  return computed(() => party.value?.polls.find((poll) => poll.kind === kind && poll.round === round()));
}

/** The cue that the table's scene is on, if one is being drawn out. */
export function useCue<Kind extends string>(): Readonly<Ref<(Showing & { kind: Kind }) | undefined>> {
  const { snapshot } = useTable();
  return computed(() => snapshot.value.showing as (Showing & { kind: Kind }) | undefined);
}
