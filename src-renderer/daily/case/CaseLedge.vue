<!-- Where the next word is typed, under what the bots made of the last. -->
<script setup lang="ts">
import { Lightbulb, Pin, Undo2 } from 'lucide-vue-next';
import { onMounted, useTemplateRef, watch } from 'vue';
import { MAX_ENTRY_LENGTH } from '@shared/games/theory/limits';
import { caseText } from '@shared/text/daily-case';
import { THEORY_BOT_TEXT } from '@shared/text/theory-bots';
import AppButton from '../../components/AppButton.vue';
import SeatFace from '../../components/SeatFace.vue';
import type { Remark } from './use-case';

const { remark } = defineProps<{ last: string; remark: Remark; canTakeBack: boolean; isHalfTold: boolean }>();
defineEmits<{ pin: []; nudge: []; takeBack: [] }>();
const typed = defineModel<string>({ required: true });

// Whatever was pressed, the next thing to do is to type. A phone's keyboard would only be in the way.
const field = useTemplateRef('field');
const toField = () => matchMedia('(hover: none)').matches || field.value?.focus();
onMounted(toField);
watch(
  () => remark,
  ({ refused }) => {
    toField();
    if (refused && document.activeElement === field.value) field.value?.select();
  },
);
</script>

<template>
  <div class="ledge">
    <p class="remark" :class="{ refused: remark.refused }" role="status">
      <SeatFace :occupant="{ kind: 'bot', bot: remark.bot, name: THEORY_BOT_TEXT[remark.bot].name }" />
      <span :key="remark.text">{{ remark.text }}</span>
    </p>
    <form @submit.prevent="$emit('pin')">
      <input
        ref="field"
        v-model="typed"
        class="input"
        :maxlength="MAX_ENTRY_LENGTH"
        :placeholder="caseText.nextAfter(last)"
        :aria-label="caseText.nextAfter(last)"
        autocomplete="off"
        enterkeyhint="go"
      />
      <AppButton type="submit" variant="primary" :icon="Pin">{{ caseText.pin }}</AppButton>
    </form>
    <div class="aids">
      <AppButton :icon="Undo2" :disabled="!canTakeBack" @click="$emit('takeBack')">{{
        caseText.takeBack
      }}</AppButton>
      <AppButton :icon="Lightbulb" @click="$emit('nudge')">{{
        isHalfTold ? caseText.tellMe : caseText.nudge
      }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
.ledge {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 18rem;
  gap: 0.5rem 1.5rem;
  padding: 0.6rem 1rem 0.8rem;
  border-top: 0.3rem solid var(--th-wood);
  background: var(--surface);
}

.remark {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 0.7rem;
  font: 600 1.15rem / 1.2 var(--font-display);
  overflow-wrap: anywhere;
}

.seat-face {
  font-size: 2.6rem;
}

.refused span {
  color: var(--bad);
  animation: shake calc(0.3s * var(--motion));
}

form,
.aids {
  display: flex;
  gap: 0.5rem;
}

input,
.aids > * {
  flex: 1;
}

input {
  width: 0;
  min-height: 3rem;
  font-size: 1.2rem;
}

@keyframes shake {
  25%,
  75% {
    translate: -0.25rem;
  }
  50% {
    translate: 0.25rem;
  }
}

@container table (max-width: 50rem) {
  .ledge {
    grid-template-columns: minmax(0, 1fr);
    padding: 0.5rem;
  }

  .remark,
  input {
    font-size: 1rem;
  }
}
</style>
