<script setup lang="ts">
import type { PlacedCard } from '@shared/games/scorpion/contract';
import { at } from '@shared/lists';
import { paperText } from '@shared/text/scorpion-table';
import MiniSquare from '../board/MiniSquare.vue';
import '../newsprint.css';
import type { Edition } from './edition';
import NewsPiece from './NewsPiece.vue';
import ScorpionMark from './ScorpionMark.vue';

defineProps<
  Edition & {
    grid: PlacedCard[];
    /** Headlines are buttons that emit `open`. */
    editable?: boolean;
  }
>();
defineEmits<{ open: [headline: string] }>();

const COLUMNS = 3;
const FACES = ['serif', 'gothic', 'light', 'serif', 'gothic'] as const;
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
        <span>{{ paperText.staff(staff) }}</span>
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
          <MiniSquare :cards="grid" :label="paperText.square" />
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
          :face="at(FACES, index % FACES.length)"
          @open="$emit('open', piece.headline.id)"
        />
        <p v-if="(pieces.length - 1) % COLUMNS !== 0" class="ear advert">
          <ScorpionMark class="mark" /><b>{{ paperText.wanted }}</b> {{ paperText.advert }}
        </p>
      </div>
    </article>
  </div>
</template>

<style scoped src="./front-page.css"></style>
