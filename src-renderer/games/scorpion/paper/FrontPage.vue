<script setup lang="ts">
import { computed } from 'vue';
import type { Verdict } from '@shared/games/scorpion/advice';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import { paperText } from '@shared/text/scorpion-table';
import MiniSquare from '../board/MiniSquare.vue';
import '../newsprint.css';
import { piecesOf } from './edition';
import NewsPiece from './NewsPiece.vue';
import ScorpionMark from './ScorpionMark.vue';

const { view, verdict, names } = defineProps<{
  view: ScorpionView;
  verdict: Verdict | null;
  names: string[];
  /** Headlines are buttons that emit `open`. */
  editable?: boolean;
}>();
defineEmits<{ open: [headline: string] }>();

const pieces = computed(() => piecesOf(view, verdict, names));
</script>

<template>
  <div class="newsprint sheet">
    <article class="page" :aria-label="paperText.frontPage">
      <header class="masthead">
        <p class="ear">
          <b>{{ paperText.weather }}</b> {{ paperText.forecast }}
        </p>
        <h2><ScorpionMark class="mark" />{{ paperText.name }}</h2>
        <p class="ear">
          <b>{{ paperText.edition }}</b> {{ paperText.motto }}
        </p>
      </header>
      <p class="folio">
        <span>{{ paperText.staff(names) }}</span>
        <span>{{ paperText.price }}</span>
      </p>

      <div class="splash">
        <NewsPiece
          v-for="piece in pieces.slice(0, 1)"
          :key="piece.headline.id"
          :piece="piece"
          :editable="editable"
          face="lead"
          @open="$emit('open', piece.headline.id)"
        />
        <figure>
          <MiniSquare :cards="view.grid" :label="paperText.square" />
          <figcaption>{{ paperText.caption }}</figcaption>
        </figure>
        <section v-if="verdict" class="verdict">
          <p class="stamp">
            <small>{{ paperText.score }}</small>
            <b>{{ verdict.score }}</b>
            <small>{{ paperText.outOf }}</small>
          </p>
          <div>
            <small>{{ paperText.verdict }}</small>
            <h3>{{ verdict.grade }}</h3>
            <p>{{ verdict.verdict }}</p>
          </div>
        </section>
      </div>

      <div class="columns">
        <NewsPiece
          v-for="(piece, index) in pieces.slice(1)"
          :key="piece.headline.id"
          :piece="piece"
          :editable="editable"
          :face="(['serif', 'gothic', 'italic', 'gothic'] as const)[index % 4] ?? 'serif'"
          @open="$emit('open', piece.headline.id)"
        />
      </div>
    </article>
  </div>
</template>

<style scoped>
.sheet {
  container-type: inline-size;
}
/* Everything is in em of this size, so the page keeps its proportions at any width. */
.page {
  padding: 1.5em 2em 1.2em;
  background: var(--paper);
  color: var(--paper-ink);
  font: 400 max(0.8rem, 1.4cqw) / 1.4 var(--font-display);
  overflow-wrap: anywhere;
}
p,
figure {
  margin: 0;
}
.masthead {
  display: grid;
  grid-template-columns: 9em 1fr 9em;
  align-items: center;
  gap: 1em;
}
h2 {
  margin: 0;
  font: 700 6.6cqw / 1.15 var(--font-blackletter);
  letter-spacing: 0;
  text-align: center;
  white-space: nowrap;
}
.mark {
  display: inline;
  height: 0.8em;
  margin-right: 0.2em;
  color: var(--press-red);
  vertical-align: -0.08em;
}
.ear {
  padding: 0.5em;
  border: 0.07em solid;
  font-size: 0.8em;
  line-height: 1.25;
  text-align: center;
}
.ear b,
.folio,
small {
  display: block;
  font-family: var(--font-condensed);
  font-weight: 500;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
.folio {
  display: flex;
  justify-content: space-between;
  gap: 2em;
  margin-top: 0.7em;
  padding: 0.25em 0;
  border-top: 0.3em solid;
  border-bottom: 0.07em solid;
  font-size: 0.85em;
}
.splash {
  display: grid;
  grid-template:
    'title title' auto
    'story picture' 1fr
    'verdict picture' auto
    / 1fr 1.15fr;
  gap: 0.9em 1.5em;
  padding: 0.7em 0 1em;
}
figure {
  grid-area: picture;
}
figcaption {
  margin-top: 0.3em;
  color: var(--paper-faint);
  font-size: 0.85em;
  font-style: italic;
}
.verdict {
  grid-area: verdict;
  display: flex;
  align-items: center;
  gap: 1em;
  padding: 0.8em 1em;
  background: var(--paper-shade);
}
.verdict h3 {
  margin: 0 0 0.15em;
  font: 800 1.35em / 1.15 var(--font-display);
}
small {
  font-size: 0.75em;
}
.stamp {
  flex: none;
  display: grid;
  place-content: center;
  width: 7em;
  height: 7em;
  border: 0.4em double;
  border-radius: 50%;
  color: #a52315;
  text-align: center;
  rotate: -9deg;
}
.stamp b {
  font: 700 2.7em / 1.05 var(--font-condensed);
}
.columns {
  columns: 3;
  column-gap: 1.8em;
  column-rule: 0.07em solid var(--paper-rule);
  padding-top: 0.9em;
  border-top: 0.3em double;
}
@container (max-width: 36rem) {
  .page {
    padding: 0.9em;
    font-size: 0.92rem;
  }
  .masthead {
    display: block;
  }
  h2 {
    font-size: 9.6cqw;
  }
  .ear,
  .folio span + span {
    display: none;
  }
  .splash {
    grid-template: 'title' 'story' 'verdict' 'picture' / 1fr;
  }
  .verdict {
    display: flow-root;
  }
  .stamp {
    float: right;
    margin-left: 0.5em;
  }
  .columns {
    columns: 1;
  }
}
</style>
