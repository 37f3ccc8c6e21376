<script setup lang="ts">
import { computed } from 'vue';
import { at } from '@shared/lists';
import { arrangeText, tableText } from '@shared/text/theory';
import { starRule, starText } from '@shared/text/theory-rules';
import AppButton from '@renderer/components/AppButton.vue';
import CardName from '../board/CardName.vue';
import StageFrame from '../StageFrame.vue';
import { useOpenChoice } from '../use-choices';
import { useMove } from '../use-move';
import { useTheory } from '../use-theory';

const { table, view, round, asked } = useTheory();
const { make, isSent } = useMove();
const sides = useOpenChoice<(0 | 1)[]>('sides', () => [0, 0]);
const common = useOpenChoice<0 | 1 | 'both'>('deal', () => 'both');
const mine = computed(() => asked.value === 'arrange');

const deals = computed(() => [
  { value: 'both', label: arrangeText.both },
  ...round.value.offer.map(({ faces }, card) => ({
    value: card,
    label: arrangeText.only(faces[sides.value[card] ?? 0]?.text ?? ''),
  })),
]);

const confirm = () =>
  make({
    type: 'arrange',
    sides: [at(sides.value, 0), at(sides.value, 1)],
    ...(common.value !== 'both' && { common: common.value }),
  });
</script>

<template>
  <StageFrame
    :headline="mine ? arrangeText.yours : arrangeText.theirs(table.nameOf(round.architect))"
    :hint="mine ? arrangeText.hint : undefined"
  >
    <div class="offer" @keydown.enter.prevent="mine && confirm()">
      <div
        v-for="({ faces }, card) in round.offer"
        :key="card"
        class="card"
        :class="{ dropped: common !== 'both' && common !== card }"
        :role="mine ? 'radiogroup' : 'group'"
        :aria-label="arrangeText.card(card)"
      >
        <template v-for="(face, side) in faces" :key="side">
          <i v-if="side > 0" class="or" aria-hidden="true">{{ tableText.or }}</i>
          <label class="face th-paper th-pinned th-accomplice th-choice">
            <input
              v-if="mine"
              :checked="sides[card] === side"
              type="radio"
              :name="`side-${card}`"
              :value="side"
              :data-first="card + side === 0 ? '' : undefined"
              @change="sides = sides.with(card, side === 0 ? 0 : 1)"
            />
            <span class="th-label">{{ arrangeText.card(card) }}</span>
            <CardName :text="face.text" />
            <small v-if="face.star">
              <b>★ {{ starText[face.star].name }}.</b> {{ starRule(face.star, face.text) }}
            </small>
            <span v-if="mine && sides[card] === side" class="tick" aria-hidden="true">✓</span>
          </label>
        </template>
      </div>
      <div
        v-if="mine && view.options.secretAccomplices"
        class="deals th-paper"
        role="radiogroup"
        :aria-label="arrangeText.deal"
      >
        <label v-for="deal in deals" :key="deal.value">
          <input v-model="common" type="radio" name="deal" :value="deal.value" /> {{ deal.label }}
        </label>
      </div>
    </div>
    <template v-if="mine" #actions>
      <AppButton variant="primary" :held="isSent" @click="confirm">{{ arrangeText.confirm }}</AppButton>
    </template>
  </StageFrame>
</template>

<style scoped>
.offer {
  display: grid;
  place-content: safe center;
  grid-template-columns: minmax(0, 40rem);
  gap: 1.2rem;
  padding: 0.9rem 0.7rem;
  overflow: auto;
}
.card {
  display: flex;
  justify-content: center;
  gap: 0.6rem;
}
.dropped {
  filter: saturate(0) brightness(0.85);
}
.face {
  --largest: 1.9rem;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  flex: 0 1 50%;
  place-items: center;
  align-content: center;
  gap: 0.4rem;
  min-width: 0;
  min-height: 7.5rem;
  padding: 0.8rem 0.6rem 0.5rem;
  text-align: center;
  rotate: -1.2deg;
  animation: th-drop 0.35s ease-out backwards;
}
.face:last-child {
  rotate: 1deg;
}

small {
  font-size: 0.8rem;
  line-height: 1.25;
}
.or,
.tick {
  display: grid;
  flex: none;
  place-items: center;
  width: 2rem;
  height: 2rem;
  color: #fff;
  border-radius: 50%;
}
.or {
  align-self: center;
  background: var(--th-ink);
}
.tick {
  position: absolute;
  top: -0.8rem;
  right: -0.5rem;
  background: var(--th-red);
}
.deals {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.2rem;
  padding: 0.3rem 0.8rem;
  font-size: 0.9rem;
  color-scheme: light;
  accent-color: var(--th-red);
}
.deals label {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-height: 2rem;
}
@container table (max-width: 50rem) {
  .offer {
    gap: 0.9rem;
  }
  .card {
    gap: 0.3rem;
  }
  .face {
    --largest: 1.2rem;
    min-height: 4.6rem;
  }
  .deals label {
    min-height: 2.4rem;
  }
}
</style>
