<!-- Plays one puzzle on the real board, and fills its parent. Give it a `key` that changes with the puzzle. -->
<script setup lang="ts">
import { Check, Eye, Lightbulb, Play, RotateCcw, X } from 'lucide-vue-next';
import { computed } from 'vue';
import type { Turn } from '@shared/games/generals/contract';
import type { Puzzle } from '@shared/games/generals/puzzles';
import { turnWords } from '@shared/text/generals-line';
import { PUZZLE as text, THEME_TEXT } from '@shared/text/puzzles';
import AppButton from '../components/AppButton.vue';
import PositionBoard from '../games/generals/board/PositionBoard.vue';
import { dateAndTime } from '../kit/dates';
import { useProfiles } from '../stores/profiles';
import PuzzleDebrief from './PuzzleDebrief.vue';
import ThemeIcon from './ThemeIcon.vue';
import { useAttempt, type Happening } from './use-attempt';

const { puzzle } = defineProps<{ puzzle: Puzzle; /** What a hint costs here. */ hintNote?: string }>();
const turns = defineModel<Turn[]>('turns', { default: () => [] });
const emit = defineEmits<{ (happening: Happening): void }>();

const profiles = useProfiles();
const { stage, view, steps, line, clue, debrief, play, rest, replay, reveal, hint } = useAttempt(
  puzzle,
  turns,
  emit,
);

const { position, source } = puzzle;
const listener = { rules: position.rules, you: position.mover, seat: position.mover };
const isOver = computed(() => debrief.value !== null);
/** The board shows it only as a small card, and a proof turns on it. */
const facesSecret = computed(
  () => puzzle.goal !== 'win-now' && position.paratroopers[1 - position.mover] && steps.value.length === 0,
);

const status = computed(() => {
  if (stage.value === 'wrong') return { tone: 'bad', icon: X, title: text.wrong, words: text.wrongNote };
  if (stage.value === 'replying')
    return { tone: 'good', icon: Check, title: text.onward, words: text.replying };
  if (stage.value === 'solved')
    return { tone: 'good', icon: Check, title: text.solved, words: text.found(puzzle.goal) };
  if (stage.value === 'shown')
    return { tone: 'plain', icon: Eye, title: text.shown, words: line.value ? text.shownNote : '' };
  const { last } = view.value;
  if (last) return { tone: 'good', icon: Check, title: text.finish, words: turnWords(last, listener) };
  const { name, blurb } = THEME_TEXT[puzzle.goal];
  return { tone: 'goal', icon: null, title: name, words: blurb };
});
</script>

<template>
  <div
    class="puzzle"
    data-testid="puzzle"
    :data-puzzle="puzzle.id"
    :data-state="stage"
    :data-scene="puzzle.id"
  >
    <PositionBoard
      :view
      :line="line?.steps"
      :played="line?.played"
      :player="profiles.me"
      @turn="play"
      @close="rest"
    >
      <template v-if="isOver && view.last" #orders>
        <div class="ending">
          <h2>{{ turnWords(view.last, listener) }}</h2>
          <p>{{ steps.at(-1)?.note }}</p>
        </div>
      </template>
      <section class="side" :aria-label="text.panel" tabindex="0">
        <div class="status" :class="status.tone" role="status">
          <span :key="status.title" class="badge">
            <component :is="status.icon" v-if="status.icon" aria-hidden="true" />
            <ThemeIcon v-else :theme="puzzle.goal" />
          </span>
          <h2>{{ status.title }}</h2>
          <p>{{ status.words }}</p>
        </div>
        <div class="actions">
          <AppButton
            v-if="stage === 'wrong'"
            variant="primary"
            :icon="RotateCcw"
            aria-keyshortcuts="R"
            @click="rest"
          >
            {{ text.tryAgain }}
          </AppButton>
          <AppButton
            v-else-if="!isOver"
            :icon="Lightbulb"
            :disabled="stage !== 'solving' || clue !== null"
            :title="hintNote"
            aria-keyshortcuts="H"
            @click="hint"
          >
            {{ text.hint }}
          </AppButton>
          <AppButton v-if="isOver" :icon="Play" aria-keyshortcuts="R" @click="replay()">{{
            text.replay
          }}</AppButton>
          <AppButton v-else :icon="Eye" :disabled="stage === 'replying'" @click="reveal">{{
            text.reveal
          }}</AppButton>
        </div>
        <div class="details">
          <p v-if="clue && stage === 'solving'" class="clue" role="status">
            <Lightbulb aria-hidden="true" />{{ text.clue(clue) }}
          </p>
          <p v-if="facesSecret" class="secret">{{ text.theirSecret }}</p>
          <p v-if="source" class="source">
            {{ text.source(source.opponent, dateAndTime(source.startedAt), position.turnsPlayed + 1) }}
          </p>
          <PuzzleDebrief v-if="debrief" :puzzle :debrief />
        </div>
        <div class="foot"><slot :is-over /></div>
      </section>
    </PositionBoard>
  </div>
