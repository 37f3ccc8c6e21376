<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import type { Entry } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import { readText, roleNames, tableText } from '@shared/text/theory';
import { layOut, stringBetween, type Space } from './layout';

const props = defineProps<{
  entries: Entry[];
  label: string;
  complete?: boolean;
  stamped?: boolean;
  columns?: number;
}>();

const frame = useTemplateRef('frame');
const space = shallowRef<Space | null>(null);
const observer = new ResizeObserver(([seen]) => {
  const { width = 0, height = 0 } = seen?.contentRect ?? {};
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  space.value = width > 0 ? { width, height: Math.floor(height), rem } : null;
});
onMounted(() => frame.value && observer.observe(frame.value));
onBeforeUnmount(() => observer.disconnect());

const layout = computed(() => {
  const texts = props.entries.map(({ text }) => text);
  return space.value && layOut(texts, space.value, props);
});
const strings = computed(() => {
  const notes = layout.value?.notes ?? [];
  return notes.slice(1).map((note, index) => stringBetween(at(notes, index), note));
});
const scrolls = computed(() => (layout.value?.height ?? 0) > (space.value?.height ?? 0) + 1);

watch([() => layout.value?.height, () => space.value?.height], ([top]) => frame.value?.scrollTo({ top }), {
  flush: 'post',
});

const captionOf = ({ role, secret }: Entry) =>
  secret ? tableText.secretAccomplice : role && roleNames[role];
</script>

<template>
  <div
    ref="frame"
    class="frame"
    :class="{ scrolls }"
    role="group"
    :aria-label="label"
    :tabindex="scrolls ? 0 : undefined"
  >
    <div v-if="layout" class="sheet" :style="{ height: `${layout.height}px`, '--unit': `${layout.unit}px` }">
      <ol>
        <li
          v-for="(note, index) in layout.notes"
          :key="index"
          class="note th-paper"
          :class="entries[index]?.role && `th-${entries[index].role}`"
          :style="{
            translate: `${note.x - note.width / 2}px ${note.y}px`,
            width: `${note.width}px`,
            height: `${note.height}px`,
            rotate: `${note.tilt}deg`,
            fontSize: `${note.fontSize}px`,
          }"
        >
          <span class="words" dir="auto">{{ entries[index]?.text }}</span>
          <span v-if="stamped && entries[index]?.role === 'culprit'" class="th-stamp">{{
            readText.guilty
          }}</span>
          <span v-else-if="entries[index]?.role" class="caption th-label">{{
            captionOf(entries[index])
          }}</span>
        </li>
      </ol>
      <svg aria-hidden="true" fill="none" stroke-linecap="round">
        <g v-for="(d, index) in strings" :key="index">
          <path
            :d="d"
            pathLength="1"
            stroke="#2a140550"
            :stroke-width="layout.unit * 0.24"
            transform="translate(1 2.5)"
          />
          <path :d="d" pathLength="1" stroke="#dc1f24" :stroke-width="layout.unit * 0.22" />
        </g>
      </svg>
      <span
        v-for="(note, index) in layout.notes"
        :key="index"
        class="th-pin"
        :style="{ translate: `${note.x}px ${note.y}px` }"
      />
    </div>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  min-width: 0;
  min-height: 0;
}
.scrolls {
  overflow: hidden auto;
  scrollbar-width: none;
}
.sheet {
  position: absolute;
  inset: 0 0 auto;
}
ol {
  margin: 0;
  padding: 0;
  list-style: none;
}
.note {
  position: absolute;
  top: 0;
  left: 0;
  display: grid;
  place-items: center;
  padding: calc(var(--unit) * 0.6) 0.2em calc(var(--unit) * 0.3);
  transform-origin: top center;
  transition:
    translate 0.45s,
    width 0.45s,
    height 0.45s,
    font-size 0.45s;
  animation: th-drop 0.3s ease-out backwards;
}
.words {
  width: 100%;
  font-family: var(--font-typewriter);
  line-height: 1.12;
  text-align: center;
  overflow-wrap: anywhere;
}
.caption,
.th-stamp {
  position: absolute;
  bottom: 0;
  translate: 0 55%;
}
.caption {
  padding: 0 0.35em;
  font-size: max(0.7rem, var(--unit) * 0.78);
  letter-spacing: 0.03em;
  white-space: nowrap;
  color: var(--th-paper);
  background: var(--th-ink);
}
.th-stamp {
  font-size: max(0.7rem, var(--unit) * 1.15);
  background: var(--th-paper);
  animation: th-drop 0.25s 0.4s ease-in backwards;
}
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
  pointer-events: none;
}
path {
  stroke-dasharray: 1;
  transition: d 0.45s;
  animation: unwind 0.45s ease-out backwards;
}
.th-pin {
  top: calc(var(--unit) / -2);
  left: calc(var(--unit) / -2);
  width: var(--unit);
  height: var(--unit);
  transition: translate 0.45s;
  animation: th-drop 0.3s ease-out backwards;
}
@keyframes unwind {
  from {
    stroke-dashoffset: 1;
  }
}
</style>
