<script setup lang="ts">
import { useId } from 'vue';
import { FACE_IDS, type FaceId } from '@shared/faces';
import { FACE_NAMES, facesText } from '@shared/text/faces';
import SeatFace from './SeatFace.vue';

/** `taken` are the faces of other players, which cannot be chosen. */
const { label = facesText.choose, taken = [] } = defineProps<{ label?: string; taken?: readonly FaceId[] }>();
const chosen = defineModel<FaceId>();
const group = useId();
</script>

<template>
  <div class="face-picker" role="radiogroup" :aria-label="label">
    <label v-for="face in FACE_IDS" :key="face" :title="FACE_NAMES[face]">
      <SeatFace class="face" :occupant="{ kind: 'person', name: '', face }" />
      <input
        v-model="chosen"
        type="radio"
        :name="group"
        :value="face"
        :aria-label="FACE_NAMES[face]"
        :disabled="face !== chosen && taken.includes(face)"
      />
    </label>
  </div>
</template>

<style scoped>
.face-picker {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--face-size, 2.9rem), 1fr));
  gap: 0.5rem;
  padding: 0.3rem;
}

label {
  position: relative;
  border-radius: 50%;
}

label .face {
  width: 100%;
  height: auto;
}

label:has(:checked) {
  box-shadow:
    0 0 0 0.12rem var(--surface),
    0 0 0 0.32rem var(--accent);
}

label:has(:disabled) {
  opacity: 0.25;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  outline-offset: 0.35rem;
  appearance: none;
}

input:enabled {
  cursor: pointer;
}
</style>
