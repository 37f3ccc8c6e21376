<script setup lang="ts">
import { computed } from 'vue';
import { roleNames, tableText } from '@shared/text/theory';
import { starRule, starText } from '@shared/text/theory-rules';
import MugShot from '../art/MugShot.vue';
import { useTheory } from '../use-theory';
import CardName from './CardName.vue';

const { table, round, screen, view } = useTheory();

/** The second card is the viewer's own secret one. In a reading it is the reader's, except behind the curtain. */
const accomplices = computed(() => {
  const [first, second] = round.value.accomplices;
  const behindCurtain = table.sharedScreen.value && screen.value !== null;
  const secret =
    view.value.phase === 'read' && !behindCurtain ? round.value.lists.at(-1)?.secret : screen.value?.secret;
  return [
    { face: first, label: roleNames.accomplice, blank: tableText.unchosen },
    first && !second
      ? { face: secret, label: tableText.secretAccomplice, blank: tableText.secretCard }
      : { face: second, label: roleNames.accomplice, blank: tableText.unchosen },
  ];
});
const starred = computed(() => accomplices.value.find(({ face }) => face?.star)?.face);

/** A home-made card can have keywords that would crowd out the board. */
const ROOM_FOR_KEYWORDS = 60;
const isWordy = computed(() => round.value.conspiracy.keywords.join().length > ROOM_FOR_KEYWORDS);
</script>

<template>
  <section :key="round.number" class="case" :class="{ closed: round.pot }" :aria-label="tableText.caseFile">
    <div class="conspiracy th-paper th-pinned">
      <h2 dir="auto">{{ round.conspiracy.title }}</h2>
      <p class="keywords" :tabindex="isWordy ? 0 : undefined" :class="{ wordy: isWordy }">
        <span class="th-label">{{ roleNames.keyword }}</span>
        <template v-for="(keyword, index) in round.conspiracy.keywords" :key="index">
          <i v-if="index > 0">{{ tableText.or }}</i>
          <bdi class="th-keyword">{{ keyword }}</bdi>
        </template>
      </p>
    </div>
    <p
      v-for="({ face, label, blank }, index) in accomplices"
      :key="`${index}${face?.text}`"
      class="card th-paper th-pinned th-accomplice"
    >
      <span class="th-label">{{ label }}{{ face?.star ? ' ★' : '' }}</span>
      <CardName v-if="face" :text="face.text" /><i v-else>{{ blank }}</i>
    </p>
    <p
      v-for="(culprit, index) in round.culprits"
      :key="index"
      class="card suspect th-paper th-pinned th-culprit"
    >
      <MugShot :name="culprit" />
      <span class="th-label">{{ tableText.suspect }}</span>
      <CardName :text="culprit" />
    </p>
    <p v-if="starred?.star" class="star th-paper">
      <b>★ {{ starText[starred.star].name }}.</b> {{ starRule(starred.star, starred.text) }}
    </p>
  </section>
</template>

<style scoped>
.case {
  display: grid;
  grid-template-columns: minmax(0, 2.5fr) repeat(2, minmax(0, 1.1fr)) repeat(2, minmax(0, 1.35fr));
  gap: 0.5rem 0.7rem;
  padding: 0.9rem 1rem 0.3rem;
}
.case > * {
  margin: 0;
  overflow-wrap: anywhere;
  animation: th-drop 0.35s ease-out backwards;
}
.conspiracy {
  display: grid;
  align-content: space-between;
  gap: 0.3rem;
  padding: 0.7rem 0.8rem 0.5rem;
  rotate: -0.6deg;
}
h2 {
  margin: 0;
  font: 600 1.3rem/1.15 var(--font-condensed);
}
.keywords {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0.15rem 0.4rem;
  margin: 0;
}
.wordy {
  max-height: 3.6rem;
  overflow-y: auto;
}
.keywords bdi {
  padding: 0.2em 0.35em 0;
}
i {
  font-size: 0.8rem;
}
bdi {
  font: 1.05rem/1.15 var(--font-typewriter);
}

.card {
  --largest: 1.35rem;
  display: grid;
  grid-template-rows: auto 1fr;
  place-items: center;
  padding: 0.65rem 0.35rem 0.4rem;
  text-align: center;
  rotate: 1.2deg;
}
.card:nth-child(odd) {
  rotate: -1deg;
}
.card .th-label {
  letter-spacing: 0.05em;
}
.card i {
  line-height: 1.2;
  color: var(--th-faint-ink);
}
.suspect {
  grid-template-columns: 2.4rem minmax(0, 1fr);
  column-gap: 0.25rem;
}
.suspect svg {
  grid-row: span 2;
  width: 100%;
  border: 0.15rem solid #fff;
}
.star {
  grid-column: 1 / -1;
  justify-self: center;
  padding: 0.15rem 0.8rem;
  font-size: 0.9rem;
  background: var(--th-pad);
}
/* Once the lists are read they say it all, and need the room. */
.closed {
  padding: 0.7rem 0.6rem 0.1rem;
}
.closed .conspiracy {
  grid-column: 1 / -1;
  justify-self: center;
  padding-block: 0.55rem 0.35rem;
  text-align: center;
}
.closed :is(.card, .keywords, .star) {
  display: none;
}
@container table (max-width: 50rem) {
  .case {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem 0.3rem;
    padding: 0.7rem 0.5rem 0.2rem;
  }
  .conspiracy {
    grid-column: 1 / -1;
    padding: 0.55rem 0.6rem 0.4rem;
  }
  h2 {
    font-size: 1.05rem;
  }
  bdi,
  .card i {
    font-size: 0.78rem;
  }
  .card {
    --largest: 0.9rem;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.55rem 0.15rem 0.25rem;
  }
  .th-label {
    letter-spacing: 0.03em;
  }
  .suspect {
    grid-template-columns: 1.5rem minmax(0, 1fr);
    column-gap: 0.15rem;
  }
  .suspect svg {
    grid-row: auto;
    border: 0;
  }
  .suspect .card-name {
    grid-column: 1 / -1;
  }
}
</style>
