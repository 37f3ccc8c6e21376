<!-- One line under the table: what this phone may pick now, or how its last pick went. -->
<script setup lang="ts">
import { Vote } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import type { Ballot, Choice } from '@shared/audience';
import type { View as TheoryView } from '@shared/games/theory/contract';
import { audienceText, pollText } from '@shared/text/audience';
import { attempt } from '../../bridge';
import AppButton from '../../components/AppButton.vue';
import { useTable } from '../../table/context';
import { useSuspense } from '../../table/suspense';
import { candidatesOf, resultOf } from './choices';

const BallotSheet = defineAsyncComponent(() => import('./BallotSheet.vue'));

const { ballot } = defineProps<{ ballot: Ballot }>();
const { snapshot, nameOf } = useTable();
const inSuspense = useSuspense();

const text = computed(() => pollText[ballot.kind]);
const candidates = computed(() => candidatesOf(ballot, snapshot.value));
const own = computed(() => candidates.value.find(({ choice }) => choice === ballot.own)?.label);
const canPick = computed(() => ballot.mayPick && candidates.value.length > 0);
const question = computed(() =>
  ballot.kind === 'hunch'
    ? audienceText.whomAccused(nameOf((snapshot.value.view as TheoryView).round.architect))
    : text.value.question,
);

/** No result is told ahead of the television. */
const result = computed(() => {
  if (ballot.open || snapshot.value.showing || inSuspense.value) return null;
  if (ballot.answer === null || !own.value) return resultOf(ballot, candidates.value);
  return (ballot.own === ballot.answer ? audienceText.right : audienceText.wrong)(own.value);
});

const line = computed(() => {
  const picked = own.value && text.value.own(own.value);
  if (ballot.open) return picked ?? (canPick.value ? question.value : text.value.notYet);
  const isAwaited = ballot.kind === 'call' && ballot.answer === null;
  const lines = isAwaited ? [picked, result.value] : [result.value ?? picked];
  return lines.filter(Boolean).join(' ') || audienceText.meanwhile;
});

const choosing = ref(false);
watch(
  () => `${ballot.kind} ${ballot.round} ${ballot.mayPick}`,
  () => (choosing.value = false),
);

function pick(choice: Choice): void {
  choosing.value = false;
  void attempt('party.pick', { id: snapshot.value.id, kind: ballot.kind, round: ballot.round, choice });
}
</script>

<template>
  <div class="ballot-strip" :class="{ asks: canPick && !own }" data-testid="ballot">
    <Vote aria-hidden="true" />
    <p role="status">{{ line }}</p>
    <AppButton v-if="canPick" size="small" :variant="own ? 'secondary' : 'primary'" @click="choosing = true">
      {{ own ? audienceText.change : audienceText.pick }}
    </AppButton>
    <BallotSheet
      v-if="choosing"
      :title="question"
      :description="text.note"
      :candidates
      :own="ballot.own"
      :data-game="snapshot.game"
      @pick="pick"
      @close="choosing = false"
    />
  </div>
</template>

<style scoped>
.ballot-strip {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  height: 3.2rem;
  padding-inline: 0.75rem 0.4rem;
  background: var(--accent-soft);
  font-size: 0.875rem;
  font-weight: 600;
  line-height: 1.15;
}

.asks {
  font: 650 1rem / 1.1 var(--font-display);
}

.ballot-strip > :not(p) {
  flex: none;
}

.lucide {
  color: var(--accent);
  font-size: 1.15rem;
}

p {
  display: -webkit-box;
  flex: 1;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>