</template>

<style scoped>
.puzzle {
  height: 100%;
  min-height: 0;
}

.side {
  display: flex;
  flex-direction: column;
  gap: 0.8rem;
  padding: 1rem;
  overflow-y: auto;
  outline-offset: -0.2rem;
  background: var(--map-panel);
  box-shadow: 0 0 1rem rgb(0 0 0 / 0.35);
  font-size: 0.92rem;
}

.status {
  --tone: var(--map-ink);
  display: grid;
  flex: none;
  grid-template: auto 1fr / auto minmax(0, 1fr);
  align-items: center;
  gap: 0.4rem 0.7rem;
  /* The buttons below keep their place as the words change. */
  min-height: 7.1rem;
}

.good {
  --tone: var(--cheer);
}

.bad {
  --tone: var(--alarm);
}

.badge {
  display: grid;
  place-items: center;
  width: 2.8rem;
  height: 2.8rem;
  border-radius: 50%;
  background: var(--tone);
  color: var(--map-panel);
  font-size: 1.4rem;
  animation: stamp calc(0.3s * var(--motion)) ease-out;
}

.goal .badge {
  background: var(--brass);
  color: #2b2008;
}

@keyframes stamp {
  from {
    scale: 0.4;
  }

  70% {
    scale: 1.15;
  }
}

.status h2 {
  color: var(--tone);
  font-size: 1.6rem;
}

.status p {
  grid-column: 1 / -1;
  align-self: start;
}

.clue,
.source {
  padding: 0.4rem 0.6rem;
  border-left: 0.2rem solid var(--brass);
  border-radius: 0.3rem;
  background: var(--map-well);
  overflow-wrap: anywhere;
}

.clue {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  font-weight: 600;
}

.secret {
  color: var(--map-faint);
  font-size: 0.85rem;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}

.actions > .app-button {
  flex: auto;
  padding-inline: 0.5em;
  font-size: 0.88rem;
}

.details,
.foot {
  display: grid;
  align-content: start;
  gap: 0.6rem;
}

.foot {
  margin-top: auto;
}

.details:empty,
.foot:empty {
  display: none;
}

.ending {
  display: grid;
  align-content: center;
  min-height: 4.4rem;
  padding: 0.25rem 1rem;
  border: 0.12rem solid var(--cheer);
  border-radius: var(--radius);
  background: var(--map-panel);
}

.ending h2 {
  font: 600 1rem/1.25 var(--font-display);
}

.ending p {
  color: var(--map-faint);
  font-size: 0.88rem;
}

@media (orientation: portrait) {
  /* The cards need the height more than the panel does. */
  .puzzle :deep(.generals > .aside) {
    height: max(11.5rem, 22%);
  }

  .side {
    gap: 0.5rem;
    padding: 0.6rem 0.8rem;
  }

  .status {
    gap: 0.2rem 0.5rem;
    min-height: 0;
  }

  .badge {
    width: 1.8rem;
    height: 1.8rem;
    font-size: 1rem;
  }

  .status h2 {
    font-size: 1.2rem;
  }

  .foot {
    display: contents;
  }

  /* What to press and the hint come first; the rest is a scroll away. */
  .details:not(:has(.clue)),
  .foot > :deep(section) {
    order: 1;
  }

  .foot > :deep(.app-button) {
    flex: none;
  }
}
</style>
